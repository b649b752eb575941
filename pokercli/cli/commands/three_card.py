"""`poker three-card`."""

import re
from typing import Annotated, Literal

import typer

from pokercli.cli import output
from pokercli.cli.answers import Answers
from pokercli.cli.batch import answer_files
from pokercli.cli.options import (
    ColumnsOption,
    FileOption,
    JsonFlag,
    cards_argument,
    cards_from,
    flag,
)
from pokercli.cli.status import DONE
from pokercli.cli.usage import no_such
from pokercli.exercises.three_card import RULES, ThreeCardJob

# Otherwise -1 would be an unknown option. Short options would then be picked out of any
# argument that starts with a dash, so -h is looked for among the cards instead.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def command(
    context: typer.Context,
    cards: Annotated[
        list[str] | None,
        cards_argument(
            "[CARD CARD CARD]", "Three numbers or three names; if none, each line of stdin."
        ),
    ] = None,
    files: FileOption = None,
    columns: ColumnsOption = None,
    rules: Annotated[
        Literal["ace-low", "casino"],
        typer.Option("--rules", help="With casino, Q-K-A is a straight too."),
    ] = "ace-low",
    explain: bool = flag("--explain", "Name the cards and their category on stderr."),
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
    job = ThreeCardJob(RULES[rules])
    answers = Answers(job, as_json=as_json, explain=explain)
    if not cards:
        return answer_files(answers, files, columns)
    if "-h" in cards:
        output.write_lines([context.get_help()])
        return DONE
    _refuse_mistyped_options(context, cards)
    with cards_from(cards, files, columns) as arguments:
        return answers.print_one(job.read_arguments(arguments))


def _refuse_mistyped_options(context: typer.Context, arguments: list[str]) -> None:
    for argument in arguments:
        if re.match("-[-A-Za-z]", argument):
            options = [
                name for option in context.command.get_params(context) for name in option.opts
            ]
            raise no_such("option", argument.partition("=")[0], options, context.command_path)
