"""Drawing random hands from several ranges at once, so that no two hands share a card.

Narrow ranges often want the same cards, so drawing from each by itself would mostly fail. A *group*
is some ranges that are drawn together. It first draws the set of cards that its players use between
them, and then who holds which.

A group is built a player at a time, and each player adds a table called a *step*. Its keys are the
sets of cards that the players so far can use between them. For each set, it lists the hands that
the newest player can hold in it, with cumulative weights for picking one at random.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, compress, islice
from operator import and_, not_, or_, xor
from random import Random

from pokercli.core.errors import HandError
from pokercli.core.packing import CARDS_FIELD, Packed
from pokercli.odds.spots.spot import Range

CLASH = "these ranges cannot be dealt together: they need the same cards"
_LARGEST_STEP = 60_000


class Group:
    """The ranges of some players, from which hands are drawn together so that none share a card.

    It keeps a *weight* for each set of cards that the players can hold between them, in proportion
    to the chance of that set. The weight is a sum over the ways to split the set into one hand from
    each range, where each way adds the product of its hands' weights.
    """

    def __init__(self) -> None:
        self._steps: list[dict[int, tuple[list[Packed], list[float]]]] = []
        self._weights = {0: 1.0}
        self._ways = {0: 1}

    @property
    def matchups(self) -> int:
        return sum(self._ways.values())

    def take_in(self, holes: Range) -> bool:
        """Add a player's range unless that is too much work, and return whether it was added."""
        fitting = ((used, hole) for used in self._ways for hole in holes if not used & hole)
        moves = list(islice(fitting, _LARGEST_STEP + 1))
        if not moves:
            raise HandError(CLASH)
        if len(moves) > _LARGEST_STEP:
            return False
        step: dict[int, tuple[list[Packed], list[float]]] = {}
        ways: dict[int, int] = {}
        heaviest = max(holes.values())
        for used, hole in moves:
            cards = used | (hole & CARDS_FIELD)
            hands, totals = step.setdefault(cards, ([], [0.0]))
            hands.append(cards ^ used)
            totals.append(totals[-1] + self._weights[used] * (holes[hole] / heaviest))
            ways[cards] = ways.get(cards, 0) + self._ways[used]
        self._steps.append(step)
        self._weights, self._ways = {cards: totals[-1] for cards, (_, totals) in step.items()}, ways
        return True

    def draw_cards(self, random: Random, how_many: int) -> list[int]:
        """Draw sets of cards for the group, with chances in proportion to their weights."""
        sets, totals = self._table
        return random.choices(sets, cum_weights=totals, k=how_many)

    @cached_property
    def _table(self) -> tuple[list[int], list[float] | None]:
        is_even = len(set(self._weights.values())) == 1
        return list(self._weights), None if is_even else list(accumulate(self._weights.values()))

    def share_out(self, random: Random, sets: list[int]) -> Iterator[list[Packed]]:
        """Split each set of cards from `draw_cards` among the players, at random by weight.

        Yield one list for each player, which has that player's hand from each of the `sets`. The
        players come in reverse order: the one who was added to the group last comes first.
        """
        fraction = random.random
        for step in reversed(self._steps[1:]):
            holes = [
                hands[bisect(totals, fraction() * totals[-1], 1, len(hands)) - 1]
                for hands, totals in map(step.__getitem__, sets)
            ]
            yield holes
            sets = list(map(xor, sets, holes))
        yield sets


def group_ranges(ranges: list[Range]) -> list[Group]:
    groups: list[Group] = []
    for holes in ranges:
        if not (groups and groups[-1].take_in(holes)):
            groups.append(Group())
            groups[-1].take_in(holes)
    return groups


def draw_together(groups: list[Group], random: Random, tries: int) -> list[list[int]]:
    """Draw cards for every group `tries` times, and keep the tries in which no card is used twice.

    Return one list for each group, with its set of cards in each try that was kept. A failed try is
    dropped whole, since drawing one group again would favour the earlier groups.
    """
    used = groups[0].draw_cards(random, tries)
    drawn = [used]
    for group in groups[1:]:
        drawn.append(group.draw_cards(random, len(used)))
        fits = list(map(not_, map(and_, used, drawn[-1])))
        drawn = [list(compress(sets, fits)) for sets in drawn]
        used = list(map(or_, compress(used, fits), drawn[-1]))
    return drawn
