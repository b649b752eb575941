"""Options of the commands that play to a board. Apart, so that the others start sooner."""

from typing import Annotated

import typer

from pokercli.cli.tab import complete_cards
from pokercli.core.games import Game

BoardOption = Annotated[
    str | None,
    typer.Option(
        "--board",
        metavar="CARDS",
        autocompletion=complete_cards,
        help="Three to five shared cards.",
    ),
]
GameOption = Annotated[
    Game, typer.Option("--game", help="In Omaha exactly two of the hole cards play.")
]
