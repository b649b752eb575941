"""`poker equity`."""

from functools import partial
from typing import Annotated

from pokercli.cli import options
from pokercli.cli.answers import Answers
from pokercli.cli.batch import answer_files
from pokercli.cli.progress import progress_bar
from pokercli.cli.range_arguments import range_reader
from pokercli.cli.spot_arguments import Words, board_option, read_only_meaning
from pokercli.core.errors import UsageError
from pokercli.odds.choosing import checked_request
from pokercli.odds.display.charts import next_cards_text
from pokercli.odds.display.equity import equity_text
from pokercli.odds.equity import weigh
from pokercli.odds.job import EquityJob
from pokercli.odds.spots.spot import (
    GAMES_WITH_BOARD,
    Spot,
    checked_opponents,
    game_with_board,
    parse_dead,
    parse_players,
    seated,
)


def command(
    players: Annotated[
        list[str] | None,
        options.cards_argument(
            "[PLAYER]...", "Up to ten hands or ranges; one alone faces a random hand."
        ),
    ] = None,
    board: options.BoardOption = None,
    dead: options.DeadOption = None,
    opponents: Annotated[
        int | None, options.number_option("--opponents", "Add N random hands.")
    ] = None,
    with_next: bool = options.flag("--next", "Add the equity after each turn or river card."),
    game: Annotated[str, options.game_option(GAMES_WITH_BOARD)] = "holdem",
    files: options.FileOption = None,
    columns: options.ColumnsOption = None,
    exact: bool = options.flag("--exact", "Count every deal, even if that takes minutes."),
    trials: Annotated[int | None, options.number_option("--trials", "Sample N deals.")] = None,
    seed: Annotated[int | None, options.number_option("--seed", "Draw another sample.")] = None,
    as_json: options.JsonFlag = False,
) -> int:
    """Give each player's share of the pot.

    The answer is exact where that is quick. Otherwise it is sampled, with a 95% margin. With
    --file it answers a spot a line, written as for compare.

    \b
    A range is @FILE, or a list of terms such as:
      77  TT+  22-55  AK  AKs  AKo  AQs+  KTo+  A2s-A5s  T9s-65s  AhKh  random
      99:0.75  [50]A8s-A2s,K9s[/50]

    \b
    Examples:
      poker equity AK vs QQ
      poker equity AhKh "TT+,AQs+" --board 2h7hQc --next
      poker equity AhKh --opponents 5
    """
    options.refuse_together({"--exact": exact, "--trials": trials})
    played, request = game_with_board(game), checked_request(exact, trials, seed or 0)
    gone = options.as_text(" ".join(dead or []))
    solve = partial(weigh, request=request, progress=progress_bar, with_next=with_next)
    added = 0 if opponents is None else checked_opponents(opponents, fewest=1)
    shared = () if players else board_option(board, played)
    job = EquityJob(played, shared, parse_dead(gone, played), solve, added)
    answers = Answers(job, as_json=as_json)
    if not players:
        if not (files or columns):
            raise UsageError("Missing argument: give players, such as AhKh QsQd, or --file")
        if with_next and not as_json:
            raise UsageError("a line of output has no room for the table of --next: add --json")
        return answer_files(answers, files, columns)

    read_range = range_reader()

    def read(words: Words) -> Spot:
        texts, shown = words.players_and_board(played)
        given = parse_players(map(read_range, texts), played, has_board=bool(shown))
        return seated(given, shown, parse_dead(words.dead, played), played, added)

    with options.cards_from(players, files, columns, ranges=True) as arguments:
        shown = options.only_value("--board", board)
        typed = Words(arguments, shown, gone, takes_ranges=True, opponents=added)
        spot = read_only_meaning(typed, read, played)
    result = solve(spot)
    next_cards = ["", *next_cards_text(result, played)] if with_next else []
    return answers.print_one(result, equity_text(result) + next_cards)
