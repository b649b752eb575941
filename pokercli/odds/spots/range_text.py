"""Writing a range on one line, as solvers do, so that it reads back the same."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Context, Decimal
from functools import cache, lru_cache
from itertools import combinations

from pokercli.core.packing import Packed, cards_in
from pokercli.odds.spots.starting_hands import high_and_low, starting_hand

_EXACT = Context(prec=50)
_MOST_PLACES, _LOWEST_EXPONENT = 20, 19  # That a weight may be written with.


def range_text(holes: Mapping[Packed, int], scale: int, unseen: Packed) -> str:
    """Return a range as text, with a term for each starting hand, such as AKs.

    If the combos (exact pairs of cards) of a starting hand differ in weight, each gets its own
    term. The weights in `holes` are whole numbers, and are divided by `scale` for printing. Combos
    with a card that is not in `unseen` are ignored.

    >>> from pokercli.core.games import HOLDEM
    >>> from pokercli.odds.spots.ranges import ONE, parse_weights
    >>> range_text(parse_weights("QhJh,AKs:.50,KK+", HOLDEM), ONE, HOLDEM.deck)
    'AA,KK,AKs:0.5,QhJh'
    """
    terms = {}
    for name, combos in _combos_by_starting_hand(unseen).items():
        weights = {holes.get(hole, 0) for hole in combos}
        if len(weights) == 1:
            terms[name] = weights.pop()
        else:
            terms |= {_combo_text(hole): holes.get(hole, 0) for hole in combos}
    return ",".join(term + _weight_text(weight, scale) for term, weight in terms.items() if weight)


@lru_cache(8)
def _combos_by_starting_hand(cards: Packed) -> dict[str, list[Packed]]:
    """Return each starting hand's combos among these cards, in the order in which to write them."""
    combos = defaultdict(list)
    for hole in sorted(map(sum, combinations(cards_in(cards), 2)), key=_order, reverse=True):
        combos[starting_hand(hole)].append(hole)
    return combos


def _order(hole: Packed) -> tuple[int, ...]:
    """Return a sort key that is greatest for pairs, then higher ranks, then suited hands."""
    high, low = high_and_low(hole)
    return low.rank is high.rank, high.rank, low.rank, low.suit is high.suit, high.suit, low.suit


@cache
def _combo_text(hole: Packed) -> str:
    high, low = high_and_low(hole)
    return f"{high:short}{low:short}"


def _weight_text(weight: int, scale: int) -> str:
    if weight == scale:
        return ""
    number = _EXACT.divide(Decimal(weight), Decimal(scale))
    if len(f"{number:f}".partition(".")[2]) <= _MOST_PLACES:
        return f":{number:f}"
    return f":{number.scaleb(_LOWEST_EXPONENT, _EXACT):f}e-{_LOWEST_EXPONENT}"
