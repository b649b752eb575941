"""The cases for a program that scores three card numbers.

A *kind* is a named group of cases that test one rule, such as `pair`. A case *involves* the kinds
whose rules it depends on: A-2-3 involves `straight` and `ace`, among others.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, cycle, pairwise, permutations

from pokercli.check.exercises.difference import difference, is_garbled
from pokercli.check.model import (
    ALLOWED_JAVA,
    FILE_AND_CLASS,
    MIXED,
    Case,
    Exercise,
    Fault,
    Kind,
    kind_of_cases,
)
from pokercli.core.cards import ACE_TO_KING
from pokercli.core.chance import Chance
from pokercli.core.rules import judge
from pokercli.core.wording import one_line
from pokercli.exercises.three_card import ACE_LOW, POINTS, calculate, score_line

Numbers = Sequence[int]

_RANKS, _SUITS = "A23456789TJQK", "CDHS"
_CARDS = range(1, 53)
_RAINBOW, _SUITED = "CDH CDS CHS DHS", "CCC DDD HHH SSS"
_TWO_SUITED = "CCD CDD DDH DHH HHS HSS CCS DSS"
_KIND_OF_SCORE = {points: name.lower().replace(" ", "-") for name, points in POINTS.items()}
_SOURCE_KINDS = [
    Kind(name, about, [], hint=f"if your course does not ask for this, add --skip {name}")
    for name, about in {
        FILE_AND_CLASS: "calculate is public and static, in class E1, in E1.java, in no package",
        ALLOWED_JAVA: "Outside main there is no import, loop, array, helper method or printing",
    }.items()
]
_MOST_RUNS = 300
_SAMPLE = (34, 2, 50)  # The exercise's own.
_ABOUT_NUMBERS = ("first-and-last", "suit-borders", "numbers-in-a-row", "below-1", "above-52")


def kind_names() -> list[str]:
    return [*(name for name, _, _ in _kinds()), MIXED, FILE_AND_CLASS, ALLOWED_JAVA]


def exercise(chance: Chance, *, stdin: bool, redraw: bool) -> Exercise:
    """Make the three-card exercise. With `stdin`, hands are lines of input and not arguments.

    With `redraw`, the fixed hands of `_kinds` get random suits, except in the kinds that test
    particular card numbers.
    """
    kinds = []
    for name, about, hands in _kinds():
        if redraw and name not in _ABOUT_NUMBERS:
            hands = [_in_other_suits(hand, chance) for hand in hands]
        kinds.append(kind_of_cases(name, about, map(_case, hands)))
    used = {case.input for kind in kinds for case in kind.cases}
    if stdin:
        rest = [case for case in _every_hand() if case.input not in used]
    else:
        room = _MOST_RUNS - sum(len(kind.cases) for kind in kinds)
        rest = list(map(_case, [_SAMPLE, *_of_every_score(room - 1, chance)]))
    kinds.append(Kind(MIXED, "Hands of every category, in any order", rest, owns_symptom=True))
    return Exercise(
        "three-card",
        kinds,
        judge_score,
        reads_lines=stdin,
        takes_arguments=not stdin,
        given="three numbers on each line of its input" if stdin else "three numbers as arguments",
        has_calculate=True,
        source_kinds=_SOURCE_KINDS,
    )


def _kinds() -> Iterator[tuple[str, str, Sequence[Numbers]]]:
    """Yield each kind's name, its rule in words, and its hands.

    Except in what their kind tests, the hands are simple: they are in rising order, and have three
    suits, no ace or king, and gaps between their ranks.
    """
    runs = " ".join(_RANKS[start : start + 3] for start in range(1, 10))
    apart = "258 369 47T 58J 69Q 26T 37J 48Q"
    yield "plain", "A hand with nothing in it scores 1", _hands(apart, _RAINBOW)
    pairs = "227 338 449 55T 66J 77Q 88Q 266 377 388 499 5TT 6JJ 2QQ"
    yield "pair", "A pair scores 3", _hands(pairs, _RAINBOW)
    yield "flush", "A flush scores 5", _hands(apart, _SUITED)
    yield "straight", "A straight scores 7", _hands(runs, _RAINBOW)
    trips = " ".join(rank * 3 for rank in _RANKS[1:-1])
    yield "three-of-a-kind", "Three of a kind scores 8", _hands(trips, _RAINBOW)
    yield "straight-flush", "A straight flush scores 10", _hands(runs, _SUITED)
    two = _hands(apart + " 456 789 27Q", _TWO_SUITED) + _hands("258 69Q 456 227", "CDC HSH")
    yield "two-of-a-suit", "Two cards of a suit are no flush", two
    ends = [*_rotations([(1, 18, 35), (4, 21, 52)]), (1, 21, 50), (7, 36, 52)]
    yield "first-and-last", "1 and 52 are cards, in any place", ends
    lows = _hands("A23 A23 AA7 AAA A59", "DHS CDH DHS DHS DHS") + _hands("A23 A23", "DDS DHH")
    yield "ace", "The ace is low, so A-2-3 is a straight", lows
    kings = _hands("JQK JQK 5KK KKK 59K", "CDH CDS CDH CDH CDH") + _hands("JQK", "CHH")
    yield "king", "13, 26, 39 and 52 are kings, the highest rank: J-Q-K is a straight", kings
    rising = _hands("227 499 567 TJQ 258", _RAINBOW) + _hands("345 369", _SUITED)
    shuffled: list[Numbers] = [order for hand in rising for order in list(permutations(hand))[1:]]
    shuffled += _hands("765 657 576 675 756 272 722 994", _RAINBOW)
    about = "The ranks may come in any order, even when the numbers rise"
    yield "card-order", about, shuffled
    near = _hands("235 689 246 347 49T 557 799 556 899 9TQ", _RAINBOW) + _hands("346 579", _SUITED)
    near += _hands("A24 TQK AJQ A2Q A7K", "DHS CDH")
    yield "near-straight", "A straight is three different ranks with no gap", near
    borders = _hands("A58 " * 4 + "58K " * 4, _SUITED)
    borders += _rotations(_hands("A23 " * 4 + "JQK " * 4, _SUITED))
    borders += _hands("K58 " * 3, "CDD DHH HSS") + _hands("58A " * 3, "CCD DDH HHS")
    yield "suit-borders", "The suits are 1-13, 14-26, 27-39 and 40-52", borders
    for name, ranks in {"queen-king-ace": "AQK QKA ", "king-ace-two": "A2K KA2 "}.items():
        hands = _hands(ranks * 2, _RAINBOW) + _hands(ranks, "DDD HHH")
        yield name, f"{'-'.join(ranks[4:7])} is no straight: nothing wraps round", hands
    rows = [range(first, first + 3) for king in (13, 26, 39) for first in (king - 1, king)]
    yield "numbers-in-a-row", "12, 13, 14 cross from one suit to the next", rows
    low = [*_in_each_place(0), *_in_each_place(-1), (0, 1, 2), (0, 13, 26), (-1, -2, -3)]
    yield "below-1", "A number below 1, in any place, is out of range and scores 0", low
    high = [*_in_each_place(53), *_in_each_place(100), (51, 52, 53), (27, 40, 53), (54, 55, 300)]
    yield "above-52", "A number above 52, in any place, is out of range and scores 0", high


def _hands(ranks: str, suits: str) -> list[Numbers]:
    """Return hands as card numbers, given a word of ranks and a word of suits for each hand.

    The ranks "258 369" and the suits "CDH" give 2C 5D 8H and 3C 6D 9H: the words of suits are used
    over again if they run out.
    """
    return [
        [_RANKS.index(rank) + 1 + 13 * _SUITS.index(suit) for rank, suit in zip(*pair, strict=True)]
        for pair in zip(ranks.split(), cycle(suits.split()))
    ]


def _rotations(hands: Sequence[Numbers]) -> list[Numbers]:
    """Return each hand in three orders, so that each of its cards comes in each place."""
    return [order for a, b, c in hands for order in [(a, b, c), (b, c, a), (c, a, b)]]


def _in_each_place(number: int) -> list[Numbers]:
    return [(number, 18, 35), (4, number, 35), (4, 18, number)]


def _in_other_suits(hand: Numbers, chance: Chance) -> Numbers:
    """Return a hand of the same ranks that has the same score, and involves the same kinds."""
    places = [divmod(number - 1, len(_RANKS)) for number in hand]
    renamed = [
        [len(_RANKS) * suits[suit] + rank + 1 for suit, rank in places]
        for suits in permutations(range(len(_SUITS)))
    ]
    return chance.choice([other for other in renamed if _case(other)[1:] == _case(hand)[1:]])


@cache
def _rising_hands() -> dict[tuple[int, ...], tuple[int, frozenset[str]]]:
    """Return the score of each of the 22,100 hands, and the kinds that it involves."""
    return {hand: _score_and_kinds(hand) for hand in combinations(_CARDS, 3)}


def _of_every_score(count: int, chance: Chance) -> Iterator[Numbers]:
    """Yield `count` random hands, cycling through the scores so that all are about as common."""
    by_score: dict[int, list[Numbers]] = {}
    for hand, (points, _) in _rising_hands().items():
        by_score.setdefault(points, []).append(hand)
    for _, hands in zip(range(count), cycle(by_score.values())):
        yield chance.shuffled(hands.pop(chance.below(len(hands))))


def _every_hand() -> list[Case]:
    """Return a case for each of the 132,600 ordered hands. A hand's six orders are scored once."""
    known: dict[tuple[int, ...], tuple[str, frozenset[str]]] = {}
    for rising, (points, involves) in _rising_hands().items():
        known |= dict.fromkeys(permutations(rising), (str(points), _out_of_order(involves)))
        known[rising] = str(points), involves
    return [Case(f"{a} {b} {c}", *known[a, b, c]) for a, b, c in permutations(_CARDS, 3)]


