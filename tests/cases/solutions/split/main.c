/* A right solution of `three-card`, with hand.c and hand.h. It is C++ too. */
#include <stdio.h>
#include <stdlib.h>
#include "hand.h"

int main(int argc, char *argv[]) {
    printf("%d\n", score(atoi(argv[1]), atoi(argv[2]), atoi(argv[3])));
    return 0;
}
