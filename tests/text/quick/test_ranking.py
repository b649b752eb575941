import json
from random import Random

import pytest

from pokercli import PokerError, evaluate
from pokercli.core.fields import Field
from pokercli.core.games import HOLDEM
from pokercli.core.ranking import RANKING_FIELDS
from pokercli.rank import RankJob
from tests.support import answer, mutated, rich_sample

JOB = RankJob(HOLDEM, ())


def common_lines(block, form="plain"):
    return JOB.shortcut(form)(block)


def slow_line(text):
    try:
        ranking = evaluate(text)
    except PokerError:
        return None
    best = " ".join(map(str, ranking.best))
    return f"{ranking.category}\t{best}\t{ranking.description}\t{ranking.place}"


def test_a_new_field_may_depend_on_suits(monkeypatch):
    suits = Field("suits", lambda ranking: len({card.suit for card in ranking.cards}))
    monkeypatch.setattr("pokercli.rank.RANKING_FIELDS", [*RANKING_FIELDS, suits])
    lines = answer("rank", stdin="As Ks 7s 3s 2h\nAs Kh 7d 3s 2h\n").splitlines()
    assert [line.split("\t")[-1] for line in lines] == ["2", "3"]


@pytest.mark.parametrize("sizes", [[5], [7], [4, 5, 6, 7, 8]])
def test_the_fast_path_agrees_with_the_general_parser(sizes):
    random = Random(1)
    lines = []
    for _ in range(3000):
        line = random.choice([" ", ",", ", ", '";"']).join(
            rich_sample(random, random.choice(sizes))
        )
        line = line.replace(*random.choice([("T", "10"), ("A", "1"), ("K", "13"), ("s", "♠")]))
        lines.append(mutated(random, line, "01AKsc ,[♠é|") if random.random() < 0.4 else line)
    block = "\n".join([*lines, ""]).encode()
    hands = common_lines(block)
    for line, as_json in zip(lines, common_lines(block, "json"), strict=True):
        assert not as_json or as_json == json.dumps(evaluate(line).to_dict())
    assert 1000 < sum(map(bool, hands)) < len(lines)
    for line, hand in zip(lines, hands, strict=True):
        expected = slow_line(line)
        if hand:
            assert hand == expected
        if expected:
            assert JOB.line(JOB.read(line)) == expected


def test_a_block_of_equally_long_lines_takes_the_fast_path_too():
    hands = common_lines(b"9h 2c Kd 9s 2d\nAs As Kd 7c 2h\n")
    assert hands[0] == "Two pair\t9S 9H 2D 2C KD\tNines and Twos, King kicker\t3085"
    assert hands[1] is None
