import re
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import pokercli
from pokercli import DECK, PokerError, equity, parse_cards
from pokercli.core.games import HOLDEM
from pokercli.odds.spots import ranges
from pokercli.odds.spots.spot import parse_player
from tests.support import cases, refusal


def parse_range(text):
    player = parse_player(text, HOLDEM)
    holes = player.holes or ranges.parse_weights(text, HOLDEM)
    return {hole: weight * ranges.ONE // player.scale for hole, weight in holes.items()}


@pytest.mark.parametrize("case", cases("ranges"), ids=lambda case: case["why"])
def test_cases(case):
    result = equity(case["players"], case["board"])
    assert (result.method, result.deals) == ("exact", pytest.approx(case["deals"], rel=1e-12))
    assert type(result.deals) is (int if "wide" in case["why"] else float)
    assert [player.wins for player in result.players] == pytest.approx(case["wins"], rel=1e-12)
    assert [player.ties for player in result.players] == pytest.approx(case["ties"], rel=1e-12)
    assert [player.equity for player in result.players] == pytest.approx(case["equity"])


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("77", 6),
        ("TT+", 30),
        ("AK", 16),
        ("AKs", 4),
        ("AKo", 12),
        ("KTo+", 36),
        ("AA,AA", 6),
        ("AK,AKs,AhKh", 16),
        ("random", 1326),
    ],
)
def test_sizes(text, size):
    assert len(parse_range(text)) == size


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        ("22-55", "22,33,44,55"),
        ("55-22", "22,33,44,55"),
        ("A5s-A2s", "A2s,A3s,A4s,A5s"),
        ("T9s-65s", "T9s,98s,87s,76s,65s"),
        ("86o-T8o", "86o,97o,T8o"),
        ("AQs+", "AQs,AKs"),
        ("J8+", "J8,J9,JT"),
        ("AK+", "AK"),
        ("KKo+,22O,44o-55,77-88o", "AA,KK,22,44,55,77,88"),
        (" ka , a10S", "AK,ATs"),
        ("A5-A2s KQ-JTs", "A2s-A5s,KQs,QJs,JTs"),
        ("22 - 33\nAh Kh, [Qs Js],", "22,33,AhKh,QsJs"),
        ("AA:1.0,KK:0,55", "AA,55"),
        ("77:1.0,66:0,55", "77,55"),
        ("AA:0,KK,QQ:0,22", "KK,22"),
        ("AA:0,75s", "75s"),
        ("ATo+,KJo+,QJo+", "ATo+,KJo+,QJo"),
        ("[50]JTs+,QJs+,KQs+,AKs[/50]", "[50]JTs-AKs[/50]"),
        ("Ah Kh: .5, 22:5e-1", "[50]AhKh 22[/50]"),
        ("AA,[12.5]KK,QQ[/12.5]JJ", "AA,KK:0.125,QQ:0.125,JJ"),
    ],
)
def test_terms(text, spelled_out):
    assert parse_range(text) == parse_range(spelled_out)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("T9s+", "T9s-AKs"),
        ("AA,AXs", '"AXs"'),
        ("AAs", '"AAs"'),
        ("AA-AK", '"AA-AK"'),
        ("A2s-A5o", '"A2s-A5o"'),
        ("T9s-64s", '"T9s-64s"'),
        ("22+-55", '"22+-55"'),
        ("AA,,KK", "empty term"),
        ("AA,KhKh", '"KhKh"'),
        ("AA,Kh", '"Kh"'),
        ("AA:0.5,QQ+", 'two weights, 0.5 in "AA" and 1 in "QQ+"'),
        ("AA:50", '"AA:50" needs a weight from 0 to 1'),
        ("AA:-1", '"AA:-1"'),
        ("AA:nan", '"AA:nan"'),
        ("AA:", '"AA:"'),
        ("AA:0", "above 0"),
        *(
            (text, "write AA:0.75")
            for text in ("AA:0,75", "AA : 0 , 75", "'AA':'0,75'|", "KK;AA:0,75")
        ),
        ("AA:0,33", "write AA:0.33"),
        ("77,66:0,55", "write 66:0.55"),
        ("AA:1,A5s:0,55", "write A5s:0.55"),
        ("66:0,55,44:0,33", "write 66:0.55"),
        ("AA:1e-30", "20 decimal places"),
        ("AKo:0.5,KQo,QJo+", "QJo-AKo"),
        ("[50]AA", "put [/50]"),
        ("[50]AA[/25]", '"[/25]" closes no mark'),
        ("[50]AA,[25]KK[/25][/50]", "not closed"),
        ("AA[/50]", "closes no mark"),
        ("[150]AA[/150]", "from 0 to 100"),
        ("[50]AA:0.5[/50]", "give one"),
        ("QQ@50", "QQ:0.5"),
        ("15%", '"15%"'),
        ("@btn.txt", "give a pathlib.Path"),
    ],
)
def test_a_bad_term_is_named(text, message):
    with pytest.raises(PokerError, match=re.escape(message)):
        parse_range(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_range_in_a_file(encoding, tmp_path):
    path = tmp_path / "btn-vs-bb.txt"
    path.write_text("# Opens, 15%\r\nAA,,\r\n\r\nAhKh\r\nQsJs:0.5 # mixed", encoding)
    assert parse_range(path) == parse_range("AA,AhKh,QsJs:0.5")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"AA\xa0KK", "UTF-8"), (b"", "no hand"), (b"AA," * 400_000, "1 MiB")],
    ids=range(3),
)
def test_a_bad_range_file_is_named(data, message, tmp_path):
    (tmp_path / "range").write_bytes(data)
    with pytest.raises(PokerError, match=f"range(:1)?: .*{message}"):
        parse_range(tmp_path / "range")


