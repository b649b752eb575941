"""Solutions with one fault each. They run in this process, since thousands of starts are slow."""

from itertools import permutations

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.output import findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, kinds_with, verdicts_of
from tests.check.planted import FAULTS

pytestmark = pytest.mark.slow

THREE_CARD = FAULTS["three-card"]


def marks(name, right="", wrong="", skipped=()):
    whole = exercise_named(name, skipped)
    # Most of the time would go on the last kind, which only tries the others again.
    *kinds, mixed = whole.kinds
    kinds.append(mixed._replace(cases=mixed.cases[: len(mixed.cases) // 8]))
    return verdicts_of(whole._replace(kinds=kinds), InProcess(name, right, wrong))


def failures(*arguments, **options):
    return {one.kind.name: one for one in marks(*arguments, **options) if one.failed}


@pytest.mark.parametrize(("name", "most"), [("normalize", 5), ("report", 80), ("three-card", 300)])
def test_a_right_program_passes_in_few_starts(name, most):
    program = InProcess(name)
    assert {one.status for one in verdicts_of(exercise_named(name), program)} == {"ok"}
    assert len(program.starts) <= most
    assert all(case.input.isascii() and case.input.isprintable() for case in all_cases(name))


def all_cases(name, **options):
    return [case for kind in exercise_named(name, (), **options).kinds for case in kind.cases]


@pytest.mark.parametrize(
    ("name", "kind", "right", "wrong"),
    [
        pytest.param(name, *fault, id=f"{name}-{fault[0]}")
        for name, faults in FAULTS.items()
        for fault in faults
    ],
)
def test_a_narrow_fault_fails_its_own_kind_and_at_most_two_more(name, kind, right, wrong):
    failed = failures(name, right, wrong)
    assert kind in failed
    assert len(failed) <= 3, list(failed)
    example = failed[kind].example
    assert example.got != example.case.expected
    assert example.problem


def test_stdin_gives_every_ordered_hand_once():
    hands = [tuple(map(int, case.input.split())) for case in all_cases("three-card", stdin=True)]
    assert all(len(set(hand)) == 3 for hand in hands)
    cards = [hand for hand in hands if min(hand) > 0 and max(hand) < 53]
    assert sorted(cards) == list(permutations(range(1, 53), 3))
    assert len(hands) > len(cards)


def test_one_lost_answer_among_thousands_is_traced_to_its_line():
    *_, mixed = exercise_named("three-card", stdin=True).kinds
    lost = mixed.cases[12_345].input  # Any hand will do that is deep among those tried.
    program = InProcess("three-card", "print(calc", f"words != {lost.split()} and print(calc")
    results = graded("three-card", program, most=20_000, stdin=True)
    (only,) = [one for one in results if one.failed]
    assert (only.failed, only.example.case.input, only.example.got) == (1, lost, "")


def test_an_extra_line_is_blamed_on_its_own_input():
    wrong = 'print(answer(line)); line == "HELLO" and print("Oops")'
    failed = failures("normalize", "print(answer(line))", wrong)["not-cards"]
    assert (failed.failed, failed.example.got) == (1, "Invalid: HELLO\nOops")


def test_a_program_that_reads_one_line_is_shown_two():
    example = failures("normalize", "in stdin:", "in list(stdin)[:1]:")["plain"].example
    assert (example.case.input.count("\n"), example.got.count("\n")) == (1, 0)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("normalize", "ten-as-t"),
        ("normalize", "invalid-echo"),
        ("normalize", "leading-zero"),
        ("normalize", "empty-line"),
        ("report", "wrap-around"),
        ("report", "suit-names"),
        ("three-card", "queen-king-ace"),
    ],
)
def test_a_skipped_kind_is_left_out_of_every_other_too(name, kind):
    _, right, wrong = next(fault for fault in FAULTS[name] if fault[0] == kind)
    assert not failures(name, right, wrong, (kind,))


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ('"Hand: " + answer(line)', '"Hand: " comes before the answer'),
        ('answer(line).replace(" ", "\\t")', "column 3 has a tab in place of a space"),
        ('answer(line).replace("C", "\u0421")', "cyrillic capital letter es"),
        ('"\\x1b[1m" + answer(line)', "\\x1b[1m"),
    ],
)
def test_a_fault_in_every_line_is_named_and_the_rest_kept_short(printed, shown):
    text = findings_text(Findings(marks("normalize", "print(answer(line))", f"print({printed})")))
    assert shown in "\n".join(text)
    assert all(line.isprintable() for line in text)
    assert text[-1].endswith("Fix plain first.")
    assert sum(line.lstrip().startswith("input") for line in text) == 1


@pytest.mark.parametrize("name", FAULTS)
def test_a_seed_draws_other_cases_of_the_same_kinds(name):
    usual, drawn = exercise_named(name).kinds, exercise_named(name, seed=1).kinds
    assert [kind.name for kind in drawn] == [kind.name for kind in usual]
    seen = {case.input for case in all_cases(name)}
    with_new_cases = [kind for kind in drawn if not seen.issuperset(c.input for c in kind.cases)]
    assert len(with_new_cases) > 0.7 * len(drawn)
    assert {one.status for one in graded(name, InProcess(name), seed=1)} == {"ok"}


@pytest.mark.parametrize(("kind", "right", "wrong"), THREE_CARD, ids=[one[0] for one in THREE_CARD])
def test_drawn_hands_of_three_catch_as_much(kind, right, wrong):
    verdicts = graded("three-card", InProcess("three-card", right, wrong), seed=1)
    assert kind in kinds_with(verdicts, "failed")
