"""The cases for a `normalize` program, which prints each five-card hand in standard form.

A *kind* is a named group of cases that test one rule, such as `dashes`. A case *involves* any other
kinds whose rules it also depends on.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations, product
from operator import add
from string import ascii_uppercase

from pokercli.check.exercises.difference import difference, is_garbled
from pokercli.check.exercises.typos import SEPARATORS, mistyped_lines
from pokercli.check.model import ANY_KIND, MIXED, Case, Exercise, Fault, Kind, kind_of_cases
from pokercli.core.cards import DECK, HAND_SIZE
from pokercli.core.chance import Chance
from pokercli.core.errors import PokerError
from pokercli.core.wording import listed
from pokercli.deal.hands import SPELLINGS
from pokercli.exercises.normalize import normalize_line, parse_strict
from pokercli.text.standard import INVALID

_SUITS, _LOW_RANKS = "CDHS", "23456789"
_NUMBERS = {"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}
_ECHO, _TRAILING_SPACE = "invalid-echo", "trailing-space"
_AT_THE_ENDS = ("empty-line", "outer-spaces")  # Trimming the whole input shows only there.
_MIXED_HANDS = 1500
_SAMPLE = "6s/3d/KC/13S/Ad"  # The exercise's own.
_PAST_THE_END = (
    "it also answered an empty line after the input had ended: stop as soon as reading a line fails"
)

# A line involves each of these kinds whose pattern it has.
_SIGNS = {
    "dashes": "-",
    "slashes": "/",
    "lower-case-suits": r"[cdhs]\b",
    "ten": r"(?i)\b(10|T)[CDHS]\b",
    "faces": r"(?i)\b(1[123]|[JQK])[CDHS]\b",
    "ace": r"(?i)\b[1A][CDHS]\b",
    "ten-as-t": r"(?i)\bT[CDHS]\b",
    "faces-as-numbers": r"(?i)\b1[123][CDHS]\b",
    "ace-as-1": r"(?i)\b1[CDHS]\b",
    "lower-case-ranks": r"\b[atjqk][CDHScdhs]\b",
    "outer-spaces": "^ | $",
    "outer-separator": "^[-/]|[-/]$",
}


def kind_names() -> list[str]:
    lines = _Lines(Chance(1))
    plain, *others = [name for name, _, _ in [*lines.valid(), *lines.invalid()]]
    return [plain, _TRAILING_SPACE, *others, MIXED]


def exercise(chance: Chance) -> Exercise:
    lines = _Lines(chance)
    plain, *valid = [
        kind_of_cases(name, about, map(_case, texts)) for name, about, texts in lines.valid()
    ]
    trailing_space = Kind(
        _TRAILING_SPACE,
        "No space is added at the end of a line",
        plain.cases[:4],
        owns_symptom=True,
        format_error="a space at the end",
    )
    mixed = [_case(_any_valid_line(chance)) for _ in range(_MIXED_HANDS)]
    typos = list(mistyped_lines())
    invalid = []
    for name, about, some in lines.invalid():
        texts = list(some)
        mixed += [_case(_restyled(text, chance), name) for text in texts * 2]
        mistyped = [_case(line, ANY_KIND) for kind, line in typos if kind == name]
        kind = kind_of_cases(name, about, [*map(_case, texts), *mistyped])
        invalid.append(kind._replace(runs_alone=name in _AT_THE_ENDS))
    last = Kind(
        MIXED,
        "Everything at once",
        [_case(_SAMPLE), *chance.shuffled(mixed), *mixed[:1] * 2],
        owns_symptom=True,
    )
    kinds = [plain, trailing_space, *valid, *invalid, last]
    return Exercise("normalize", kinds, _judge, reads_lines=True)


def _case(line: str, *kinds: str) -> Case:
    """Make the case whose input is this line.

    It involves the given `kinds`, and those that are found in the line itself: a line with 10S in
    it involves `ten`, for example.
    """
    expected = normalize_line(line)
    involves = {name for name, sign in _SIGNS.items() if re.search(sign, line)}
    if not expected.startswith(INVALID):
        ranks = [card.rank for card in parse_strict(line)]
        signs = {"rank-order": ranks != sorted(ranks), "suit-order": len(set(ranks)) < HAND_SIZE}
        involves.update(filter(signs.get, signs))
    return Case(line, expected, frozenset([*involves, *kinds]))


def _judge(case: Case, got: str) -> list[Fault]:
    if got == case.expected:
        return []
    if got.startswith(case.expected) and not got.removeprefix(case.expected).strip(" "):
        return [Fault(case, got, difference(case.expected, got), _TRAILING_SPACE)]
    if got.rstrip(" ") == f"{case.expected}\n{INVALID}".rstrip(" "):
        return [Fault(case, got, _PAST_THE_END, is_garbled=True)]
    is_refusal = INVALID.rstrip(": ").lower() in got.lower()
    # Spaces at the end are left to their own kind, so that the problem is about the rest.
    rest = got.rstrip(" ") if got.strip(" ") and not case.expected.endswith(" ") else got
    problem, symptom = difference(case.expected, rest), ""
    try:
        parse_strict(case.input)
    except PokerError as error:
        # Such as "Error: hello", in place of "Invalid: hello".
        has_other_word = re.fullmatch(f"[A-Za-z ]+: {re.escape(case.input)}", got)
        if (is_refusal or has_other_word) and not is_garbled(got):
            symptom = _ECHO
            problem = problem or f'print "{INVALID}", and then the line just as it was given'
        problem = problem or f"this line is invalid: {error.reason}"
    else:
        if is_refusal and not is_garbled(got):
            problem = "this line is valid, but the program refused it"
        problem = problem or _wrong_cards(case.expected.split(), got.split())
    return [Fault(case, got, problem, symptom, is_garbled(got))]


def _wrong_cards(expected: list[str], got: list[str]) -> str:
    if sorted(got) == sorted(expected):
        return "the cards go by rank, 2 lowest and ace highest, and then by suit: C D H S"
    missing = [card for card in expected if card not in got]
    if 0 < len(missing) < HAND_SIZE:
        return f"its answer lacks {listed(missing)}"
    return "five cards print one space apart, as 2 to 10, J, Q, K or A and a capital suit"


def _any_valid_line(chance: Chance) -> str:
    words = [chance.choice(SPELLINGS[card]) for card in chance.sample(DECK, HAND_SIZE)]
    return chance.choice(SEPARATORS).join(words)


def _restyled(line: str, chance: Chance) -> str:
    """Return a line with other separators, and with letters made small at random."""
    line = line.translate(str.maketrans(SEPARATORS, "".join(chance.shuffled(SEPARATORS))))
    return "".join(chance.choice([letter, letter.lower()]) for letter in line)


class _Lines:
    """Makes the input lines of each kind. They are plain, except in what that kind tests.

    A plain line has cards from 2 to 9, rising, in capitals, with spaces.
    """

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def valid(self) -> Iterator[tuple[str, str, Iterable[str]]]:
        """Yield the name, the rule in words and the lines of each kind of valid line."""
        plain, holding, shuffled = self._plain, self._holding, self._shuffled
        yield "plain", "Five cards from 2 to 9, already in order", plain(40)
        falling = [" ".join(line.split()[::-1]) for line in plain(2)]
        orders = [" ".join(order) for order in permutations(plain(1)[0].split())]
        yield "rank-order", "Cards print by rising rank", falling + shuffled(plain(30)) + orders
        ties = [suits for size in (2, 3, 4) for suits in permutations(_SUITS, size)]
        tied = [self._line([f"9{suit}" for suit in suits]) for suits in ties]
        low = [f"2{one} 2{other} 5H 7S 9C" for one, other in permutations(_SUITS, 2)]
        yield "suit-order", "Equal ranks print in the order C, D, H, S", tied + low + shuffled(low)
        for name, mark in {"dashes": "-", "slashes": "/"}.items():
            lines = [line.replace(" ", mark) for line in plain(12)]
            yield name, f"Cards may have {mark} between them", lines
        lines = [line.replace(suit, suit.lower()) for suit in _SUITS for line in plain(4)]
        yield "lower-case-suits", "A suit may be a small letter", [*lines, plain(1)[0].lower()]
        yield "ten", "10 sorts after 9, and prints as 10", holding("10")
        faces = holding("J", "Q", "K", "J Q", "Q K", "J Q K", "10 J")
        yield "faces", "J, Q and K sort after 10, in that order", faces
        yield "ace", "The ace is the highest card, and prints as A", holding("A", "K A", "10 A")
        yield "ten-as-t", "T may stand for 10, and prints as 10", holding("T", "T J")
        numbers = holding("11", "12", "13", "11 Q 13")
        yield "faces-as-numbers", "11, 12 and 13 stand for J, Q and K", numbers
        yield "ace-as-1", "1 stands for the ace, so it sorts last", holding("1", "K 1")
        yield "lower-case-ranks", "A rank may be a small letter", holding(*"jqkat")

    def invalid(self) -> Iterator[tuple[str, str, Iterable[str]]]:
        """Yield the name, the rule in words and the lines of each kind of invalid line."""
        plain, bad, gaps = self._plain, self._with_bad_card, self._with_odd_separator
        yield (
            "not-cards",
            f'Other text gets "{INVALID}" in front',
            ["HELLO", "NO HAND", "12345", "?"],
        )
        odd = [
            "Hello World",
            "hello",
            "2c 3d xx",
            "Ts-1d-xx",
            "kH/13s/xx",
            "1%s %d",
            r"a\nb",
            "\"$x\"'*'",
        ]
        yield _ECHO, "An invalid line prints back unchanged, in its own letter case", odd
        one, two = plain(2)
        yield "empty-line", "An empty line is invalid, and is answered too", [one, "", two, "", ""]
        spaces = [f" {one}", f"{one} ", f" {two} ", f"{two}  ", " ", "   ", " HELLO "]
        yield "outer-spaces", "Nothing is trimmed: a leading or trailing space is invalid", spaces
        short = [" ".join(line.split()[:size]) for size in (4, 3, 2, 1) for line in plain(2)]
        yield "too-few-cards", "Fewer than five cards are invalid", short
        extras = ["KS", "QS KS", "JH JS QH QS KS", one[:2], one[-2:], "X"]
        yield "too-many-cards", "More than five cards are invalid", [f"{one} {x}" for x in extras]
        ranks = [*_LOW_RANKS, *_NUMBERS, *_NUMBERS.values()]
        repeats = [*self._twice(zip(ranks, ranks, strict=True)), *self._copies()]
        yield "repeated-card", "A card may not be there twice", repeats
        spellings = [*_NUMBERS.items(), *((rank.lower(), rank) for rank in _NUMBERS)]
        twice = [*self._twice(spellings * 2), self._line(["9s", "9S"])]
        yield "two-spellings", "A repeated card may be spelled two ways, as 1S and AS", twice
        mixed = [
            "".join(map(add, one.split(), [*marks, ""]))
            for marks in product(SEPARATORS, repeat=HAND_SIZE - 1)
            if len(set(marks)) > 1
        ]
        yield "mixed-separators", "A line has one kind of separator", mixed
        doubled = [line for mark in SEPARATORS for line in gaps(mark, mark * 2, everywhere=True)]
        yield "doubled-separator", "There is one separator between two cards", doubled
        marked = [(mark, one.replace(" ", mark)) for mark in "-/"]
        ends = [end for mark, line in marked for end in (line + mark, mark + line, line[:-2])]
        yield "outer-separator", "A leading or trailing - or / is invalid", ends
        others = [one.replace(" ", mark) for mark in [*",.;:|_+*\\", ", ", ""]] + gaps(" ", ",")
        yield "other-separator", "Only -, / and a space are separators", others
        yield "rank-zero", "0 is no rank", bad(["0"] * 5)
        high = [*map(str, range(14, 34)), "41", "99", "100", "101", "110", "111", "258"]
        yield "rank-too-high", "No rank is above 13", bad(high)
        zeros = ["01", "02", "05", "09", "010", "013", "002"]
        yield "leading-zero", "A rank has no 0 in front", bad(zeros)
        huge = ["9" * 11, str(2**32 + 2), str(2**64 + 2), "1" * 30]
        yield "huge-rank", "A rank too large for an int is just invalid", bad(huge)
        letters = [*sorted(set(ascii_uppercase) - set(_NUMBERS)), *"*?:@|", "", "AA", "JQ", "1A"]
        yield "bad-rank", "A rank is 1 to 13, or one of A, T, J, Q, K", bad([*letters, "X2", "2X"])
        yield "signed-rank", "A rank has digits only", bad(["+2", "+10", "+1", "2.0", "1_0", "1E1"])
        suits = [*sorted(set(ascii_uppercase) - set(_SUITS)), *"|,*?[^12", ""]
        yield "bad-suit", "A suit is one of C, D, H, S", bad(["9"] * len(suits), suits)
        tails = ["SS", "CD", "HS", "SX", "S2", "S.", "S,"] * 2
        extra = [*bad(["9"] * len(tails), tails), *bad("SH", "9A")]
        yield "extra-characters", "A card is a rank, then a suit, and nothing more", extra
        yield "long-line", "A long line is still one line", ["X" * 120, one, "NO " * 70 + "X", two]

    def _line(self, last: list[str], suits: str = _SUITS) -> str:
        """Return a line of five words: random plain cards, and then the `last` ones."""
        ranks = [rank for rank in _LOW_RANKS if not any(word[:1] == rank for word in last)]
        chosen = sorted(self._chance.sample(ranks, HAND_SIZE - len(last)))
        return " ".join([*(rank + self._chance.choice(suits) for rank in chosen), *last])

    def _plain(self, count: int) -> list[str]:
        return [self._line([]) for _ in range(count)]

    def _shuffled(self, lines: list[str]) -> list[str]:
        return [" ".join(self._chance.shuffled(line.split())) for line in lines]

    def _holding(self, *endings: str) -> list[str]:
        """Return lines that end with certain ranks, and then the same lines shuffled.

        Each of the `endings` gives a line in each suit: "J Q" gives lines that end in JC QC, in JD
        QD, and so on. Each rank of the first ending also gives a line that ends in a pair of it.
        """
        cards = [[rank + suit for rank in ranks.split()] for ranks in endings for suit in _SUITS]
        lines = [self._line(last) for last in cards]
        lines += [self._line([rank + suit for suit in "HS"]) for rank in endings[0].split()]
        return lines + self._shuffled(lines)

    def _twice(self, spellings: Iterable[tuple[str, str]]) -> Iterator[str]:
        """Yield lines that have one card twice, a line for each item of `spellings`.

        An item says how the two copies spell their rank: ("A", "1") gives AS and 1S, say. From line
        to line, the copies move through every pair of positions.
        """
        places = list(combinations(range(HAND_SIZE), 2))
        for index, ranks in enumerate(spellings):
            suit = _SUITS[index % len(_SUITS)]
            words = self._line([], _SUITS.replace(suit, "")).split()
            for place, rank in zip(places[index % len(places)], ranks, strict=True):
                words[place] = rank + suit
            yield " ".join(words)

    def _copies(self) -> Iterator[str]:
        """Yield lines of four different cards, one of which is there twice.

        For every pair of positions in a line, each of four cards takes a turn at filling both.
        """
        for places in combinations(range(HAND_SIZE), 2):
            words = self._line([]).split()[1:]
            for word in words:
                others = [other for other in words if other != word]
                for place in places:
                    others.insert(place, word)
                yield " ".join(others)

    def _with_odd_separator(self, usual: str, other: str, *, everywhere: bool = False) -> list[str]:
        """Return hands in which one of the four separators is `other`, and the rest are `usual`.

        For " " and "/" those are like "2C/3D 4H 5S 7C", "2C 3D/4H 5S 7C" and two more. With
        `everywhere`, a fifth has only `other`, like "2C/3D/4H/5S/7C".
        """
        words = self._line([]).split()
        lines = [usual.join(words[:at]) + other + usual.join(words[at:]) for at in range(1, 5)]
        return lines + ([other.join(words)] if everywhere else [])

    def _with_bad_card(self, ranks: Iterable[str], suits: Iterable[str] = ()) -> list[str]:
        """Return lines of four good cards and one malformed card, a line for each of the `ranks`.

        The malformed card is that rank and the next of the `suits`, or S if there are no more. Its
        position changes from line to line. However it is misread, it repeats none of the others.
        """
        lines, given = [], iter(suits)
        for index, rank in enumerate(ranks):
            word = rank + next(given, "S")
            words = self._line([word], "CDH").split()[:-1]
            words.insert(-index % HAND_SIZE, word)
            lines.append(" ".join(words))
        return lines
