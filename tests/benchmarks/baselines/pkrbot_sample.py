"""A loop over pkrbot: the equity of AhKh against five random hands, from 300,000 deals."""

from random import sample

from pkrbot import Card, evaluate


def main(trials=300_000):
    held = ["Ah", "Kh"]
    names = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    hole, stock = list(map(Card, held)), [Card(name) for name in names if name not in held]
    pots = 0
    for _ in range(trials):
        cards = sample(stock, 15)
        board = cards[10:]
        ours = evaluate(hole + board)
        theirs = [evaluate(cards[at : at + 2] + board) for at in range(0, 10, 2)]
        if ours >= max(theirs):
            pots += 1 / (1 + theirs.count(ours))
    print(pots / trials)


main()