def test_cards_alone_are_one_hand():
    with pytest.raises(PokerError, match="put commas"):
        equity(["AA", "QsQd JsJd"])


@pytest.mark.parametrize("fault", ["AXs", "KK:2", "KK:0,5", "AA:0.5", "[50]KK", "T9s+", "caf\xe9"])
def test_an_error_in_a_file_has_its_line_and_the_end_of_its_path(fault, tmp_path):
    (folder := tmp_path / ("long" * 25)).mkdir()
    (folder / "r.txt").write_bytes(f"# note\nAA\n\n{fault}\nQQ".encode("cp1252"))
    with pytest.raises(PokerError, match=r"^@\.\.\..{80,}long.r\.txt:4: "):
        parse_range(folder / "r.txt")


def test_weights_too_small_to_multiply_are_refused():
    players = [f"{rank}c{rank}d:0.00000000000000000001e-19" for rank in "23456789TJ"]
    with pytest.raises(PokerError, match="too small"):
        equity(players, "AhKhQh2s3s")


def test_a_parsed_range_is_checked_again_after_a_change():
    weights, spot = pokercli.parse_range("AA,KK"), {"board": "2h7hQc", "trials": 200}
    assert equity([weights, "JJ"], **spot).players[0].hand == "AA,KK"
    aces = parse_cards("As Ah")
    del weights[aces]
    assert equity([weights, "JJ"], **spot).players[0].hand == "AsAd,AsAc,AhAd,AhAc,AdAc,KK"
    for weight, message in [(2, "from 0 to 1"), ([], "is list"), (Decimal(1), "is Decimal")]:
        weights[aces] = 1.0
        equity([weights, "JJ"], **spot)
        weights[aces] = weight
        with pytest.raises(PokerError, match=message):
            equity([weights, "JJ"], **spot)


def test_a_mapping_that_was_read_is_still_checked_for_another_game_or_type():
    weights = {parse_cards("Ah 2h"): 1}
    assert equity([weights], trials=9).players[0].hand == "Ah2h"
    with pytest.raises(PokerError, match="not in the deck"):
        equity([weights], game="short-deck")
    with pytest.raises(PokerError, match="not tuple"):
        equity([{((14, 2), (2, 2)): 1}])


@pytest.mark.parametrize("seed", range(4))
def test_a_mapping_gives_the_answer_of_its_text(seed):
    random = Random(seed)
    weights = {
        hole: random.choice([0, 1, 0.5, Fraction(1, 3), random.random(), random.random() / 1e6])
        for hole in random.sample(list(combinations(DECK, 2)), 60)
    }
    text = ",".join(f"{one}{other}:{float(weight)}" for (one, other), weight in weights.items())
    assert pokercli.parse_range(weights) == pokercli.parse_range(text)
    by_mapping, by_text = (equity(["JhTh", one], "2h7hQc3d") for one in (weights, text))
    assert (by_mapping.deals, by_mapping.players[0]) == (by_text.deals, by_text.players[0])


def test_a_pipe_has_the_limit_of_a_file():
    assert "1 MiB" in refusal("range", "@-", stdin="AA," * 400_000)
