"""Errors for a row whose chosen cells cannot be one player each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pokercli.core.errors import HandError, Hint, MiscountError
from pokercli.core.notation import cards_spelled
from pokercli.core.packing import Hand
from pokercli.core.wording import listed

_RULE = "each chosen column is one player"
_HOW_TO_JOIN = f"{_RULE}, so join them as in --columns hero=h1+h2,villain=v1+v2,board=5-9"
_HOW_TO_NAME_A_BOARD = f"{_RULE}, so if one is the board, put board= before it in --columns"


@contextmanager
def one_player_a_column(cells: Sequence[str]) -> Iterator[None]:
    """Add a hint on `--columns` to a `HandError` from the block, if the wrong choice may be why.

    If several `cells` hold just one card, the hint says how to join columns into a player.
    Otherwise, if the error is about the number of cards, it says how to name the board's column.
    """
    try:
        yield
    except HandError as error:
        if sum(cards_spelled(cell) == 1 for cell in cells) > 1:
            fix = _HOW_TO_JOIN
        elif isinstance(error, MiscountError):
            fix = _HOW_TO_NAME_A_BOARD
        else:
            raise
        earlier = error.hint
        error.hint = Hint(f"{earlier.text}; {fix}", earlier.options) if earlier else Hint(fix)
        raise


def check_same_size(hands: Iterable[Hand]) -> None:
    """Raise an error if the players' numbers of cards differ, as when one of them is a board."""
    sizes = list(map(len, hands))
    if len(set(sizes)) > 1:
        found = listed(dict.fromkeys(sizes))
        raise MiscountError(f"found players with {found} cards, but all need the same number")
