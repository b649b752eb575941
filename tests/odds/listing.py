"""Small spots, and their answers by a plain listing over an independent evaluator."""

from collections import defaultdict
from itertools import combinations, product
from math import prod

from tests.support import CARDS, RANKS, oracle_place


def name_of(hole):
    low, high = sorted(hole, key=CARDS.index)
    kind = "" if low[0] == high[0] else "s" if low[1] == high[1] else "o"
    return high[0] + low[0] + kind


def random_spot(random, players, shown):
    """Ranges as dictionaries, a board and the live cards. Half are the same in two suits."""
    if random.random() < 0.5:
        live = random.sample(CARDS, 14)
        board, stock = live[:shown], live[shown:]
        holes = [random.sample(list(combinations(stock, 2)), 7) for _ in range(players)]
        return [{h: random.choice([1, 0.5, 0.03]) for h in some} for some in holes], board, stock
    ranks = random.sample(RANKS, 5)
    board = [rank + random.choice("hs") for rank in ranks[:shown]]
    stock = [rank + suit for rank in ranks for suit in "cd"] + [ranks[4] + "h"] * (shown < 5)
    ranges = []
    for _ in range(players):
        weights = defaultdict(lambda: random.choice([1, 0.25, 0]))
        weights[name_of(stock[:2])] = 1
        holes = combinations(stock, 2)
        ranges.append({hole: w for hole in holes if (w := weights[name_of(hole)])})
    return ranges, board, stock


def as_text(weights):
    return ",".join(f"{''.join(hole)}:{weight}" for hole, weight in weights.items())


def listing(ranges, board, stock):
    """Every deal: the first player's cards, the cards to come, its weight, and everyone's share."""
    for deal in product(*(weights.items() for weights in ranges)):
        used = [card for hole, _ in deal for card in hole]
        if len(set(used)) == len(used):
            for draw in combinations([c for c in stock if c not in used], 5 - len(board)):
                places = [oracle_place([*hole, *board, *draw]) for hole, _ in deal]
                shares = [(one == min(places)) / places.count(min(places)) for one in places]
                yield deal[0][0], draw, prod(weight for _, weight in deal), shares


def dead_cards(board, stock):
    return [card for card in CARDS if card not in board + stock]


def row_of(hole, board, category):
    """The row as the manual defines it, from the oracle's category and a count of the ranks."""
    own, shown = ([RANKS.index(card[0]) for card in cards] for cards in (hole, board))
    repeated = sorted({rank for rank in own + shown if (own + shown).count(rank) > 1})
    ours = [rank for rank in repeated[-2:] if rank in own]
    if category not in ("Pair", "Two pair", "Three of a kind"):
        is_no_better = len(board) == 5 and oracle_place(board) == oracle_place([*hole, *board])
        return "Board plays" if category != "High card" and is_no_better else category
    if not ours:
        return "Board pair"
    if len(ours) == 2 or category == "Three of a kind":
        return category
    return (
        "Overpair"
        if ours[0] > max(shown)
        else "Top pair"
        if ours[0] == max(shown)
        else "Lower pair"
    )


def parts_of(hole, board, row):
    """The finer rows as the manual defines them."""
    own, shown = ([RANKS.index(card[0]) for card in cards] for cards in (hole, board))
    parts = []
    if row == "Three of a kind":
        parts.append("Set" if own[0] == own[1] else "Trips")
    if row == "Lower pair":
        second, first = sorted(set(shown))[-2:]
        is_middle = own[0] == own[1] and second < own[0] < first
        parts.append(
            "Middle pocket pair" if is_middle else "Second pair" if second in own else "Weak pair"
        )
    for suit in "cdhs":
        suited = [card for card in CARDS if card[1] == suit]
        has_four = len({*hole, *board} & set(suited)) == 4
        may_draw = len(board) < 5 and oracle_place([*hole, *board]) > 1599
        if has_four and may_draw and [card for card in suited if card not in board][-1] in hole:
            parts.append("Nut flush draw")
    return parts
