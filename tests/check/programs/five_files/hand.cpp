#include "poker.h"

bool Hand::isFlush() const {
    return cards[0].getSuit() == cards[1].getSuit() && cards[1].getSuit() == cards[2].getSuit();
}

std::vector<int> Hand::sortedRanks() const {
    std::vector<int> ranks;
    for (Card card : cards) ranks.push_back(card.getRank());
    std::sort(ranks.begin(), ranks.end());
    return ranks;
}
