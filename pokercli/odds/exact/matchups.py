"""A *match-up* gives every player hole cards, with no card twice.

A *renaming* swaps suits with one another. Match-ups that differ only by a renaming form a *family*,
and have the same result.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from operator import itemgetter

from pokercli.core.cards import Card, Suit
from pokercli.core.packing import (
    CARDS_FIELD,
    COUNTS_FIELD,
    PACKED,
    UNPACKED,
    Packed,
    RankCounts,
    RankSet,
    cards_in,
    suit_ranks,
)
from pokercli.odds.spots.spot import Spot

Matchup = tuple[Packed, ...]
Renaming = tuple[int, ...]


def hole_ranks(matchup: Matchup) -> tuple[RankCounts, ...]:
    return tuple([hole & COUNTS_FIELD for hole in matchup])


def suited_holes(matchup: Matchup, suit: Suit) -> tuple[RankSet, ...]:
    return tuple([suit_ranks(hole, suit) for hole in matchup])


def symmetries(spot: Spot) -> list[Renaming]:
    """Return the renamings that leave the board, the dead cards and every range as they are."""
    renamings = list(permutations(range(len(Suit))))
    for weights in [{spot.board: 1}, {spot.unseen: 1}, *spot.ranges]:
        as_is = {_suits_of(cards): weight for cards, weight in weights.items()}
        renamings = [
            one
            for one in renamings
            if all(as_is.get(itemgetter(*one)(suits)) == weight for suits, weight in as_is.items())
        ]
    return renamings


def distinct_matchups(spot: Spot, renamings: list[Renaming]) -> Iterator[tuple[Matchup, int]]:
    """Yield the match-ups that differ by more than their suits, and how many each stands for.

    AhKh against QQ has six match-ups, which come as two: three with the Qh, and three without.
    `renamings` are the swaps of suits that leave the spot as it is, from `symmetries`.
    """

    def extend(
        matchup: Matchup, used: int, renamings: list[Renaming], size: int
    ) -> Iterator[tuple[Matchup, int]]:
        """Deal to the players after those of `matchup`, who hold the cards `used`."""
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
            keeping = keeping_if_least(hole, renamings)
            if keeping:
                grown = size * len(renamings) // len(keeping)
                yield from extend((*matchup, hole), used | (hole & CARDS_FIELD), keeping, grown)

    return extend((), 0, renamings, 1)


def keeping_if_least(cards: Packed, renamings: list[Renaming]) -> list[Renaming]:
    """Return the renamings that leave these cards unchanged, or [] if the cards are to be skipped.

    Of all the sets of cards that the renamings turn into one another, only one is counted: the
    least, when their ranks are compared suit by suit. All the others give [].
    """
    if len(renamings) == 1:
        return renamings
    by_suit = _suits_of(cards)
    images = [itemgetter(*renaming)(by_suit) for renaming in renamings]
    if by_suit > min(images):
        return []
    return [one for one, image in zip(renamings, images, strict=True) if image == by_suit]


def least_renamed(cards: Packed, renamings: list[Renaming]) -> Packed:
    """Return the canonical form of these cards: the smallest that any renaming makes of them."""
    own = [UNPACKED[card] for card in cards_in(cards)]
    return min(sum(PACKED[Card(rank, Suit(new[suit]))] for rank, suit in own) for new in renamings)


def _suits_of(cards: Packed) -> tuple[RankSet, ...]:
    return tuple([suit_ranks(cards, suit) for suit in range(len(Suit))])
