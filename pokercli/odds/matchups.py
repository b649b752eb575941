"""A *match-up* gives every player hole cards, with no card twice."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, permutations
from math import comb, prod

from pokercli.core.cards import Suit
from pokercli.core.errors import HandError
from pokercli.core.packing import (
    CARDS_FIELD,
    COUNTS_FIELD,
    Packed,
    RankCounts,
    RankSet,
    cards_in,
    suit_ranks,
)
from pokercli.odds.spot import Spot

Matchup = tuple[Packed, ...]
Group = list[tuple[int, Matchup]]  # Each with the bits of the cards that it uses.
Renaming = tuple[int, ...]

CLASH = "these ranges cannot be dealt together: they need the same cards"
_LARGEST_GROUP = 30_000


def hole_ranks(matchup: Matchup) -> tuple[RankCounts, ...]:
    return tuple([hole & COUNTS_FIELD for hole in matchup])


def suited_holes(matchup: Matchup, suit: Suit) -> tuple[RankSet, ...]:
    return tuple([suit_ranks(hole, suit) for hole in matchup])


def group_ranges(spot: Spot) -> list[Group]:
    """Split the players with ranges into groups, each with all of its own match-ups listed.

    Cards cannot clash within a group, so large groups make a clash rarer when sampling.
    """
    groups: list[Group] = [[(0, ())]]
    for holes in spot.ranges:
        extended = (
            (used | (hole & CARDS_FIELD), (*matchup, hole))
            for used, matchup in groups[-1]
            for hole in holes
            if not used & hole
        )
        group = list(islice(extended, _LARGEST_GROUP + 1))
        if not group:
            raise HandError(CLASH)
        if len(group) <= _LARGEST_GROUP:
            groups[-1] = group
        else:
            groups.append([(hole & CARDS_FIELD, (hole,)) for hole in holes])
    return groups


def most_matchups(spot: Spot, groups: list[Group]) -> int:
    """The number of match-ups if there is one group, and otherwise more than that."""
    size = spot.random_size
    randoms = range(1, spot.random_players + 1)
    return prod(map(len, groups)) * prod(comb(spot.cards_left + n * size, size) for n in randoms)


def symmetries(spot: Spot) -> list[Renaming]:
    """The renamings of suits that leave the board, the dead cards and every range as they are."""
    renamings = list(permutations(range(len(Suit))))
    for choices in [(spot.board,), (spot.unseen,), *spot.ranges]:
        as_is = set(_renamed(choices, renamings[0]))
        renamings = [one for one in renamings if as_is.issuperset(_renamed(choices, one))]
    return renamings


def distinct_matchups(spot: Spot, renamings: list[Renaming]) -> Iterator[tuple[Matchup, int]]:
    """One of each family of match-ups that differ only by a renaming, with the family's size."""

    def extend(
        matchup: Matchup, used: int, renamings: list[Renaming], size: int
    ) -> Iterator[tuple[Matchup, int]]:
        if len(matchup) == len(spot.players):
            yield matchup, size
            return
        holes: Iterable[Packed] | None = spot.players[len(matchup)].holes
        if holes is None:
            holes = map(sum, combinations(cards_in(spot.unseen & ~used), spot.random_size))
        for hole in holes:
            if used & hole:
                continue
            # Only the renamings that keep this hand as it is still apply to later players.
            keeping = renamings if len(renamings) == 1 else _keeping_if_least(hole, renamings)
            if keeping:
                grown = size * len(renamings) // len(keeping)
                yield from extend((*matchup, hole), used | (hole & CARDS_FIELD), keeping, grown)

    return extend((), 0, renamings, 1)


def _keeping_if_least(hole: Packed, renamings: list[Renaming]) -> list[Renaming]:
    """The renamings that keep a hand, or none if another hand stands for its family."""
    by_suit = [suit_ranks(hole, suit) for suit in Suit]
    images = [[by_suit[suit] for suit in renaming] for renaming in renamings]
    if by_suit > min(images):
        return []
    return [one for one, image in zip(renamings, images, strict=True) if image == by_suit]


def _renamed(choices: Iterable[Packed], renaming: Renaming) -> Iterator[tuple[int, ...]]:
    return (tuple([suit_ranks(cards, suit) for suit in renaming]) for cards in choices)
