"""The fast path of `three-card`, for lines of three numbers of one or two digits.

Each card has a bit, and each answer is cached under its hand's bits, whatever their order. The
plain code gives every answer the first time, and a property test checks that the two agree.
"""

from collections.abc import Callable, Hashable

from pokercli.core.cards import DECK
from pokercli.text.job import Shortcut

# The numbers that are no card share the lowest bit, as any one of them makes the score 0.
_BITS = {b"%d" % n: 1 << n if 1 <= n <= len(DECK) else 1 for n in range(-99, 100)}
_AS_SPACES = bytes.maketrans(b",;", b"  ")


def quick_scores(plain_answer: Callable[[str], Hashable]) -> Shortcut:
    """Return a fast path for `plain_answer`, whose answer must depend on the score alone."""
    known: dict[int, Hashable] = {}

    def answer(line: bytes) -> Hashable:
        try:
            one, two, three = line.split()
            hand = _BITS[one] | _BITS[two] | _BITS[three]
        except (ValueError, KeyError):
            return None
        return known.get(hand) or known.setdefault(hand, plain_answer(line.decode()))

    return lambda block: list(map(answer, block[:-1].translate(_AS_SPACES).split(b"\n")))
