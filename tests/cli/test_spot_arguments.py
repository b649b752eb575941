"""`compare`, `equity` and `outs` read a spot in one way."""

import shlex

import pytest

from tests.support import answer, refusal

COMMANDS = ["compare", "equity", "outs"]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "spot",
    [
        "AhKh vs QsQd --board 2h7hQc",
        "AhKh QsQd board 2h 7h Qc",
        "AhKh 'QsQd board 2h7hQc'",
        "'AhKh vs QsQd board 2h7hQc'",
        "'AhKh | QsQd | Board: 2h7hQc'",
        "Ah Kh VS. Qs Qd board 2h7hQc",
        "--board 2h7hQc AhKh QsQd",
    ],
)
def test_ways_to_write_one_spot(command, spot):
    expected = answer(command, "AhKh", "QsQd", "--board", "2h7hQc")
    assert answer(command, *shlex.split(spot)) == expected


@pytest.mark.parametrize("command", [*COMMANDS, "rank"])
@pytest.mark.parametrize(
    ("boards", "message"),
    [
        ("--board 2h7hQc --board 2c3c4c", "--board is given 2 times"),
        ("board 2h7hQc --board 2c3c4c", "two boards"),
        ("--board 2h 7h Qc", "in quotes"),
        ("--board=2h7hQc 3h", "in quotes"),
    ],
)
def test_no_board_is_dropped(command, boards, message):
    assert message in refusal(command, "AhKh", *boards.split())


@pytest.mark.parametrize(
    ("arguments", "one", "other"),
    [
        (
            "equity AhKh QsQd --board 2h7hQc 3s4d",
            "AhKh vs QsQd vs 3s4d --board 2h7hQc",
            'AhKh vs QsQd --board "2h7hQc 3s4d"',
        ),
        (
            "compare --board=2h7hQc 3s4d AhKh QsQd",
            "3s4d vs AhKh vs QsQd --board 2h7hQc",
            'AhKh vs QsQd --board "2h7hQc 3s4d"',
        ),
        (
            "outs AhKh --board 2h7hQc --dead 2c 3h4s",
            "AhKh vs 3h4s --board 2h7hQc --dead 2c",
            'AhKh --board 2h7hQc --dead "2c 3h4s"',
        ),
        (
            "equity QQ+, AK JJ board 2h 7h Qc",
            "QQ+ vs AK vs JJ --board 2h7hQc",
            '"QQ+, AK" vs JJ --board 2h7hQc',
        ),
        (
            "equity AK QQ vs JJ --board 2h7hQc",
            '"AK QQ" vs JJ --board 2h7hQc',
            "AK vs QQ vs JJ --board 2h7hQc",
        ),
        ("equity AhKh,QsQd", '"AhKh,QsQd" vs random', "AhKh vs QsQd"),
        ("equity AKs,random", '"AKs,random" vs random', "AKs vs random"),
        (
            "equity AK;QQ,7s7d board 2h 7h Qc --dead 3c",
            '"AK;QQ,7s7d" vs random --board 2h7hQc --dead 3c',
            "AK vs QQ vs 7s7d --board 2h7hQc --dead 3c",
        ),
        (
            "equity AK, QQ --board 2h7hQc",
            "AK vs QQ --board 2h7hQc",
            '"AK, QQ" vs random --board 2h7hQc',
        ),
        (
            "equity AhKh,QsQd --opponents 2",
            '"AhKh,QsQd" vs random --opponents 1',
            "AhKh vs QsQd --opponents 2",
        ),
        (
            "rank AhKh 9c9d --game=omaha --board 2h7hQc 3s4d",
            '"AhKh 9c9d 3s4d" --board 2h7hQc',
            '"AhKh 9c9d" --board "2h7hQc 3s4d"',
        ),
    ],
)
def test_lost_quotes_are_refused_with_two_ways_that_work(arguments, one, other):
    command, *words = arguments.split()
    assert refusal(command, *words).endswith(f"write {one}, or else {other}")
    game = [word for word in words if word.startswith("--game")]
    assert answer(command, *game, *shlex.split(one)) != answer(command, *game, *shlex.split(other))


@pytest.mark.parametrize(
    ("arguments", "plainly"),
    [
        ("outs AhKh --board 2h7hQc 3h4s", "outs AhKh 3h4s --board 2h7hQc"),
        ("equity AhKh --board 2h7hQc3s QsQd", "equity AhKh QsQd --board 2h7hQc3s"),
        ("compare AhKh, QsQd --board 2h7hQc", "compare AhKh QsQd --board 2h7hQc"),
    ],
)
def test_words_with_one_reading_are_answered_with_no_note(arguments, plainly):
    assert answer(*arguments.split()) == answer(*plainly.split())


@pytest.mark.parametrize(
    "player",
    [
        "22+,A2s+",
        "AK,22-55",
        "AK,QQ:0.5",
        "[50]AK,QQ[/50]",
        "Ah,Kh",
        "AK,",
        "22,33,44,55,66,77,88,99,TT,JJ,QQ",
        "AhKh,QsQd --game omaha --trials 10",
    ],
)
def test_a_lone_argument_that_lists_no_players_faces_a_random_hand(player):
    words = [*player.split(), "--board", "2h7hQc3s4d"]
    assert answer("equity", *words) == answer("equity", words[0], "vs", "random", *words[1:])


def test_between_dividers_a_range_needs_no_quotes():
    board = ["--board", "2h7hQc"]
    assert answer("equity", "QQ+,", "AK", "vs", "JJ", *board) == answer(
        "equity", "QQ+, AK", "JJ", *board
    )


def test_a_files_name_is_not_split_and_its_hint_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("btn vs bb.txt", "btn-vs-board"):
        (tmp_path / name).write_text("QQ")
        hint = shlex.split(refusal("equity", "AKs", name).partition("write ")[2])[0].rstrip(",")
        assert "46.05%" in answer("equity", "AKs", "vs", hint)


def test_an_at_sign_that_touches_a_divider_is_no_traceback():
    assert "cannot read the file" in refusal("equity", "AK vs@missing")


@pytest.mark.parametrize(
    ("short", "game", "cards"),
    [
        ("plo", "omaha", "AhKh2c3c board 4d5d6s"),
        ("plo5", "omaha", "AhKh2c3c9d board 4d5d6s"),
        ("plo6", "omaha", "AhKh2c3c9dTd board 4d5d6s"),
        ("plo8", "omaha-hi-lo", "AhKh2c3c board 4d5d6s"),
        ("razz", "ace-to-five", "AhKh2c3c4d5d6s"),
    ],
)
def test_short_names_of_games(short, game, cards):
    assert answer("rank", cards, "--game", short) == answer("rank", cards, "--game", game)


def test_players_after_the_board_are_not_told_to_quote_it():
    assert "quotes" not in refusal("compare", "--board", "2h7hQc", "AhKh", "QsXd")
    assert "quotes" in refusal("compare", "--board", "2h", "7h", "Qc", "AhKh", "QsQd")
