"""`poker normalize`."""

from pathlib import Path
from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.options import FileOption, StyleOption, flag, for_shell, piped, suggest_pipe
from pokercli.cli.source import STDIN, reading
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.cards import Style
from pokercli.core.errors import located
from pokercli.core.notation import leading_cards
from pokercli.exercises.normalize_blocks import Normalizer


def command(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="Files to read; stdin if none.")
    ] = None,
    more_files: FileOption = None,
    explain: bool = flag("--explain", "Say on stderr why each line is invalid."),
    check: bool = flag("--check", "Exit with status 1 if any line is invalid."),
    lenient: bool = flag("--lenient", "Take five cards in any notation."),
    style: StyleOption = Style.STANDARD,
) -> int:
    """Print each line as a five-card hand in standard form.

    A valid line is five different cards with one kind of separator between them: -, /, a
    space or an en dash. A card is a rank (1 to 13, or A T J Q K; 1 is the ace) and a suit
    (C D H S), in either case. Any other line prints as "Invalid: " and the line.

    \b
    Example:
      $ echo 6s/3d/KC/13S/Ad| poker normalize
      3D 6S KC KS AD
    """
    suggest_pipe("normalize", files or [], _pipe_for_cards)
    normalizer = Normalizer(style, lenient=lenient, explain=explain)
    for path in [*map(Path, files or []), *(more_files or [])] or [STDIN]:
        advice = f"poker deal --hands 10 --messy > {for_shell(str(path))} makes one"
        with reading(path, if_missing=advice) as source:
            source.announce()
            for first_number, block in source.blocks(takes_anything=True):
                answers, faults = normalizer.answer(block)
                output.write(answers)
                source.say(
                    [
                        located(reason, source.name, first_number + index, column)
                        for index, column, reason in faults
                    ]
                )
    return SOME_INVALID if check and normalizer.saw_invalid else DONE


def _pipe_for_cards(text: str) -> str:
    """Return advice on how to pipe in this line, or an empty text if it is not cards."""
    is_cards = sum(word.cards for word in leading_cards(text) if word.is_all_cards) > 2
    return piped(text, "normalize") if is_cards else ""
