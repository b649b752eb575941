"""Tab completion of cards."""

import re

import typer

from pokercli.core.cards import DECK, RANK_SPELLINGS, SUIT_LETTERS, Card, Style
from pokercli.core.errors import PokerError
from pokercli.core.notation import parse_cards

# Whole cards run together, and then the rank of one more, if it has been typed.
_TYPED = re.compile("(.*?)(10|[2-9TJQKA])?", re.IGNORECASE | re.ASCII | re.DOTALL)


def complete_cards(context: typer.Context, incomplete: str) -> list[str]:
    """Return the ways to finish the word being typed, with cards that are not on the line yet."""
    match = _TYPED.fullmatch(incomplete)
    assert match  # Both of its parts may be empty.
    before, rank = match.groups("")
    words = _words_on_line(context)
    taken = {card for word in words for card in _cards_in(word)}
    typed = _cards_in(before)
    is_numbered = any(word.isdigit() for word in context.params.get("cards") or ())
    if is_numbered or (before and not typed) or taken.intersection(typed):
        return []
    if before and not rank:
        return [incomplete]
    taken.update(typed)
    free = [card for card in reversed(DECK) if card not in taken]
    if not rank:
        return [Style.SHORT.card(card) for card in free]
    suits = [card.suit for card in free if card.rank == RANK_SPELLINGS[rank]]
    return [incomplete + SUIT_LETTERS[suit].lower() for suit in suits]


def _words_on_line(context: typer.Context) -> list[str]:
    words = list(context.args)
    for value in context.params.values():
        words += value if isinstance(value, (list, tuple)) else [value]
    return [word for word in words if isinstance(word, str)]


def _cards_in(word: str) -> tuple[Card, ...]:
    try:
        return parse_cards(word)
    except PokerError:
        return ()
