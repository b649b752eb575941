#include "poker.h"

int Card::getRank() const { return (number - 1) % 13; }
int Card::getSuit() const { return (number - 1) / 13; }
bool Card::isValid() const { return number >= 1 && number <= 52; }
