"""Random deals, each as likely as its weight, dealt and played thousands at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb
from random import Random

from pokercli.core.cards import DECK
from pokercli.core.chance import seeded
from pokercli.core.errors import HandError, Hint, LimitError
from pokercli.core.games import FULL_BOARD, Game
from pokercli.core.packing import CARDS_FIELD, PACKED, Packed
from pokercli.core.rules import Rules
from pokercli.odds.groups import Group, draw_together, group_ranges
from pokercli.odds.lanes import Cards, Key, Lanes, anywhere, greatest, key_of
from pokercli.odds.pots import LOW_AT, Pots, margin
from pokercli.odds.spot import Spot
from pokercli.odds.work import LIMIT, Advance

_LANES = 20_000
_TRIES = 50_000
_PILOT_TRIES, _PILOT_DEALS = 1_000_000, 100
_CARD_BITS = [PACKED[card] & CARDS_FIELD for card in DECK]
# For each place in a card's index, what turns the index into its digit there.
_BINARY_DIGITS = [bytes(b"01"[(at >> place) & 1] for at in range(256)) for place in range(6)]

# The work that each adds to a deal, fitted to timings.
_CARD_WORK, _KEY_WORK, _RANGE_WORK, _DRAW_WORK = 0.06, 0.1, 1.2, 0.7


class Sampling:
    """The engine that plays random deals: so many `trials`, or enough for the usual margin."""

    def __init__(self, spot: Spot, groups: list[Group], trials: int | None, seed: int) -> None:
        # The margin to reach by default, and the trials that reach it even for a coin flip.
        goal, enough = (0.0025, 160_000) if spot.game.has_ranges else (0.005, 40_000)
        self._spot, self._random = spot, seeded(seed)
        self._goal = 0 if trials else goal
        # Ranges that seldom clash are quicker to draw apart.
        apart = [group for holes in spot.ranges for group in group_ranges([holes])]
        seldom = apart and len(draw_together(apart, seeded(0), _PILOT_DEALS)[0]) > _PILOT_DEALS / 2
        self._groups = apart if seldom else groups
        self._tries_per_deal = _tries_per_deal(self._groups)
        self.steps = trials or enough
        each = self._work_per_deal()
        if self.steps > LIMIT / each:
            limit = f"the limit of about five minutes' work allows {int(LIMIT / each):,} trials"
            if trials:
                raise LimitError(f"{limit} here")
            mend = Hint(
                "widen them, or accept a wider margin with {}",
                {"trials": int(LIMIT / each / 10) + 1},
            )
            raise LimitError(f"these ranges need the same cards so often that {limit}", hint=mend)
        self.cost = self.steps * each

    def _work_per_deal(self) -> float:
        spot, game = self._spot, self._spot.game
        choices = comb(spot.random_size, game.from_hole) * comb(FULL_BOARD, game.from_board)
        return (
            _CARD_WORK * (spot.to_come + spot.random_size * spot.random_players)
            + _KEY_WORK * len(spot.players) * choices
            + _RANGE_WORK * sum(len(holes) > 1 for holes in spot.ranges)
            + _DRAW_WORK * (self._tries_per_deal - 1) * min(len(self._groups), 3)
        )

    def tally(self, advance: Advance) -> Pots:
        pots: Pots = Counter()
        seats = range(len(self._spot.players))
        while left := self.steps - pots.total():
            size = min(left, _LANES)
            every = (1 << size) - 1
            pots += play(*self._deal(size, advance), self._spot.game, every)
            if self._goal and all(margin(pots, seat) <= self._goal for seat in seats):
                break
        return pots

    def _deal(self, size: int, advance: Advance) -> tuple[list[list[Cards]], list[Cards]]:
        """Each player's cards and the board's, one `Cards` for each card dealt."""
        spot, every = self._spot, (1 << size) - 1
        holes = [_laid_out(hands, every) for hands in self._draw_ranges(size, advance)]
        free = [every if bits & spot.unseen else 0 for bits in _CARD_BITS]
        for cards in (cards for hole in holes for cards in hole):
            free = [lanes ^ taken for lanes, taken in zip(free, cards, strict=True)]
        stock = spot.cards_left + spot.random_size * spot.random_players
        dealt = (_draw(free, left, every, self._random) for left in range(stock, 0, -1))
        holes += [
            [next(dealt) for _ in range(spot.random_size)] for _ in range(spot.random_players)
        ]
        return holes, _laid_out([spot.board], every) + [next(dealt) for _ in range(spot.to_come)]

    def _draw_ranges(self, size: int, advance: Advance) -> list[list[Packed]]:
        """Each range's hand in every deal; just one if it is always the same."""
        if all(len(holes) == 1 for holes in self._spot.ranges):
            advance(size)
            return list(map(list, self._spot.ranges))
        sets: list[list[int]] = [[] for _ in self._groups]
        while left := size - len(sets[0]):
            tries = min(int(left * self._tries_per_deal), _TRIES)
            for kept, drawn in zip(
                sets, draw_together(self._groups, self._random, tries), strict=True
            ):
                kept += drawn[:left]
            advance(len(sets[0]) - (size - left))
        shared = [
            list(group.share_out(self._random, kept))
            for group, kept in zip(self._groups, sets, strict=True)
        ]
        return [hands for players in shared for hands in reversed(players)]


