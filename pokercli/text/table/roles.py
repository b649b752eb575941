"""The columns whose headers say that they hold the board or dead cards, and no player."""

import re
from functools import lru_cache
from string import punctuation
from typing import Literal

from pokercli.core.notation import leading_cards

Role = Literal["board", "dead"]

# In the order of the board's cards.
_STREETS = ("board", "community", "flop", "runout", "turn", "river")


def role_of(header: str) -> Role | None:
    """Return what a column holds, going by the words of its header, or None for a hand.

    >>> [role_of(header) for header in ("board_flop", "CommunityCards", "DEAD 1", "Leaderboard")]
    ['board', 'board', 'dead', None]
    """
    words = _words(header)
    if "dead" in words:
        return "dead"
    return None if words.isdisjoint(_STREETS) else "board"


def street_of(header: str) -> int:
    """Return a key that sorts the board's columns in the order in which they are dealt.

    The latest street in a header counts, so board_river is the river.
    """
    return max(at for at, street in enumerate(_STREETS) if street in _words(header))


def holds_cards(cell: str) -> bool:
    """Return whether a cell has a card in it, whatever else it has."""
    # Amounts of money are many and all different, so they are ruled out without being parsed.
    return bool(cell.strip("0123456789.,-$ ")) and _has_a_card(cell)


@lru_cache(maxsize=64)
def _has_a_card(cell: str) -> bool:
    words = leading_cards(re.sub(f"[{re.escape(punctuation)}]", " ", cell))
    # One card at the start of a longer word shows nothing: "calls" starts with the ace of clubs.
    return any(word.is_all_cards or word.cards > 1 for word in words)


def _words(header: str) -> set[str]:
    apart = re.sub("(?<=[a-z])(?=[A-Z])", " ", header)
    return set(re.findall(r"[^\W\d_]+", apart.casefold()))
