"""Hints for a player with the wrong number of cards. Each is offered only if it can work."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pokercli.core.errors import Hint, MiscountError, PokerError
from pokercli.core.games import BOARD_SIZES, Game, kindred_games
from pokercli.core.notation import cards_spelled

T = TypeVar("T")

BOARD_OPTION = "for the board, use {board}"


@contextmanager
def suggesting_fixes(
    players: Sequence[T],
    read: Callable[[T, Game], object],
    game: Game,
    *,
    board_fix: str,
    takes_ranges: bool = True,
) -> Iterator[None]:
    """Catch a `MiscountError` from the `with` block, and raise it again with a hint on the fix.

    The hint may suggest another game, commas between a range's hands, or that some of the cards are
    a board. `read` parses one of the `players` in a given game, and is used to try out fixes.
    `board_fix` is the advice on how to give a board, or is empty if a board was already given.
    """
    try:
        yield
    except MiscountError as error:
        fixes, options = [], dict[str, object]()
        for other in kindred_games(game):
            if not _unreadable(players, read, other):
                fixes.append(f"for {other.title}, add {{game}}")
                options["game"] = other.name
        if takes_ranges and game.has_ranges and error.found > 2 and not error.found % 2:
            fixes.append("for a range, put commas between its hands")
        follows_a_hand = error.found - game.dealt in BOARD_SIZES
        spelled = [cards_spelled(one) for one in players if isinstance(one, str)]
        is_all_there_is = len(players) == 1 and error.found in spelled
        has_a_board = follows_a_hand or (error.found in BOARD_SIZES and not is_all_there_is)
        if board_fix and has_a_board and _unreadable(players, read, game) == 1:
            fixes.append(board_fix)
            options["board"] = None
        error.hint = Hint("; ".join(fixes), options) if fixes else None
        raise


def _unreadable(players: Sequence[T], read: Callable[[T, Game], object], game: Game) -> int:
    """Return how many of the players cannot be read in a game."""
    count = 0
    for player in players:
        try:
            read(player, game)
        except PokerError:
            count += 1
    return count
