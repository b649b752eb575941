"""`poker compare`."""

from collections import Counter
from typing import Annotated

import typer

from pokercli import compare
from pokercli.cli import options, output
from pokercli.cli.batch import Batch, print_summary
from pokercli.cli.status import DONE
from pokercli.core.games import GAMES, parse_board
from pokercli.core.showdown import Showdown


def command(
    hands: Annotated[
        list[str] | None,
        options.cards_argument(
            "[HAND HAND]...", "One hand an argument; if none, each line of stdin."
        ),
    ] = None,
    board: options.BoardOption = None,
    game: options.GameOption = "holdem",
    separate_decks: Annotated[
        bool, typer.Option("--separate-decks", help="Let hands share cards with each other.")
    ] = False,
    file: options.FileOption = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Print only each seat's wins and the splits.")
    ] = False,
    as_json: options.JsonFlag = False,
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
    referee = compare.Referee(
        parse_board(options.as_text(board or "")), GAMES[game], separate_decks
    )
    if not hands:
        if summary:
            outcomes = Batch(file, lambda line: compare.outcome(referee.judge_line(line)))
            return outcomes.print_summary(compare.summary, as_json=as_json)
        batch = Batch(file, referee.judge_line)
        return (
            batch.print_json(Showdown.to_dict)
            if as_json
            else batch.print_lines(compare.showdown_line)
        )
    with options.cards_from(hands, file) as arguments:
        result = referee.judge_arguments(arguments)
    if summary:
        print_summary(compare.summary(Counter([compare.outcome(result)]), 0), as_json=as_json)
    elif as_json:
        output.write_lines([output.json_line(result.to_dict())])
    else:
        output.write_lines(compare.showdown_text(result))
    return DONE