def _tries_per_deal(groups: list[Group]) -> float:
    """Estimate how often the ranges must be drawn for them to come out without a clash."""
    if len(groups) < 2:
        return 1
    # A fixed seed, so that whether a spot is refused does not depend on the user's.
    random, tries, deals = seeded(0), 0, 0
    while deals < _PILOT_DEALS and tries < _PILOT_TRIES:
        more = min(tries + _PILOT_DEALS * 10, _TRIES, _PILOT_TRIES - tries)
        deals += len(draw_together(groups, random, more)[0])
        tries += more
    if not deals:
        raise HandError(
            "these ranges cannot be dealt together, or only very rarely:"
            f" all of {_PILOT_TRIES:,} tries needed a card twice"
        )
    return tries / deals


def _laid_out(hands: list[Packed], every: Lanes) -> list[Cards]:
    """A hand for each lane, or one for them all, as one `Cards` for each of its cards."""
    indexes = {hand: _indexes(hand) for hand in set(hands)}
    size = len(indexes[hands[0]])
    if len(indexes) == 1:
        return [[every * (at == card) for at in range(len(DECK))] for card in indexes[hands[0]]]
    text, slots = b"".join(map(indexes.__getitem__, hands)), []
    for start in range(size):
        cards = [every]
        for digits in _BINARY_DIGITS:
            ones = int(text[start::size].translate(digits), 2)
            cards = [lanes & bits for bits in (every ^ ones, ones) for lanes in cards]
        slots.append(cards[: len(DECK)])
    return slots


@lru_cache(2048)
def _indexes(cards: Packed) -> bytes:
    return bytes(at for at, bits in enumerate(_CARD_BITS) if bits & cards)


def _draw(free: Cards, left: int, every: Lanes, random: Random) -> Cards:
    """In each lane, take out one of the `left` free cards: count down from a random number."""
    number = _random_below(left, every, random)
    drawn = []
    for at, borrow in enumerate(free):
        for place, bits in enumerate(number):
            number[place] = bits = bits ^ borrow
            borrow &= bits
        drawn.append(borrow)
        free[at] ^= borrow
    return drawn


def _random_below(limit: int, every: Lanes, random: Random) -> list[Lanes]:
    """A number in each lane, lowest bit first. A lane draws again until its number is in range."""
    number, again = [0] * (limit - 1).bit_length(), every
    while again:
        number = [bits ^ (again & random.getrandbits(every.bit_length())) for bits in number]
        again = 0
        for place, bits in enumerate(number):
            again = again & bits if ((limit - 1) >> place) & 1 else again | bits
    return number


def play(holes: list[list[Cards]], board: list[Cards], game: Game, every: Lanes) -> Pots:
    """How many of the deals each set of winners takes."""
    outcomes = {0: every}
    for start, rules in [(0, game.rules), *([(LOW_AT, game.low)] if game.low else [])]:
        best, level = greatest(
            [_best_key(hole, board, game, rules, every) for hole in holes], every
        )
        contested = anywhere(best)  # Not where nobody has a low.
        for seat, lanes in enumerate(level, start):
            for winners, deals in list(outcomes.items()):
                if won := deals & lanes & contested:
                    outcomes[winners], outcomes[winners | (1 << seat)] = deals ^ won, won
    return +Counter({winners: deals.bit_count() for winners, deals in outcomes.items()})


def _best_key(hole: list[Cards], board: list[Cards], game: Game, rules: Rules, every: Lanes) -> Key:
    choices: Iterable[Sequence[Cards]] = (
        game.choices(hole, board) if game.from_hole else [hole + board]
    )
    keys = [
        key_of(list(map(anywhere, zip(*cards, strict=True))), rules, every) for cards in choices
    ]
    return greatest(keys, every)[0] if game.from_hole else keys[0]
