"""`poker rank`."""

from typing import Annotated

from pokercli.cli import options
from pokercli.cli.answers import Answers
from pokercli.cli.batch import answer_files
from pokercli.core.games import GAMES, parse_board, parse_game
from pokercli.rank import RankJob


def command(
    cards: Annotated[
        list[str] | None,
        options.cards_argument("[CARD]...", "The hand; if none, each line of stdin."),
    ] = None,
    board: options.BoardOption = None,
    game: Annotated[str, options.game_option(GAMES)] = "holdem",
    files: options.FileOption = None,
    columns: options.ColumnsOption = None,
    summary: bool = options.flag("--summary", "Print only the count of each category."),
    as_json: options.JsonFlag = False,
) -> int:
    """Rank the best five of five to seven cards.

    Prints four fields split by tabs: the category, the best five cards, the hand in words, and
    its place among the game's distinct hands, where 1 is the best. The hi-lo games add the last
    three for the low hand.

    \b
    Examples:
      poker rank 9h 2c Kd 9s 2d
      poker rank Ah2c3d9s --board 4h5d8cKc --game omaha-hi-lo
      poker rank --summary --file hands.txt
    """
    played = parse_game(game)
    job = RankJob(played, parse_board(options.as_text(board or ""), played))
    answers = Answers(job, as_json=as_json, summary=summary)
    if not cards:
        return answer_files(answers, files, columns)
    with options.cards_from(cards, files, columns) as arguments:
        return answers.print_one(job.read(" ".join(arguments)))
