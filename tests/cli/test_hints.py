"""A hint never leads to a second error or to another spot."""

import os
import shlex
import subprocess

import pytest

from tests.support import SCRIPTS, answer, environment, needs, poker, posix_only, refusal, write

OMAHA, RANGE = "for Omaha, add --game omaha", "for a range, put commas between its hands"
BOARD = "for the board, use --board"
ONE_RANGE = (
    "put a range or a list in quotes, a board after --board, and another range after --against"
)
AS_FILE = 'for a range write "@a.txt", and for a file of spots use --file a.txt'
FLOP = "--board 2h7hQc"
VS = f"with each board or range in quotes and vs between players: AhKh vs QsQd vs JcJd {FLOP}"
# A faulty command, and every hint that it gets, each with the command that follows it.
HINTS = {
    "equity AhKh vs QsQd 2h7hQc": {BOARD: f"equity AhKh vs QsQd {FLOP}"},
    "equity AK vs QQ 2h7hQc": {BOARD: f"equity AK vs QQ {FLOP}"},
    "equity AhKh QsQd 2h7hQc": {BOARD: "equity AhKh QsQd --board 2H7HQC"},
    f"equity AhKh QsQd 2c3c4c {FLOP}": {},
    f"equity AhKh2c3c QsQd4d5d {FLOP}": {
        OMAHA: f"equity AhKh2c3c QsQd4d5d {FLOP} --game omaha",
        RANGE: f"equity AhKh,2c3c QsQd,4d5d {FLOP}",
    },
    f"equity AhKh vs QsQd JcJd {FLOP}": {
        RANGE: f"equity AhKh vs QsQd,JcJd {FLOP}",
        VS: f"equity AhKh vs QsQd vs JcJd {FLOP}",
    },
    f"equity AhKh a.txt {FLOP}": {AS_FILE: f"equity AhKh @a.txt {FLOP}"},
    "outs AhKh 2h7hQc3s": {BOARD: "outs AhKh --board 2H7HQC3S"},
    f"outs AhKh2c3c {FLOP}": {OMAHA: f"outs AhKh2c3c {FLOP} --game omaha"},
    f"outs AhKh2c3c QsQd {FLOP}": {},
    f"compare AhKh2c3c QsQd {FLOP}": {},
    "range AhKhQsQd": {RANGE: "range AhKh,QsQd"},
    "range AhKh2h7hQc": {BOARD: f"range AhKh {FLOP}"},
    "range AA 2h7hQc": {ONE_RANGE: f"range AA {FLOP}"},
    "range QQ+, AK": {ONE_RANGE: "range 'QQ+, AK'"},
    "range @btn vs bb": {ONE_RANGE: "range '@btn vs bb'"},
    "range AA vs KK 2h7hQc": {ONE_RANGE: f"range AA --against KK {FLOP}"},
    f"range AA {FLOP} --keep overpair+, gutshot": {
        ONE_RANGE: f"range AA {FLOP} --keep 'overpair+, gutshot'"
    },
}


@pytest.fixture(autouse=True)
def _range_files(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"a.txt": "QQ+", "b.txt": "AK", "btn vs bb": "AK"}))


@pytest.mark.parametrize("command", HINTS)
def test_each_hint_leads_to_an_answer(command):
    message = refusal(*shlex.split(command))
    _, *hints = message.replace("one range: ", "; ").replace("not cards: ", "; ").split("; ")
    assert hints == list(HINTS[command])
    for fixed in HINTS[command].values():
        assert answer(*shlex.split(fixed))


def test_every_file_is_named_at_once():
    assert '"@a.txt" and "@b.txt"' in refusal("range", "a.txt", "--against", "b.txt")
    assert "--file a.txt --file b.txt" in refusal("rank", "a.txt", "b.txt")


@pytest.mark.parametrize("text", ["100:66,AKs", "50:AA", "75:66"])
def test_a_percentage_before_its_hands_is_not_taken_for_a_weight(text):
    assert "needs a weight from 0 to 1: write it after its term" in refusal("range", text)


def test_the_hints_for_a_line_of_a_file():
    def hint(line, *options):
        return poker("equity", "--file", "-", *options, stdin=line).stderr.decode()

    assert "put the word board before it" in hint("AhKh vs QsQd 2h7hQc")
    assert "vs random in place of one opponent" in hint("AA,KK", "--opponents", "2")


@pytest.mark.parametrize(
    ("command", "games"),
    [
        ("equity AhKh", "holdem, omaha, short-deck or omaha-hi-lo"),
        ("outs AhKh", "holdem, omaha or short-deck"),
        ("range AA", "holdem or short-deck"),
    ],
)
def test_a_wrong_game_is_told_only_of_the_games_that_the_command_plays(command, games):
    message = refusal(*command.split(), "--game", "stud")
    assert message == f'poker: "stud" is not a game: choose {games}'


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("normalize 6s/3d/8h/4c/2s", "echo 6s/3d/8h/4c/2s| poker normalize"),
        ("normalize 6s 3d 8h 4c 2s", "6s 3d 8h 4c 2s"),
        ("normalize 6s 3d 8h 4c Ada's", "run poker normalize, and then type 6s 3d 8h 4c Ada's"),
        ("normalize 6s 3d 8h 4c 2s\\c", "run poker normalize, and then type 6s 3d 8h 4c 2s\\c"),
        ("report 10 36 23 49 6", "poker report --partial"),
        ("report -- -1 2 3 4 5", "would not do there either: -1 is out of range"),
        ("report 10 36 23", "would not do there either: found 3 numbers"),
        ("equity AhKh QsQd 2h7hQc", "--board"),
    ],
)
def test_what_people_type_is_shown_its_fix(arguments, fix):
    assert fix in refusal(*arguments.split())


@posix_only
@pytest.mark.parametrize(
    "shell", [pytest.param(name, marks=needs(name)) for name in ("bash", "zsh", "fish")]
)
@pytest.mark.parametrize(
    "line", ["6s-3d/KC 13S Ad", "6s//3d/8h/4c/2s/", ' 6s 3d 8h; "$HOME" `date` * !!']
)
def test_the_hint_of_normalize_gives_it_the_very_same_line(shell, line, tmp_path):
    hint = refusal("normalize", line).partition("reads stdin: ")[2]
    env = environment(HOME=str(tmp_path), PATH=SCRIPTS + os.pathsep + os.environ["PATH"])
    assert subprocess.check_output([shell, "-c", hint], env=env, text=True) == f"Invalid: {line}\n"
