"""The Typer app."""

import os
from importlib import import_module
from typing import Annotated

import typer

from pokercli import __version__
from pokercli.cli import output
from pokercli.cli.usage import no_such

COMMANDS = (
    "normalize",
    "report",
    "three-card",
    "check",
    "rank",
    "compare",
    "deal",
    "equity",
    "outs",
    "range",
    "completion",
)


def build_app(arguments: list[str]) -> typer.Typer:
    """Return the app. If the arguments name a command, only that is loaded, to start fast."""
    if arguments and arguments[0] not in COMMANDS and not arguments[0].startswith("-"):
        raise no_such("command", arguments[0], COMMANDS, "poker")
    # Rich stays out of help and tracebacks, and `shells` replaces Typer's completion options.
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_root)
    if os.environ.get("_POKER_COMPLETE"):
        from pokercli.cli.shells import prepare_for_tab

        prepare_for_tab()
    for name in [name for name in COMMANDS if name in arguments[:1]] or COMMANDS:
        module = import_module(f"pokercli.cli.commands.{name.replace('-', '_')}")
        app.command(name, context_settings=getattr(module, "SETTINGS", None))(module.command)
    return app


def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    install: Annotated[
        bool, typer.Option("--install-completion", help="Set up Tab completion for this shell.")
    ] = False,
) -> None:
    """Answers to three programming exercises, a checker, and poker tools.

    \b
    Examples:
      poker normalize hands.txt
      poker report deck.txt
      poker three-card 1 2 3
      poker check three-card E1.java
      poker rank As Ks Qs Js Ts
      poker equity AhKh QsQd
    """
    if version:
        output.write_lines([f"poker {__version__}"])
    elif install:
        from pokercli.cli.shells import install_completion

        output.write_lines(install_completion())
    elif context.invoked_subcommand is None:
        output.write_lines([context.get_help()])
    else:
        return
    raise typer.Exit
