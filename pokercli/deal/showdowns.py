"""Showdowns to practise on, each from one deck."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import index
from typing import Any, SupportsIndex

from pokercli.core.cards import DECK, Card, Style
from pokercli.core.chance import Chance
from pokercli.core.errors import UsageError
from pokercli.core.games import FULL_BOARD, parse_game


@dataclass(frozen=True)
class Deal:
    """Each player's cards, and the board, which is empty in a game that has none."""

    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]

    def __str__(self) -> str:
        """Return a line for `poker compare` or, if there is one hand, for `poker rank`."""
        return deal_line(self, Style.STANDARD)

    def to_dict(self) -> dict[str, Any]:
        return deal_record(self, Style.STANDARD)


def deal_line(deal: Deal, style: Style) -> str:
    *hands, board = (" ".join(map(style.card, cards)) for cards in (*deal.hands, deal.board))
    line = " | ".join(hands)
    return f"{line} board {board}" if board else line


def deal_record(deal: Deal, style: Style) -> dict[str, Any]:
    *hands, board = (list(map(style.card, cards)) for cards in (*deal.hands, deal.board))
    return {"hands": hands, "board": board}


def deal_showdowns(
    count: SupportsIndex,
    players: SupportsIndex = 2,
    *,
    game: str = "holdem",
    seed: SupportsIndex | None = None,
) -> Iterator[Deal]:
    """Deal `count` random showdowns. A seed fixes them.

    >>> (deal,) = deal_showdowns(1, players=3, game="omaha")
    >>> [len(hand) for hand in deal.hands], len(deal.board)
    ([4, 4, 4], 5)
    """
    played = parse_game(game)
    try:
        deals, seats, chance = (
            index(count),
            index(players),
            Chance(None if seed is None else index(seed)),
        )
    except TypeError:
        raise UsageError("the count, the players and the seed must be whole numbers") from None
    deck = [card for card in DECK if card.rank in played.rules.ranks]
    size, shown = played.dealt, FULL_BOARD if played.hole_sizes else 0
    most = (len(deck) - shown) // size
    if not 1 <= seats <= most:
        raise UsageError(f"one deck has cards for 1 to {most} players of {played.title}")
    if deals < 0:
        raise UsageError("the count must be 0 or more")

    def deal() -> Deal:
        cards = tuple(chance.sample(deck, seats * size + shown))
        hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(seats))
        return Deal(hands, cards[seats * size :])

    return (deal() for _ in range(deals))
