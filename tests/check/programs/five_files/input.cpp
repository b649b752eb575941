#include "poker.h"

Hand readHand(char **words) {
    Hand hand;
    for (int at = 0; at < 3; at++) hand.cards.push_back({std::stoi(words[at])});
    return hand;
}
