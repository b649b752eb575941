"""The cards of a hand that play, and where they stand among all hands."""

from collections.abc import Callable
from functools import cache, partial, total_ordering
from typing import Any

from pokercli.core.cards import DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.describe import Words
from pokercli.core.errors import OrderError
from pokercli.core.games import (
    Game,
    check_boardless,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import (
    ALL_RANKS,
    CARDS_AT,
    CARDS_FIELD,
    DIGIT,
    NAME,
    Hand,
    Packed,
    unpack,
)
from pokercli.core.rules import FLUSHES, Category, Rules
from pokercli.core.strength import NO_HAND, Evaluator, Remembered, Strength, evaluator_for

_CARD_NAMED = {str(card): card for card in DECK}
_PACKED_BYTES = (CARDS_FIELD.bit_length() + 7) // 8
_NO_PICK = [""] * 256, 0


class Value(Words):
    """One of the distinct hands: all that rankings which tie have in common."""

    __slots__ = ("_evaluator", "_is_flush", "_picks", "_strength")

    def __init__(self, evaluator: Evaluator, strength: Strength) -> None:
        category, ranks = evaluator.explain(strength)
        super().__init__(category, ranks, evaluator.rules.low_wins)
        self._evaluator = evaluator
        self._strength = strength
        self._is_flush = category in FLUSHES
        self._picks: tuple[Any, ...] = ()

    @property
    def place(self) -> int:
        return self._evaluator.places[self._strength]

    def best_among(self, held: Packed) -> str:
        """The cards that make this hand, with equal ranks in the order S, H, D, C."""
        if self._is_flush:
            held &= ALL_RANKS << (CARDS_AT + self._evaluator.flush_suit(held))
        bits = held.to_bytes(_PACKED_BYTES, "little")
        # Written out for speed, since this runs for every hand of a file.
        a, at_a, b, at_b, c, at_c, d, at_d, e, at_e = self._picks or self._find_picks()
        return f"{a[bits[at_a]]}{b[bits[at_b]]}{c[bits[at_c]]}{d[bits[at_d]]}{e[bits[at_e]]}"

    def _find_picks(self) -> tuple[Any, ...]:
        ranks = self.ranks
        picks = [_pick(rank, ranks[:at].count(rank), at > 0) for at, rank in enumerate(ranks)]
        self._picks = sum(picks + [_NO_PICK] * (HAND_SIZE - len(ranks)), ())
        return self._picks


class Values(Remembered[Value]):
    """The distinct hands under one set of rules, by strength."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(partial(Value, evaluator_for(rules)))
        self.rules = rules

    def __reduce__(self) -> tuple[object, ...]:
        return values_for, (self.rules,)


@cache
def values_for(rules: Rules) -> Values:
    return Values(rules)


@cache
def _pick(rank: Rank, skipped: int, spaced: bool) -> tuple[list[str], int]:
    """For each value of the byte that holds a rank's cards, the next after the highest few."""
    byte, clubs = divmod((DIGIT[rank] << CARDS_AT).bit_length() - 1, 8)
    names = []
    for held in range(1 << len(Suit)):
        suits = [suit for suit in reversed(Suit) if (held >> suit) & 1][skipped:]
        names.append(" " * spaced + str(Card(rank, suits[0])) if suits else "")
    return [names[(held >> clubs) & 0xF] for held in range(256)], byte


@total_ordering
class Ranking:
    """What `evaluate` finds. A stronger ranking compares greater, and a tie equal."""

    __slots__ = ("_hand", "_playable", "_strength", "_values")

    def __init__(self, hand: Hand, playable: Packed, strength: Strength, values: Values) -> None:
        self._hand = hand
        self._playable = playable
        self._strength = strength
        self._values = values

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, as given; with a board, the hole cards and then the board."""
        return unpack(self._hand)

    @property
    def category(self) -> Category:
        return self._values[self._strength].category

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that play, the deciding ones first, equal ranks as S, H, D, C."""
        return tuple(map(_CARD_NAMED.__getitem__, best_text(self).split()))

    @property
    def description(self) -> str:
        """The hand in words, without its category or any suit."""
        return self._values[self._strength].description

    @property
    def place(self) -> int:
        """Among the game's distinct hands, from 1 for the best."""
        return self._values[self._strength].place

    @property
    def low(self) -> "Ranking | None":
        """In a hi-lo game, the hand for the low half, if there is one."""
        return None

    def to_dict(self) -> dict[str, Any]:
        value = self._values[self._strength]
        return {
            "cards": list(map(NAME.__getitem__, self._hand)),
            "category": value.title,
            "best": best_text(self).split(),
            "description": value.description,
            "place": value.place,
        }

    def _has_scale_of(self, other: "Ranking") -> bool:
        return self._values is other._values and type(self) is type(other)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ranking):
            return NotImplemented
        return self._strength == other._strength and self._has_scale_of(other)

    def __lt__(self, other: "Ranking") -> bool:
        if not isinstance(other, Ranking):
            return NotImplemented
        if not self._has_scale_of(other):
            raise OrderError("rankings of different games cannot be ordered")
        return self._strength < other._strength

    def __hash__(self) -> int:
        return hash(self._strength)

    def __repr__(self) -> str:
        return f"<Ranking {self.category}: {best_text(self)}>"


