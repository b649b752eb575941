"""The fast path of `rank --columns`."""

from random import Random
from unittest import mock

import pytest

from pokercli.text.quick.table import quick_rows
from tests.support import mutated, poker, rich_sample


@pytest.mark.parametrize("summary", [[], ["--summary"]])
@pytest.mark.parametrize("separator", ",;\t")
def test_the_quick_way_through_a_table_is_the_plain_one(separator, summary):
    random = Random(separator)
    lines = [separator.join(["id", "a", "note", "b"])]
    for number in range(400):
        cards = rich_sample(random, random.choice([4, 5, 5, 6, 7]))
        note = random.choice(["", "é", "50%", "a b", "=1", "{cards}"])
        line = separator.join([str(number), " ".join(cards[:2]), note, " ".join(cards[2:])])
        lines.append(mutated(random, line, ',;\t"# \n1Ts♠') if number % 3 else line)
    arguments, data = ["rank", "--columns", "b,a", *summary], "\n".join(lines)
    answered = []

    def counting(*table_and_job, **options):
        quick = quick_rows(*table_and_job, **options)
        return lambda lines: answered.extend(found := quick(lines)) or found

    with mock.patch("pokercli.text.quick.table.quick_rows", counting):
        quick = poker(*arguments, stdin=data)
    with mock.patch("pokercli.text.quick.table.quick_rows", return_value=None):
        plain = poker(*arguments, stdin=data)
    assert (quick.stdout, quick.stderr, len(answered) > 100) == (plain.stdout, plain.stderr, True)
