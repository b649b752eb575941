"""`poker equity`."""

from dataclasses import asdict
from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.game_options import BoardOption, GameOption
from pokercli.cli.options import JsonFlag, as_text, refuse_together, whole_number
from pokercli.cli.progress import progress_bar
from pokercli.cli.tab import complete_cards
from pokercli.core.games import Game
from pokercli.odds.display import equity_text
from pokercli.odds.equity import weigh
from pokercli.odds.spot import parse_spot


def command(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER...",
            autocompletion=complete_cards,
            help="Up to ten hands or ranges; one alone faces a random hand.",
        ),
    ],
    board: BoardOption = None,
    dead: Annotated[
        str | None,
        typer.Option(
            "--dead", metavar="CARDS", autocompletion=complete_cards, help="Cards out of play."
        ),
    ] = None,
    game: GameOption = Game.HOLDEM,
    exact: Annotated[
        bool, typer.Option("--exact", help="Count every deal, even if that takes minutes.")
    ] = False,
    trials: Annotated[
        int | None,
        typer.Option("--trials", metavar="N", parser=whole_number, help="Sample N deals."),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option("--seed", metavar="N", parser=whole_number, help="Draw another sample."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give each player's share of the pot.

    The answer is exact where that is quick. Otherwise it is sampled, with a 95% margin.

    \b
    A range is a comma-separated list of terms such as:
      77  TT+  22-55  AK  AKs  AKo  AQs+  KTo+  A2s-A5s  T9s-65s  AhKh  random

    \b
    Examples:
      poker equity AhKh QsQd
      poker equity AhKh 'TT+,AQs+' --board 2h7hQc
    """
    refuse_together({"--exact": exact, "--trials": trials})
    spot = parse_spot(map(as_text, players), as_text(board or ""), as_text(dead or ""), game)
    result = weigh(spot, exact=exact, trials=trials, seed=seed or 0, progress=progress_bar)
    output.write_lines([output.json_line(asdict(result))] if as_json else equity_text(result))
