"""Who wins, and why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, TypeVar

from pokercli.core.errors import HandError, Hint, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    Game,
    check_boardless,
    check_hole,
    check_no_card_twice,
    other_game,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import CARDS_AT, Hand
from pokercli.core.ranking import Ranking, SplitRanking, ranker
from pokercli.core.strength import NO_HAND
from pokercli.core.wording import listed

T = TypeVar("T")
Seats = tuple[int, ...]
# The fields of a `Showdown`, too slow to build for each line of a file, and the hands' numbers.
Settled = tuple[Seats, list[Ranking], str, Sequence[int]]

IN_ORDER = range(1, 1 << 30)


@dataclass(frozen=True)
class Showdown:
    """The winning hands, numbered from 1; a ranking for every hand; and the reason in words.

    In a hi-lo game, `winners` are those of the high half.
    """

    winners: Seats
    rankings: tuple[Ranking, ...]
    reason: str

    @property
    def low_winners(self) -> Seats:
        return winners_among([ranking.low for ranking in self.rankings])

    @property
    def shares(self) -> tuple[float, ...]:
        """Each hand's part of the pot, from 0 to 1."""
        halves = self.winners, self.low_winners
        parts = [pot_share(seat, *halves) for seat in IN_ORDER[: len(self.rankings)]]
        return tuple(taken / whole for taken, whole in parts)

    def to_dict(self) -> dict[str, Any]:
        hands = [ranking.to_dict() for ranking in self.rankings]
        record = {"winners": list(self.winners), "reason": self.reason, "hands": hands}
        if isinstance(self.rankings[0], SplitRanking):
            return record | {"low_winners": list(self.low_winners), "shares": list(self.shares)}
        return record


def pot_share(seat: int, high: Seats, low: Seats) -> tuple[int, int]:
    """How many parts of the pot a seat takes, and out of how many. With no low, high takes all.

    >>> pot_share(1, high=(1,), low=(1, 2))
    (3, 4)
    """
    halves = [high, low] if low else [high]
    each = prod(map(len, halves))
    return sum(each // len(half) for half in halves if seat in half), each * len(halves)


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
    holes, played = parse_each(hands, "hand", as_hand), parse_game(game)
    return as_showdown(settle(holes, parse_board(board, played), played, separate_decks))


def as_showdown(settled: Settled) -> Showdown:
    winners, rankings, reason, _ = settled
    return Showdown(winners, tuple(rankings), reason)


def parse_each(items: Iterable[CardsLike], noun: str, parse: Callable[[CardsLike], T]) -> list[T]:
    """Parse a list of hands or players, naming the one at fault."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise UsageError(f'{noun}s must be a list, such as ["AhKh", "QsQd"]')
    parsed = []
    for number, item in enumerate(items, 1):
        with blame(f"{noun} {number}"):
            parsed.append(parse(item))
    return parsed


def settle(
    hands: Sequence[Hand],
    board: Hand,
    game: Game,
    separate_decks: bool,
    seats: Sequence[int] = IN_ORDER,
) -> Settled:
    """The showdown of parsed hands on a checked board. `seats` numbers the hands."""
    sizes = game.hole_sizes if board else game.hand_sizes
    rank, rankings, cards = ranker(game), [], sum(hands, board)
    # This is `card_count`, written out because the call would be paid on every line of a file.
    if not hands or ((sum(cards) & game.deck) >> CARDS_AT).bit_count() != len(cards):
        _find_fault(hands, seats, board, game, separate_decks)
    for hand in hands:
        if len(hand) not in sizes:
            _find_fault(hands, seats, board, game, separate_decks)
        rankings.append(rank(hand, board))
    winners, reason = _contest(rankings, seats)
    if game.low:
        reason = _halves((winners, reason), rankings, seats)
    elif len(winners) > 1:
        best = rankings[seats.index(winners[0])]
        if board_plays(best, board, game):
            reason = f"the board plays: {best._values[best._strength].phrase}"
        reason = f"Split pot, {reason}"
    return winners, rankings, reason, seats


def board_plays(ranking: Ranking, board: Hand, game: Game) -> bool:
    return not game.from_hole and len(board) == FULL_BOARD and ranker(game)((), board) == ranking


def _find_fault(
    hands: Sequence[Hand], seats: Sequence[int], board: Hand, game: Game, separate_decks: bool
) -> None:
    if not hands:
        raise HandError("there are no hands to compare")
    if not board and not game.hand_sizes:
        check_boardless((), game)  # The lack of a board is no one hand's fault.
    named = {f"hand {seat}": hand for seat, hand in zip(seats, hands, strict=False)}
    for name, hand in named.items():
        check_no_card_twice({**({name: hand} if separate_decks else named), "the board": board})
        with blame(name):
            if board:
                check_hole(hand, game)
            elif len(hand) in game.hole_sizes:
                mend = Hint("add {}", {"board": None})
                raise HandError(f"{len(hand)} hole cards need a board", hint=mend)
            else:
                check_boardless(hand, game, other_game(hand, game, board=None))


def winners_among(rankings: Sequence[Ranking | None], seats: Sequence[int] = IN_ORDER) -> Seats:
    strengths = [one._strength if one else NO_HAND for one in rankings]
    best = max(strengths)
    return tuple([seats[at] for at, one in enumerate(strengths) if one == best != NO_HAND])


def _contest(
    rankings: Sequence[Ranking], seats: Sequence[int], kind: str = "hand"
) -> tuple[Seats, str]:
    """Who has the best of these hands, and why."""
    best = second = NO_HAND
    for at, ranking in enumerate(rankings):
        if ranking._strength > best:
            best, second, winner = ranking._strength, best, at
        elif ranking._strength > second:
            second = ranking._strength
    values = ranking._values
    if best == second:
        return winners_among(rankings, seats), f"each has {values[best].phrase}"
    if second == NO_HAND:
        return (seats[winner],), f"{values[best].phrase} is the only {kind}"
    return (seats[winner],), values[best].why_it_beats(values[second])


def _halves(high: tuple[Seats, str], rankings: Sequence[Ranking], seats: Sequence[int]) -> str:
    lows = {seat: one.low for seat, one in zip(seats, rankings, strict=False) if one.low}
    if not lows:
        return _taking("whole pot, as nobody has a low", *high)
    low = _contest(list(lows.values()), list(lows), "one")
    return f"{_taking('high half', *high)}. {_taking('low half', *low)}"


def _taking(part: str, winners: Seats, reason: str) -> str:
    who = f"Hand {winners[0]} takes" if len(winners) == 1 else f"Hands {listed(winners)} share"
    return f"{who} the {part}: {reason}"
