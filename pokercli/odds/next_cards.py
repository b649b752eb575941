"""Everybody's equity after each card that may come next."""

from collections.abc import Iterator
from typing import NamedTuple

from pokercli.core.errors import HandError, Hint, UsageError
from pokercli.core.packing import Packed, card_count, cards_in
from pokercli.odds.choosing import Request, choose_engine
from pokercli.odds.exact.matchups import least_renamed, symmetries
from pokercli.odds.exact.sweeping import Sweeping, can_sweep
from pokercli.odds.pots import Pots
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.spot import Spot, with_next_card
from pokercli.odds.work import LIMIT, QUICK, Progress, no_progress, progress_if_slow

_QUICK_SPOTS = 4  # All the cards together may take as much work as so many spots.


class AfterCard(NamedTuple):
    """The result for one card that may come next on the board.

    `pots` says how often each set of players wins after that `card`. It numbers the players by
    their order in `spot`.
    """

    card: Packed
    spot: Spot  # It has the players in the order of the pots.
    pots: Pots
    is_sampled: bool


def check_card_to_come(spot: Spot) -> None:
    if spot.to_come not in (1, 2):
        found = (
            f"this board has {card_count(spot.board)} cards" if spot.board else "there is no board"
        )
        fix = Hint("{next} needs a flop or a turn", {"next": True})
        raise UsageError(found, hint=fix)


def after_each_card(spot: Spot, request: Request, progress: Progress) -> Iterator[AfterCard]:
    """Yield the result after each card that can come next."""
    renamings = symmetries(spot)
    if can_sweep(spot):
        sweep = Sweeping(spot, renamings)
        with progress_if_slow(progress, sweep.cost, sweep.steps) as advance:
            by_card = sweep.tally_by_next_card(advance)
        yield from (AfterCard(card, spot, pots, False) for card, pots in by_card.items())
        return
    # Each card is a spot of its own, and those that differ only by a renaming of suits are one.
    alike = {card: least_renamed(card, renamings) for card in cards_in(spot.unseen)}
    different = dict.fromkeys(alike.values())
    quick, limit = _QUICK_SPOTS * QUICK / len(different), LIMIT / len(different)
    is_slow = spot.random_players or any(len(holes) > 1 for holes in spot.ranges)
    found = {}
    with (progress if is_slow else no_progress)(len(different)) as advance:
        for card in different:
            try:
                then = with_next_card(spot, card)
                engine = choose_engine(then, request, quick, limit)
                pots = engine.tally(lambda steps: None)
                found[card] = AfterCard(card, then, pots, isinstance(engine, Sampling))
            except HandError:
                pass  # The players always hold this card.
            advance(1)
    yield from (found[least]._replace(card=card) for card, least in alike.items() if least in found)
