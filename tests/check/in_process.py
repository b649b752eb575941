"""Solutions run in this process, since thousands of starts are slow."""

import io
from functools import partial
from pathlib import Path

from pokercli.check.exercises import exercise_named
from pokercli.check.run.process import Run
from pokercli.check.testing import examine

PROGRAMS = Path(__file__).parent / "programs"


class InProcess:
    """A solution in `programs/`, with some right text replaced, and its output passed to `edit`."""

    timeout = 5
    notes = ()

    def __init__(self, name, right="", wrong="", *, changes=(), edit=None, source=None):
        source = source or (PROGRAMS / f"{name.replace('-', '_')}.py").read_text()
        for old, new in [(right, wrong), *changes]:
            assert old in source
            source = source.replace(old, new)
        self.source = source
        self.code = compile(source, name, "exec")
        self.edit = edit
        self.starts = []

    def run(self, arguments=(), stdin=""):
        self.starts.append(stdin)
        output, errors = io.StringIO(), ""
        try:
            exec(self.code, names := {"__name__": "solution"})
            names["main"](arguments, io.StringIO(stdin), partial(print, file=output))
        except SystemExit:
            pass
        except Exception as error:
            errors = repr(error)
        lines = output.getvalue().splitlines()
        lines = self.edit(stdin.splitlines(), lines) if self.edit else lines
        return Run(lines, errors, status=int(bool(errors)))

    def advise(self, run):
        return ""

    def run_once(self, arguments=(), stdin=""):
        return self.run(arguments, stdin)


def verdicts_of(exercise, program):
    return examine(program, exercise._replace(source_kinds=())).verdicts


def graded(name, program, skipped=(), most=None, **options):
    """The verdicts, from at `most` so many cases of each kind, as the last can take long."""
    whole = exercise_named(name, skipped, **options)
    kinds = [kind._replace(cases=kind.cases[:most]) for kind in whole.kinds]
    return verdicts_of(whole._replace(kinds=kinds), program)


def kinds_with(verdicts, status):
    return [one.kind.name for one in verdicts if one.status == status]
