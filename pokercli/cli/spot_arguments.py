"""The arguments of `compare`, `equity` and `outs`: players and a board, read in one way."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, takewhile
from typing import NamedTuple

from pokercli.cli import options, output
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import cards_spelled
from pokercli.core.packing import Hand
from pokercli.core.wording import quoted
from pokercli.text.seats import divides_at_spaces, split_arguments, starts_board


class _Doubt(NamedTuple):
    """Words that a missing pair of quotes may have cut apart."""

    reading: str
    fix: str


def board_option(boards: list[str] | None, game: Game) -> Hand:
    return parse_board(options.only_value("--board", boards), game)


@contextmanager
def written_spot(
    arguments: list[str], boards: list[str] | None, game: Game, *, ranges: bool = False
) -> Iterator[tuple[list[str], Hand]]:
    """The text of each player, and the board."""
    with noting_lost_quotes(arguments, game if ranges else None):
        given = board_option(boards, game)
        players, written = split_arguments(arguments, game)
        yield players, one_board(given, written)


def one_board(given: Hand, written: Hand) -> Hand:
    """The board, from `--board` or from after the word board, but not from both."""
    if given and written:
        raise UsageError("there are two boards: give --board or the word board, not both")
    return given or written


@contextmanager
def noting_lost_quotes(arguments: list[str], ranges_of: Game | None = None) -> Iterator[None]:
    """Say how doubtful words were read or, if that ends in an error, to quote them.

    If the words may be ranges, `ranges_of` is their game.
    """
    doubts = list(_cards_after_options(arguments))
    if ranges_of:
        doubts += _neighbouring_ranges(arguments, ranges_of)
    try:
        yield
    except PokerError as error:
        if not doubts:
            raise
        raise UsageError(f"{error.message(output.as_flag)}; {doubts[0].fix}") from None
    output.say(output.complaint(f"{one.reading}; {one.fix}") for one in doubts if one.reading)


def _cards_after_options(arguments: list[str]) -> Iterator[_Doubt]:
    # Typer does not say where among the arguments an option stood.
    words = [options.as_text(part) for word in sys.argv[2:] for part in _split_option(word)]
    for at, (option, word) in enumerate(zip(words, words[2:], strict=False)):
        if option not in ("--board", "--dead") or word not in arguments or not cards_spelled(word):
            continue
        fix = f"if {quoted(word)} belongs to {option}, put all of its cards in quotes"
        if arguments[0] in words[:at]:
            yield _Doubt(f"read {quoted(word)} as a player's cards", fix)
        elif cards_spelled(word) == 1:
            # It is natural for all the players to follow an option, so this needs no note.
            yield _Doubt("", fix)


def _split_option(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--") else [word]


def _neighbouring_ranges(arguments: list[str], game: Game) -> Iterator[_Doubt]:
    are_apart = divides_at_spaces(arguments)
    for one, other in pairwise(takewhile(lambda word: not starts_board(word), arguments)):
        both, has_comma = quoted(f"{one} {other}"), one.endswith(",") or other.startswith(",")
        could_be_players = all(
            cards_spelled(word) in (0, *game.hole_sizes) for word in (one, other)
        )
        if are_apart and has_comma:
            reading = f"read {quoted(one)} and {quoted(other)} as two players"
            yield _Doubt(reading, f"for one range, use quotes: {both}")
        elif not (are_apart or has_comma) and could_be_players and divides_at_spaces([one, other]):
            yield _Doubt(f"read {both} as one player", "for two, put vs between them")
