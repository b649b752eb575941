#include <stdio.h>
#include <stdlib.h>
int main(int n, char **v) {
    int a = atoi(v[1]), b = atoi(v[2]), c = atoi(v[3]), x, y, z, t, flush;
    if (a < 1 || b < 1 || c < 1 || a > 52 || b > 52 || c > 52) return puts("0") < 0;
    x = (a - 1) % 13, y = (b - 1) % 13, z = (c - 1) % 13;
    if (x > y) t = x, x = y, y = t;
    if (y > z) t = y, y = z, z = t;
    if (x > y) t = x, x = y, y = t;
    flush = (a - 1) / 13 == (b - 1) / 13 && (b - 1) / 13 == (c - 1) / 13;
    if (y == x + 1 && z == y + 1) t = flush ? 10 : 7;
    else t = x == z ? 8 : flush ? 5 : x == y || y == z ? 3 : 1;
    printf("%d\n", t);
}
