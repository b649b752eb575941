"""The variants of poker, each described by a `Game` record, and checks that cards fit a variant.

A record says how hands are ranked, how many cards a player holds, whether there is a board, and how
many of a player's hole cards the final hand must use.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import TypeVar

from pokercli.core import rules as orders
from pokercli.core.cards import HAND_SIZE
from pokercli.core.errors import HandError, Hint, MiscountError, UsageError, blame
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import CARDS_FIELD, NAME, PACKED, Hand, Packed
from pokercli.core.rules import Rules
from pokercli.core.wording import counted, listed, quoted, spanned

T = TypeVar("T")

MOST_PLAYERS = 10  # That equity is worked out for.
FULL_BOARD = 5
BOARD_SIZES = range(3, FULL_BOARD + 1)
_MOST_TO_PICK_FROM = 7


@dataclass(frozen=True, eq=False)
class Game:
    """A variant of poker: how it ranks hands, and how many cards a player holds and must use."""

    name: str
    title: str
    rules: Rules = orders.HIGH
    low: Rules | None = None  # The rules for half of the pot, if it is split.
    hand_sizes: range = range(5, 8)  # With no board; empty if the game needs one.
    hole_sizes: range = range(0)  # With a board; empty if the game has none.
    from_hole: int = 0  # Exactly so many hole cards play; 0 for any number.
    dealt: int = 2  # What `poker deal` gives each player.

    def __post_init__(self) -> None:
        """Raise an error if the evaluators or the equity engines cannot play this game."""
        has_board, picks_high = bool(self.hole_sizes), not self.rules.low_wins
        free_cards = 0 if self.from_hole else max(self.hole_sizes, default=0) + FULL_BOARD
        needs = {
            "a hand is picked from at most seven cards": (
                max(free_cards, *self.hand_sizes, 0) <= _MOST_TO_PICK_FROM
            ),
            "a hand of fewer than five cards is played as it is dealt": (
                self.rules.size == HAND_SIZE
                or (not has_board and list(self.hand_sizes) == [self.rules.size])
            ),
            "what is dealt is a hand": self.dealt in (self.hole_sizes or self.hand_sizes),
            "any number of hole cards play, or exactly two": self.from_hole in (0, 2),
            "on a board, or in a split pot, the main hand is high": (
                picks_high or not (has_board or self.low)
            ),
            "a low half has a qualifier": (
                not self.low or (self.low.low_wins and self.low.qualifier is not None)
            ),
            "on a board, a low is made with exactly two hole cards": (
                not (self.low and has_board) or self.from_hole == 2
            ),
            "where only two cards are dealt, any number of them play": (
                not (self.has_ranges and self.from_hole)
            ),
        }
        for need, is_met in needs.items():
            if not is_met:
                raise ValueError(f"{self.title} cannot be played: the engines need that {need}")

    @cached_property
    def deck(self) -> Packed:
        return sum(packed for card, packed in PACKED.items() if card.rank in self.rules.ranks)

    @cached_property
    def missing(self) -> Packed:
        """A mask of the cards that the game's deck lacks, such as twos to fives in short deck.

        `card & game.missing` is nonzero for such a card. The mask is 0 for a full deck.
        """
        return CARDS_FIELD & ~self.deck

    @property
    def has_ranges(self) -> bool:
        return self.hole_sizes == range(2, 3)

    @property
    def from_board(self) -> int:
        return self.rules.size - self.from_hole

    def choices(self, hole: Sequence[T], board: Sequence[T]) -> Iterable[tuple[T, ...]]:
        """Return every way that the game allows to make a hand from hole cards and a board."""
        if not self.from_hole:
            return combinations([*hole, *board], self.rules.size)
        parts = combinations(hole, self.from_hole), combinations(board, self.from_board)
        return (own + shared for own, shared in product(*parts))


HOLDEM = Game("holdem", "Hold'em", hole_sizes=range(2, 3))
OMAHA = Game("omaha", "Omaha", hand_sizes=range(0), hole_sizes=range(4, 7), from_hole=2, dealt=4)
GAMES = {
    game.name: game
    for game in (
        HOLDEM,
        OMAHA,
        replace(HOLDEM, name="short-deck", title="short-deck Hold'em", rules=orders.SHORT_DECK),
        replace(OMAHA, name="omaha-hi-lo", title="Omaha hi-lo", low=orders.EIGHT_OR_BETTER),
        Game("stud-hi-lo", "stud hi-lo", low=orders.EIGHT_OR_BETTER, dealt=7),
        Game("ace-to-five", "ace-to-five lowball", orders.ACE_TO_FIVE, dealt=7),
        Game("deuce-to-seven", "deuce-to-seven lowball", orders.DEUCE_TO_SEVEN, dealt=5),
        Game("three-card", "Three Card Poker", orders.THREE_CARD, hand_sizes=range(3, 4), dealt=3),
    )
}
_SHORT_NAMES = {
    "plo": "omaha",
    "plo5": "omaha",
    "plo6": "omaha",
    "plo8": "omaha-hi-lo",
    "razz": "ace-to-five",
}


def parse_game(name: str) -> Game:
    game = GAMES.get(_SHORT_NAMES.get(name, name)) if isinstance(name, str) else None
    if not game:
        raise UsageError(f"{quoted(str(name))} is not a game: choose {listed(GAMES, 'or')}")
    return game


def parse_board(cards: CardsLike | None, game: Game) -> Hand:
    """Read a board, which may be left out, and check that the game can have it."""
    with blame("board"):
        board = () if cards is None else as_hand(cards)
    return checked_board(board, game)


def checked_board(board: Hand, game: Game) -> Hand:
    if board and not game.hole_sizes:
        raise HandError(f"{game.title} has no board")
    if board and len(board) not in BOARD_SIZES:
        raise HandError(f"board: found {counted(len(board), 'card')}, but a board has 3 to 5")
    if game.missing:
        check_in_deck(board, game)
    return board


def check_in_deck(cards: Hand, game: Game) -> None:
    for card in cards:
        if card & game.missing:
            lowest = game.rules.ranks[0].name.lower()
            raise HandError(f"{NAME[card]} is not in the deck: {game.title} has {lowest} to ace")


def check_hole(hole: Hand, game: Game, holes: Sequence[Hand] = ()) -> None:
    """Raise an error if these hole cards are too few, too many, or not in the game's deck.

    For a wrong number of cards, the error may suggest another game. If `holes` gives every player's
    hole cards, it does so only when they all have a right number for that game.
    """
    check_in_deck(hole, game)
    if len(hole) not in game.hole_sizes:
        whose = f"{'an' if game.title[0] in 'AEIOU' else 'a'} {game.title} hand"
        fault = f"found {counted(len(hole), 'card')}, but {whose} has {spanned(game.hole_sizes)}"
        error = MiscountError(fault, hint=other_game(holes or [hole], game))
        error.found = len(hole)
        raise error


def check_boardless(hand: Hand, game: Game, hint: Hint | None = None) -> None:
    """Raise an error if these cards are not a whole hand of the game without a board."""
    if not game.hand_sizes:
        raise HandError(f"{game.title} needs a board of 3 to 5 cards")
    check_in_deck(hand, game)
    if len(hand) not in game.hand_sizes:
        fault = f"found {counted(len(hand), 'card')}, but a hand has {spanned(game.hand_sizes)}"
        raise MiscountError(fault, hint=hint)


def kindred_games(game: Game) -> list[Game]:
    """Return the other games that rank hands as this one does, and use exactly two hole cards.

    For Hold'em that is Omaha. Errors suggest these games when a hand has the wrong number of cards.
    """
    return [
        other
        for other in GAMES.values()
        if (other.rules, other.low) == (game.rules, game.low)
        and other.from_hole
        and other is not game
    ]


def other_game(holes: Sequence[Hand], game: Game, **options: object) -> Hint | None:
    """Return a hint that names another game, if all these hole cards would fit that one."""
    for other in kindred_games(game):
        if all(len(hole) in other.hole_sizes for hole in holes):
            return Hint(f"for {other.title}, add {{}}", {"game": other.name, **options})
    return None


def check_no_card_twice(places: Mapping[str, Hand]) -> None:
    """Raise an error if a card is in two of the named places, such as a hand and the board."""
    owners: dict[Packed, str] = {}
    for place, cards in places.items():
        for card in cards:
            if owners.setdefault(card, place) != place:
                raise HandError(f"{NAME[card]} is used twice: in {owners[card]} and in {place}")