class SplitRanking(Ranking):
    """A hand of a hi-lo game. It compares by its high half."""

    __slots__ = ("_low",)

    def __init__(self, high: Ranking, low: Ranking) -> None:
        super().__init__(high._hand, high._playable, high._strength, high._values)
        self._low = None if low._strength == NO_HAND else low

    @property
    def low(self) -> Ranking | None:
        return self._low

    def to_dict(self) -> dict[str, Any]:
        record = self._low and self._low.to_dict()
        low = record and {key: record[key] for key in ("best", "description", "place")}
        return {**super().to_dict(), "low": low}


def best_text(ranking: Ranking) -> str:
    return ranking._values[ranking._strength].best_among(ranking._playable)


def evaluate(cards: CardsLike, board: CardsLike | None = None, *, game: str = "holdem") -> Ranking:
    """Rank the best hand among five to seven cards, or that of hole cards on a board.

    >>> ranking = evaluate("9h 2c Kd 9s 2d 4h 3c")
    >>> ranking, ranking.place
    (<Ranking Two pair: 9S 9H 2D 2C KD>, 3085)
    >>> ranking > evaluate("Ah Ad", board="Kd Qs Jc")
    True
    """
    played = parse_game(game)
    return rank_hand(as_hand(cards), () if board is None else parse_board(board, played), played)


def rank_hand(hand: Hand, board: Hand, game: Game) -> Ranking:
    """Check a parsed hand, and rank it on a board that is already checked."""
    if board:
        check_no_card_twice({"the hand": hand, "the board": board})
        check_hole(hand, game)
    elif game.missing or len(hand) not in game.hand_sizes:
        check_boardless(hand, game)
    return ranker(game)(hand, board)


@cache
def ranker(game: Game) -> Callable[[Hand, Hand], Ranking]:
    """The function that ranks hole cards on a board, both already checked."""
    if not game.low:
        return _ranker(game, game.rules)
    high, low = _ranker(game, game.rules), _ranker(game, game.low)
    return lambda hole, board: SplitRanking(high(hole, board), low(hole, board))


def _ranker(game: Game, rules: Rules) -> Callable[[Hand, Hand], Ranking]:
    strength, values = evaluator_for(rules).strength, values_for(rules)

    def of_any_cards(hole: Hand, board: Hand) -> Ranking:
        playable = sum(hand := hole + board)
        return Ranking(hand, playable, strength(playable), values)

    def of_best_choice(hole: Hand, board: Hand) -> Ranking:
        # Sorted, so that among equal hands the suits come in the order that `best` promises.
        choices = game.choices(sorted(hole, reverse=True), sorted(board, reverse=True))
        playable = max(map(sum, choices), key=strength)
        return Ranking(hole + board, playable, strength(playable), values)

    return of_best_choice if game.from_hole or rules.low_wins else of_any_cards
