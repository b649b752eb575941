"""`poker check`."""

import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from pokercli.check.classroom.outputs import Outputs
from pokercli.check.exercises import COMPARED_GAME, EXERCISES, kind_names
from pokercli.check.output import findings_json, findings_text
from pokercli.check.pipeline import Progress, Task, check_own_command, check_source
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.proof import turn_on_sandbox
from pokercli.check.submission.files import load
from pokercli.check.submission.source import language_of
from pokercli.check.submission.zips import is_zip
from pokercli.cli import options, output
from pokercli.cli.class_marking import ClassMarking
from pokercli.cli.interrupts import REQUESTS_TO_STOP, interrupted_by
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted, visible
from pokercli.text.job import json_line


def _path_option(name: str, metavar: str, help_text: str) -> Any:
    return typer.Option(name, metavar=metavar, readable=False, help=help_text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]{1,5}", str(text)) or not float(text):
        raise typer.BadParameter(f"{quoted(text)} is not a number of seconds above 0")
    return float(text)


def _kinds(context: typer.Context) -> list[str]:
    name = context.params.get("name") or next(iter(context.args), "normalize")
    return kind_names(name, context.params.get("game"))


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
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE | -- COMMAND...]",
            help="A source file or a folder, or what runs the program.",
        ),
    ] = None,
    main: Annotated[
        list[str] | None,
        typer.Option("--main", metavar="FILE", help="Of several programs, take this file's."),
    ] = None,
    cases: bool = options.flag("--cases", "Print the inputs, and run nothing."),
    seed: Annotated[
        int | None, options.number_option("--seed", "Draw other cases of the same kinds.")
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option("--skip", metavar="KIND", autocompletion=_kinds, help="Leave a kind out."),
    ] = None,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="SECONDS", parser=_seconds, help="For one run.")
    ] = 5,
    stdin: bool = options.flag("--stdin", "For three-card: give every hand, one a line."),
    game: Annotated[
        str | None,
        typer.Option(
            "--game",
            metavar="GAME",
            autocompletion=lambda: [COMPARED_GAME],
            help=f"For compare: {COMPARED_GAME}, in place of five cards.",
        ),
    ] = None,
    each: Annotated[
        Path | None, _path_option("--each", "CLASS", "Mark each submission in a folder or a zip.")
    ] = None,
    sheet: Annotated[
        Path | None, _path_option("--csv", "FILE", "With --each: write a row for each.")
    ] = None,
    feedback: Annotated[
        Path | None,
        _path_option("--feedback", "PATH", "With --each: a folder or a zip of findings."),
    ] = None,
    force: bool = options.flag("--force", "Replace a sheet or feedback that exists."),
    no_sandbox: bool = options.flag("--no-sandbox", "Run programs with all of your rights."),
    as_json: options.JsonFlag = False,
) -> int:
    """Run your own program, and say what it gets wrong.

    Source in Java, C, C++ or Python is built first. A normalize program gets lines on stdin, a
    report program one deck on stdin, and a three-card program three numbers as arguments, unless
    it is Java with a method calculate(int, int, int). A compare program gets two hands on each
    line of stdin, and prints 1, 2 or tie. On Linux, source and classes run in a sandbox.

    \b
    Examples:
      poker check three-card E1.java
      poker check normalize --each submissions.zip --csv marks.csv
      poker check report -- node report.js
      poker check compare --game holdem adapter.py
    """
    options.refuse_together({"--cases": cases, "--each": each})
    options.refuse_together({"--cases": cases, "--json": as_json})
    if (sheet or feedback) and not each:
        raise UsageError(f"{'--csv' if sheet else '--feedback'} is for a class: add --each")
    words = program or []
    sources = [] if each or not _names_source(words) else list(map(Path, words))
    _check_main_names(main or [], is_command=bool(words and not sources))
    task = Task(name, skip or (), stdin, game, seed, main or ())
    kinds = task.exercise.kinds
    if cases:
        output.write_lines(case.input for kind in kinds for case in kind.cases)
        return DONE
    if not (words or each):
        example = f"poker check {name} Main.java"
        raise UsageError(f"give the program's command, or its source, as in {example}")
    private = [each] if each else [path if path.is_dir() else path.parent for path in sources]
    with interrupted_by(*REQUESTS_TO_STOP), Runner(timeout, private) as runner:
        why_unconfined = "--no-sandbox was given"
        if private and not no_sandbox:
            why_unconfined = runner.do(lambda: turn_on_sandbox(runner, private))
        if each and why_unconfined and not no_sandbox:
            fix = "mark on Linux or in WSL 2, or if you trust every program add --no-sandbox"
            raise UsageError(f"{why_unconfined}, so the class was not run: {fix}")
        if each:
            marking = ClassMarking(task, words, Outputs(sheet, feedback, force), as_json=as_json)
            return marking.mark(each, runner)
        with progress_bar(len(kinds)) as advance:
            progress = Progress(partial(_say_what_was_built, why_unconfined), advance)
            if sources:
                _require_main(sources, task, runner)
                findings = runner.do(lambda: check_source(sources, task, runner, progress))
            else:
                findings = runner.do(lambda: check_own_command(words, task, runner, progress))
    as_lines = [json_line(findings_json(name, findings))] if as_json else findings_text(findings)
    output.write_lines(as_lines)
    return DONE if findings.passed else SOME_INVALID


def _names_source(words: list[str]) -> bool:
    """Whether the words are a folder, a zip or source files. After -- they are a command."""
    if not words or "--" in sys.argv:  # Typer leaves that out of the words.
        return False
    if len(words) == 1 and (os.path.isdir(words[0]) or is_zip(Path(words[0]))):
        return True
    return all(language_of(word) and (" " not in word or os.path.exists(word)) for word in words)


def _check_main_names(names: list[str], *, is_command: bool) -> None:
    if names and is_command:
        raise UsageError("--main chooses among source files, but a command is run as it is given")
    for name in names:
        if not language_of(name):
            raise UsageError(f"--main takes a source file such as Main.java, not {quoted(name)}")


def _require_main(sources: list[Path], task: Task, runner: Runner) -> None:
    if task.main_names:
        with scratch_folder(runner.scratch) as scratch:
            if not load(sources, scratch).files_called(task.main_names):
                names = visible(listed(task.main_names, "or"))
                raise UsageError(f"--main {names}: the submission has no such file")


def _say_what_was_built(why_unconfined: str, description: str) -> None:
    erase_bar()
    warning = f"; not confined, as {why_unconfined}" if why_unconfined else ""
    output.say([output.complaint(description + warning)])
