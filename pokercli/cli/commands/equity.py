"""`poker equity`."""

from dataclasses import asdict
from typing import Annotated

import typer

from pokercli.cli import options, output
from pokercli.cli.progress import progress_bar
from pokercli.core.games import GAMES
from pokercli.odds.display import equity_text
from pokercli.odds.equity import weigh
from pokercli.odds.spot import parse_spot


def command(
    players: Annotated[
        list[str],
        options.cards_argument(
            "PLAYER...", "Up to ten hands or ranges; one alone faces a random hand."
        ),
    ],
    board: options.BoardOption = None,
    dead: Annotated[str | None, options.cards_option("--dead", "Cards out of play.")] = None,
    game: options.GameOption = "holdem",
    exact: Annotated[
        bool, typer.Option("--exact", help="Count every deal, even if that takes minutes.")
    ] = False,
    trials: Annotated[int | None, options.number_option("--trials", "Sample N deals.")] = None,
    seed: Annotated[int | None, options.number_option("--seed", "Draw another sample.")] = None,
    as_json: options.JsonFlag = False,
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
    options.refuse_together({"--exact": exact, "--trials": trials})
    spot = parse_spot(
        map(options.as_text, players),
        options.as_text(board or ""),
        options.as_text(dead or ""),
        GAMES[game],
    )
    result = weigh(spot, exact=exact, trials=trials, seed=seed or 0, progress=progress_bar)
    output.write_lines([output.json_line(asdict(result))] if as_json else equity_text(result))
