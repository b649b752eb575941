"""Installing completion, and pressing Tab, in real shells with a scratch home."""

import os
import select
import subprocess

import pytest

from tests.support import SCRIPTS, contents, environment, needs, posix_only, write

pytestmark = posix_only
BASH, ZSH, FISH = (pytest.param(name, marks=needs(name)) for name in ("bash", "zsh", "fish"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Ada's home"
    folder.mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", SCRIPTS, prepend=os.pathsep)
    monkeypatch.setenv("TERM", "xterm")
    for name in ("ZDOTDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


def run(*command):
    return subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)


def install(shell):
    # The second command keeps the shell alive as the parent, which is how it is found.
    return run(shell, "-c", "poker --install-completion && true")


def completes(shell):
    """Whether the first Tab of a new shell finishes the name of a command."""
    if shell == "fish":
        return run("fish", "-c", "complete -C 'poker thr'").stdout.startswith("three-card")
    screen, terminal = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    options = {"env": environment(), "start_new_session": True, **streams}
    with subprocess.Popen([shell, "-i"], **options) as process:
        os.write(screen, b"poker thr\t 1 2 3 --explain\n")
        shown = b""
        while b"scores 10" not in shown and b"No such command" not in shown:
            if not select.select([screen], [], [], 30)[0]:
                break
            shown += os.read(screen, 1 << 16)
        process.kill()
    os.close(terminal)
    os.close(screen)
    return b"scores 10" in shown


@pytest.mark.parametrize("shell", [BASH, ZSH, FISH])
def test_tab_works_in_the_next_shell_and_twice_is_the_same_as_once(shell, home):
    write(home, {".zshrc": ""})  # Without one, zsh offers to make it.
    assert not completes(shell)
    first = install(shell)
    installed = contents(home)
    assert (first.returncode, install(shell).stdout, contents(home)) == (0, first.stdout, installed)
    assert completes(shell)


@pytest.mark.parametrize("shell", [BASH, ZSH])
def test_one_line_is_added_and_no_other_byte_changes(shell, home):
    own = b"\n\n# caf\xe9\r\nalias p=poker  "
    start_up = home / f".{shell}rc"
    start_up.symlink_to(write(home, {"dotfiles/rc": own}) / "dotfiles/rc")
    assert str(start_up) in install(shell).stdout
    kept, _, added = (home / "dotfiles/rc").read_bytes().partition(b"\nsource ")
    assert (kept, added.count(b"\n")) == (own, 1)
    assert completes(shell)


@needs("zsh")
@pytest.mark.parametrize("is_exported", [True, False])
def test_zsh_may_keep_its_files_elsewhere(is_exported, home, monkeypatch):
    if is_exported:
        monkeypatch.setenv("ZDOTDIR", str(home / "zsh"))
    else:
        write(home, {".zshenv": "printf hello; ZDOTDIR=$HOME/zsh"})
    assert str(home / "zsh" / ".zshrc") in install("zsh").stdout
    assert (completes("zsh"), (home / ".zshrc").exists()) == (True, False)


@needs("zsh")
def test_a_folder_that_depends_on_where_zsh_starts_is_refused(home, monkeypatch):
    monkeypatch.setenv("ZDOTDIR", "zsh")
    assert "cannot tell where zsh keeps its files" in install("zsh").stderr


@needs("zsh")
def test_zsh_keeps_its_menu_style(home):
    before = run("zsh", "-ic", "zstyle -L").stdout
    assert install("zsh").returncode == 0
    assert run("zsh", "-ic", "zstyle -L").stdout == before


@needs("fish")
def test_fish_may_keep_its_files_elsewhere(home, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "settings"))
    assert str(home / "settings") in install("fish").stdout
    assert completes("fish")
