"""Games with a board: how many cards go where, and which of them may play."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache
from itertools import combinations

from pokercli.core.cards import HAND_SIZE, Card, Suit
from pokercli.core.errors import HandError, UsageError, blame
from pokercli.core.notation import CardsLike, as_cards
from pokercli.core.packing import (
    COUNTS_FIELD,
    DIGIT,
    Packed,
    RankCounts,
    RankSet,
    descending,
    pack,
    suit_ranks,
)
from pokercli.core.ranking import Ranking
from pokercli.core.strength import Strength, strength_of, suited_strength, unsuited_strength
from pokercli.core.wording import counted, quoted

FULL_BOARD = 5
BOARD_SIZES = range(3, FULL_BOARD + 1)

# In Omaha exactly this many play from the hole and from the board. In Hold'em any five do.
_FROM_HOLE, _FROM_BOARD = 2, 3


class Game(str, Enum):
    HOLDEM = "holdem"
    OMAHA = "omaha"


HOLE_SIZES = {Game.HOLDEM: range(2, 3), Game.OMAHA: range(4, 7)}


def parse_game(name: str) -> Game:
    try:
        return Game(name)
    except ValueError:
        raise UsageError(f"{quoted(str(name))} is not a game: choose holdem or omaha") from None


def parse_board(cards: CardsLike | None) -> tuple[Card, ...]:
    """No cards, or three to five."""
    with blame("board"):
        board = () if cards is None else as_cards(cards)
    check_board(board)
    return board


def check_board(board: tuple[Card, ...]) -> None:
    if board and len(board) not in BOARD_SIZES:
        raise HandError(f"board: found {counted(len(board), 'card')}, but a board has 3 to 5")


def check_hole(hole: tuple[Card, ...], game: Game) -> None:
    if len(hole) in HOLE_SIZES[game]:
        return
    found = f"found {counted(len(hole), 'card')}"
    if game is Game.OMAHA:
        raise HandError(f"{found}, but an Omaha hand has 4 to 6")
    hint = "; for Omaha, add --game omaha" if len(hole) in HOLE_SIZES[Game.OMAHA] else ""
    raise HandError(f"{found}, but a Hold'em hand has 2{hint}")


def check_no_card_twice(places: Mapping[str, Iterable[Card]]) -> None:
    """Refuse a card that is in two of the named places."""
    owners: dict[Card, str] = {}
    for place, cards in places.items():
        for card in cards:
            if owners.setdefault(card, place) != place:
                raise HandError(f"{card} is used twice: in {owners[card]} and in {place}")


def rank_with_board(hole: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> Ranking:
    playable = hole + board
    if game is Game.OMAHA:
        # Sorted, so that among equal hands the suits come in the order that `best` promises.
        choices = (
            from_hole + from_board
            for from_hole in combinations(sorted(hole, reverse=True), _FROM_HOLE)
            for from_board in combinations(sorted(board, reverse=True), _FROM_BOARD)
        )
        playable = max(choices, key=lambda cards: strength_of(pack(cards)))
    return Ranking(hole + board, playable, strength_of(pack(playable)))


def strength_on_board(game: Game) -> Callable[[Packed, Packed], Strength]:
    """The function that gives the strength of hole cards on a board."""
    return _omaha_strength if game is Game.OMAHA else lambda hole, board: strength_of(hole + board)


def _omaha_strength(hole: Packed, board: Packed) -> Strength:
    best = _omaha_best(unsuited_strength, hole & COUNTS_FIELD, board & COUNTS_FIELD)
    for suit in range(len(Suit)):
        shown = suit_ranks(board, suit)
        if shown.bit_count() >= _FROM_BOARD:
            best = max(best, _omaha_best(suited_strength, suit_ranks(hole, suit), shown))
    return best


def unsuited_strengths(hole: RankCounts, boards: list[RankCounts], game: Game) -> list[Strength]:
    """A player's best hand on each of these boards, leaving flushes aside."""
    if game is Game.HOLDEM:
        return [unsuited_strength(hole + board) for board in boards]
    pairs = _choices(hole, _FROM_HOLE)
    triples = [_choices(board, _FROM_BOARD) for board in boards]
    best_with = {
        triple: max([unsuited_strength(pair + triple) for pair in pairs])
        for triple in set().union(*triples)
    }
    return [max(map(best_with.__getitem__, choices)) for choices in triples]


def board_cards_for_flush(hole: RankSet, game: Game) -> int:
    """How many cards of a suit the board needs to give a flush to this holding in the suit."""
    if game is Game.HOLDEM:
        return HAND_SIZE - hole.bit_count()
    return _FROM_BOARD if hole.bit_count() >= _FROM_HOLE else FULL_BOARD + 1


def flush_strengths(hole: RankSet, boards: list[RankSet], game: Game) -> list[Strength]:
    """A player's best hand within one suit, on boards that have enough of it."""
    if game is Game.HOLDEM:
        return [suited_strength(hole + board) for board in boards]
    return [_omaha_best(suited_strength, hole, board) for board in boards]


def _omaha_best(strength: Callable[[int], Strength], hole: int, board: int) -> Strength:
    pairs, triples = _choices(hole, _FROM_HOLE), _choices(board, _FROM_BOARD)
    return max([strength(pair + triple) for pair in pairs for triple in triples], default=0)


@cache
def _choices(counts: RankCounts, how_many: int) -> tuple[RankCounts, ...]:
    digits = [DIGIT[rank] for rank in descending(counts)]
    return tuple(set(map(sum, combinations(digits, how_many))))
