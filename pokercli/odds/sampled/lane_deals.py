"""Dealing and playing thousands of deals at once, with bitwise operations.

Deal n owns bit n of many large integers, and that bit position is its *lane*. A `Lanes` is an
integer with a bit set for each deal in which something is true, and the argument `every` has the
bits of all the deals set. A `CardLanes` is a list of 52 `Lanes`: for each card of the deck, the
deals that have it. One `CardLanes` can so stand for a card that differs from deal to deal, such as
the river. `lanes.py` ranks hands in this form.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pokercli.core.cards import DECK
from pokercli.core.games import Game
from pokercli.core.packing import CARDS_FIELD, PACKED, Packed
from pokercli.core.rules import Rules
from pokercli.odds.pots import LOW_AT, Pots
from pokercli.odds.sampled.lanes import CardLanes, Key, Lanes, anywhere, greatest, key_of

CARD_BITS = [PACKED[card] & CARDS_FIELD for card in DECK]
# For each place in a card's index, what turns the index into its digit there.
_BINARY_DIGITS = [bytes(b"01"[(at >> place) & 1] for at in range(256)) for place in range(6)]


def laid_out(hands: list[Packed], every: Lanes) -> list[CardLanes]:
    """Convert one player's hands, one for each deal, to a `CardLanes` for each card of the hand.

    For Hold'em that makes two: the first card of every hand, and the second. If `hands` has only
    one hand, every deal gets that hand.
    """
    indexes = {hand: _indexes(hand) for hand in set(hands)}
    size = len(indexes[hands[0]])
    if len(indexes) == 1:
        shared = indexes[hands[0]]
        return [[every if at == card else 0 for at in range(len(DECK))] for card in shared]
    text, slots = b"".join(map(indexes.__getitem__, hands)), []
    for start in range(size):
        # The lanes are split in two by each binary digit of the card's index, into 64 in the end.
        cards = [every]
        for digits in _BINARY_DIGITS:
            ones = int(text[start::size].translate(digits), 2)
            cards = [lanes & bits for bits in (every ^ ones, ones) for lanes in cards]
        slots.append(cards[: len(DECK)])
    return slots


@lru_cache(2048)
def _indexes(cards: Packed) -> bytes:
    return bytes(at for at, bits in enumerate(CARD_BITS) if bits & cards)


def draw(free: CardLanes, left: int, every: Lanes, random: Random) -> CardLanes:
    """Draw one random card in each lane, remove it from `free`, and return the cards drawn.

    `free` is the undealt cards, and each lane has exactly `left` of them. Each lane picks a random
    number below `left` and goes through the deck, subtracting 1 at each free card. It draws the
    card at which its number goes below 0, which shows as a borrow out of the number's top bit.
    """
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
    """Pick a random number below `limit` for each lane.

    Item 0 of the result has the lowest bit of every lane's number, item 1 the next bit, and so on.
    A lane whose number comes out too large picks again.
    """
    number, again = [0] * (limit - 1).bit_length(), every
    while again:
        number = [bits ^ (again & random.getrandbits(every.bit_length())) for bits in number]
        again = 0
        for place, bits in enumerate(number):
            again = again & bits if ((limit - 1) >> place) & 1 else again | bits
    return number


def play(holes: list[list[CardLanes]], board: list[CardLanes], game: Game, every: Lanes) -> Pots:
    """Play the deal in each lane, and return how many deals each set of winners takes."""
    outcomes = {0: every}
    halves = {0: game.rules, LOW_AT: game.low} if game.low else {0: game.rules}
    for start, rules in halves.items():
        keys = [_best_key(hole, board, game, rules, every) for hole in holes]
        best, level = greatest(keys, every)
        contested = anywhere(best)  # Not where nobody has a low.
        for seat, lanes in enumerate(level, start):
            for winners, deals in list(outcomes.items()):
                if won := deals & lanes & contested:
                    outcomes[winners], outcomes[winners | (1 << seat)] = deals ^ won, won
    return +Counter({winners: deals.bit_count() for winners, deals in outcomes.items()})


def _best_key(
    hole: list[CardLanes], board: list[CardLanes], game: Game, rules: Rules, every: Lanes
) -> Key:
    def key(cards: Sequence[CardLanes]) -> Key:
        return key_of(list(map(anywhere, zip(*cards, strict=True))), rules, every)

    if not game.from_hole:
        return key(hole + board)
    return greatest(list(map(key, game.choices(hole, board))), every)[0]
