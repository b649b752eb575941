"""The terms of a range, such as `TT+` and `A2s-A5s`."""

import re
from itertools import combinations, product
from typing import NamedTuple

from pokercli.core.cards import RANK_LETTERS, RANK_SPELLINGS, Card, Rank, Suit
from pokercli.core.errors import NotationError, PokerError, blame
from pokercli.core.games import HOLDEM, check_hole
from pokercli.core.notation import QUOTES, as_hand
from pokercli.core.packing import PACKED, Packed
from pokercli.core.wording import look_alike_note, quoted

RANDOM = "random"

_SHAPE = "(10|[2-9TJQKA])(10|[2-9TJQKA])([SO]?)"
_TERM = re.compile(rf"{_SHAPE}(?:(\+)|[-–]{_SHAPE})?", re.IGNORECASE | re.ASCII)


class _Shape(NamedTuple):
    """Two ranks, and "s" for suited, "o" for offsuit or "" for either."""

    high: int
    low: int
    suits: str

    def holes(self) -> set[Packed]:
        pairs = product(*([Card(Rank(rank), suit) for suit in Suit] for rank in self[:2]))
        return {
            PACKED[one] + PACKED[other]
            for one, other in pairs
            if one != other and self.suits in ("", "s" if one.suit == other.suit else "o")
        }

    def __str__(self) -> str:
        return RANK_LETTERS[Rank(self.high)] + RANK_LETTERS[Rank(self.low)] + self.suits


def parse_term(term: str) -> set[Packed]:
    """Return every pair of hole cards that a term names.

    >>> len(parse_term("77")), len(parse_term("KTo+")), len(parse_term("A5-A2s"))
    (6, 36, 16)
    """
    if term.lower() == RANDOM:
        return set(map(sum, combinations(PACKED.values(), 2)))
    if match := _TERM.fullmatch(term):
        return {hole for shape in _shapes(match) for hole in shape.holes()}
    try:
        with blame(quoted(term)):
            hole = as_hand(term)
            check_hole(hole, HOLDEM)
    except NotationError:
        raise NotationError(
            f"{quoted(term)} is neither a hand nor a range term"
            f" such as AhKh, 77, TT+, A2s-A5s or {RANDOM}{look_alike_note(term)}"
        ) from None
    return {sum(hole)}


def is_term(text: str) -> bool:
    try:
        return bool(parse_term(text))
    except PokerError:
        return False


def single_hands(text: str) -> list[str]:
    """Return the terms of a list of single hands, or [] if any has a +, a span or a weight.

    >>> single_hands("Ah Kh, QQ AK"), single_hands("QQ,AQs+")
    (['Ah Kh', 'QQ', 'AK'], [])
    """
    parts = [part.strip(QUOTES + " ") for part in re.split("[,;]", text)]
    terms = [term for part in parts for term in ([part] if is_term(part) else part.split())]
    has_span = any(match and (match[4] or match[5]) for match in map(_TERM.fullmatch, terms))
    return terms if all(map(is_term, terms)) and not has_span else []


def other_reading(term: str) -> str | None:
    """Return what some other tools take this term to mean, or None if they agree with us.

    They differ on a + after two neighbouring ranks. Those tools raise both ranks, so T9s+ is T9s,
    JTs and so on up to AKs. We raise only the lower rank, so T9s+ is just T9s.

    >>> other_reading("T9s+"), other_reading("T8s+")
    ('T9s-AKs', None)
    """
    match = _TERM.fullmatch(term)
    if not match or not match[4]:
        return None
    shape = _shape(*match.group(1, 2, 3))
    if shape.low != shape.high - 1 or shape.high == Rank.ACE:
        return None
    return f"{shape}-{_Shape(Rank.ACE, Rank.KING, shape.suits)}"


def _shapes(term: re.Match[str]) -> list[_Shape]:
    # In A5-A2s, the one letter is for both ends.
    first = _shape(term[1], term[2], term[3] or term[7] or "")
    if term[4]:
        last = _top_of_plus(first)
    elif term[5]:
        last = _shape(*term.group(5, 6, 7))
    else:
        last = first
    bottom, top = sorted([first, last])
    same_gap = top.high - top.low == bottom.high - bottom.low
    same_high = top.high == bottom.high > top.low
    if top.suits != bottom.suits or not (same_gap or same_high):
        raise NotationError(
            f"the ends of {quoted(term[0])} do not match, as in 22-55, A2s-A5s or T9s-65s"
        )
    return [
        _Shape(bottom.high + (step if same_gap else 0), bottom.low + step, bottom.suits)
        for step in range(top.low - bottom.low + 1)
    ]


def _shape(one: str, other: str, suits: str) -> _Shape:
    low, high = sorted([RANK_SPELLINGS[one], RANK_SPELLINGS[other]])
    if low == high and suits.lower() == "s":
        raise NotationError(f"{quoted(one + other + suits)}: a pair cannot be suited")
    return _Shape(high, low, "" if low == high else suits.lower())


def _top_of_plus(shape: _Shape) -> _Shape:
    if shape.high == shape.low:
        return _Shape(Rank.ACE, Rank.ACE, "")
    return shape._replace(low=shape.high - 1)
