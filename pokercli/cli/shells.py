"""Completion: the scripts, installing them, and getting Typer ready to answer a Tab."""

import os
from pathlib import Path

# mypy does not count what this public module imports as part of it.
from typer.completion import (  # type: ignore[attr-defined]
    _get_shell_name,
    completion_init,
    get_completion_script,
    install,
)

from pokercli.core.errors import UsageError
from pokercli.core.wording import listed, visible

_NAMES = {"prog_name": "poker", "complete_var": "_POKER_COMPLETE"}
_START_UP_FILES = {"bash": [".bashrc"], "zsh": [".zshrc"], "fish": []}


def prepare_for_tab() -> None:
    completion_init()
    # Bash cuts --game=omaha into three words, one a line, which Typer would misread.
    words, at = os.environ.get("COMP_WORDS", "").split("\n"), os.environ.get("COMP_CWORD", "")
    if at.isdecimal() and "=" in (before := words[: int(at)]):
        kept = [word for word in before if word != "="]
        os.environ.update(COMP_WORDS="\n".join(kept + words[int(at) :]), COMP_CWORD=str(len(kept)))


def completion_script(shell: str) -> str:
    # In PowerShell, the empty line of a Tab with no candidates would stop the script before it
    # clears its variable, and every later run would take itself for a Tab.
    script = get_completion_script(shell=shell, **_NAMES)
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
    if shell not in _START_UP_FILES:
        raise UsageError("cannot tell which shell this is: try poker completion --help")
    try:
        _, path = install(shell=shell, **_NAMES)
        if shell == "zsh":
            # The first Tab only loads the file, so the file has to answer that Tab itself.
            with path.open("a") as script:
                script.write('\n_poker_completion "$@"\n')
    except (OSError, UnicodeError) as error:
        raise UsageError(f"cannot install completion: {visible(str(error))}") from None
    changed = listed([path, *(Path.home() / name for name in _START_UP_FILES[shell])])
    return [f"{shell} completion installed in {changed}; it starts with the next shell"]
