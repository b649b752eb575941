"""Showdowns: which hands win, and why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import prod
from typing import Any, NamedTuple, TypeVar

from pokercli.core.errors import HandError, Hint, MiscountError, UsageError, blame
from pokercli.core.fields import Field, record_of, spaced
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
from pokercli.core.packing import Hand, card_count
from pokercli.core.ranking import Ranking, SplitRanking, ranker, strength_of, value_of
from pokercli.core.strength import NO_HAND
from pokercli.core.wording import listed, percent

S = TypeVar("S")
T = TypeVar("T")
Seats = tuple[int, ...]  # The numbers of some hands, from 1.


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
        return _shares(len(self.rankings), self.winners, self.low_winners)

    def to_dict(self) -> dict[str, Any]:
        return record_of(self, showdown_fields(has_low=isinstance(self.rankings[0], SplitRanking)))


class Seating(NamedTuple):
    """The seat number of each hand, and the number of seats, including empty ones."""

    numbers: Sequence[int]
    size: int


@dataclass(slots=True)
class Settled:
    """A showdown whose reason and shares are worked out on demand, for speed on large files."""

    winners: Seats
    rankings: list[Ranking]
    seating: Seating
    board: Hand
    game: Game

    @property
    def low_winners(self) -> Seats:
        return winners_among([ranking.low for ranking in self.rankings], self.seating.numbers)

    @property
    def takers(self) -> Seats:
        """The seats that take any part of the pot."""
        return tuple(sorted({*self.winners, *self.low_winners})) if self.game.low else self.winners

    @property
    def shares(self) -> tuple[float, ...]:
        return _shares(self.seating.size, self.winners, self.low_winners)

    @property
    def reason(self) -> str:
        why = _why_best_wins(self.rankings, "hand")
        if self.game.low:
            return self._halves(why)
        if len(self.winners) == 1:
            return why
        best = max(self.rankings)
        if board_plays(best, self.board, self.game):
            return f"Split pot, the board plays: {value_of(best).phrase}"
        return f"Split pot, {why}"

    def _halves(self, why_high: str) -> str:
        lows = [ranking.low for ranking in self.rankings if ranking.low]
        if not lows:
            return _taking("whole pot, as nobody has a low", self.winners, why_high)
        high = _taking("high half", self.winners, why_high)
        return f"{high}. {_taking('low half', self.low_winners, _why_best_wins(lows, 'one'))}"

    def to_dict(self) -> dict[str, Any]:
        return record_of(self, showdown_fields(has_low=bool(self.game.low)))


_FIELDS: list[Field[Showdown | Settled]] = [
    Field("winners", lambda result: list(result.winners), cell=spaced),
    Field("reason", lambda result: result.reason),
    Field("hands", lambda result: [ranking.to_dict() for ranking in result.rankings], cell=None),
]
_LOW_FIELDS: list[Field[Showdown | Settled]] = [
    Field("low_winners", lambda result: list(result.low_winners), cell=spaced),
    Field(
        "shares", lambda result: list(result.shares), cell=lambda each: spaced(map(percent, each))
    ),
]


def showdown_fields(*, has_low: bool) -> list[Field[Showdown | Settled]]:
    return _FIELDS + _LOW_FIELDS if has_low else _FIELDS


def _shares(seats: int, high: Seats, low: Seats) -> tuple[float, ...]:
    parts = [pot_share(seat, high, low) for seat in range(1, seats + 1)]
    return tuple(taken / whole for taken, whole in parts)


def pot_share(seat: int, high: Seats, low: Seats) -> tuple[int, int]:
    """Return a seat's share of the pot as a numerator and a denominator.

    `high` and `low` are the winners of each half. If nobody has a low, the high takes all.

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
    result = settle(holes, parse_board(board, played), played, separate_decks)
    return Showdown(result.winners, tuple(result.rankings), result.reason)


def parse_each(items: Iterable[S], noun: str, parse: Callable[[S], T]) -> list[T]:
    """Parse each of a list of hands or players. An error names the item, as in "hand 2"."""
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
    seating: Seating | None = None,
) -> Settled:
    """Check and compare parsed hands on a checked board. By default they are numbered from 1."""
    seating = seating or Seating(range(1, len(hands) + 1), len(hands))
    if not _is_surely_playable(hands, board, game):
        _check_hands(hands, seating.numbers, board, game, separate_decks)
    rank = ranker(game)
    rankings = [rank(hand, board) for hand in hands]
    return Settled(winners_among(rankings, seating.numbers), rankings, seating, board, game)


def _is_surely_playable(hands: Sequence[Hand], board: Hand, game: Game) -> bool:
    """Return whether each hand has a right size, and all cards differ and are in the deck."""
    sizes, cards = game.hole_sizes if board else game.hand_sizes, board
    for hand in hands:
        if len(hand) not in sizes:
            return False
        cards += hand
    return bool(hands) and card_count(sum(cards) & game.deck) == len(cards)


def board_plays(ranking: Ranking, board: Hand, game: Game) -> bool:
    """Return whether the five cards of the board are as good as this ranking by themselves."""
    return not game.from_hole and len(board) == FULL_BOARD and ranker(game)((), board) == ranking


def _check_hands(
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
                check_hole(hand, game, hands)
            elif len(hand) in game.hole_sizes:
                fix = Hint("add {}", {"board": None})
                raise MiscountError(f"{len(hand)} hole cards need a board", hint=fix)
            else:
                check_boardless(hand, game, other_game(hands, game, board=None))


def winners_among(rankings: Sequence[Ranking | None], numbers: Sequence[int] = ()) -> Seats:
    """Return the numbers of the hands that win or tie for best.

    `numbers` has a number for each ranking, by default 1, 2, 3 and so on. A ranking of None never
    wins: it stands for a hand with no low in a hi-lo game.
    """
    best = NO_HAND
    winners: Seats = ()
    for ranking, number in zip(rankings, numbers or count(1), strict=False):
        if ranking is not None:
            strength = strength_of(ranking)
            if strength > best:
                best, winners = strength, (number,)
            elif strength == best:
                winners += (number,)
    return winners


def _why_best_wins(rankings: Sequence[Ranking], noun: str) -> str:
    """Return why the best hand beats the next best. A lone hand is called "the only `noun`"."""
    if len(rankings) == 1:
        return f"{value_of(rankings[0]).phrase} is the only {noun}"
    rising = sorted(rankings, key=strength_of)
    best, second = value_of(rising[-1]), value_of(rising[-2])
    return f"each has {best.phrase}" if best is second else best.why_it_beats(second)


def _taking(part: str, winners: Seats, reason: str) -> str:
    who = f"Hand {winners[0]} takes" if len(winners) == 1 else f"Hands {listed(winners)} share"
    return f"{who} the {part}: {reason}"
