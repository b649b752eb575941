"""`poker rank`."""

from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.batch import Batch, print_summary_of_one
from pokercli.cli.main import DONE
from pokercli.cli.options import FileOption, JsonFlag, cards_from
from pokercli.cli.tab import complete_cards
from pokercli.core.ranking import evaluate
from pokercli.rank import rank_line
from pokercli.rank_summary import CategoryTally
from pokercli.text.outline import outline, outline_common_lines, outline_line
from pokercli.text.records import ranking_json


def command(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARD]...",
            autocompletion=complete_cards,
            help="Five to seven cards; if none, each line of stdin.",
        ),
    ] = None,
    file: FileOption = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Print only the count of each category.")
    ] = False,
    as_json: JsonFlag = False,
) -> int:
    """Rank the best five of five to seven cards.

    Prints four fields split by tabs: the category, the best five cards, the hand in words, and
    its place among the 7,462 distinct hands, where 1 is a royal flush.

    \b
    Examples:
      poker rank 9h 2c Kd 9s 2d
      poker rank --summary --file hands.txt
    """
    if not cards:
        if as_json and not summary:
            # JSON lists the cards in the order given, which the fast path forgets.
            return Batch(file, evaluate).print_json(ranking_json)
        batch = Batch(file, outline_line, parse_common=outline_common_lines)
        if summary:
            return batch.print_summary(CategoryTally(), as_json=as_json)
        return batch.print_lines(rank_line)
    with cards_from(cards, file) as arguments:
        ranking = evaluate(" ".join(arguments))
    if summary:
        print_summary_of_one(CategoryTally(), outline(ranking), as_json=as_json)
    elif as_json:
        output.write_lines([output.json_line(ranking_json(ranking))])
    else:
        output.write_lines([rank_line(outline(ranking))])
    return DONE
