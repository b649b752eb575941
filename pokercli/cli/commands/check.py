"""`poker check`."""

import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from pokercli.check.building.folder import CompileError
from pokercli.check.classroom.outputs import Outputs
from pokercli.check.exercises import COMPARED_GAME, EXERCISES, kind_names
from pokercli.check.output import findings_json, findings_text
from pokercli.check.pipeline import (
    Progress,
    Task,
    check_source,
    findings_of,
    require_main_names,
)
from pokercli.check.run.errors import BlamelessError
from pokercli.check.run.program import Program
from pokercli.check.run.runner import Runner
from pokercli.check.run.sandbox.proof import WHERE_TO_FIND_A_SANDBOX, turn_on_sandbox
from pokercli.check.submission.source import language_of
from pokercli.check.submission.zips import is_zip
from pokercli.check.testing import examine
from pokercli.check.verdicts import Findings
from pokercli.cli import options, output
from pokercli.cli.class_marking import mark_class
from pokercli.cli.interrupts import REQUESTS_TO_STOP, interrupted_by
from pokercli.cli.progress import erase_bar, progress_bar
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, quoted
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
            help="Source files, a folder or a zip; or, after --, what runs the program.",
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
    line of stdin, and prints 1, 2 or tie. On Linux, source and --each run in a sandbox. One
    program's command after -- runs with all of your rights.

    \b
    Examples:
      poker check three-card E1.java
      poker check normalize --each submissions.zip --csv marks.csv
      poker check report -- node report.js
      poker check compare --game holdem -- python adapter.py
    """
    words = program or []
    sources = [] if _follow_two_dashes(words) else list(map(Path, words))
    for_a_run = {"a program": program or None, "--each": each, "--main": main or None}
    for option, value in (for_a_run | {"--json": as_json, "--no-sandbox": no_sandbox}).items():
        options.refuse_together({"--cases": cases, option: value})
    if sources and (each or not _are_source(words)):
        raise _not_source(name, words, each)
    outputs = _outputs(sheet, feedback, force, is_class=bool(each))
    _check_main_names(main or [], is_command=bool(words and not sources))
    task = Task(name, skip or (), stdin, game, seed, main or ())
    kinds = task.exercise.kinds
    if stdin and not task.exercise.has_calculate:
        raise UsageError(f"--stdin is for three-card, not for {name}, which always reads its input")
    if cases:
        output.write_lines(case.input for kind in kinds for case in kind.cases)
        return DONE
    if not (words or each):
        example = f"poker check {name} Main.java"
        raise UsageError(f"give the program's source, as in {example}, or its command after --")
    with interrupted_by(*REQUESTS_TO_STOP):
        if each:
            with Runner(timeout, [each]) as runner:
                if not no_sandbox:
                    _require_sandbox(runner, each)
                return mark_class(each, words, task, outputs, runner, as_json=as_json)
        if sources:
            findings = _check_source(sources, task, timeout, no_sandbox)
        else:
            findings = _check_command(words, task, timeout)
    return _print_findings(findings, name, as_json)


def _require_sandbox(runner: Runner, download: Path) -> None:
    """Turn on the sandbox for a class, or raise an error if this machine has none."""
    if reason := runner.do(lambda: turn_on_sandbox(runner, [download])):
        fix = f"mark {WHERE_TO_FIND_A_SANDBOX}, or if you trust every program add --no-sandbox"
        raise UsageError(f"{reason}, so the class was not run: {fix}")


def _check_source(sources: list[Path], task: Task, timeout: float, no_sandbox: bool) -> Findings:
    folders = [path if os.path.isdir(path) else path.parent for path in sources]
    with Runner(timeout, folders) as runner, progress_bar(len(task.exercise.kinds)) as advance:
        why_unconfined = "--no-sandbox was given"
        if not no_sandbox:
            why_unconfined = runner.do(lambda: turn_on_sandbox(runner, folders))
        require_main_names(task.main_names, [sources], runner)
        progress = Progress(partial(_say_what_was_built, why_unconfined), advance)
        check = partial(check_source, sources, task, runner, progress)
        return runner.do(lambda: findings_of(check, task, runner))


def _check_command(words: list[str], task: Task, timeout: float) -> Findings:
    """Check the user's own command, which runs as typed."""
    with Runner(timeout) as runner, progress_bar(len(task.exercise.kinds)) as advance:
        check = partial(examine, Program(words, runner), task.exercise_for(None), advance)
        return runner.do(lambda: findings_of(check, task, runner))


def _print_findings(findings: Findings, exercise: str, as_json: bool) -> int:
    """Print one program's findings and return the status, or raise the error that stopped it."""
    error = findings.error
    is_finding = not error or isinstance(error, CompileError)
    if as_json and not isinstance(error, BlamelessError):
        output.write_lines([json_line(findings_json(exercise, findings))])
    elif is_finding:
        output.write_lines(findings_text(findings))
    if error and not is_finding:
        raise error
    return DONE if findings.passed else SOME_INVALID


def _outputs(sheet: Path | None, feedback: Path | None, force: bool, *, is_class: bool) -> Outputs:
    if (sheet or feedback) and not is_class:
        raise UsageError(f"{'--csv' if sheet else '--feedback'} is for a class: add --each")
    if force and not (sheet or feedback):
        raise UsageError("--force replaces the files of --csv and --feedback, but neither is given")
    return Outputs(sheet, feedback, force)


def _follow_two_dashes(words: list[str]) -> bool:
    """Return whether these words, and no others, follow --. Typer leaves that out of them."""
    return "--" in sys.argv and sys.argv[sys.argv.index("--") + 1 :] == words


def _are_source(words: list[str]) -> bool:
    """Return whether the words name a folder, a zip or source files."""
    if len(words) == 1 and (os.path.isdir(words[0]) or is_zip(Path(words[0]))):
        return True
    return all(language_of(word) and (" " not in word or os.path.exists(word)) for word in words)


def _not_source(exercise: str, words: list[str], each: Path | None) -> UsageError:
    """Return the error for words that may be meant as a command, but do not follow --."""
    if each:
        cause = f"--each takes its source from the class, and not from {quoted(' '.join(words))}"
        effect, given = "in a copy of each student's folder", ["--each", str(each)]
    else:
        cause = f"{quoted(' '.join(words))} is not a folder, a zip or source that can be built"
        effect, given = "with all of your rights and no sandbox", []
    line = " ".join(map(options.for_shell, ["poker", "check", exercise, *given, "--", *words]))
    return UsageError(f"{cause}, so nothing was run. To run it as a command, {effect}: {line}")


def _check_main_names(names: list[str], *, is_command: bool) -> None:
    if names and is_command:
        raise UsageError("--main chooses among source files, but a command is run as it is given")
    for name in names:
        if not language_of(name):
            raise UsageError(f"--main takes a source file such as Main.java, not {quoted(name)}")


def _say_what_was_built(why_unconfined: str, description: str) -> None:
    erase_bar()
    warning = f"; not confined, as {why_unconfined}" if why_unconfined else ""
    output.say([output.complaint(description + warning)])
