"""`poker three-card`."""

import re
from difflib import get_close_matches
from typing import Annotated, Literal

import typer

from pokercli.cli import output
from pokercli.cli.batch import Batch
from pokercli.cli.options import FileOption, JsonFlag, cards_argument, cards_from
from pokercli.cli.status import DONE
from pokercli.core.errors import UsageError
from pokercli.core.wording import excerpt
from pokercli.exercises.three_card import RULES, Score, score_arguments, score_line

# Otherwise -1 would be an unknown option. This command may have no short options.
SETTINGS = {"ignore_unknown_options": True}


def command(
    context: typer.Context,
    cards: Annotated[
        list[str] | None,
        cards_argument(
            "[CARD CARD CARD]", "Three numbers or three names; if none, each line of stdin."
        ),
    ] = None,
    file: FileOption = None,
    rules: Annotated[
        Literal["ace-low", "casino"],
        typer.Option("--rules", help="With casino, Q-K-A is a straight too."),
    ] = "ace-low",
    explain: Annotated[
        bool, typer.Option("--explain", help="Name the cards and their category on stderr.")
    ] = False,
    as_json: JsonFlag = False,
) -> int:
    """Score a Three Card Poker hand.

    Straight flush 10, three of a kind 8, straight 7, flush 5, pair 3, high card 1. The ace is
    low. A number that is repeated, or is no card, scores 0.

    \b
    Numbering, ace to king in each suit (report has another):
      1-13 Clubs, 14-26 Diamonds, 27-39 Hearts, 40-52 Spades

    \b
    Examples:
      $ poker three-card 1 2 3
      10
      $ poker three-card Qh Kh Ah
      5
    """
    if not cards:
        batch = Batch(
            file,
            lambda line: score_line(line, RULES[rules]),
            explain=Score.explanation if explain else None,
        )
        return batch.print_json(Score.to_dict) if as_json else batch.print_lines()
    _refuse_mistyped_options(context, cards)
    with cards_from(cards, file) as arguments:
        score = score_arguments(arguments, RULES[rules])
    output.write_lines([output.json_line(score.to_dict()) if as_json else str(score)])
    if explain:
        output.say([score.explanation()])
    return DONE


def _refuse_mistyped_options(context: typer.Context, arguments: list[str]) -> None:
    for argument in arguments:
        if re.match("-[-A-Za-z]", argument):
            options = [
                name for option in context.command.get_params(context) for name in option.opts
            ]
            guesses = get_close_matches(argument.partition("=")[0], options, n=1)
            hint = f" (Possible options: {guesses[0]})" if guesses else ""
            raise UsageError(f"No such option: {excerpt(argument)}{hint}")
