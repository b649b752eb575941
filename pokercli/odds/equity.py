"""Each player's share of the pot."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from math import prod
from typing import Any, Literal, SupportsIndex

from pokercli.core.cards import Card
from pokercli.core.notation import CardsLike
from pokercli.core.packing import UNPACKED
from pokercli.odds.choosing import Request, checked_request, choose_engine
from pokercli.odds.next_cards import after_each_card, check_card_to_come
from pokercli.odds.pots import WHOLE, Pots, equity_in, margin, shares_taken
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.spot import PlayerLike, Spot, game_with_board, parse_spot
from pokercli.odds.work import Progress, no_progress, progress_if_slow


@dataclass(frozen=True)
class PlayerEquity:
    """One player's result: deals won and tied, and the pot's share (0 to 1) with its 95% margin."""

    hand: str
    wins: float
    ties: float
    equity: float
    margin: float

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Equity:
    """What `equity` finds: its method, how many deals, and the players in the order given."""

    method: Literal["exact", "sampled"]
    deals: float  # Whole, as wins and ties are, unless weighted ranges were counted.
    players: tuple[PlayerEquity, ...]
    # If asked for: the players' equities after each card that can come, and their widest margin.
    next: dict[Card, tuple[float, ...]] | None = field(default=None, repr=False, hash=False)
    next_margin: float = field(default=0.0, repr=False)

    def to_dict(self) -> dict[str, Any]:
        players = [player.to_dict() for player in self.players]
        record = {"method": self.method, "deals": self.deals, "players": players}
        if self.next is None:
            return record
        after = {str(card): list(equities) for card, equities in self.next.items()}
        return {**record, "next": after, "next_margin": self.next_margin}


def equity(
    players: Iterable[PlayerLike],
    board: CardsLike | None = None,
    *,
    dead: CardsLike | None = None,
    game: str = "holdem",
    exact: bool = False,
    trials: SupportsIndex | None = None,
    seed: SupportsIndex | None = 0,
    opponents: SupportsIndex = 0,
    next: bool = False,
) -> Equity:
    """Work out the equities of up to ten hands or ranges. One alone faces a random hand.

    The answer is exact where that is quick. `exact` forces a full count, and `trials` a sample.
    `opponents` adds so many random hands, and `next` the equities after each next card.

    >>> result = equity(["AhKh", "QsQd"], board="2h7hQc")
    >>> result.method, result.deals, [player.wins for player in result.players]
    ('exact', 990, [253, 737])
    """
    spot = parse_spot(players, board, dead, game_with_board(game), opponents)
    return weigh(spot, checked_request(exact, trials, seed), with_next=next)


def weigh(
    spot: Spot, request: Request, progress: Progress = no_progress, *, with_next: bool = False
) -> Equity:
    """Work out the equities in a spot that is already parsed and checked."""
    if with_next:
        check_card_to_come(spot)
    engine = choose_engine(spot, request)
    with progress_if_slow(progress, engine.cost, engine.steps) as advance:
        pots = engine.tally(advance)
    result = _result(spot, pots, sampled=isinstance(engine, Sampling))
    if not with_next:
        return result
    after = {
        UNPACKED[card]: _result(then, pots, sampled=is_sampled).players
        for card, then, pots, is_sampled in after_each_card(spot, request, progress)
    }
    return replace(
        result,
        next={card: tuple(one.equity for one in players) for card, players in after.items()},
        next_margin=max(one.margin for players in after.values() for one in players),
    )


def _result(spot: Spot, pots: Pots, *, sampled: bool) -> Equity:
    scale = 1 if sampled else prod(player.scale for player in spot.players)

    def deals(weight: int) -> float:
        return weight if scale == 1 else weight / scale

    by_seat = {}
    for at, player in enumerate(spot.players):
        taken = shares_taken(pots, at).items()
        by_seat[player.seat] = PlayerEquity(
            hand=player.label,
            wins=deals(sum(weight for share, weight in taken if share == WHOLE)),
            ties=deals(sum(weight for share, weight in taken if 0 < share < WHOLE)),
            equity=equity_in(pots, at),
            margin=margin(pots, at) if sampled else 0.0,
        )
    players = tuple(by_seat[seat] for seat in sorted(by_seat))
    return Equity("sampled" if sampled else "exact", deals(pots.total()), players)
