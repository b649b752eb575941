"""Seeded inputs, made without the code under test."""

from random import Random

from tests.support import CARDS, RANK_NUMBERS, RANKS


def different_hands(count, size):
    random, seen = Random(size), set()
    while len(seen) < count:
        cards = random.sample(CARDS, size)
        if (key := "".join(sorted(cards))) not in seen:
            seen.add(key)
            yield " ".join(cards)


def normalize_pairs(count):
    """Lines in all strict spellings, a tenth of them invalid, each with its right answer."""
    random = Random(1)
    for index in range(count):
        cards = random.sample(CARDS, 5)
        words = [random.choice([rank, RANK_NUMBERS.get(rank, rank)]) + suit for rank, suit in cards]
        is_valid = index % 10
        if not is_valid:
            words[-1:] = random.choice([[], ["14s"], [words[0]], [words[-1], ""]])
        line = random.choice([str.upper, str.lower])(random.choice("-/ –").join(words))
        cards.sort(key=lambda card: (RANKS.index(card[0]), card[1]))
        standard = " ".join(cards).upper().replace("T", "10")
        yield line, standard if is_valid else f"Invalid: {line}"


def showdowns(count, size, board_size=0, deck=CARDS):
    random = Random(size)
    for _ in range(count):
        cards = random.sample(deck, 2 * size + board_size)
        board = ["| board", *cards[2 * size :]] if board_size else []
        yield " ".join([*cards[:size], "|", *cards[size : 2 * size], *board])


def table(count):
    yield "id,name,hand"
    for number, hand in enumerate(different_hands(count, 5)):
        yield f"{number},Player {number % 100},{hand}"


def flop_spots(count):
    random = Random(4)
    for _ in range(count):
        cards = random.sample(CARDS, 7)
        yield f"{''.join(cards[:2])} vs {''.join(cards[2:4])} | board {''.join(cards[4:])}"


def three_numbers(count, numbers=range(1, 53)):
    random = Random(3)
    for _ in range(count):
        yield " ".join(map(str, random.sample(numbers, 3)))
