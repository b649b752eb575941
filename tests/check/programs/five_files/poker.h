// A right three-card solution, spread over five files as a course in C++ would have it.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Card {
    int number;
    int getRank() const;
    int getSuit() const;
    bool isValid() const;
};

struct Hand {
    std::vector<Card> cards;
    bool isFlush() const;
    std::vector<int> sortedRanks() const;
};

Hand readHand(char **words);
int score(const Hand &hand);
