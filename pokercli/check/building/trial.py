"""Telling a broken machine from a broken submission, by trying a trivial program."""

from functools import cache

from pokercli.check.building.builder import LANGUAGES, Main, build
from pokercli.check.building.folder import BuildFolder, CompileError
from pokercli.check.building.language import Language, NoMainError
from pokercli.check.model import Name
from pokercli.check.run.errors import NO_SANDBOX, StartError, ToolError
from pokercli.check.run.folders import scratch_folder
from pokercli.check.run.machine import require_programs_can_start
from pokercli.check.run.runner import Runner
from pokercli.check.submission.files import Submission
from pokercli.check.submission.source import SUFFIXES
from pokercli.core.wording import one_line


def trial_error(language: Language, runner: Runner) -> ToolError | None:
    """Build and run a trivial program. If that fails, return an error that says what is to blame.

    That is the temporary folder, or the sandbox if the program works outside it, or the tools.
    """
    complaint = _complaint(language, runner)
    if not complaint:
        return None
    require_programs_can_start(runner.scratch)
    if runner.sandbox_version:
        with Runner(runner.timeout) as unconfined:
            if not _complaint(language, unconfined):
                cause = f"the tools for {language.name} work only outside the sandbox"
                return ToolError(cause, hint=NO_SANDBOX)
    return ToolError(f"the tools for {language.name} fail on a trivial program: {complaint}")


_remembered_trial_error = cache(trial_error)


def require_working_tools(language: Language, runner: Runner) -> None:
    """Raise `ToolError` unless a trivial program in a language works. Each is tried only once."""
    # The variants of Java share their tools, so the plain language stands for them all.
    if error := _remembered_trial_error(LANGUAGES[language.name], runner):
        raise error


def _complaint(language: Language, runner: Runner) -> str:
    """Return what the tools say if they fail on a trivial program, or nothing if they work."""
    with scratch_folder(runner.scratch) as scratch:
        main = Name(f"Ok{SUFFIXES[language.name][0]}")
        (scratch / main).write_text(language.trivial_program)
        folder = BuildFolder(Submission({main: scratch / main}), scratch, runner)
        try:
            program = build(folder, Main(main, language))
            program.timeout = folder.timeout  # However short --timeout is, the tools may work.
            run = program.run()
            if "ok" in run.lines:
                return ""
            lines = [*run.stderr.split("\n"), *run.lines]
        except CompileError as error:
            lines = list(error.details) or [error.cause]
        except (StartError, NoMainError) as error:
            lines = [str(error)]
    unindented = [line for line in lines if line[:1].strip()]  # That leaves out a stack trace.
    return one_line(" ".join(unindented)) or "it printed nothing"
