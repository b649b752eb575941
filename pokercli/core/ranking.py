"""A hand's *ranking*: its best cards, and how strong they are."""

from collections.abc import Callable
from functools import cache, total_ordering
from operator import attrgetter
from typing import Any

from pokercli.core.cards import DECK, Card
from pokercli.core.errors import OrderError
from pokercli.core.fields import Field, record_of
from pokercli.core.games import (
    Game,
    check_boardless,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import NAME, Hand, Packed, unpack
from pokercli.core.rules import Category
from pokercli.core.strength import NO_HAND, Strength, evaluator_for
from pokercli.core.values import Value, values_for

_CARD_NAMED = {str(card): card for card in DECK}


@total_ordering
class Ranking:
    """A hand's best cards and their value. A stronger ranking compares greater, a tie equal."""

    __slots__ = ("_hand", "_playable", "_value")

    def __init__(self, hand: Hand, playable: Packed | None, value: Value) -> None:
        """Record all the cards of a `hand`, and the `value` of its best cards.

        `playable` is the sum of the packed cards from which `best` is picked, such as the five
        chosen in Omaha. None means all the cards of `hand`.
        """
        self._hand = hand
        self._playable = playable
        self._value = value

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, as given; with a board, the hole cards and then the board."""
        return unpack(self._hand)

    @property
    def category(self) -> Category:
        return self._value.category

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that make the hand, most important first: a pair comes before its kickers.

        Cards of equal rank are in the order spades, hearts, diamonds, clubs.
        """
        return tuple(_CARD_NAMED[name] for name in _best_names(self))

    @property
    def description(self) -> str:
        """The hand in words, without its category or any suit."""
        return self._value.description

    @property
    def place(self) -> int:
        """The hand's position among the game's distinct hands, where 1 is the best."""
        return self._value.place

    @property
    def low(self) -> "Ranking | None":
        """In a hi-lo game, the hand for the low half, if there is one."""
        return None

    def to_dict(self) -> dict[str, Any]:
        return record_of(self, RANKING_FIELDS)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ranking):
            return NotImplemented
        return self._value is other._value and type(self) is type(other)

    def __lt__(self, other: "Ranking") -> bool:
        if not isinstance(other, Ranking):
            return NotImplemented
        if self._value.rules is not other._value.rules or type(self) is not type(other):
            raise OrderError("rankings of different games cannot be ordered")
        return self._value.strength < other._value.strength

    def __hash__(self) -> int:
        return hash(self._value.strength)

    def __repr__(self) -> str:
        return f"<Ranking {self.category}: {best_text(self)}>"


class SplitRanking(Ranking):
    """A hand of a hi-lo game. It compares by its high half."""

    __slots__ = ("_low",)

    def __init__(self, high: Ranking, low: Ranking | None) -> None:
        super().__init__(high._hand, high._playable, high._value)
        self._low = low

    @property
    def low(self) -> Ranking | None:
        return self._low

    def to_dict(self) -> dict[str, Any]:
        low = record_of(self._low, LOW_FIELDS) if self._low else None
        return {**super().to_dict(), "low": low}


# What the rest of the package needs of a ranking. As methods, these would be public.
value_of: Callable[[Ranking], Value] = attrgetter("_value")
strength_of: Callable[[Ranking], Strength] = attrgetter("_value.strength")


def best_text(ranking: Ranking) -> str:
    return " ".join(ranking._value.best_among(ranking._playable or sum(ranking._hand)))


def _best_names(ranking: Ranking) -> list[str]:
    return ranking._value.best_among(ranking._playable or sum(ranking._hand))


RANKING_FIELDS: list[Field[Ranking]] = [
    Field("cards", lambda ranking: [NAME[card] for card in ranking._hand], cell=None),
    Field("category", attrgetter("_value.title")),
    Field("best", _best_names, cell=" ".join),
    Field("description", attrgetter("_value.description")),
    Field("place", attrgetter("_value.place")),
]
# A low has the same cards as its high hand, and is always a high card.
LOW_FIELDS = [field for field in RANKING_FIELDS if field.name not in ("cards", "category")]


def evaluate(cards: CardsLike, board: CardsLike | None = None, *, game: str = "holdem") -> Ranking:
    """Parse, check and rank a hand. The library exports a cached form of this, from `quick`."""
    played = parse_game(game)
    hand = as_hand(cards)
    return rank_hand(hand, () if board is None else parse_board(board, played), played)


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
    """Return the function that ranks hole cards on a board in this game. It checks nothing."""
    high = _main_ranker(game)
    if not game.low:
        return high
    low_strength, low_values = evaluator_for(game.low).strength, values_for(game.low)

    def of_both_halves(hole: Hand, board: Hand) -> Ranking:
        playable = _best_choice(hole, board, game, low_strength)
        if low_strength(playable) == NO_HAND:
            return SplitRanking(high(hole, board), None)
        value = low_values[low_strength(playable)]
        return SplitRanking(high(hole, board), Ranking(hole + board, playable, value))

    return of_both_halves


def _main_ranker(game: Game) -> Callable[[Hand, Hand], Ranking]:
    """Return the function that ranks hole cards on a board by `game.rules` alone.

    In a hi-lo game that gives the high hand, and `ranker` adds the low one.
    """
    strength, values = evaluator_for(game.rules).strength, values_for(game.rules)

    def of_any_cards(hole: Hand, board: Hand) -> Ranking:
        hand = hole + board
        playable = sum(hand)
        return Ranking(hand, playable, values[strength(playable)])

    def of_best_choice(hole: Hand, board: Hand) -> Ranking:
        playable = _best_choice(hole, board, game, strength)
        return Ranking(hole + board, playable, values[strength(playable)])

    return of_best_choice if game.from_hole or game.rules.low_wins else of_any_cards


def _best_choice(
    hole: Hand, board: Hand, game: Game, strength: Callable[[Packed], Strength]
) -> Packed:
    """Return the strongest of the sets of cards that the game lets a player pick."""
    # Sorted, so that among equal hands the suits come in the order that `best` promises.
    choices = game.choices(sorted(hole, reverse=True), sorted(board, reverse=True))
    return max(map(sum, choices), key=strength)
