"""`poker compare`."""

from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.batch import Batch, print_summary_of_one
from pokercli.cli.game_options import BoardOption, GameOption
from pokercli.cli.main import DONE
from pokercli.cli.options import FileOption, JsonFlag, as_text, cards_from
from pokercli.cli.tab import complete_cards
from pokercli.compare import Referee
from pokercli.compare_summary import SeatTally
from pokercli.compare_verdict import showdown_json, showdown_line, showdown_text
from pokercli.core.games import Game, parse_board


def command(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[HAND HAND]...",
            autocompletion=complete_cards,
            help="One hand an argument; if none, each line of stdin.",
        ),
    ] = None,
    board: BoardOption = None,
    game: GameOption = Game.HOLDEM,
    separate_decks: Annotated[
        bool, typer.Option("--separate-decks", help="Let hands share cards with each other.")
    ] = False,
    file: FileOption = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Print only each seat's wins and the splits.")
    ] = False,
    as_json: JsonFlag = False,
) -> int:
    """Say which hand wins, and why.

    Without a board, each hand is five to seven cards. With one, each is two hole cards, or four
    to six in Omaha. In a file, hands are split by | or vs, and "board CARDS" may end the line;
    a bare run of 10, 15, ... cards is cut into fives.

    \b
    Examples:
      poker compare JcJd4h4s2c 9c9d6h6sKd
      poker compare Ac6d Qh6s --board JdJc8s4h2d
    """
    referee = Referee(parse_board(as_text(board or "")), game, separate_decks)
    if not hands:
        batch = Batch(file, referee.judge_line)
        if summary:
            return batch.print_summary(SeatTally(), as_json=as_json)
        return batch.print_json(showdown_json) if as_json else batch.print_lines(showdown_line)
    with cards_from(hands, file) as arguments:
        result = referee.judge_arguments(arguments)
    if summary:
        print_summary_of_one(SeatTally(), result, as_json=as_json)
    elif as_json:
        output.write_lines([output.json_line(showdown_json(result))])
    else:
        output.write_lines(showdown_text(result))
    return DONE
