"""`poker outs`."""

from typing import Annotated

from pokercli.cli import options, output
from pokercli.cli.spot_arguments import Words, read_only_meaning
from pokercli.core.packing import unpack
from pokercli.odds.display.outs import outs_text
from pokercli.odds.outs import GAMES_WITH_OUTS, Outs, game_with_outs, outs
from pokercli.text.job import json_line


def command(
    hands: Annotated[
        list[str], options.cards_argument("HAND [HAND]...", "The hand, then any that it faces.")
    ],
    board: Annotated[
        list[str] | None, options.cards_option("--board", "Three or four shared cards.")
    ] = None,
    dead: options.DeadOption = None,
    game: Annotated[str, options.game_option(GAMES_WITH_OUTS)] = "holdem",
    as_json: options.JsonFlag = False,
) -> None:
    """List a hand's outs, and what it becomes by the river.

    Alone, an out is a next card that raises the hand's category, unless it helps everyone.
    Against other hands, it is one that takes the lead. Every figure is exact.

    \b
    Examples:
      poker outs AhKh --board 2h7hQc
      poker outs Qh5h KsKc --board 4h6h7cKd
    """
    played = game_with_outs(game)

    def read(words: Words) -> Outs:
        holes, shown = words.players_and_board(played)
        return outs(holes, unpack(shown), dead=words.dead, game=game)

    arguments, gone = list(map(options.as_text, hands)), options.as_text(" ".join(dead or []))
    typed = Words(arguments, options.only_value("--board", board), gone)
    result = read_only_meaning(typed, read, played)
    output.write_lines([json_line(result.to_dict())] if as_json else outs_text(result))
