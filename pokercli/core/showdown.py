"""Who wins, and why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pokercli.core.errors import HandError, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    Game,
    check_boardless,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import Hand, card_count
from pokercli.core.ranking import Ranking, ranker, value_of

T = TypeVar("T")


@dataclass(frozen=True)
class Showdown:
    """The winning hands, numbered from 1; a ranking for every hand; and the reason in words."""

    winners: tuple[int, ...]
    rankings: tuple[Ranking, ...]
    reason: str

    def to_dict(self) -> dict[str, object]:
        hands = [ranking.to_dict() for ranking in self.rankings]
        return {"winners": list(self.winners), "reason": self.reason, "hands": hands}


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
    holes = parse_each(hands, "hand", as_hand)
    return settle(holes, parse_board(board), parse_game(game), separate_decks)


def parse_each(items: Iterable[CardsLike], noun: str, parse: Callable[[CardsLike], T]) -> list[T]:
    """Parse a list of hands or players, naming the one at fault."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise UsageError(f'{noun}s must be a list, such as ["AhKh", "QsQd"]')
    parsed = []
    for number, item in enumerate(items, 1):
        with blame(f"{noun} {number}"):
            parsed.append(parse(item))
    return parsed


def settle(hands: Sequence[Hand], board: Hand, game: Game, separate_decks: bool) -> Showdown:
    """The showdown of hands and a board that are already parsed."""
    sizes = game.hole_sizes if board else game.hand_sizes
    cards = sum(hands, board)
    if not (hands and card_count(sum(cards)) == len(cards) and all(len(h) in sizes for h in hands)):
        _find_fault(hands, board, game, separate_decks)
    rank = ranker(game)
    rankings = tuple([rank(hand, board) for hand in hands])
    winners = winners_among(rankings)
    return Showdown(winners, rankings, _reason(rankings, winners, board, game))


def _find_fault(hands: Sequence[Hand], board: Hand, game: Game, separate_decks: bool) -> None:
    if not hands:
        raise HandError("there are no hands to compare")
    if not board and not game.hand_sizes:
        raise HandError(f"{game.title} needs a board of 3 to 5 cards")
    named = {f"hand {number}": hand for number, hand in enumerate(hands, 1)}
    for name, hand in named.items():
        check_no_card_twice({**({name: hand} if separate_decks else named), "the board": board})
        with blame(name):
            (check_hole if board else check_boardless)(hand, game)


def winners_among(rankings: Sequence[Ranking]) -> tuple[int, ...]:
    best = max(rankings)
    return tuple(number for number, ranking in enumerate(rankings, 1) if ranking == best)


def _reason(rankings: Sequence[Ranking], winners: tuple[int, ...], board: Hand, game: Game) -> str:
    best = rankings[winners[0] - 1]
    hand = f"{best.category} ({best.description})"
    if len(rankings) == 1:
        return f"{hand} is the only hand"
    if len(winners) == 1:
        winner, loser = (value_of(game.rules, one._strength) for one in sorted(rankings)[:-3:-1])
        return winner.why_it_beats(loser)
    if not game.from_hole and len(board) == FULL_BOARD and ranker(game)((), board) == best:
        return f"Split pot, the board plays: {hand}"
    return f"Split pot, each has {hand}"
