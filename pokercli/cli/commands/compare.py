"""`poker compare`."""

from typing import Annotated

from pokercli.cli import options
from pokercli.cli.answers import Answers
from pokercli.cli.batch import answer_files
from pokercli.cli.spot_arguments import Words, board_option, read_only_meaning
from pokercli.compare import CompareJob
from pokercli.core.games import GAMES, parse_game
from pokercli.core.showdown import Settled


def command(
    hands: Annotated[
        list[str] | None,
        options.cards_argument(
            "[HAND HAND]...", "One hand an argument; if none, each line of stdin."
        ),
    ] = None,
    board: options.BoardOption = None,
    game: Annotated[str, options.game_option(GAMES)] = "holdem",
    separate_decks: bool = options.flag(
        "--separate-decks", "Let hands share cards with each other."
    ),
    files: options.FileOption = None,
    columns: options.ColumnsOption = None,
    summary: bool = options.flag("--summary", "Print only each seat's wins and the splits."),
    as_json: options.JsonFlag = False,
) -> int:
    """Say which hand wins, and why.

    Without a board, each hand is five to seven cards. With one, each is two hole cards, or four
    to six in Omaha. Hands may be split by | or vs, as in a file, and "board CARDS" may follow;
    a bare run of 10, 15, ... cards is cut into fives.

    \b
    Examples:
      poker compare JcJd4h4s2c 9c9d6h6sKd
      poker compare Ac6d Qh6s --board JdJc8s4h2d
      poker compare 7h5c4d3s2h 6c5d4h3c2d --game deuce-to-seven
    """
    played = parse_game(game)
    # In JSON the winners point into the list of hands, which has no gaps.
    job = CompareJob(
        played,
        () if hands else board_option(board, played),
        separate_decks=separate_decks,
        by_column=summary or not as_json,
    )
    answers = Answers(job, as_json=as_json, summary=summary)
    if not hands:
        return answer_files(answers, files, columns)

    def read(words: Words) -> Settled:
        return job.read_players(*words.players_and_board(played))

    with options.cards_from(hands, files, columns) as arguments:
        typed = Words(arguments, options.only_value("--board", board))
        result = read_only_meaning(typed, read, played)
    return answers.print_one(result, job.text(result))
