#include "poker.h"

int score(const Hand &hand) {
    for (Card card : hand.cards) {
        if (!card.isValid()) return 0;
    }
    std::vector<int> r = hand.sortedRanks();
    if (r[1] == r[0] + 1 && r[2] == r[1] + 1) return hand.isFlush() ? 10 : 7;
    if (r[0] == r[2]) return 8;
    if (hand.isFlush()) return 5;
    return r[0] == r[1] || r[1] == r[2] ? 3 : 1;
}
