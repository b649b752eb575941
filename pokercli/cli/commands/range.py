"""`poker range`."""

from typing import Annotated

import typer

from pokercli.cli import options, output
from pokercli.cli.progress import progress_bar
from pokercli.core.errors import UsageError
from pokercli.core.wording import counted, quoted, some_of
from pokercli.odds.display.charts import study_text
from pokercli.odds.study import GAMES_WITH_RANGES, answer, parse_question
from pokercli.text.job import json_line


def command(
    ranges: Annotated[
        list[str], typer.Argument(metavar="RANGE", help="A range or a hand, as for equity.")
    ],
    board: options.BoardOption = None,
    dead: options.DeadOption = None,
    against: Annotated[
        list[str] | None,
        typer.Option("--against", metavar="RANGE", help="Chart each hand's equity against this."),
    ] = None,
    game: Annotated[str, options.game_option(GAMES_WITH_RANGES)] = "holdem",
    as_json: options.JsonFlag = False,
) -> None:
    """Chart a range, with what it makes and how each hand does.

    A combo is two cards of the range, counted by its weight. With a board, a table says what the
    combos have made and what they draw to. Equities are exact after the flop, and sampled before.

    \b
    Examples:
      poker range "22+,A2s+,KTs+,AJo+"
      poker range @btn.txt --board Qh8h7c --against "TT+,AQs+"
      poker range random --against random
    """
    text, *others = map(options.as_text, ranges)
    if others:
        found = f"{counted(len(ranges), 'argument')}, {some_of(list(map(quoted, [text, *others])))}"
        raise UsageError(f"found {found}, for one range: put a range or a list of cards in quotes")
    shown, gone = options.only_value("--board", board), options.as_text(" ".join(dead or []))
    other = options.only_value("--against", against) if against else None
    with options.suggesting_range_files([text, other or ""]):
        question = parse_question(text, shown, other, gone, game)
    result = answer(question, progress_bar)
    output.write_lines([json_line(result.to_dict())] if as_json else study_text(result, question))
