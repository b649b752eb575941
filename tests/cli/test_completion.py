import shutil
import subprocess

import pytest

from tests.support import POKER, answer, environment, posix_only


def offered(line):
    words = line.split(" ")
    env = {
        "_POKER_COMPLETE": "complete_bash",
        "COMP_WORDS": line,
        "COMP_CWORD": str(len(words) - 1),
    }
    return answer(env=env).split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("poker thr", "three-card"),
        ("poker report --al", "--align"),
        ("poker three-card --rules c", "casino"),
        ("poker deal --with ste", "steel-wheel"),
        ("poker rank A", "As Ah Ad Ac"),
        ("poker rank A♠ 1h a", "ad ac"),
        ("poker rank 10s10", "10s10h 10s10d 10s10c"),
        ("poker compare --board KsKh2c KdK", "KdKc"),
        ("poker equity AsAh QQ --board A", "Ad Ac"),
        ("poker equity AsAh --board Ad2c3c --dead A", "Ac"),
        ("poker rank As As", ""),
        ("poker three-card 1 2", ""),
        ("poker report sam", ""),  # Nothing, so that the shell offers files.
    ],
)
def test_tab(line, expected):
    assert offered(line) == expected.split()


def test_an_empty_word_offers_all_cards_not_yet_used():
    assert len(offered("poker rank As Kd ")) == 50


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_the_script_is_for_the_shell_named(shell):
    assert f"complete_{shell}" in answer("completion", shell, env={"SHELL": "/bin/sh"})


@posix_only
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_install(tmp_path):
    # The second command keeps bash alive as the parent, which is how the shell is found.
    command = ["bash", "-c", '"$0" --install-completion && true', POKER]
    subprocess.run(command, env=environment(HOME=str(tmp_path)), check=True, capture_output=True)
    assert "poker.sh" in (tmp_path / ".bashrc").read_text()
