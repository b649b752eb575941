"""`poker rank`."""

from collections import Counter
from typing import Annotated

import typer

from pokercli import rank
from pokercli.cli import output
from pokercli.cli.batch import Batch, print_summary
from pokercli.cli.options import FileOption, JsonFlag, cards_argument, cards_from
from pokercli.cli.status import DONE
from pokercli.core.ranking import evaluate


def command(
    cards: Annotated[
        list[str] | None,
        cards_argument("[CARD]...", "Five to seven cards; if none, each line of stdin."),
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
    render = (lambda one: output.json_line(one.to_dict())) if as_json else rank.rank_line
    if not cards and summary:
        batch = Batch(file, lambda line: evaluate(line).category, rank.common_categories)
        return batch.print_summary(rank.summary, as_json=as_json)
    if not cards:
        common = None if as_json else rank.common_lines
        return Batch(file, lambda line: render(evaluate(line)), common).print_lines(as_json=as_json)
    with cards_from(cards, file) as arguments:
        ranking = evaluate(" ".join(arguments))
    if summary:
        print_summary(rank.summary(Counter([ranking.category]), 0), as_json=as_json)
    else:
        output.write_lines([render(ranking)])
    return DONE
