"""Faults to plant in the two beginners' evaluators, each with the kind that names its rule."""

# A fault reads best on one line.
# ruff: noqa: E501

from tests.check.in_process import InProcess

SOLUTIONS = {None: "beginner_compare", "holdem": "beginner_holdem"}
_RUN = "a == b + 1 and b == c + 1 and c == d + 1 and d == e + 1"
_WHEEL = "a == 14 and b == 5 and c == 4 and d == 3 and e == 2"
_FLUSH = "suits[0] == suits[1] and suits[1] == suits[2] and suits[2] == suits[3] == suits[4]"

# The kind, the right text, and what takes its place.
FIVE_CARDS = [
    ("ten", '"TJQKA".index(card[0])', '"TJQKA".index(card[0]) - 9 * (card[0] == "T")'),
    ("faces", '10 + "TJQKA".index', '10 + "TJKQA".index'),
    ("ace", '10 + "TJQKA".index(card[0])', '1 if card[0] == "A" else 10 + "TJQKA".index(card[0])'),
    ("high-card-kickers", "[0, a, b, c, d, e]", "[0, a]"),
    ("high-card-kickers", "[0, a, b, c, d, e]", "[0, a, b, c, d]"),
    ("near-straight", _RUN, f"{_RUN} or (a, b, c, d, e) == (14, 13, 12, 11, 9)"),
    ("near-straight", _RUN, "a == b + 1 and b == c + 1 and c == d + 1 and d > e"),
    ("near-straight", _WHEEL, "a == 14 and b in (5, 6) and c == 4 and d == 3 and e == 2"),
    ("near-flush", _FLUSH, "suits[0] == suits[1] == suits[2] == suits[3]"),
    ("near-flush", _FLUSH, "max(map(suits.count, suits)) >= 4"),
    ("wrap-around", _RUN, f"{_RUN} or (a, b, c, d, e) == (14, 13, 12, 3, 2)"),
    ("paired-run", _RUN, "a - e == 4"),
    ("pair", "    if d == e:\n        return [1,", "    if False:\n        return [1,"),
    ("pair-rank", "[1, b, a, d, e]", "[1, a, b, d, e]"),
    ("pair-kickers", "[1, c, a, b, e]", "[1, c]"),
    ("pair-kickers", "[1, a, c, d, e]", "[1, a, e, d, c]"),
    ("two-pair", "    if a == b and d == e:\n        return [2,", "    if False:\n        return [2,"),
    ("two-pair", "return [2, b, d, a]", "return [4, b, d, a]"),
    ("two-pair-higher", "[2, a, d, c]", "[2, d, a, c]"),
    ("two-pair-lower", "[2, a, c, e]", "[2, a, e, c]"),
    ("two-pair-kicker", "[2, b, d, a]", "[2, b, d]"),
    ("three-of-a-kind", "a == c or b == d or c == e", "a == c or c == e"),
    ("three-of-a-kind", "return [3, c]", "return [6, c]"),
    ("three-of-a-kind-rank", "[3, c]", "[3, a]"),
    ("straight", "    if straight and flush:", "    if straight:"),
    ("straight", "    if straight:\n        return [4", "    if straight and top < 14:\n        return [4"),
    ("straight-rank", "[4, top]", "[4]"),
    ("flush", "[5, a, b,", "[4, a, b,"),
    ("flush", "    if straight and flush:", "    if flush:"),
    ("flush-top-card", "[5, a, b, c, d, e]", "[5, e, a, b, c, d]"),
    ("flush-lower-cards", "[5, a, b, c, d, e]", "[5, a]"),
    ("full-house", "(a == c and d == e) or (a == b and c == e)", "a == c and d == e"),
    ("full-house-three", "[6, c]", "[6, a]"),
    ("four-of-a-kind", "a == d or b == e", "b == e"),
    ("four-of-a-kind-rank", "[7, c]", "[7, a]"),
    ("straight-flush", "    if straight and flush:", "    if False:"),
    ("straight-flush-rank", "[8, top]", "[8]"),
    ("royal-flush", "    if straight and flush:", "    if straight and flush and top < 14:"),
    ("tie", "black > white", "black >= white"),
    ("tie", "[5, a, b, c, d, e]", "[5, a, b, c, d, e, suits[0] == 'S']"),
    ("tie", '            print("Tie.")', '            print(globals().get("last", "Tie."))\n        if black != white:\n            globals()["last"] = 1 + (black < white)'),
    ("wheel", _WHEEL, "False"),
    ("wheel", "top = 5", "top = 14"),
    ("wheel", _WHEEL, f"{_WHEEL} and suits != ['D'] * 5"),
]  # fmt: skip
HOLDEM = [
    ("best-five", "score(cards[:2] + cards[4:]), score(cards[2:4] + cards[4:])", "score(cards[:2] + cards[4:7]), score(cards[2:4] + cards[4:7])"),
    ("high-card-kickers", "[0, *values[:5]]", "[0, *values[:2]]"),
    ("near-straight", "for step in range(5)", "for step in range(4)"),
    ("near-flush", "len(suited) >= 5", "len(suited) >= 4"),
    ("pair-kickers", "kickers(values, pairs, 3)", "kickers(values, pairs, 1)"),
    ("two-pair-kicker", ", *kickers(values, pairs[:2], 1)", ""),
    ("three-of-a-kind-kickers", "kickers(values, threes, 2)", "kickers(values, threes, 1)"),
    ("straight", "    if flush and straight_top(flush):\n        return [8, straight_top(flush)]", "    if straight_top(values):\n        return [8, straight_top(flush) or straight_top(values)]"),
    ("flush-lower-cards", "*flush[:5]", "flush[0]"),
    ("full-house-pair", "[6, threes[0], pairs[0]]", "[6, threes[0]]"),
    ("four-of-a-kind-kicker", "kickers(values, fours, 1)", "(threes + pairs + kickers(values, fours, 1))[:1]"),
    ("tie", "one > other", "one >= other"),
    ("unplayed-cards", "return [4, straight_top(values)]", "return [4, straight_top(values), *values]"),
    ("unplayed-cards", "[0, *values[:5]]", "[0, *values]"),
    ("three-pairs", "kickers(values, pairs[:2], 1)", "kickers(values, pairs, 1)"),
    ("three-pairs", "len(pairs) >= 2", "len(pairs) == 2"),
    ("two-sets", "len(threes) == 2", "False"),
    ("set-and-two-pairs", "threes[0], pairs[0]", "threes[0], pairs[-1]"),
    ("six-in-a-row", "range(14, 4, -1)", "range(5, 15)"),
    ("six-of-a-suit", "len(suited) >= 5", "len(suited) == 5"),
    ("six-of-a-suit", "*flush[:5]", "*flush[-5:]"),
    ("straight-and-flush", "if flush and straight_top(flush):\n        return [8, straight_top(flush)]", "if flush and straight_top(values):\n        return [8, straight_top(flush) or straight_top(values)]"),
    ("wheel", "[*values, 1]", "values"),
]  # fmt: skip
PLANTED = {None: FIVE_CARDS, "holdem": HOLDEM}


def planted(game, right, wrong):
    return InProcess(SOLUTIONS[game], right, wrong)
