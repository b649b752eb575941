"""The cases for a program that says which of two hands wins."""

import re
from collections.abc import Hashable, Iterator

from pokercli.check.exercises.compare.five_cards import FiveCards
from pokercli.check.exercises.compare.holdem import close_deals, rare_deals
from pokercli.check.exercises.compare.traits import Deal, traits_of
from pokercli.check.exercises.difference import difference, is_garbled
from pokercli.check.model import MIXED, PLAIN, Case, Exercise, Fault, Kind
from pokercli.core.chance import Chance
from pokercli.core.games import FULL_BOARD, HOLDEM
from pokercli.core.packing import PACKED
from pokercli.core.showdown import settle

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
    "pair": "Any pair beats any high card",
    "pair-rank": "The higher pair wins, whatever the kickers",
    "pair-kickers": "With equal pairs three kickers decide, the highest first",
    "paired-run": "A hand like 5-5-6-7-9 is no straight",
    "two-pair": "Two pair beats a pair",
    "two-pair-higher": "Between two pairs and two pairs, the higher pair counts first",
    "two-pair-lower": "With equal higher pairs the lower pair decides, whatever the kicker",
    "two-pair-kicker": "With both pairs equal, one kicker decides",
    "three-of-a-kind": "Three of a kind beats two pair",
    "three-of-a-kind-rank": "The higher three wins, whatever the kickers",
    "three-of-a-kind-kickers": "With equal threes two kickers decide, the higher first",
    "straight": "A straight beats three of a kind",
    "straight-rank": "The straight with the higher top card wins",
    "flush": "A flush beats a straight",
    "flush-top-card": "The flush with the higher top card wins, in any suit",
    "flush-lower-cards": "Between flushes, each of the five cards can decide",
    "full-house": "A full house beats a flush",
    "full-house-three": "Between full houses the higher three wins, whatever the pair",
    "full-house-pair": "With equal threes, the pair decides",
    "four-of-a-kind": "Four of a kind beats a full house",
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
# These look better than they are, which shows only in a hand that should lose.
_NEAR_MISSES = {"near-straight", "near-flush", "wrap-around", "paired-run"}
_FEWEST_DEALS = 10  # In a kind, if there are so many.

_WORDS = {packed: f"{card:short}".upper() for card, packed in PACKED.items()}
_CARDS = {word: packed for packed, word in _WORDS.items()}
_ANSWERS = {
    answer: re.compile(rf"\s*({answer}\s*$|({beginnings})(?![\w-]))", re.IGNORECASE)
    for answer, beginnings in {
        "1": "black wins|hand 1 wins",
        "2": "white wins|hand 2 wins",
        "tie": "tie|hands 1 and 2 tie",
    }.items()
}


def exercise(chance: Chance, *, holdem: bool) -> Exercise:
    if holdem:
        mixed, borders = close_deals(chance), []
        candidates = chance.shuffled(rare_deals(chance) + mixed)
    else:
        five_cards = FiveCards(chance)
        mixed, borders = five_cards.neighbours(), five_cards.borders()
        candidates = chance.shuffled(five_cards.distant() + mixed)
    chosen = {name: list(_varied(deals)) for name, deals in _by_kind(candidates).items()}
    for deal in borders:
        chosen[deal.better.profile.category.lower().replace(" ", "-")].append(deal)
    kinds = [
        Kind(
            name,
            _KINDS[name],
            [_case(deal, seat, chance) for deal in deals for seat in (1, 2)],
            hint=_HINTS.get(name, ""),
        )
        for name, deals in chosen.items()
        if deals
    ]
    cases = [_case(deal, chance.choice((1, 2)), chance) for deal in chance.shuffled(mixed)]
    kinds.append(Kind(MIXED, "Close hands of every sort", cases, gathers=True))
    return Exercise("compare", kinds, _judge, reads_lines=True)


def _by_kind(deals: list[Deal]) -> dict[str, list[Deal]]:
    """The deals that could serve each kind, those with the fewest traits first."""
    by_kind: dict[str, list[Deal]] = {name: [] for name in _KINDS}
    for traits, deal in sorted(
        zip(map(traits_of, deals), deals, strict=True), key=lambda pair: len(pair[0])
    ):
        name = max(traits, key=_PLACES.__getitem__)
        if name not in _NEAR_MISSES or name not in deal.better.traits:
            by_kind[name].append(deal)
    return by_kind


def _varied(deals: list[Deal]) -> Iterator[Deal]:
    """The first deals that, between them, have every feature that any has."""
    seen: set[Hashable] = set()
    for at, deal in enumerate(deals):
        features = _features(deal)
        if at < _FEWEST_DEALS or not seen.issuperset(features):
            seen.update(features)
            yield deal


def _features(deal: Deal) -> list[Hashable]:
    """What a fault might depend on: the categories, the shapes, and the ranks that decide."""
    better, worse, decider = deal.better.profile, deal.worse.profile, deal.decider
    return [
        (better.category, worse.category, decider, deal.is_tie),
        ("better shape", better.shape, decider, deal.is_tie),
        ("worse shape", worse.shape, decider, deal.is_tie),
        ("better rank", better.deciding[decider or 0]),
        ("worse rank", worse.deciding[decider or 0]),
    ]


def _case(deal: Deal, seat: int, chance: Chance) -> Case:
    """The line that has a deal's better hand in this seat, with each group of cards shuffled."""
    hands = [deal.better.own, deal.worse.own]
    groups = [*(hands if seat == 1 else hands[::-1]), deal.board]
    line = " ".join([_WORDS[card] for group in groups for card in chance.shuffled(group)])
    return Case(line, "tie" if deal.is_tie else str(seat), traits_of(deal) - {PLAIN})


def _judge(case: Case, got: str) -> list[Fault]:
    if is_garbled(got):
        return [Fault(case, got, difference(case.expected, got), is_garbled=True)]
    if _ANSWERS[case.expected].match(got):
        return []
    if any(answer.match(got) for answer in _ANSWERS.values()):
        return [Fault(case, got, _reason(case.input))]
    problem = 'the answer is 1, 2 or tie, or begins like "Black wins" or "Hand 1 wins"'
    return [Fault(case, got, difference(case.expected, got) or problem)]


def _reason(line: str) -> str:
    cards = tuple(_CARDS[word] for word in line.split())
    board = cards[-FULL_BOARD:] if len(cards) == 2 * HOLDEM.dealt + FULL_BOARD else ()
    size = (len(cards) - len(board)) // 2
    hands = [cards[:size], cards[size : 2 * size]]
    return settle(hands, board, HOLDEM, separate_decks=False).reason
