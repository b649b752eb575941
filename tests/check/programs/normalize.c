/* A right solution in C, whose output is buffered and so is lost in a crash. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *SUITS = "CDHS", *LETTERS = "TJQKA";
static const char *NAMES[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

/* Reads one card and moves past it. Gives 0 to 51, or -1. */
static int card(const char **at) {
    const char *p = *at, *found;
    int rank;
    if (*p && (found = strchr(LETTERS, toupper(*p)))) {
        rank = 10 + (int)(found - LETTERS), p++;
    } else if (*p >= '1' && *p <= '9') {
        rank = *p++ - '0';
        if (rank == 1 && *p >= '0' && *p <= '3') rank = 10 + (*p++ - '0');
        if (rank == 1) rank = 14;
    } else {
        return -1;
    }
    if (!*p || !(found = strchr(SUITS, toupper(*p)))) return -1;
    *at = p + 1;
    return (rank - 2) * 4 + (int)(found - SUITS);
}

static int read_hand(const char *p, int held[52]) {
    char separator = 0;
    for (int count = 0; count < 5; count++) {
        int next = card(&p);
        if (next < 0 || held[next]++) return 0;
        if (count == 4) break;
        if (!*p || !strchr("-/ ", *p) || (separator && *p != separator)) return 0;
        separator = *p++;
    }
    return !*p;
}

int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        int held[52] = {0}, printed = 0;
        line[strcspn(line, "\n")] = 0;
        if (!read_hand(line, held)) {
            printf("Invalid: %s\n", line);
            continue;
        }
        for (int at = 0; at < 52; at++)
            if (held[at]) printf("%s%c%c", NAMES[at / 4], SUITS[at % 4], ++printed < 5 ? ' ' : '\n');
    }
    return 0;
}
