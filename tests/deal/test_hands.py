from pokercli import normalize_line
from pokercli.core.chance import Chance
from pokercli.deal.hands import clean_line, messy_line

TO_SPACES = str.maketrans("-/–", "   ")


def test_clean_lines_are_already_standard():
    chance = Chance(1)
    for _ in range(200):
        assert normalize_line(line := clean_line(chance)) == line


def test_messy_lines_use_every_spelling_and_a_third_are_invalid():
    chance = Chance(1)
    lines = [messy_line(chance) for _ in range(6000)]
    valid = [line for line in lines if not normalize_line(line).startswith("Invalid")]
    assert 0.64 < len(valid) / len(lines) < 0.69
    words = {word for line in valid for word in line.translate(TO_SPACES).split()}
    assert len(words) == (13 + 2 * 5) * 8
    assert set("-/ –") < set("".join(valid))
