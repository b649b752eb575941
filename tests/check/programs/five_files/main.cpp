#include "poker.h"

int main(int, char **argv) { std::cout << score(readHand(argv + 1)) << std::endl; }
