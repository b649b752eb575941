"""What `poker rank` prints, and a fast path for files in common spellings."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from pokercli.core.cards import Card, Rank, Suit, spell
from pokercli.core.describe import describe
from pokercli.core.notation import PUNCTUATION, SPELLINGS
from pokercli.core.packing import ALL_RANKS, CARDS_AT, DIGIT, PACKED, Packed, pack, suit_ranks
from pokercli.core.ranking import HAND_SIZES, Ranking, evaluate, places
from pokercli.core.rules import FLUSHES, Category, Strength, category_of, ranks_of, strength_of
from pokercli.tables import tally_table

_PACKED_BY_SPELLING = {text: PACKED[card] for text, card in SPELLINGS.items()}


def ranking_json(ranking: Ranking) -> dict[str, object]:
    return {
        "cards": [str(card) for card in ranking.cards],
        "category": ranking.category,
        "best": [str(card) for card in ranking.best],
        "description": ranking.description,
        "place": ranking.place,
    }


def pack_line(line: str) -> Packed:
    """Any line, through the general parser."""
    return pack(evaluate(line).cards)


def pack_common_lines(text: str) -> list[Packed | None]:
    """Each line that is a hand written one card a word, and None for every other line."""
    for mark in PUNCTUATION:
        text = text.replace(mark, " ")
    packed = _PACKED_BY_SPELLING
    hands: list[Packed | None] = []
    for line in text.split("\n"):
        words = line.split()
        size = len(words)
        try:
            if size == 5:  # The usual size, unrolled for speed.
                a, b, c, d, e = words
                hand = packed[a] + packed[b] + packed[c] + packed[d] + packed[e]
            else:
                hand = sum(map(packed.__getitem__, words)) if size in HAND_SIZES else 0
        except KeyError:
            hand = 0
        hands.append(hand if hand and (hand >> CARDS_AT).bit_count() == size else None)
    return hands


def rank_line(hand: Packed) -> str:
    """The four fields: category, best five, the hand in words, and place."""
    start, groups, end, is_flush = _layout(strength_of(hand))
    cards = hand >> CARDS_AT
    if is_flush:
        cards &= ALL_RANKS << max(Suit, key=lambda suit: suit_ranks(hand, suit).bit_count())
    return f"{start}{' '.join([texts[cards >> shift & 0xF] for shift, texts in groups])}{end}"


@cache
def _layout(strength: Strength) -> tuple[str, list[tuple[int, list[str]]], str, bool]:
    """All of a line that does not depend on suits, and where to look for those."""
    category, ranks = category_of(strength), ranks_of(strength)
    groups = [_group(rank, ranks.count(rank)) for rank in dict.fromkeys(ranks)]
    end = f"\t{describe(strength)}\t{places()[strength]}"
    return f"{category}\t", groups, end, category in FLUSHES


@cache
def _group(rank: Rank, how_many: int) -> tuple[int, list[str]]:
    """Where a rank's four card bits lie, and which cards play for each pattern of them."""
    texts = [
        spell([Card(rank, suit) for suit in reversed(Suit) if held >> suit & 1][:how_many])
        for held in range(1 << len(Suit))
    ]
    return DIGIT[rank].bit_length() - 1, texts


class CategoryTally:
    """How many hands fell in each category."""

    def __init__(self) -> None:
        self._strengths: Counter[Strength] = Counter()

    def add(self, hands: Iterable[Packed]) -> None:
        self._strengths.update(map(strength_of, hands))

    def as_text(self, invalid: int) -> list[str]:
        return tally_table(("Category", "Hands"), self._counts(), invalid)

    def as_json(self, invalid: int) -> dict[str, object]:
        return {"hands": self._strengths.total(), "invalid": invalid, "counts": self._counts()}

    def _counts(self) -> dict[str, int]:
        counts = dict.fromkeys(map(str, Category), 0)
        for strength, count in self._strengths.items():
            counts[category_of(strength)] += count
        return counts
