"""`poker check`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from pokercli.check.exercises import EXERCISES, exercise_named
from pokercli.check.findings import findings, folder_row, marks_json, passed
from pokercli.check.kinds import Exercise
from pokercli.check.marking import Mark, mark
from pokercli.check.running.program import Program, StartError
from pokercli.check.running.workshop import Workshop
from pokercli.cli import options, output
from pokercli.cli.progress import progress_bar
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted, spelled_out, visible
from pokercli.text.job import json_line


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]{1,5}", str(text)) or not float(text):
        raise typer.BadParameter(f"{quoted(text)} is not a number of seconds above 0")
    return float(text)


def _kinds(context: typer.Context) -> list[str]:
    name = context.params.get("name") or next(iter(context.args), "normalize")
    return [kind.name for kind in exercise_named(name).kinds] if name in EXERCISES else []


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="EXERCISE",
            autocompletion=lambda: list(EXERCISES),
            help=f"{listed(EXERCISES, 'or')}.",
        ),
    ],
    program: Annotated[
        list[str] | None, typer.Argument(metavar="-- COMMAND...", help="What runs the program.")
    ] = None,
    cases: bool = options.flag("--cases", "Print the inputs, and run nothing."),
    skip: Annotated[
        list[str] | None,
        typer.Option("--skip", metavar="KIND", autocompletion=_kinds, help="Leave a kind out."),
    ] = None,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="SECONDS", parser=_seconds, help="For one run.")
    ] = 5,
    stdin: bool = options.flag("--stdin", "For three-card: give every hand, one a line."),
    each: Annotated[
        Path | None,
        typer.Option("--each", metavar="DIR", readable=False, help="Run in each folder of DIR."),
    ] = None,
    as_json: options.JsonFlag = False,
) -> int:
    """Run your own program, and say what it gets wrong.

    A normalize program gets lines on stdin, a report program one deck on stdin, and a three-card
    program three numbers as arguments. The command runs as given, with no shell and no sandbox.

    \b
    Examples:
      poker check normalize -- python3 normalize.py
      poker check three-card --each submissions -- java E1
    """
    options.refuse_together({"--cases": cases, "--each": each})
    options.refuse_together({"--cases": cases, "--json": as_json})
    exercise = exercise_named(name, skip or (), stdin=stdin)
    if cases:
        output.write_lines(case.input for kind in exercise.kinds for case in kind.cases)
        return DONE
    if not program:
        raise UsageError(f"give the program's command, as in poker check {name} -- java Main")
    if each:
        return _check_each(each, exercise, program, timeout, as_json)
    marks = _mark(exercise, program, Path(), timeout)
    output.write_lines([json_line(marks_json(name, marks))] if as_json else findings(marks))
    return DONE if passed(marks) else SOME_INVALID


def _mark(exercise: Exercise, command: list[str], folder: Path, timeout: float) -> list[Mark]:
    with progress_bar(len(exercise.kinds)) as advance, Workshop() as workshop:
        program = Program(command, folder, timeout, workshop.launcher)
        return workshop.do(lambda: mark(exercise, program, advance))


def _check_each(
    parent: Path, exercise: Exercise, program: list[str], timeout: float, as_json: bool
) -> int:
    try:
        names = sorted(
            one.name for one in os.scandir(parent) if one.is_dir() and one.name[0] != "."
        )
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(parent))}: {error.strerror}") from None
    if not names:
        raise UsageError(f"{visible(str(parent))} has no folders: give each program one of its own")
    width = max(len(visible(name)) for name in names)
    status = DONE
    for name in names:
        try:
            marks, fault = _mark(exercise, program, parent / name, timeout), ""
        except StartError as error:
            marks, fault = [], str(error)
        record = {"folder": spelled_out(name), **marks_json(exercise.name, marks)}
        record |= {"error": fault} if fault else {}
        output.write_lines(
            [json_line(record) if as_json else folder_row(name, width, marks, fault)]
        )
        status = status if record["passed"] else SOME_INVALID
    return status