def _case(numbers: Numbers) -> Case:
    rising = sorted(numbers)
    points, involves = _score_and_kinds(rising)
    if points and list(numbers) != rising:
        involves = _out_of_order(involves)
    return Case(" ".join(map(str, numbers)), str(points), involves)


@cache
def _out_of_order(involves: frozenset[str]) -> frozenset[str]:
    return involves | {"card-order"}


def _score_and_kinds(rising: Numbers) -> tuple[int, frozenset[str]]:
    """Return a hand's score and the kinds that it involves, given its card numbers in order."""
    if rising[0] not in _CARDS or rising[-1] not in _CARDS:
        return calculate(*rising), frozenset()
    suits, ranks = zip(*(divmod(number - 1, len(_RANKS)) for number in rising), strict=True)
    has_end = rising[0] == 1 or rising[-1] == 52
    return _score_and_kinds_by_ranks(ranks, len(set(suits)), has_end)


@cache
def _score_and_kinds_by_ranks(
    ranks: tuple[int, ...], suits: int, has_end: bool
) -> tuple[int, frozenset[str]]:
    points = POINTS[judge([ACE_TO_KING[rank] for rank in ranks], suits == 1, ACE_LOW)[0]]
    names = "".join(_RANKS[rank] for rank in sorted(ranks))
    is_run = names in _RANKS
    signs = {
        _KIND_OF_SCORE[points]: True,
        "flush": suits == 1,
        "straight": is_run,
        "first-and-last": has_end,
        "ace": "A" in names,
        "king": "K" in names,
        "card-order": list(ranks) != sorted(ranks),
        "two-of-a-suit": suits == 2,
        "near-straight": not is_run and any(0 < b - a < 3 for a, b in pairwise(sorted(ranks))),
        "suit-borders": suits < 3 and ("A" in names or "K" in names),
        "queen-king-ace": names == "AQK",
        "king-ace-two": names == "A2K",
    }
    return points, frozenset(filter(signs.get, signs))


def judge_score(case: Case, got: str) -> list[Fault]:
    if got == case.expected:
        return []
    problem = score_line(case.input, ACE_LOW).explanation()
    if got.startswith(("threw ", "called exit")):  # As the driver of a Java method says.
        problem = f"calculate {one_line(got)}"
    elif not re.fullmatch("-?[0-9]+", got):
        problem = (
            difference(case.expected, got) or "the answer is the score alone, as a whole number"
        )
    return [Fault(case, got, problem, is_garbled=is_garbled(got))]
