"""The cases for a program that says which of two hands wins.

A *deal* is one showdown, and its *traits* are the rules of poker that it tests, such as `flush`.
Each trait has a *kind*: the group of cases of that name.
"""

from collections.abc import Hashable, Iterator
from functools import partial

from pokercli.check.exercises.compare.blame import blame
from pokercli.check.exercises.compare.five_cards import FiveCards
from pokercli.check.exercises.compare.holdem import (
    close_deals,
    rare_deals,
    straight_flushes_on_boards,
)
from pokercli.check.exercises.compare.judge import judge_answer
from pokercli.check.exercises.compare.traits import (
    NEAR_MISSES,
    Deal,
    earlier_deciders,
    kind_of,
    traits_of,
)
from pokercli.check.model import MIXED, PLAIN, Case, Exercise, Kind
from pokercli.core.chance import Chance
from pokercli.core.packing import PACKED

# The plainest first. A showdown goes to the last kind among its traits, so all else in it is
# plainer. A kind that no showdown of a game has, as with a board among five cards, is left out.
_KINDS = {
    PLAIN: "With nothing else, the highest card wins",
    "best-five": "A hand is the best five of seven cards, which may have only one hole card",
    "ten": "T is the ten, just above 9",
    "faces": "J, Q and K come after the ten, in that order",
    "ace": "The ace is the highest card",
    "high-card-kickers": "If the highest cards are equal the next decide, down to the fifth",
    "near-straight": "Four in a row, or five with a gap, are no straight",
    "near-flush": "Four cards of a suit are no flush",
    "wrap-around": "No straight wraps round the ace, as Q-K-A-2-3 would",
    "pair": "Any pair beats any high card, and loses to two pair",
    "pair-rank": "The higher pair wins, whatever the kickers",
    "pair-kickers": "With equal pairs three kickers decide, the highest first",
    "paired-run": "A hand like 5-5-6-7-9 is no straight",
    "two-pair": "Two pair beats a pair, and loses to three of a kind",
    "two-pair-higher": "Between two pairs and two pairs, the higher pair counts first",
    "two-pair-lower": "With equal higher pairs the lower pair decides, whatever the kicker",
    "two-pair-kicker": "With both pairs equal, one kicker decides",
    "three-of-a-kind": "Three of a kind beats two pair, and loses to a straight",
    "three-of-a-kind-rank": "The higher three wins, whatever the kickers",
    "three-of-a-kind-kickers": "With equal threes two kickers decide, the higher first",
    "straight": "A straight beats three of a kind, and loses to a flush",
    "straight-rank": "The straight with the higher top card wins",
    "flush": "A flush beats a straight, and loses to a full house",
    "flush-top-card": "The flush with the higher top card wins, in any suit",
    "flush-lower-cards": "Between flushes, each of the five cards can decide",
    "full-house": "A full house beats a flush, and loses to four of a kind",
    "full-house-three": "Between full houses the higher three wins, whatever the pair",
    "full-house-pair": "With equal threes, the pair decides",
    "four-of-a-kind": "Four of a kind beats a full house, and loses to a straight flush",
    "four-of-a-kind-rank": "The higher four wins, whatever the kicker",
    "four-of-a-kind-kicker": "With four on the board, the highest other card decides",
    "straight-flush": "A straight flush beats four of a kind",
    "straight-flush-rank": "The straight flush with the higher top card wins",
    "royal-flush": "10-J-Q-K-A in one suit beats everything",
    "tie": "Hands of equal ranks tie: suits break no tie",
    "unplayed-cards": "The sixth and seventh cards do not play, and break no tie",
    "board-plays": "The board alone may be a player's best hand",
    "three-pairs": "Of three pairs the best two play, and the third may give the kicker",
    "two-sets": "Two threes of a kind are a full house of the higher",
    "set-and-two-pairs": "With three of a kind and two pairs, a full house takes the higher pair",
    "pair-in-straight": "A straight still counts when some of its ranks are paired",
    "six-in-a-row": "Of six or seven ranks in a row, the highest five play",
    "six-of-a-suit": "Of six or seven cards of a suit, the highest five play",
    "straight-and-flush": "A straight and a flush of different cards are only a flush",
    "straight-flush-under-straight": "A straight flush counts under a higher card of another suit",
    "wheel": "A-2-3-4-5 is the lowest straight",
}
_HINTS = {"wheel": "UVa and Euler do not count it, so for those add --skip wheel"}
_PLACES = {name: place for place, name in enumerate(_KINDS)}
_ONLY_HOLDEM = {
    *("best-five", "unplayed-cards", "board-plays", "three-pairs", "two-sets", "set-and-two-pairs"),
    *("three-of-a-kind-kickers", "full-house-pair", "four-of-a-kind-kicker", "pair-in-straight"),
    *("six-in-a-row", "six-of-a-suit", "straight-and-flush", "straight-flush-under-straight"),
}
_FEWEST_DEALS = 10  # In a kind, if there are so many.

