/* The score of three cards, for Main.java. */
class Hand {
    public static int score(int a, int b, int c) {
        if (a < 1 || b < 1 || c < 1 || a > 52 || b > 52 || c > 52) return 0;
        boolean flush = (a - 1) / 13 == (b - 1) / 13 && (b - 1) / 13 == (c - 1) / 13;
        int x = (a - 1) % 13, y = (b - 1) % 13, z = (c - 1) % 13;
        boolean pair = x == y || y == z || x == z;
        int span = Math.max(x, Math.max(y, z)) - Math.min(x, Math.min(y, z));
        if (span == 2 && !pair) return flush ? 10 : 7;
        if (span == 0) return 8;
        if (flush) return 5;
        return pair ? 3 : 1;
    }
}
