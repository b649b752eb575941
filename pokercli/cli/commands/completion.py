"""`poker completion`."""

from typing import Annotated, Literal

import typer

from pokercli.cli import output
from pokercli.cli.shells import completion_script

Shell = Literal["bash", "zsh", "fish", "powershell"]


def command(
    shell: Annotated[Shell, typer.Argument(metavar="SHELL", help="bash, zsh, fish or powershell.")],
) -> None:
    """Print the Tab completion script for a shell.

    \b
    Examples, each for that shell's start-up file (in zsh, after compinit):
      eval "$(poker completion bash)"
      eval "$(poker completion zsh)"
      poker completion fish | source
      poker completion powershell | Out-String | Invoke-Expression
    """
    output.write_lines([completion_script(shell)])
