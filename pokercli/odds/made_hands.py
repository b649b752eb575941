"""What two hole cards have made on a board, and what they draw to."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pokercli.core.cards import HAND_SIZE, Rank
from pokercli.core.errors import UsageError
from pokercli.core.games import Game
from pokercli.core.packing import Hand, unpack
from pokercli.core.ranking import ranker
from pokercli.core.rules import Category, Rules
from pokercli.core.wording import listed, quoted

OVERPAIR, TOP_PAIR, LOWER_PAIR, BOARD_PAIR = PAIRS = (
    "Overpair",
    "Top pair",
    "Lower pair",
    "Board pair",
)
FLUSH_DRAW, OPEN_ENDED, GUTSHOT = DRAWS = ("Flush draw", "Open-ended", "Gutshot")
_OF_EQUAL_RANKS = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


def made_rows(game: Game) -> list[str]:
    """The game's categories, best first, with Pair split in four."""
    names = [str(category) for category in game.rules.categories]
    at = names.index(Category.PAIR)
    return [*names[:at], *PAIRS, *names[at + 1 :]]


def row_names(game: Game) -> dict[str, str]:
    """Each row of both tables, under the name that an option takes, such as top-pair."""
    return {row.lower().replace(" ", "-"): row for row in [*made_rows(game), *DRAWS]}


def parse_rows(names: str | Iterable[str], game: Game) -> frozenset[str]:
    """Read rows that are split by commas. A + after a made row adds those above it.

    >>> from pokercli.core.games import HOLDEM
    >>> sorted(parse_rows("straight-flush+, Flush draw", HOLDEM))
    ['Flush draw', 'Royal flush', 'Straight flush']
    """
    is_one = isinstance(names, str) or not isinstance(names, Iterable)
    words = (str(names) if is_one else ",".join(map(str, names))).split(",")
    known, from_best = row_names(game), made_rows(game)
    rows: set[str] = set()
    for name in [word.strip() for word in words if word.strip()] or [""]:
        row = known.get("-".join(name.removesuffix("+").lower().split()))
        if not row:
            raise UsageError(f"{quoted(name)} is not a row: choose {listed(known, 'or')}")
        if not name.endswith("+"):
            rows.add(row)
        elif row in from_best:
            rows.update(from_best[: from_best.index(row) + 1])
        else:
            raise UsageError(f"{quoted(name)} has a +, but draws have no order: name each one")
    return frozenset(rows)


def made(hole: Hand, board: Hand, game: Game) -> str:
    """The row of `made_rows` that a hand is in. The board's own pairs are nobody's."""
    ranking = ranker(game)(hole, board)
    if ranking.category not in _OF_EQUAL_RANKS:
        return str(ranking.category)
    own, shown = _ranks(hole), _ranks(board)
    playing = [card.rank for card in ranking.best]
    paired = [rank for rank in own if playing.count(rank) > 1]
    if not paired:
        return BOARD_PAIR
    if len(paired) == 2 or ranking.category is Category.THREE_OF_A_KIND:
        return str(ranking.category)
    if paired[0] == max(shown):
        return TOP_PAIR
    return OVERPAIR if paired[0] > max(shown) else LOWER_PAIR


def draws(hole: Hand, board: Hand, game: Game) -> Iterator[str]:
    """The draws that hole cards have on a board, to categories better than the one they make."""
    categories = game.rules.categories
    better = categories[: categories.index(ranker(game)(hole, board).category)]
    suits = [card.suit for card in unpack(hole + board)]
    has_four_of_a_suit = any(suits.count(card.suit) == HAND_SIZE - 1 for card in unpack(hole))
    if Category.FLUSH in better and has_four_of_a_suit:
        yield FLUSH_DRAW
    if Category.STRAIGHT in better and (ways := _ways(_ranks(hole), _ranks(board), game.rules)):
        yield OPEN_ENDED if ways > 1 else GUTSHOT


def _ranks(cards: Hand) -> frozenset[Rank]:
    return frozenset(card.rank for card in unpack(cards))


@lru_cache(256)
def _ways(own: frozenset[Rank], shown: frozenset[Rank], rules: Rules) -> int:
    """How many ranks would give a hand a higher straight than the board would then have."""

    def top_of_straight(ranks: frozenset[Rank]) -> int:
        return max((run[0] for needed, run in rules.runs.items() if needed <= ranks), default=0)

    boards = [shown | {rank} for rank in rules.ranks]
    return sum(top_of_straight(own | board) > top_of_straight(board) for board in boards)