_WORDS = {packed: f"{card:short}".upper() for card, packed in PACKED.items()}


def kind_names(*, holdem: bool) -> list[str]:
    return [name for name in [*_KINDS, MIXED] if holdem or name not in _ONLY_HOLDEM]


def exercise(chance: Chance, *, holdem: bool) -> Exercise:
    if holdem:
        mixed, borders = close_deals(chance), []
        candidates = chance.shuffled(rare_deals(chance) + mixed)
        exhaustive = list(straight_flushes_on_boards(chance))
    else:
        five_cards = FiveCards(chance)
        mixed, borders = five_cards.neighbours(), five_cards.borders()
        candidates = chance.shuffled(five_cards.distant() + mixed)
        mixed += [*five_cards.near_misses(), *(deal for deal in candidates if deal.is_tie)]
        exhaustive = [*five_cards.straight_flushes(), *five_cards.tied_flushes()]
    chosen = {name: list(_varied(deals)) for name, deals in _by_kind(candidates).items()}
    for deal in borders:
        chosen[kind_of(deal.better.profile.category)].append(deal)
    for deal in exhaustive:
        chosen[_last_kind(traits_of(deal))].append(deal)
    by_input: dict[str, Deal] = {}

    def case(deal: Deal, seat: int) -> Case:
        made = _case(deal, seat, chance)
        by_input[made.input] = deal
        return made

    kinds = [
        Kind(
            name,
            _KINDS[name],
            [case(deal, seat) for deal in deals for seat in (1, 2)],
            builds_on=earlier_deciders(name),
            owns_symptom=True,
            hint=_HINTS.get(name, ""),
        )
        for name, deals in chosen.items()
        if deals
    ]
    cases = [case(deal, chance.choice((1, 2))) for deal in chance.shuffled(mixed)]
    kinds.append(Kind(MIXED, "Close hands of every sort", cases, owns_symptom=True))
    blame_shared = partial(blame, deals=by_input)
    return Exercise("compare", kinds, judge_answer, reads_lines=True, blame=blame_shared)


def _last_kind(traits: frozenset[str]) -> str:
    return max(traits, key=_PLACES.__getitem__)


def _by_kind(deals: list[Deal]) -> dict[str, list[Deal]]:
    """Return the deals that could serve each kind, those with the fewest traits first."""
    by_kind: dict[str, list[Deal]] = {name: [] for name in _KINDS}
    for traits, deal in sorted(
        zip(map(traits_of, deals), deals, strict=True), key=lambda pair: len(pair[0])
    ):
        name = _last_kind(traits)
        if name not in NEAR_MISSES or name not in deal.better.traits:
            by_kind[name].append(deal)
    return by_kind


def _varied(deals: list[Deal]) -> Iterator[Deal]:
    """Yield the first few deals, and then each that adds something new to the `_features` seen."""
    seen: set[Hashable] = set()
    for at, deal in enumerate(deals):
        features = _features(deal)
        if at < _FEWEST_DEALS or not seen.issuperset(features):
            seen.update(features)
            yield deal


def _features(deal: Deal) -> list[Hashable]:
    """Return the properties of a deal that a program's mistake might depend on.

    They are the two categories, and each hand's shape and deciding rank. A *shape* is how many
    cards there are of each rank and of the longest suit, and how many straights they hold.
    """
    better, worse, decider = deal.better.profile, deal.worse.profile, deal.decider
    return [
        (better.category, worse.category, decider, deal.is_tie),
        ("better shape", better.shape, decider, deal.is_tie),
        ("worse shape", worse.shape, decider, deal.is_tie),
        ("better rank", better.deciding[decider or 0]),
        ("worse rank", worse.deciding[decider or 0]),
    ]


def _case(deal: Deal, seat: int, chance: Chance) -> Case:
    """Make the case of a deal, with the better hand first or second, and the cards shuffled."""
    hands = [deal.better.own, deal.worse.own]
    groups = [*(hands if seat == 1 else hands[::-1]), deal.board]
    line = " ".join([_WORDS[card] for group in groups for card in chance.shuffled(group)])
    return Case(line, "tie" if deal.is_tie else str(seat), traits_of(deal) - {PLAIN})
