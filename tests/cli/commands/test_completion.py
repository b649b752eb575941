import os
import shutil
import subprocess
from contextlib import contextmanager
from unittest import mock

import pytest

from pokercli.cli.app import COMMANDS
from tests.support import SCRIPTS, answer, environment, refusal, variables_set


def offered(line):
    words = line.split(" ")
    env = {
        "_POKER_COMPLETE": "complete_bash",
        "COMP_WORDS": line,
        "COMP_CWORD": str(len(words) - 1),
    }
    with variables_set(**env):
        return answer().split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("poker thr", "three-card"),
        ("poker report --al", "--align"),
        ("poker three-card --rules c", "casino"),
        ("poker rank --game om", "omaha omaha-hi-lo"),
        ("poker outs --game ", "holdem omaha short-deck"),
        ("poker check compare --skip thr", "three-of-a-kind three-of-a-kind-rank"),
        ("poker check compare --game holdem --skip two-s", "two-sets"),
        ("poker range AA --keep top-pair+,fl", "top-pair+,flush top-pair+,flush-draw"),
        ("poker deal --with ste", "steel-wheel"),
        ("poker rank A", "As Ah Ad Ac"),
        ("poker rank A♠ 1h a", "ad ac"),
        ("poker rank 10s10", "10s10h 10s10d 10s10c"),
        ("poker compare --board KsKh2c KdK", "KdKc"),
        ("poker equity AsAh QQ --board A", "Ad Ac"),
        ("poker equity AsAh --board Ad2c3c --dead A", "Ac"),
        ("poker rank As", "As"),
        ("poker rank As As", ""),
        ("poker three-card 1 2", ""),
        ("poker report sam", ""),  # Nothing, so that the shell offers files.
    ],
)
def test_tab(line, expected):
    assert offered(line) == expected.split()


def test_tab_after_an_equals_sign():
    words = "\n".join(["poker", "rank", "--game", "=", "sh"])
    env = {"_POKER_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": "4"}
    assert answer(env=env) == "short-deck\n"


def test_an_empty_word_offers_all_cards_not_yet_used():
    assert len(offered("poker rank As Kd ")) == 50


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_the_script_is_for_the_shell_named(shell):
    assert f"complete_{shell}" in answer("completion", shell, env={"SHELL": "/bin/sh"})


@contextmanager
def in_shell(shell, home):
    """Pretend that this shell started the command, for a user with this home folder."""
    with (
        variables_set(HOME=str(home), USERPROFILE=str(home)),
        mock.patch("pokercli.cli.shells._get_shell_name", return_value=shell),
    ):
        yield


@pytest.mark.parametrize("shell", ["powershell", "pwsh"])
def test_in_powershell_installing_only_prints_the_line_to_add(shell, tmp_path):
    with in_shell(shell, tmp_path):
        assert "poker completion powershell | " in answer("--install-completion")
    assert list(tmp_path.iterdir()) == []


def test_installing_in_an_unknown_shell_is_refused(tmp_path):
    with in_shell(None, tmp_path):
        assert "cannot tell which shell" in refusal("--install-completion")


def test_a_start_up_file_that_cannot_be_changed_is_reported(tmp_path):
    (tmp_path / ".bashrc").mkdir()
    with in_shell("bash", tmp_path):
        message = refusal("--install-completion")
    assert f"cannot install completion: {tmp_path / '.bashrc'}: " in message


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
def test_powershell_outlives_a_tab_with_no_candidates_and_changes_nothing_else(tmp_path):
    script = """
        function Get-State {
            (Get-PSReadLineKeyHandler -Chord Tab).Function
            if (Test-Path $PROFILE) { (Get-FileHash $PROFILE).Hash }
        }
        $before = "$(Get-State)"
        poker completion powershell | Out-String | Invoke-Expression
        $null = TabExpansion2 "poker rank zz" 13
        (TabExpansion2 "poker thr" 9).CompletionMatches.CompletionText
        poker three-card 1 2 3
        poker --install-completion
        $before -eq "$(Get-State)"
    """
    env = environment(HOME=str(tmp_path), PATH=SCRIPTS + os.pathsep + os.environ["PATH"])
    said = subprocess.check_output(["pwsh", "-NoProfile", "-Command", script], env=env, text=True)
    completed, score, _, line, is_unchanged = said.splitlines()
    assert (completed, score, is_unchanged) == ("three-card", "10", "True")
    assert line.startswith("poker completion powershell")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_h_is_help(command):
    assert answer(*command, "-h") == answer(*command, "--help")
