"""The *traits* of a showdown are the rules that it tests, such as `flush` or `pair-kickers`.

Each is also the name of a *kind*: the group of the exercise's cases that test that rule.
"""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from pokercli.check.model import PLAIN
from pokercli.core.cards import HAND_SIZE, Rank
from pokercli.core.packing import (
    COUNTS_FIELD,
    SUIT_DIGIT,
    UNPACKED,
    Hand,
    RankCounts,
    descending,
)
from pokercli.core.rules import HIGH, STRAIGHTS, Category, Ranks
from pokercli.core.strength import Strength, evaluator_for

# These look better than they are, which shows only in a hand that should lose.
NEAR_MISSES = {"near-straight", "near-flush", "wrap-around", "paired-run"}

_EVALUATOR = evaluator_for(HIGH)
_FACES = {Rank.JACK: "faces", Rank.QUEEN: "faces", Rank.KING: "faces"}
_RANK_TRAITS = {Rank.TEN: "ten", **_FACES, Rank.ACE: "ace"}
_WHEEL = frozenset(HIGH.runs_along[:HAND_SIZE])
_WRAPS = [frozenset((HIGH.ranks * 2)[at : at + HAND_SIZE]) for at in range(9, 12)]
# Between two hands of one category, the trait of each rank that may decide, in order.
# The last trait stands for any later ranks too.
_DECIDERS = {
    Category.STRAIGHT_FLUSH: ["straight-flush-rank"],
    Category.FOUR_OF_A_KIND: ["four-of-a-kind-rank", "four-of-a-kind-kicker"],
    Category.FULL_HOUSE: ["full-house-three", "full-house-pair"],
    Category.FLUSH: ["flush-top-card", "flush-lower-cards"],
    Category.STRAIGHT: ["straight-rank"],
    Category.THREE_OF_A_KIND: ["three-of-a-kind-rank", "three-of-a-kind-kickers"],
    Category.TWO_PAIR: ["two-pair-higher", "two-pair-lower", "two-pair-kicker"],
    Category.PAIR: ["pair-rank", "pair-kickers"],
}


class Profile(NamedTuple):
    """The category and the traits of one player's cards, whoever the opponent is."""

    category: Category
    deciding: Ranks  # The different ranks that play, in the order in which they decide.
    traits: frozenset[str]
    # Three counts: the cards of each rank from the highest down, the cards of its longest suit, and
    # the straights that it holds.
    shape: Hashable


class Player(NamedTuple):
    """A player's own cards, with the strength and the traits of their best hand."""

    own: Hand
    strength: Strength
    profile: Profile
    traits: frozenset[str]


class Deal(NamedTuple):
    """Two players, of whom the first wins or ties, and the board if the game has one."""

    better: Player
    worse: Player
    board: Hand = ()

    @property
    def is_tie(self) -> bool:
        return self.better.strength == self.worse.strength

    @property
    def decider(self) -> int | None:
        """Which comparison of ranks settles the showdown, as an index into `Profile.deciding`.

        Between two hands with a pair, 0 is the pair and 1 the first kicker. It is None for a tie,
        and for hands of different categories.
        """
        better, worse = self.better.profile, self.worse.profile
        if self.is_tie or better.category is not worse.category:
            return None
        pairs = enumerate(zip(better.deciding, worse.deciding, strict=True))
        return next(at for at, (ours, theirs) in pairs if ours != theirs)


