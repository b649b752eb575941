int score(int a, int b, int c);
