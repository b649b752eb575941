"""Completion: the scripts, installing them, and getting Typer ready to answer a Tab."""

import os
import shlex
import subprocess
from pathlib import Path

# mypy does not count what this public module imports as part of it.
from typer.completion import (  # type: ignore[attr-defined]
    _get_shell_name,
    completion_init,
    get_completion_script,
)

from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, visible

_NAMES = {"prog_name": "poker", "complete_var": "_POKER_COMPLETE"}
# Typer's script for PowerShell would change what Tab does for every command.
_POWERSHELL_MENU = (
    "Import-Module PSReadLine\nSet-PSReadLineKeyHandler -Chord Tab -Function MenuComplete\n"
)
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }\n"


def prepare_for_tab() -> None:
    completion_init()
    # Bash cuts --game=omaha into three words, one a line, which Typer would misread.
    words, at = os.environ.get("COMP_WORDS", "").split("\n"), os.environ.get("COMP_CWORD", "")
    if at.isdecimal() and "=" in (before := words[: int(at)]):
        kept = [word for word in before if word != "="]
        os.environ.update(COMP_WORDS="\n".join(kept + words[int(at) :]), COMP_CWORD=str(len(kept)))


def completion_script(shell: str) -> str:
    script = get_completion_script(shell=shell, **_NAMES).replace(_POWERSHELL_MENU, "")
    # In PowerShell, the empty line of a Tab with no candidates would stop the script before it
    # clears its variable, and every later run would take itself for a Tab.
    return script.replace("| ForEach-Object", "| Where-Object { $_ } | ForEach-Object")


def install_completion() -> list[str]:
    """Install the script for the current shell, and return lines that say what was changed."""
    shell = _get_shell_name()
    if shell in ("powershell", "pwsh"):
        # Typer's installer would lift the execution policy, and can damage the profile.
        return [
            "No file was changed. Add this line to the file that $PROFILE names:",
            "poker completion powershell | Out-String | Invoke-Expression",
        ]
    if shell not in ("bash", "zsh", "fish"):
        raise UsageError("cannot tell which shell this is: try poker completion --help")
    try:
        files = listed(_install(shell))
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        raise UsageError(f"cannot install completion: {visible(cause)}") from None
    return [f"{shell} completion installed in {files}; it starts with the next shell"]


def _install(shell: str) -> list[Path]:
    """Save the script where the shell will load it, and return the files that take part."""
    script = completion_script(shell) + "\n"
    if shell == "fish":
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        return [_save(settings / "fish" / "completions" / "poker.fish", script)]
    if shell == "zsh":
        start_up, script = _zsh_folder() / ".zshrc", _START_ZSH_COMPLETION + script
    else:
        start_up = Path.home() / ".bashrc"
    saved = _save(start_up.with_name(f".poker-completion.{shell}"), script)
    _add_line(start_up, os.fsencode(f"source {shlex.quote(str(saved))}"))
    return [saved, start_up]


def _zsh_folder() -> Path:
    """Ask zsh where its start-up files are, since .zshenv may set ZDOTDIR and not export it."""
    question = ["zsh", "-c", r'printf "\n%s" "${ZDOTDIR-$HOME}"']
    printed = subprocess.run(question, stdin=subprocess.DEVNULL, capture_output=True).stdout
    # The earlier lines are whatever .zshenv prints.
    folder = Path(os.fsdecode(printed.rpartition(b"\n")[2]))
    if not folder.is_absolute():
        raise UsageError("cannot tell where zsh keeps its files: try poker completion --help")
    return folder


def _save(path: Path, script: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(script.encode())
    return path


def _add_line(path: Path, line: bytes) -> None:
    """Add a line to the end of a file, unless it is there. No other byte of the file changes."""
    before = path.read_bytes() if path.exists() else b""
    if line not in map(bytes.strip, before.splitlines()):
        is_ended = not before or before.endswith(b"\n")
        with path.open("ab") as file:
            file.write((b"" if is_ended else b"\n") + line + b"\n")
