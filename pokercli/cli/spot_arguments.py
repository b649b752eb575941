"""Reading players and a board from arguments, and refusing those that can be read in two ways.

A *reading* is one thing that the typed words could mean. In `--board 2h7hQc Kd`, for example, Kd
may be a fourth card of the board, left outside it for lack of quotes.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple, TypeVar

from pokercli.cli import options
from pokercli.core.errors import PokerError, UsageError, as_flag
from pokercli.core.games import MOST_PLAYERS, Game, parse_board
from pokercli.core.notation import cards_spelled
from pokercli.core.packing import Hand, unpack
from pokercli.odds.spots.terms import RANDOM, single_hands
from pokercli.text.seats import divides_at_spaces, split_arguments, split_board, starts_board

T = TypeVar("T")


class Words(NamedTuple):
    """What was typed: the arguments, and the values of `--board`, `--dead` and `--opponents`."""

    arguments: list[str]
    board: str
    dead: str = ""
    is_one_hand: bool = False  # Whether the arguments are one hand, however many there are.
    takes_ranges: bool = False  # Whether a player may be a range.
    opponents: int = 0

    def players_and_board(self, game: Game) -> tuple[list[str], Hand]:
        given = parse_board(self.board, game)
        if self.is_one_hand:
            text, written = split_board(" ".join(self.arguments), game)
            players = [text]
        else:
            players, written = split_arguments(self.arguments, game)
        if given and written:
            raise UsageError("there are two boards: give --board or the word board, not both")
        return players, given or written


def board_option(boards: list[str] | None, game: Game) -> Hand:
    return parse_board(options.only_value("--board", boards), game)


def read_only_meaning(typed: Words, read: Callable[[Words], T], game: Game) -> T:
    """Return `read(typed)`, unless the words could also mean something else.

    In that case, raise an error that shows both readings. `read` has to raise an error for words
    that make no sense.
    """
    others = [
        *_with_longer_options(typed),
        *(_with_other_players(typed) if typed.takes_ranges else ()),
    ]
    try:
        result = read(typed)
    except PokerError as error:
        if other := _first_readable(others, read):
            fix = "with each board or range in quotes and vs between players"
            cause = error.message(as_flag)
            raise UsageError(f"{cause}; {fix}: {_in_full(other, game)}") from None
        raise
    if other := _first_readable(others, read) or _as_players(typed, game):
        ways = f"{_in_full(typed, game)}, or else {_in_full(other, game)}"
        raise UsageError(f"this can be read in two ways: write {ways}")
    return result


def _first_readable(readings: list[Words], read: Callable[[Words], object]) -> Words | None:
    for words in readings:
        with suppress(PokerError):
            read(words)
            return words
    return None


def _with_longer_options(typed: Words) -> Iterator[Words]:
    """Yield each reading in which `--board` or `--dead` also takes the cards after its value."""
    # Typer does not say where among the arguments an option stood.
    line = [options.as_text(part) for word in sys.argv[2:] for part in _split_option(word)]
    for at, option in enumerate(line):
        if option not in ("--board", "--dead"):
            continue
        following = list(takewhile(cards_spelled, line[at + 2 :]))
        if len(typed.arguments) == 2 and line[at + 2 : at + 4] == typed.arguments:
            # It is usual to give both players after the options, so only one card is in doubt.
            following = following[:1] if cards_spelled(typed.arguments[0]) == 1 else []
        for count in range(len(following), 0, -1):
            rest = [word for word in typed.arguments if word not in following[:count]]
            more = " ".join(following[:count])
            if option == "--board":
                yield typed._replace(arguments=rest, board=f"{typed.board} {more}")
            else:
                yield typed._replace(arguments=rest, dead=f"{typed.dead} {more}")


def _split_option(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--") else [word]


def _with_other_players(typed: Words) -> Iterator[Words]:
    """Yield each reading that divides the words into players in another way.

    Words with a comma between them may be one range, and words with only a space may be two
    players.
    """
    words = typed.arguments
    players = len(list(takewhile(lambda word: not starts_board(word), words)))
    commas = [at for at in range(1, players) if words[at - 1][-1:] == "," or words[at][:1] == ","]
    if not divides_at_spaces(words):
        for at in (at for at in range(1, players) if at not in commas):
            yield typed._replace(arguments=[*words[:at], "vs", *words[at:]])
    elif commas:
        joined: list[str] = []
        for at, word in enumerate(words):
            joined.append(f"{joined.pop()} {word}" if at in commas else word)
        yield typed._replace(arguments=joined)


def _as_players(words: Words, game: Game) -> Words | None:
    """If the only player is a list like AK,QQ, return the reading AK vs QQ. Else return None."""
    (first, *others), board = words.players_and_board(game)
    hands = single_hands(first) if words.takes_ranges and game.has_ranges and not others else []
    if not 1 < len(hands) <= MOST_PLAYERS:
        return None
    return words._replace(arguments=hands, board=words.board or _spelled(board))


def _spelled(board: Hand) -> str:
    return "".join(f"{card:short}" for card in unpack(board))


def _in_full(words: Words, game: Game) -> str:
    """Return arguments for this reading that cannot be read in any other way."""
    players, board = words.players_and_board(game)
    opponents = words.opponents
    if _as_players(words, game):
        players, opponents = [*players, RANDOM], opponents - 1
    parts = [" vs ".join(options.for_shell(player.strip(", ")) for player in players)]
    if board:
        parts.append(f"--board {options.for_shell(words.board or _spelled(board))}")
    if words.dead:
        parts.append(f"--dead {options.for_shell(words.dead)}")
    if opponents > 0:
        parts.append(f"--opponents {opponents}")
    return " ".join(parts)
