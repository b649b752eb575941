"""Lines of hands for `normalize`: clean, in odd spellings, or broken on purpose."""

from collections.abc import Callable

from pokercli.core.cards import (
    DECK,
    HAND_SIZE,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    SUIT_SYMBOLS,
    Card,
    Style,
    Suit,
)
from pokercli.core.chance import Chance
from pokercli.text.standard import SEPARATORS, standard_form

SPELLINGS: dict[Card, list[str]] = {card: [] for card in DECK}
for _rank_text, _rank in RANK_SPELLINGS.items():
    for _suit_text, _suit in SUIT_SPELLINGS.items():
        SPELLINGS[Card(_rank, _suit)].append(_rank_text + _suit_text)

_BAD_RANKS = ("", "0", "14", "01", "010", "+2", "X", "2.0", "٣", "５")
_BAD_SUITS = ("", "X", "SS", "ſ", *(SUIT_SYMBOLS[suit] for suit in Suit))
_BAD_SEPARATORS = ("", ",", ", ", "\t", "—", "\u00a0", "\f", "\u2028")
_NO_CARDS = ("", " ", "   ", "hello", "café", "# a comment", "\x1b[0m")


def clean_line(chance: Chance, style: Style = Style.STANDARD) -> str:
    return standard_form(chance.sample(DECK, HAND_SIZE), style)


def messy_line(chance: Chance) -> str:
    """Return a random line of input for `normalize`, which one time in three has one fault.

    Otherwise it is a valid hand, with each card in any of the spellings that `normalize` accepts.
    """
    *cards, spare = chance.sample(DECK, HAND_SIZE + 1)
    words = [chance.choice(SPELLINGS[card]) for card in cards]
    separator = chance.choice(SEPARATORS)
    line = separator.join(words)
    if chance.below(3):
        return line

    def with_last(word: str) -> str:
        return separator.join(chance.shuffled([*words[:-1], word]))

    def with_gap(gap: str) -> str:
        cut = 1 + chance.below(HAND_SIZE - 1)
        return separator.join(words[:cut]) + gap + separator.join(words[cut:])

    rank, suit = words[-1][:-1], words[-1][-1]
    faults: dict[str, Callable[[], str]] = {
        "no cards": lambda: chance.choice(_NO_CARDS),
        "too few": lambda: separator.join(words[: 1 + chance.below(HAND_SIZE - 1)]),
        "too many": lambda: line + separator + chance.choice(SPELLINGS[spare]),
        "same text twice": lambda: with_last(words[0]),
        "same card twice": lambda: with_last(chance.choice(SPELLINGS[cards[0]])),
        "bad rank": lambda: with_last(chance.choice(_BAD_RANKS) + suit),
        "bad suit": lambda: with_last(rank + chance.choice(_BAD_SUITS)),
        "suit first": lambda: with_last(suit + rank),
        "bad separator": lambda: chance.choice(_BAD_SEPARATORS).join(words),
        "two kinds": lambda: with_gap(chance.choice(SEPARATORS.replace(separator, ""))),
        "doubled separator": lambda: with_gap(separator * 2),
        "leading separator": lambda: chance.choice(SEPARATORS) + line,
        "trailing separator": lambda: line + chance.choice(SEPARATORS),
    }
    return chance.choice(list(faults.values()))()
