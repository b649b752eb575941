"""`poker range`."""

import re
from fractions import Fraction
from typing import Annotated

import typer

from pokercli.cli import options, output
from pokercli.cli.progress import progress_bar
from pokercli.cli.range_arguments import range_reader
from pokercli.cli.status import DONE, NOTHING_KEPT
from pokercli.core.errors import UsageError
from pokercli.core.games import HOLDEM
from pokercli.core.wording import counted, quoted, some_of
from pokercli.odds.display.charts import list_text, study_text
from pokercli.odds.made_hands import row_names
from pokercli.odds.question import GAMES_WITH_RANGES, parse_question, require
from pokercli.odds.study import answer, kept_text
from pokercli.text.job import json_line

_ONE_ARGUMENT = (
    "put a range or a list in quotes, a board after --board, and another range after --against"
)


def _share(text: str) -> float:
    """Parse the percentage given to `--min-equity` into a number from 0 to 1: "55" gives 0.55.

    A value between 0 and 1 needs a % sign, since 0.5 alone could mean 50% or 0.5%.
    """
    number = text.removesuffix("%")
    if not re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,20}", number) or Fraction(number) > 100:
        raise typer.BadParameter(f"{quoted(text)} is not a percentage from 0 to 100, such as 37.5")
    if 0 < Fraction(number) < 1 and number == text:
        ways = f"{float(Fraction(number) * 100):g} for that share of the pot, or else {text}%"
        raise typer.BadParameter(f"{text} can be read in two ways: write {ways}")
    # Dividing a float would round twice, and could drop a combo with exactly this equity.
    return float(Fraction(number) / 100)


def _complete_rows(incomplete: str) -> list[str]:
    before, comma, _ = incomplete.rpartition(",")
    return [before + comma + name for name in row_names(HOLDEM)]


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
    keep: Annotated[
        list[str] | None,
        typer.Option(
            "--keep",
            metavar="ROWS",
            autocompletion=_complete_rows,
            help="Keep only these rows, as in top-pair+,flush-draw.",
        ),
    ] = None,
    drop: Annotated[
        list[str] | None,
        typer.Option(
            "--drop",
            metavar="ROWS",
            autocompletion=_complete_rows,
            help="Remove these rows, after any --keep.",
        ),
    ] = None,
    min_equity: Annotated[
        float | None,
        typer.Option(
            "--min-equity",
            metavar="PERCENT",
            parser=_share,
            help="Keep only combos with so much against --against.",
        ),
    ] = None,
    with_list: bool = options.flag("--list", "Add a line for each combo, best first."),
    as_range: bool = options.flag("--print", "Print only the range, on one line."),
    game: Annotated[str, options.game_option(GAMES_WITH_RANGES)] = "holdem",
    as_json: options.JsonFlag = False,
) -> int:
    """Chart a range, with what it makes and how each hand does.

    A combo is two cards of the range, counted by its weight. With a board, a table says what the
    combos have made and what they draw to. Equities are exact after the flop, and sampled before.

    \b
    Examples:
      poker range "22+,A2s+,KTs+,AJo+"
      poker range @btn.txt --board Qh8h7c --against "TT+,AQs+"
      poker range random --against random
      poker range @bb.txt --board Ks7h2h --keep top-pair+,flush-draw --print
    """
    options.refuse_together({"--print": as_range, "--list": with_list})
    options.refuse_together({"--print": as_range, "--json": as_json})
    text, *others = map(options.as_text, ranges)
    if others:
        found = f"{counted(len(ranges), 'argument')}, {some_of(list(map(quoted, [text, *others])))}"
        raise UsageError(f"found {found}, for one range: {_ONE_ARGUMENT}")
    shown, gone = options.only_value("--board", board), options.as_text(" ".join(dead or []))
    other = options.only_value("--against", against) if against else None
    if "-" in (text, other):
        raise UsageError('"-" is not a range: to read one from stdin, write "@-"')
    read_range = range_reader()
    with options.suggesting_range_files([text, other or ""]):
        question = parse_question(
            read_range(text),
            shown,
            other and read_range(other),
            gone,
            game,
            keep=keep or None,
            drop=drop or None,
            min_equity=min_equity,
        )
    if with_list:
        require("a list of combos", board=question.board)
    result = answer(question, progress_bar)
    if as_json:
        listed = {"list": [combo.to_dict() for combo in result.list]} if with_list else {}
        output.write_lines([json_line(result.to_dict() | listed)])
    if not result.list:
        output.say([output.complaint("no combo of the range is kept")])
        return NOTHING_KEPT
    if as_range:
        output.write_lines([kept_text(result, question)])
    elif not as_json:
        combos = ["", *list_text(result)] if with_list else []
        output.write_lines(study_text(result, question) + combos)
    return DONE
