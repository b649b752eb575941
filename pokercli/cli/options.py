"""Options and argument handling that several commands share."""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from pokercli.cli import output
from pokercli.cli.tab import complete_cards
from pokercli.core.cards import Style
from pokercli.core.errors import PokerError, UsageError
from pokercli.core.wording import listed, quoted, visible


def flag(name: str, help_text: str) -> Any:
    return typer.Option(False, name, help=help_text)


def cards_argument(metavar: str, help_text: str) -> Any:
    return typer.Argument(metavar=metavar, autocompletion=complete_cards, help=help_text)


def cards_option(name: str, help_text: str) -> Any:
    return typer.Option(name, metavar="CARDS", autocompletion=complete_cards, help=help_text)


def number_option(name: str, help_text: str) -> Any:
    return typer.Option(name, metavar="N", parser=_whole_number, help=help_text)


# Typer's own check would name an unreadable file in its words rather than ours.
_FILE = typer.Option("--file", metavar="FILE", readable=False, help="Read from FILE; - is stdin.")
FileOption = Annotated[list[Path] | None, _FILE]
_COLUMNS_HELP = (
    "Read a table, with cards in these columns: hand, c1,c2 or 2-6."
    " NAME=c1+c2 or NAME=2-6 joins several into one."
)
ColumnsOption = Annotated[
    list[str] | None, typer.Option("--columns", metavar="LIST", help=_COLUMNS_HELP)
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
StyleOption = Annotated[
    Style, typer.Option("--style", help="Print cards as 10S, as Ts, or with suit symbols.")
]
BoardOption = Annotated[list[str] | None, cards_option("--board", "Three to five shared cards.")]
DeadOption = Annotated[list[str] | None, cards_option("--dead", "Cards out of play.")]


def game_option(names: Iterable[str]) -> Any:
    """Return the option --game of a command that plays these games."""
    # Imported here, because `normalize` starts faster without the games.
    from pokercli.core.games import parse_game

    offered = list(names)
    choices = listed(offered, "or")

    def known_name(name: str | None) -> str | None:
        if name is None:
            return None
        try:
            parse_game(name)
        except UsageError:
            raise UsageError(f"{quoted(name)} is not a game: choose {choices}") from None
        return name

    return typer.Option(
        "--game",
        metavar="GAME",
        callback=known_name,
        autocompletion=lambda: offered,
        help=f"{choices}.",
    )


def _whole_number(text: str) -> int:
    """Read a whole number. `int` alone would take 1_0, and the digits of other scripts."""
    if not re.fullmatch("-?[0-9]{1,100}", text):
        raise typer.BadParameter(f"{quoted(text)} is not a whole number of up to 100 digits")
    return int(text)


def as_text(argument: str) -> str:
    """Return an argument decoded as UTF-8, even in a locale such as C that cannot decode it."""
    try:
        return output.decode(output.encode(argument))
    except UnicodeError:  # Windows can pass half of a surrogate pair.
        return argument.encode("utf-8", "replace").decode()


def only_value(option: str, values: list[str] | None) -> str:
    """Return an option's value. Raise an error if it is repeated, which Typer would allow."""
    if values and len(values) > 1:
        raise UsageError(f"{option} is given {len(values)} times: give it once")
    return as_text(values[0]) if values else ""


def refuse_together(given: dict[str, object]) -> None:
    """Raise an error if more than one of some options is given.

    `given` maps each option's name to its value, which is None or False if it was left out.
    """
    names = [name for name, value in given.items() if value is not None and value is not False]
    if len(names) > 1:
        raise UsageError(f"{names[0]} and {names[1]} cannot be used together")


@contextmanager
def cards_from(
    arguments: list[str],
    files: list[Path] | None,
    columns: list[str] | None,
    *,
    ranges: bool = False,
) -> Iterator[list[str]]:
    """Yield the arguments as text, for a `with` block that reads them as cards.

    They may not be given together with --file or --columns. If the block raises a `PokerError` and
    an argument names a file, the error says how to pass it: with --file or, if the command takes
    `ranges`, as @FILE.
    """
    refuse_together({"cards as arguments": arguments, "--file": files or None})
    try:
        refuse_together({"cards as arguments": arguments, "--columns": columns or None})
        yield [as_text(argument) for argument in arguments]
    except PokerError:
        # Among cards a dash is a separator, so it stands for stdin only when alone.
        named = [one for one in arguments if os.path.exists(one) and not os.path.isdir(one)]
        if names := list(map(visible, arguments if arguments == ["-"] else named)):
            fix = "use " + " ".join(f"--file {for_shell(name)}" for name in names)
            if ranges and names != ["-"]:
                as_ranges = " ".join(f'"@{name}"' for name in names)
                fix = f"for a range write {as_ranges}, and for a file of spots {fix}"
            raise UsageError(f"{names[0]} is a file, not cards: {fix}") from None
        raise


@contextmanager
def suggesting_range_files(ranges: list[str]) -> Iterator[None]:
    """If the block fails and one of these ranges is a file's name, suggest an @ before it."""
    try:
        yield
    except PokerError:
        if names := [visible(name) for name in dict.fromkeys(ranges) if os.path.isfile(name)]:
            fix = listed(f'"@{name}"' for name in names)
            raise UsageError(f"{names[0]} is a file: for its range write {fix}") from None
        raise


def for_shell(word: str) -> str:
    """Return a word as it can be typed in any shell, with quotes if it needs them."""
    if re.search('[$`"!]', word):  # Double quotes would not protect these.
        return shlex.quote(visible(word))
    return word if re.fullmatch(r"[\w./\\:+-]+", word) else f'"{visible(word)}"'


def suggest_pipe(command: str, arguments: list[str], fix: Callable[[str], str]) -> None:
    """Raise an error if a command was given its input as arguments, in place of files' names.

    `fix` takes the arguments as one text. It returns the advice to show, or an empty text if they
    do not look like input.
    """
    text = as_text(" ".join(arguments))
    if not any(map(os.path.lexists, arguments)) and (advice := fix(text)):
        raise UsageError(f"{command} takes the name of a file, or reads stdin: {advice}")


def piped(line: str, command: str) -> str:
    """Return advice on how to give a line to a command, with every character of it kept."""
    if re.fullmatch(r"\w[\w/-]*", line):
        # The echo of cmd would print quotes, and a space before the bar.
        return f"echo {line}| poker {command}"
    shown = visible(line)
    # The shells of Windows share no way to quote, and the others differ on these two characters.
    if os.name == "nt" or "'" in shown or "\\" in shown:
        return f"run poker {command}, and then type {shown}"
    return f"echo '{shown}' | poker {command}"
