"""Lets `poker check compare` try pokerkit, with or without `--game holdem`."""

import sys

from pokerkit import StandardHighHand


def main(arguments, stdin, print):
    for line in stdin:
        cards = [word.capitalize() for word in line.split()]
        size = 5 if len(cards) == 10 else 2
        board = "".join(cards[2 * size :])
        one = StandardHighHand.from_game("".join(cards[:size]), board)
        other = StandardHighHand.from_game("".join(cards[size : 2 * size]), board)
        print("1" if one > other else "2" if other > one else "tie")


if __name__ == "__main__":
    main(sys.argv[1:], sys.stdin, print)
