"""Solutions with one fault each. They run in this process, since thousands of starts are slow."""

# A fault reads best on one line.
# ruff: noqa: E501

from itertools import permutations

import pytest

from pokercli.check.exercises import exercise_named
from pokercli.check.output import findings_text
from pokercli.check.verdicts import Findings
from tests.check.in_process import InProcess, graded, kinds_with, verdicts_of

# The kind that has to fail, the right text, and what takes its place.
NORMALIZE = [
    ("ten-as-t", '"T": 10, ', ""),
    ("ten", "NAMES = {", 'NAMES = {10: "T", '),
    ("ten", "sorted(cards)", "sorted(cards, key=lambda c: (1 if c[0] == 10 else c[0], c[1]))"),
    ("ace", "sorted(cards)", "sorted(cards, key=lambda c: (c[0] % 14, c[1]))"),
    ("ace-as-1", '"1": 14, ', ""),
    ("faces-as-numbers", "range(2, 14)", "range(2, 13)"),
    ("faces", '12: "Q", 13: "K"', '12: "K", 13: "Q"'),
    ("rank-order", "sorted(cards)", "cards"),
    ("suit-order", "sorted(cards)", "sorted(cards, key=lambda c: c[0])"),
    ("suit-order", "sorted(cards)", "sorted(cards, key=lambda c: (c[0], 'CHDS'.index(c[1])))"),
    ("slashes", '"-/ "', '"- "'),
    ("lower-case-ranks", "word.upper()", "word[:-1] + word[-1:].upper()"),
    ("lower-case-suits", "word.upper()", "word"),
    ("empty-line", "print(answer(line))", "line and print(answer(line))"),
    ("empty-line", "print(answer(line))", "print(answer(line)) if line else sys.exit()"),
    ("empty-line", "print(answer(line))", 'print(answer(line) if line else "")'),
    ("empty-line", "in stdin:", 'in stdin.read().rstrip("\\n").split("\\n"):'),
    ("outer-spaces", 'rstrip("\\n")', "strip()"),
    ("invalid-echo", 'rstrip("\\n")', 'rstrip("\\n").upper()'),
    ("invalid-echo", 'rstrip("\\n")', 'rstrip("\\n").lower()'),
    ("invalid-echo", '"Invalid: " + line', '"Invalid:" + line'),
    ("repeated-card", " or len(set(cards)) < len(cards)", ""),
    ("repeated-card", "len(set(cards)) < len(cards)", "any(cards[i] == cards[i + 1] for i in range(4))"),
    ("two-spellings", "len(set(cards))", "len({word.upper() for word in words})"),
    ("too-many-cards", "len(cards) != 5", "len(cards) < 5"),
    ("too-many-cards", "!= 5 or None in cards or len(set(cards)) < len(cards)", "< 5 or None in cards or len(set(cards)) != 5"),
    ("too-few-cards", "len(cards) != 5", "len(cards) > 5"),
    ("mixed-separators", "    separators = [", '    line = line if line.count("/") > 3 or not line.count("-") else line.replace("/", "-")\n    separators = ['),
    ("doubled-separator", "line.split(separators[0])", "line.replace(separators[0] * 2, separators[0]).split(separators[0])"),
    ("outer-separator", "line.split(separators[0])", "line.rstrip(separators[0]).split(separators[0])"),
    ("other-separator", '"-/ "', '"-/ ."'),
    ("rank-zero", "range(2, 14)", "range(0, 14)"),
    ("rank-too-high", "range(2, 14)", "range(2, 15)"),
    ("rank-too-high", '"J": 11', '"J": 11, "21": 11'),
    ("leading-zero", "word[:-1], ", 'word[:-1].lstrip("0"), '),
    ("signed-rank", "word[:-1], ", 'word[:-1].lstrip("+"), '),
    ("bad-suit", '"H", "S"]', '"H", "S", "|"]'),
    ("bad-suit", "    if rank not in", "    assert not (rank and suit.isdigit() and len(word) < 4)\n    if rank not in"),
    ("bad-rank", '"J": 11', '"J": 11, "X": 10'),
    ("huge-rank", "    if rank not in", "    assert not rank.isdigit() or int(rank) < 2**31\n    if rank not in"),
    ("extra-characters", "word.upper()", 'word.upper().replace("SS", "S")'),
    ("long-line", 'rstrip("\\n")', 'rstrip("\\n")[:80]'),
]  # fmt: skip
WRAPS = "any(sorted((x + k) % 13 for x in r) == [0, 1, 2, 3, 4] for k in range(13))"
REPORT = [
    ("wheel", "r[4] - r[0] == 4)", "r[4] - r[0] == 4 and r[0])"),
    ("ace-high-straight", " or broadway", ""),
    ("wrap-around", " or broadway", f" or {WRAPS}"),
    ("wrap-around", " or broadway", " or broadway or r == [0, 1, 10, 11, 12]"),
    ("suited-wheel", "flush and broadway", "flush and straight and r[0] == 0"),
    ("king-high-straight-flush", "flush and broadway", "flush and straight and r[4] == 12"),
    ("royal-flush", "flush and broadway", "flush and broadway and suits[0] == 0"),
    ("straight-flush", "if flush and straight", "if flush and straight and r[0] != 4"),
    ("straight", "    if straight:", "    if straight and r[0] != 8:"),
    ("flush", "len(set(suits)) == 1", "False"),
    ("flush", "    if flush:", "    if flush and suits[0] != 3:"),
    *(("near-flush", "set(suits)", f"set(suits[:{at}] + suits[{at + 1}:])") for at in range(5)),
    ("near-flush", "set(suits)", "set(sorted(suits)[:4])"),
    ("near-flush", "set(suits)", "{suit // 2 for suit in suits}"),
    ("near-straight", "r[4] - r[0] == 4", "r[3] - r[0] == 3"),
    ("near-straight", "r[4] - r[0] == 4", "r[4] - r[1] == 3"),
    ("near-straight", "r == [0, 9, 10, 11, 12]", "r[0] == 0 and r[2:] == [10, 11, 12] and len(set(r)) == 5"),
    ("paired-run", "len(set(r)) == 5 and ", ""),
    ("four-of-a-kind", "r[0] == r[3] or ", ""),
    ("four-of-a-kind", " or r[1] == r[4]", ""),
    ("full-house", " or (r[0] == r[1] and r[2] == r[4])", ""),
    ("three-of-a-kind", " or r[1] == r[3]", ""),
    ("three-of-a-kind", "if r[0] == r[2] or r[1]", "if r[0] == r[2] != 0 or r[1]"),
    ("two-pair", "[pairs]", "[pairs - (pairs == 2 and r[1] != r[2] != r[3])]"),
    ("pair", "[pairs]", "[pairs - (pairs == 1 and r[3] == r[4])]"),
    ("suit-names", '"Clubs", "Diamonds"', '"Diamonds", "Clubs"'),
    ("rank-names", '"Q", "K"', '"K", "Q"'),
]  # fmt: skip
RUN = "b == a + 1 and c == b + 1"
THREE_CARD = [
    ("king", "(card - 1) % 13", "card % 13"),
    ("king", "(card - 1)", "card"),
    ("ace", "(card - 1) % 13", "(card - 2) % 13"),
    ("suit-borders", "(card - 1) // 13", "card // 13"),
    ("suit-borders", "(card - 1) // 13", "(card > 13) + (card > 27) + (card > 39)"),
    ("suit-borders", "(card - 1) // 13", "(card > 13) + (card > 26) + (card > 38)"),
    ("queen-king-ace", RUN, f"{RUN} or (a, b, c) == (0, 11, 12)"),
    ("king-ace-two", RUN, f"{RUN} or (a, b, c) == (0, 1, 12)"),
    ("card-order", "sorted((card", "list((card"),
    ("card-order", "sorted((card - 1) % 13 for card in cards)", "((card - 1) % 13 for card in sorted(cards))"),
    ("numbers-in-a-row", "if flush and straight", "if flush and straight or max(cards) - min(cards) == 2"),
    ("near-straight", RUN, "c - a == 2"),
    ("two-of-a-suit", " == suits[2]", ""),
    ("two-of-a-suit", " == suits[1]", ""),
    ("pair", " or b == c", ""),
    ("flush", "return 5", "return 4"),
    ("straight", "    if straight", "    if straight and a != 9"),
    ("three-of-a-kind", "return 8", "return 7"),
    ("straight-flush", "return 10", "return 7"),
    ("first-and-last", "card > 52", "card >= 52"),
    ("first-and-last", "card < 1", "card <= 1"),
    ("below-1", "card < 1", "card < 0"),
    ("above-52", "card > 52", "card > 53"),
    ("above-52", "52 for card in cards", "52 for card in cards[:2]"),
]  # fmt: skip
FAULTS = {"normalize": NORMALIZE, "report": REPORT, "three-card": THREE_CARD}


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


@pytest.mark.slow
def test_stdin_gives_every_ordered_hand_once():
    hands = [tuple(map(int, case.input.split())) for case in all_cases("three-card", stdin=True)]
    assert all(len(set(hand)) == 3 for hand in hands)
    cards = [hand for hand in hands if min(hand) > 0 and max(hand) < 53]
    assert sorted(cards) == list(permutations(range(1, 53), 3))
    assert len(hands) > len(cards)


@pytest.mark.slow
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
