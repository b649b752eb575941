"""The decks for a program that names ten hands.

A *kind* is a named group of decks that test one rule, such as `full-house`. A hand is written as a
*word* of its five ranks, such as 2259J. A `Wish` is a function that deals a wanted hand.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle, permutations

from pokercli.check.exercises.report.decks import Cards, Deck, Wish, packed
from pokercli.check.exercises.report.judge import MOST_LINES, judge_report
from pokercli.check.exercises.report.kinds import (
    CARD_NUMBERS,
    RANK_NAMES,
    SUIT_NAMES,
    TEN_HANDS,
    kinds_tried_by,
)
from pokercli.check.exercises.report.own_lines import read_own_lines
from pokercli.check.model import MIXED, PLAIN, Case, Exercise, Kind
from pokercli.core.cards import HAND_SIZE, RANK_SPELLINGS, Card, Rank, Suit
from pokercli.core.chance import Chance
from pokercli.core.rules import HIGH, Ranks, judge
from pokercli.exercises.deck import CARD_BY_NUMBER

SAMPLE_DECK = (  # The exercise's own.
    "10 36 23 49 6 1 16 2 3 4 28 15 11 24 12 9 21 34 8 5 7 20 33 14 27 40 0 17 29 41"
    " 44 43 45 46 47 37 25 22 35 19 26 30 32 31 38 50 51 39 42 48 13 18"
)
_WHEEL, _BROADWAY = "A2345", "TJQKA"
_RUNS = "23456 34567 45678 56789 6789T 789TJ 89TJQ 9TJQK"
_WRAPS = "JQKA2 QKA23 KA234"
# A gap of one rank, and a wider one, at each place; and then near misses with the ace.
_GAPS = "24567 45789 678TJ 789TQ 289TJ 349TJ 456JQ 5678K"
_ACE_GAPS = "A9JQK A9TQK A9TJK A9TJQ 2TJQK A3456 A2456 A2356 A2346 2345K A6789 A5JQK"
_SUITS = [card.suit for card in CARD_BY_NUMBER if card.rank is Rank.ACE]  # As they are numbered.
_BUILDS_ON = {
    "straight-flush": ["straight", "flush"],
    "wheel": ["straight"],
    "royal-flush": ["flush", "ace-high-straight"],
    "king-high-straight-flush": ["straight", "straight-flush"],
    "suited-wheel": ["wheel", "straight-flush"],
}


def kind_names() -> list[str]:
    return [name for name, _, _ in _kinds(_Hands(Chance(1)))]


def exercise(chance: Chance) -> Exercise:
    kinds = []
    for name, about, wishes in _kinds(_Hands(chance)):
        decks = packed(wishes, _is_anything if name == MIXED else _is_plain, chance)
        if name == MIXED:
            cards = [CARD_BY_NUMBER[int(number)] for number in SAMPLE_DECK.split()]
            decks.append([cards[at : at + HAND_SIZE] for at in range(0, len(cards), HAND_SIZE)])
        cases, builds_on = list(map(_case, decks)), frozenset(_BUILDS_ON.get(name, ()))
        kinds.append(Kind(name, about, cases, builds_on, owns_symptom=name != PLAIN))
    return Exercise(
        "report",
        kinds,
        partial(judge_report, reader=read_own_lines),
        given="the 52 numbers on one line of its input, and no file or arguments",
        has_points=True,
        spare_lines=MOST_LINES,
    )


def _kinds(hands: "_Hands") -> Iterator[tuple[str, str, list[Wish]]]:
    """Yield each kind's name, its rule in words, and its hands.

    Pairs, threes and fours come in every rank, and at every place in the sorted hand.
    """
    mixed, suited, four_suited = hands.in_mixed_suits, hands.suited, hands.four_suited
    yield PLAIN, "Hands with nothing in them are High card", []
    yield TEN_HANDS, "A deck makes ten hands of five cards, and two cards are left over", []
    yield SUIT_NAMES, "Each card is named, and the suits go Spades, Hearts, Clubs, Diamonds", []
    yield RANK_NAMES, "Each card is named, and the ranks go A, 2 to 10, J, Q, K", []
    yield CARD_NUMBERS, "Each card is printed with its number, from 0 to 51", []
    pairs = "2259J 3368Q 2449K 2558Q 366TK 2477Q 3588K 2699Q 358TT 247JJ 369QQ 258KK AA48J A277Q"
    yield "pair", "A pair may be of any rank, and anywhere in the sorted hand", mixed(pairs)
    two = "2277Q 3388K 449JJ 55TQQ 266KK 399QQ AA66T AA7KK 44TTA 22338 7QQKK AA229"
    yield "two-pair", "The odd card may be below, between or above the pairs", mixed(two)
    threes = "2227J 3338K 444TA 2555Q 3666K 4777A 3888Q 2999K 25TTT 37JJJ 48QQQ 69KKK AAA6J"
    about = "The three may be at either end of the sorted hand, or in the middle"
    yield "three-of-a-kind", about, mixed(threes)
    yield "straight", "Five ranks in a row, from 2-6 up to 9-K", mixed(_RUNS)
    flushes = "A479Q A358J A268T A57TQ 258JK 369QK 247TK 358TK"
    yield "flush", "Five cards of any one suit", suited(flushes)
    houses = "22299 333TT 444JJ 555QQ 666KK 777AA 88822 99933 TTT44 JJJ55 QQQ66 KKK77 AAA88"
    yield "full-house", "The three may be above or below the pair", mixed(houses)
    fours = "22229 3333T 4444J 5555Q 6666K 7777A 88882 99993 TTTT4 JJJJ5 QQQQ6 KKKK7 AAAA8"
    yield "four-of-a-kind", "The odd card may be above or below the four", mixed(fours)
    yield "straight-flush", "A straight in one suit", suited(_RUNS.removesuffix("9TJQK"))
    yield "wheel", "The ace may be low: A-2-3-4-5 is a straight", mixed(f"{_WHEEL} " * 2)
    about = "The ace may be high: 10-J-Q-K-A is a straight"
    yield "ace-high-straight", about, mixed(f"{_BROADWAY} " * 2)
    yield "royal-flush", "10-J-Q-K-A in one suit", suited(f"{_BROADWAY} " * 4)
    yield "king-high-straight-flush", "9-10-J-Q-K in one suit is not royal", suited("9TJQK " * 2)
    about = "A-2-3-4-5 in one suit is a straight flush, and not royal"
    yield "suited-wheel", about, suited(f"{_WHEEL} " * 2)
    yield "wrap-around", "No straight wraps round the ace, as Q-K-A-2-3 would", mixed(_WRAPS)
    about = "Four in a row, or five with a gap, are no straight"
    yield "near-straight", about, mixed(f"{_GAPS} {_ACE_GAPS}")
    about = "A flush needs all five cards in one suit, not four"
    yield "near-flush", about, four_suited("258JK 369QA 247TQ 358TK") + hands.in_two_suits()
    about = "A hand like 5-5-6-7-8 or 5-6-6-8-9 is no straight"
    runs = " ".join(map(_with_one_paired, ["56789", _WHEEL, _BROADWAY]))
    yield "paired-run", about, mixed(f"55678 56678 56778 56788 {runs} 55599 56669 55799")
    rare = [
        *suited(f"{_GAPS} {_ACE_GAPS} {_WRAPS} 8TJQK 9TJQK {_WHEEL} {_BROADWAY}"),
        *four_suited(f"56789 {_BROADWAY} {_WHEEL}"),
        *mixed("AA234 A2234 A2334 A2344 JJQKA JQQKA JQKKA JQKAA TJJQK TJQQK AATJQ 23455"),
        *mixed("AAAKK KKKAA AAA22 222AA AAAAK KKKKA AAAA2 2222A"),
        *suited(f"{_RUNS} {_WHEEL} {_WHEEL}"),
        *mixed(f"{_RUNS} {_WHEEL} {_BROADWAY} " * 2),
        *mixed(f"{houses} {two} {_with_one_paired('9TJQK')} {_with_one_paired('23456')}"),
        *mixed("77788 77888 77778 78888 77789 78889 78999 77889 77899 78899"),
    ]
    yield MIXED, "Everything at once", rare


def _with_one_paired(run: str) -> str:
    """Return the ten hands that are made by changing one rank of a straight to that next to it.

    Each has a pair, and so is no straight: "56789" gives "66789", "55789", "57789" and so on. The
    first and the last rank count as next to each other. The hands have spaces between them.
    """
    size = len(run)
    changes = [(at, run[(at + step) % size]) for at in range(size) for step in (-1, 1)]
    return " ".join(run[:at] + rank + run[at + 1 :] for at, rank in changes)


class _Hands:
    """Turns words that list ranks, such as 2259J, into functions that deal such a hand."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def in_mixed_suits(self, words: str) -> list[Wish]:
        return [partial(self._in_mixed_suits, _ranks(word)) for word in words.split()]

    def suited(self, words: str) -> list[Wish]:
        """Return a wish for each word, which deals its ranks in one suit. The suits take turns."""
        pairs = zip(words.split(), cycle(Suit))
        return [partial(self._shuffled, _ranks(word), [suit] * HAND_SIZE) for word, suit in pairs]

    def four_suited(self, words: str) -> list[Wish]:
        """Return wishes for hands that have four cards of one suit, and an odd card of another.

        Each word gives several hands, so that each of its ranks is the odd card in turn, and the
        odd card is dealt at each of the five positions. In the exercise's order of suits, the odd
        suit comes after the other in some hands, and before it in the rest.
        """
        return [
            partial(self._four_suited, _ranks(word), place, (place + turn) % HAND_SIZE, is_higher)
            for turn, word in enumerate(words.split())
            for place in range(HAND_SIZE)
            for is_higher in (False, True)
            if turn < 2 or is_higher == (turn + place) % 2
        ]

    def in_two_suits(self) -> list[Wish]:
        """Return a wish for each ordered pair of suits.

        The lowest two or three cards of its hand are of the first suit, and the rest of the second.
        """
        words = cycle(["2479Q", "358TK", "368JK"])
        wishes: list[Wish] = []
        for one, other in permutations(_SUITS, 2):
            split = 2 + (one + other) % 2
            suits = [one] * split + [other] * (HAND_SIZE - split)
            hand = list(map(Card, _ranks(next(words)), suits))
            wishes.append(partial(list, hand))
        return wishes

    def _in_mixed_suits(self, ranks: Ranks) -> Cards:
        hand = [
            Card(rank, suit)
            for rank, copies in Counter(ranks).items()
            for suit in self._chance.sample(Suit, copies)
        ]
        if len({card.suit for card in hand}) < 3:
            return self._in_mixed_suits(ranks)
        return self._chance.shuffled(hand)

    def _four_suited(self, ranks: Ranks, odd: int, dealt_at: int, is_higher: bool) -> Cards:
        lower, higher = sorted(self._chance.sample(_SUITS, 2), key=_SUITS.index)
        usual, unusual = (lower, higher) if is_higher else (higher, lower)
        hand = self._chance.shuffled([Card(rank, usual) for rank in ranks if rank != ranks[odd]])
        hand.insert(dealt_at, Card(ranks[odd], unusual))
        return hand

    def _shuffled(self, ranks: Ranks, suits: list[Suit]) -> Cards:
        return list(map(Card, self._chance.shuffled(ranks), self._chance.shuffled(suits)))


def _ranks(word: str) -> Ranks:
    return tuple(RANK_SPELLINGS[letter] for letter in word)


def _case(deck: Deck) -> Case:
    numbers = [CARD_BY_NUMBER.index(card) for hand in deck for card in hand]
    hands = deck[:-1]
    categories = [judge([card.rank for card in hand], _is_flush(hand), HIGH)[0] for hand in hands]
    involves = frozenset().union(*map(kinds_tried_by, hands))
    return Case(" ".join(map(str, numbers)), ", ".join(categories), involves)


def _is_flush(hand: Cards) -> bool:
    return len({card.suit for card in hand}) == 1


def _is_anything(hand: Cards) -> bool:
    return True


def _is_plain(hand: Cards) -> bool:
    return not kinds_tried_by(hand)
