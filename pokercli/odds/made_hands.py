"""Classifying two hole cards by what they have made on a board, and what they draw to.

Each class, such as Top pair or Flush draw, is called a *row*, as it is one in the table that `poker
range` prints. Some rows have finer classes within them, called *parts*: Set and Trips are the parts
of Three of a kind.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, Card, Rank
from pokercli.core.errors import UsageError
from pokercli.core.games import Game
from pokercli.core.packing import Hand, cards_in, unpack
from pokercli.core.ranking import ranker
from pokercli.core.rules import Category, Rules
from pokercli.core.showdown import board_plays
from pokercli.core.strength import Strength, evaluator_for
from pokercli.core.wording import listed, quoted

OVERPAIR, TOP_PAIR, LOWER_PAIR = _OWN_PAIRS = ("Overpair", "Top pair", "Lower pair")
BOARD_PAIR, BOARD_PLAYS = "Board pair", "Board plays"
FLUSH_DRAW, OPEN_ENDED, GUTSHOT = DRAWS = ("Flush draw", "Open-ended", "Gutshot")
SET, TRIPS, NUT_FLUSH_DRAW = "Set", "Trips", "Nut flush draw"
MIDDLE_POCKET_PAIR, SECOND_PAIR, WEAK_PAIR = "Middle pocket pair", "Second pair", "Weak pair"
# The finer rows within a row, best first.
PARTS = {
    str(Category.THREE_OF_A_KIND): (SET, TRIPS),
    LOWER_PAIR: (MIDDLE_POCKET_PAIR, SECOND_PAIR, WEAK_PAIR),
    FLUSH_DRAW: (NUT_FLUSH_DRAW,),
}
_OF_EQUAL_RANKS = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


def made_rows(game: Game) -> list[str]:
    """Return the rows for made hands, best first: the categories, with Pair split into several."""
    names = [str(category) for category in game.rules.categories]
    at = names.index(Category.PAIR)
    return [*names[:at], *_OWN_PAIRS, BOARD_PAIR, BOARD_PLAYS, *names[at + 1 :]]


def row_names(game: Game) -> dict[str, tuple[str, ...]]:
    """Return a mapping from each name that `--keep` takes to the rows or parts that it selects.

    Most names select one, as top-pair does. "pair" selects Overpair, Top pair and Lower pair.
    """
    rows = _with_parts([*made_rows(game), *DRAWS])
    names: dict[str, tuple[str, ...]] = {}
    for row in rows:
        names[row.lower().replace(" ", "-")] = (row,)
        if row == LOWER_PAIR:
            names["pair"] = _OWN_PAIRS
    return names


def _with_parts(rows: list[str]) -> list[str]:
    """Return the rows with their parts inserted, each row just after its own parts.

    For example: ..., Straight, Set, Trips, Three of a kind, Two pair, ...
    """
    return [name for row in rows for name in (*PARTS.get(row, ()), row)]


class Selection(NamedTuple):
    """The combos that `--keep` or `--drop` names: those in some `rows`, or `above` a strength."""

    rows: frozenset[str]
    above: float = inf

    def has(self, rows: Iterable[str], strength: Strength) -> bool:
        """Return whether a combo is selected. `rows` names every row and part that it is in."""
        return strength > self.above or not self.rows.isdisjoint(rows)


def parse_selection(names: str | Iterable[str], board: Hand, game: Game) -> Selection:
    """Read names of rows, split by commas.

    A + after a made hand's row adds the rows above it, and any combo that beats the weakest hand
    which those rows can hold on this board. So on Ks7h4d4c, two-pair+ has AA, which beats K7.
    """
    is_one = isinstance(names, str) or not isinstance(names, Iterable)
    words = (str(names) if is_one else ",".join(map(str, names))).split(",")
    known, from_best = row_names(game), _with_parts(made_rows(game))
    rows: set[str] = set()
    with_plus: set[str] = set()
    for name in [word.strip() for word in words if word.strip()] or [""]:
        named = known.get("-".join(name.removesuffix("+").lower().split()))
        if not named:
            raise UsageError(f"{quoted(name)} is not a row: choose {listed(known, 'or')}")
        if not name.endswith("+"):
            rows.update(named)
        elif named[-1] in from_best:
            with_plus.update(from_best[: from_best.index(named[-1]) + 1])
        else:
            raise UsageError(f"{quoted(name)} has a +, but draws have no order: name each one")
    above = _weakest_in(with_plus, board, game) if with_plus else inf
    return Selection(frozenset(rows | with_plus), above)


def _weakest_in(rows: set[str], board: Hand, game: Game) -> float:
    """Return the strength of the weakest hand in some rows, or infinity if they are empty."""
    strength, shown = evaluator_for(game.rules).strength, sum(board)
    holes = combinations(cards_in(game.deck - shown), 2)
    in_rows = (hole for hole in holes if not rows.isdisjoint(made(hole, board, game)))
    return min((strength(sum(hole) + shown) for hole in in_rows), default=inf)


def made(hole: Hand, board: Hand, game: Game) -> tuple[str, str | None]:
    """Return the row of `made_rows` that a hand is in, and its part if that row has parts.

    A hand gets no credit for what the board makes by itself, such as a pair on the board.
    """
    ranking = ranker(game)(hole, board)
    category = ranking.category
    if category is Category.HIGH_CARD:
        return str(category), None
    own, shown = _ranks(hole), _ranks(board)
    if category not in _OF_EQUAL_RANKS:
        return BOARD_PLAYS if board_plays(ranking, board, game) else str(category), None
    playing = [card.rank for card in ranking.best]
    paired, is_pocket_pair = [rank for rank in own if playing.count(rank) > 1], len(own) == 1
    if not paired:
        return BOARD_PAIR, None
    if category is Category.THREE_OF_A_KIND:
        return str(category), SET if is_pocket_pair else TRIPS
    if len(paired) == 2:
        return str(category), None
    if paired[0] >= max(shown):
        return OVERPAIR if is_pocket_pair else TOP_PAIR, None
    second = sorted(shown)[-2]
    if paired[0] < second:
        return LOWER_PAIR, WEAK_PAIR
    return LOWER_PAIR, MIDDLE_POCKET_PAIR if is_pocket_pair else SECOND_PAIR


def is_nut_flush_draw(hole: Hand, board: Hand, game: Game) -> bool:
    """Return whether a hand with a flush draw holds that suit's best card not on the board."""
    shown = unpack(board)
    suits = [card.suit for card in unpack(hole) + shown]
    suit = max(suits, key=suits.count)
    unshown = {Card(rank, suit) for rank in game.rules.ranks}.difference(shown)
    return max(unshown) in unpack(hole)


def draws(hole: Hand, board: Hand, game: Game) -> Iterator[str]:
    """Yield the draws of hole cards on a board, but only those that would raise their category."""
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
    """Return how many ranks would complete a straight for a hand if they came next on the board.

    `own` is the ranks of the hole cards, and `shown` those of the board. A rank counts only if the
    hand's straight would be higher than any that the board would then make by itself.
    """

    def top_of_straight(ranks: frozenset[Rank]) -> int:
        return max((run[0] for needed, run in rules.runs.items() if needed <= ranks), default=0)

    boards = [shown | {rank} for rank in rules.ranks]
    return sum(top_of_straight(own | board) > top_of_straight(board) for board in boards)
