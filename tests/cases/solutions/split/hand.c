/* The score of three cards, for main.c. */
#include <stdlib.h>

int score(int a, int b, int c) {
    if (a < 1 || b < 1 || c < 1 || a > 52 || b > 52 || c > 52) return 0;
    int flush = (a - 1) / 13 == (b - 1) / 13 && (b - 1) / 13 == (c - 1) / 13;
    int x = (a - 1) % 13, y = (b - 1) % 13, z = (c - 1) % 13;
    int pair = x == y || y == z || x == z;
    int span = (abs(x - y) + abs(y - z) + abs(x - z)) / 2;
    if (span == 2 && !pair) return flush ? 10 : 7;
    if (span == 0) return 8;
    if (flush) return 5;
    return pair ? 3 : 1;
}
