"""Who wins, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pokercli.core.cards import Card, Rank
from pokercli.core.describe import RANK_WORDS, plural
from pokercli.core.errors import HandError, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    HOLE_SIZES,
    Game,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
    rank_with_board,
)
from pokercli.core.notation import CardsLike, as_cards
from pokercli.core.ranking import Ranking, evaluate
from pokercli.core.strength import Category

# What the distinct ranks of the best five are called, in the order in which they decide.
_PLAIN_ROLES = ("top card", "second card", "third card", "fourth card", "fifth card")
_ROLES = {
    Category.FOUR_OF_A_KIND: ("rank of the four", "kicker"),
    Category.FULL_HOUSE: ("rank of the three", "pair"),
    Category.THREE_OF_A_KIND: ("rank of the three", "kicker", "second kicker"),
    Category.TWO_PAIR: ("top pair", "second pair", "kicker"),
    Category.PAIR: ("pair", "kicker", "second kicker", "third kicker"),
}


@dataclass(frozen=True)
class Showdown:
    """The winning hands, numbered from 1; a ranking for every hand; and the reason in words."""

    winners: tuple[int, ...]
    rankings: tuple[Ranking, ...]
    reason: str


def showdown(
    hands: Iterable[CardsLike],
    board: CardsLike | None = None,
    *,
    game: str = "holdem",
    separate_decks: bool = False,
) -> Showdown:
    """Compare hands of five to seven cards, or hole cards that share a board.

    >>> result = showdown(["Ac 6d", "Qh 6s"], board="Jd Jc 8s 4h 2d")
    >>> result.winners, result.reason
    ((1,), 'Pair against Pair, the kicker decides: Ace beats Queen')
    """
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise UsageError('hands must be a list, such as ["AhKh", "QsQd"]')
    holes = []
    for number, hand in enumerate(hands, 1):
        with blame(f"hand {number}"):
            holes.append(as_cards(hand))
    return settle(holes, parse_board(board), parse_game(game), separate_decks=separate_decks)


def settle(
    hands: Sequence[tuple[Card, ...]], board: tuple[Card, ...], game: Game, *, separate_decks: bool
) -> Showdown:
    """The showdown of hands and a board that are already parsed."""
    if not hands:
        raise HandError("there are no hands to compare")
    if game is Game.OMAHA and not board:
        raise HandError("Omaha needs a board of 3 to 5 cards")
    named = {f"hand {number}": hand for number, hand in enumerate(hands, 1)}
    if not separate_decks:
        check_no_card_twice({**named, "the board": board})
    rankings = []
    for name, hand in named.items():
        if separate_decks:
            check_no_card_twice({name: hand, "the board": board})
        with blame(name):
            rankings.append(_rank(hand, board, game))
    winners = winners_among(rankings)
    return Showdown(winners, tuple(rankings), _reason(rankings, winners, board, game))


def winners_among(rankings: Sequence[Ranking]) -> tuple[int, ...]:
    best = max(rankings)
    return tuple(number for number, ranking in enumerate(rankings, 1) if ranking == best)


def _rank(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> Ranking:
    if board:
        check_hole(hand, game)
        return rank_with_board(hand, board, game)
    if len(hand) in HOLE_SIZES[Game.HOLDEM]:
        raise HandError("2 hole cards need a board: add --board")
    if len(hand) == min(HOLE_SIZES[Game.OMAHA]):
        raise HandError(
            "found 4 cards, but a hand has 5 to 7; for Omaha, add --game omaha and --board"
        )
    return evaluate(hand)


def _reason(
    rankings: Sequence[Ranking], winners: tuple[int, ...], board: tuple[Card, ...], game: Game
) -> str:
    best = rankings[winners[0] - 1]
    hand = f"{best.category} ({best.description})"
    if len(rankings) == 1:
        return f"{hand} is the only hand"
    if len(winners) == 1:
        return _why_it_beats(best, max(ranking for ranking in rankings if ranking != best))
    if game is Game.HOLDEM and len(board) == FULL_BOARD and evaluate(board) == best:
        return f"Split pot, the board plays: {hand}"
    return f"Split pot, each has {hand}"


def _why_it_beats(winner: Ranking, loser: Ranking) -> str:
    category = winner.category
    if category is not loser.category:
        return f"{category} beats {loser.category}"
    ours, theirs = _ranks(winner), _ranks(loser)
    steps = zip(
        _ROLES.get(category, _PLAIN_ROLES), dict.fromkeys(ours), dict.fromkeys(theirs), strict=False
    )
    role, higher, lower = next(step for step in steps if step[1] != step[2])
    if ours.count(higher) > 1:
        verdict = f"{plural(higher)} beat {plural(lower)}"
    else:
        verdict = f"{RANK_WORDS[higher]} beats {RANK_WORDS[lower]}"
    return f"{category} against {category}, the {role} decides: {verdict}"


def _ranks(ranking: Ranking) -> list[Rank]:
    return [card.rank for card in ranking.best]
