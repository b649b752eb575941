"""Completion scripts. This is the only module that reaches past Typer's documented names."""

import io
from contextlib import redirect_stdout

import typer
from typer._completion_shared import get_completion_script, install

from pokercli.core.errors import UsageError
from pokercli.core.wording import visible

_PROGRAM, _VARIABLE = "poker", "_POKER_COMPLETE"


def completion_script(shell: str) -> str:
    return get_completion_script(prog_name=_PROGRAM, complete_var=_VARIABLE, shell=shell)


def install_completion() -> str:
    """Install the script for the shell that we run in, and say where it went."""
    try:
        with redirect_stdout(io.StringIO()):  # Typer reports an unknown shell on stdout.
            shell, path = install(prog_name=_PROGRAM, complete_var=_VARIABLE)
        if shell == "zsh":
            # The first Tab only loads the file, so the file has to answer that Tab itself.
            with path.open("a") as script:
                script.write('\n_poker_completion "$@"\n')
    except typer.Exit:
        raise UsageError("cannot tell which shell this is: try poker completion --help") from None
    except (OSError, UnicodeError) as error:
        raise UsageError(f"cannot install completion: {visible(str(error))}") from None
    return f"{shell} completion installed in {path}; it starts with the next shell"
