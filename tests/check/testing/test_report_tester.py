"""Reports that are not judged: each fails `ten-hands` alone, and says its real cause first."""

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.run.limits import Limit
from pokercli.check.run.process import Run
from pokercli.check.testing import examine
from pokercli.check.verdicts import first_to_fix
from tests.check.exercises.report.layouts import RIGHT
from tests.check.in_process import InProcess

LINES = RIGHT.splitlines()
NO_FILE = 'Traceback:\n  File "a.py", line 1\n    open("d")\nFileNotFoundError: d\n'


class Odd(InProcess):
    """A right program, but for the run that it gives on some decks."""

    def __init__(self, run, decks=None):
        super().__init__("report")
        self.odd_run, self.decks = run, decks

    def run(self, arguments=(), stdin=""):
        usual = super().run(arguments, stdin)
        return usual if self.decks and stdin.strip() not in self.decks else self.odd_run


def refusal(program, skipped=()):
    findings = examine(program, exercise_named("report", skipped))
    assert (findings.passed, findings.points, findings.kinds_with("ok")) == (False, None, [])
    if not skipped:
        assert findings.kinds_with("failed") == [first_to_fix(findings.verdicts)] == ["ten-hands"]
    return findings.why_no_points


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run(LINES), "it prints the same for every deck, so it does not read its deck"),
        (Run([]), "it prints nothing for any deck"),
        (Run([], NO_FILE, 1), "it stopped on an error (FileNotFoundError: d), and it prints"),
        (Run([], "", 0xC0000005), "it stopped on an error (Access violation), and"),
        (Run([], RIGHT), "it printed the answer on the error output"),
        (Run(LINES, hung=True), "it does not end: it may be waiting for more input"),
        (Run(LINES, flooded=True), "it prints too much to be read: it may be waiting"),
        (Run(LINES, exceeded=Limit.MEMORY), "it went past the limit of 1 GB"),
    ],
)
def test_the_real_cause_comes_first(run, words):
    assert refusal(Odd(run)).startswith(words)


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run(LINES, hung=True), "it does not end"),
        (Run(LINES + ["here"] * 10_000), "it prints too much"),
        (Run([x for x in LINES if x[0] == "C"]), "one hand has 50 card lines"),
        (Run(["\udcff", *LINES[6:]]), "bytes that are not UTF-8"),
    ],
)
def test_one_deck_that_cannot_be_read_leaves_all_unjudged(run, words):
    deck = exercise_named("report").kinds[-1].cases[-2].input
    assert words in refusal(Odd(run, [deck]))


def test_a_program_that_never_ends_is_started_once():
    refusal(program := Odd(Run([], hung=True)))
    assert len(program.starts) == 1


def test_testing_stops_after_a_dozen_timeouts():
    decks = [case.input for kind in exercise_named("report").kinds for case in kind.cases]
    program = Odd(Run([], hung=True), decks[:-1])
    refusal(program)
    assert len(program.starts) < len(decks) / 2


def test_what_cannot_be_read_does_not_pass_when_ten_hands_is_skipped():
    assert "the same for every deck" in refusal(Odd(Run(LINES)), ["ten-hands"])


def test_a_deck_with_no_answer_line_is_read_like_the_programs_others():
    def with_debugging(given, lines):
        return ["looking for a flush", *lines]

    program = InProcess("report", '"High Card"', '""', edit=with_debugging)
    assert examine(program, exercise_named("report")).points == (50, 36, 5)
