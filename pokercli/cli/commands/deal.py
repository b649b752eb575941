"""`poker deal`."""

from itertools import islice
from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.options import flag, number_option, refuse_together
from pokercli.core.chance import Chance
from pokercli.core.errors import UsageError
from pokercli.deal.decks import COVER, KINDS, deal_deck
from pokercli.deal.hands import clean_line, messy_line
from pokercli.exercises.deck import CARD_BY_NUMBER

_LINES_PER_WRITE = 1000


def command(
    seed: Annotated[int | None, number_option("--seed", "Fix the shuffle.")] = None,
    kinds: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="KIND",
            autocompletion=lambda: list(KINDS),
            help="Make the next hand one of this kind; up to ten times.",
        ),
    ] = None,
    cover: bool = flag("--cover", "Make the ten hands the ten categories."),
    hands: Annotated[
        int | None, number_option("--hands", "Print N hands instead of a deck.")
    ] = None,
    messy: bool = flag("--messy", "With --hands: any spelling, and a third invalid."),
) -> None:
    """Make test data: a shuffled deck, or lines of hands.

    \b
    A deck has the report's numbering, ace to king in each suit:
      0-12 Spades, 13-25 Hearts, 26-38 Clubs, 39-51 Diamonds

    \b
    Kinds:
      royal-flush straight-flush four-of-a-kind full-house flush straight
      three-of-a-kind two-pair pair high-card wheel steel-wheel broadway

    \b
    Examples:
      poker deal --seed 7 --with full-house --with wheel | poker report
      poker deal --hands 100 --messy | poker normalize
    """
    refuse_together({"--with": kinds or None, "--cover": cover, "--hands": hands})
    chance = Chance(seed)
    if hands is None:
        if messy:
            raise UsageError("--messy needs --hands N")
        deck = deal_deck(COVER if cover else kinds or [], chance)
        output.write_lines([" ".join(str(CARD_BY_NUMBER.index(card)) for card in deck)])
        return
    if hands < 0:
        raise UsageError("--hands must be 0 or more")
    lines = ((messy_line if messy else clean_line)(chance) for _ in range(hands))
    while some := list(islice(lines, _LINES_PER_WRITE)):
        output.write_lines(some)