def player(own: Hand, board: Hand = ()) -> Player:
    shared = sum(board)
    cards = shared + sum(own)
    strength = _EVALUATOR.strength(cards)
    longest_suit = max(cards // digit % 16 for digit in SUIT_DIGIT.values())
    profile = _profile(cards & COUNTS_FIELD, longest_suit, strength)
    if not board:
        return Player(own, strength, profile, profile.traits)
    traits = set(profile.traits)
    if profile.category is Category.HIGH_CARD:
        # Here a rank on the board counts alike for both players, however it is misread.
        traits -= set(_RANK_TRAITS.values()) - {_RANK_TRAITS.get(rank) for rank in _ranks(own)}
    if _EVALUATOR.strength(shared) == strength:
        traits.add("board-plays")
    elif any(_EVALUATOR.strength(shared + card) == strength for card in own):
        traits.add("best-five")
    return Player(own, strength, profile, frozenset(traits))


def traits_of(deal: Deal) -> frozenset[str]:
    return deal.better.traits | deal.worse.traits | what_decides(deal)


def is_near_straight(ranks: frozenset[Rank]) -> bool:
    """Whether some straight lacks just one rank."""
    return any(len(run - ranks) == 1 for run in HIGH.runs)


def kind_of(category: Category) -> str:
    return category.lower().replace(" ", "-")


def earlier_deciders(trait: str) -> frozenset[str]:
    """Return the tie-breaks that come before this one, when two hands are of one category.

    For `two-pair-kicker` they are `two-pair-higher` and `two-pair-lower`. A trait that is no
    tie-break has none.
    """
    lists = (traits[: traits.index(trait)] for traits in _DECIDERS.values() if trait in traits)
    return frozenset(next(lists, []))


def what_decides(deal: Deal) -> set[str]:
    """Return the traits that come from comparing the two hands, such as `pair-kickers`."""
    better, decider = deal.better, deal.decider
    if deal.is_tie:
        has_same_ranks = sorted(_ranks(better.own)) == sorted(_ranks(deal.worse.own))
        return {"tie"} if has_same_ranks else {"tie", "unplayed-cards"}
    if decider is None:
        return set()
    if better.profile.category is Category.HIGH_CARD:
        is_top = better.profile.deciding[decider] == max(_ranks(better.own))
        return {PLAIN if is_top else "high-card-kickers"}
    return {_DECIDERS[better.profile.category][: decider + 1][-1]}


def _ranks(cards: Hand) -> list[Rank]:
    return [UNPACKED[card].rank for card in cards]


@cache
def _profile(counts: RankCounts, longest_suit: int, strength: Strength) -> Profile:
    category, playing = _EVALUATOR.explain(strength)
    falling = descending(counts)
    held = frozenset(falling)
    copies = tuple(map(falling.count, dict.fromkeys(falling)))
    groups = sorted(copies, reverse=True)
    straights = [ranks for run, ranks in HIGH.runs.items() if run <= held]
    spans = [high - low for high, low in zip(falling, falling[HAND_SIZE - 1 :], strict=False)]
    is_suited_run = category in STRAIGHTS and category is not Category.STRAIGHT
    signs = {
        kind_of(category): category is not Category.HIGH_CARD,
        "straight": bool(straights),
        "flush": longest_suit >= HAND_SIZE,
        "straight-flush": is_suited_run,
        "near-straight": not straights and is_near_straight(held),
        "near-flush": longest_suit == HAND_SIZE - 1,
        "wrap-around": not straights and any(wrap <= held for wrap in _WRAPS),
        "paired-run": not straights and groups[0] > 1 and min(spans) < HAND_SIZE,
        "three-pairs": groups[:3] == [2, 2, 2],
        "two-sets": groups[:2] == [3, 3],
        "set-and-two-pairs": groups == [3, 2, 2],
        "six-of-a-suit": longest_suit > HAND_SIZE,
        "six-in-a-row": len(straights) > 1,
        "pair-in-straight": any(falling.count(rank) > 1 for run in straights for rank in run),
        "straight-and-flush": bool(straights) and category is Category.FLUSH,
        "straight-flush-under-straight": is_suited_run and straights[0] != playing,
        "wheel": held >= _WHEEL,
    }
    traits = {*filter(signs.get, signs), *filter(None, map(_RANK_TRAITS.get, held))}
    deciding = tuple(dict.fromkeys(playing))
    return Profile(category, deciding, frozenset(traits), (copies, longest_suit, len(straights)))
