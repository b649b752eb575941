"""`poker rank`."""

from typing import Annotated

from pokercli.cli import options
from pokercli.cli.answers import Answers
from pokercli.cli.batch import answer_files
from pokercli.cli.spot_arguments import Words, board_option, read_only_meaning
from pokercli.core.games import GAMES, parse_game
from pokercli.core.ranking import Ranking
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
    if not cards:
        job = RankJob(played, board_option(board, played))
        return answer_files(Answers(job, as_json=as_json, summary=summary), files, columns)

    def read(words: Words) -> Ranking:
        (hand,), shared = words.players_and_board(played)
        return RankJob(played, shared).read(hand)

    with options.cards_from(cards, files, columns) as arguments:
        typed = Words(arguments, options.only_value("--board", board), is_one_hand=True)
        ranking = read_only_meaning(typed, read, played)
    return Answers(RankJob(played, ()), as_json=as_json, summary=summary).print_one(ranking)
