"""A loop over pkrbot: every board for AhKh against QsQd."""

from itertools import combinations

from pkrbot import Card, evaluate


def main():
    held = ["Ah", "Kh", "Qs", "Qd"]
    names = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    stock = [Card(name) for name in names if name not in held]
    a, b, c, d = map(Card, held)
    wins = losses = ties = 0
    for board in combinations(stock, 5):
        first, second = evaluate([a, b, *board]), evaluate([c, d, *board])
        if first > second:
            wins += 1
        elif first < second:
            losses += 1
        else:
            ties += 1
    print(wins, losses, ties)


main()
