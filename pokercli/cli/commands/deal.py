"""`poker deal`."""

from itertools import islice
from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.options import StyleOption, flag, game_option, number_option, refuse_together
from pokercli.core.cards import Style
from pokercli.core.chance import Chance
from pokercli.core.errors import UsageError
from pokercli.core.games import GAMES
from pokercli.deal.decks import COVER, KINDS, deal_deck
from pokercli.deal.hands import clean_line, messy_line
from pokercli.deal.showdowns import deal_line, deal_record, deal_showdowns
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.text.job import json_line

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
    players: Annotated[
        int | None, number_option("--players", "With --hands: deal showdowns of N hands.")
    ] = None,
    game: Annotated[str | None, game_option(GAMES)] = None,
    as_json: bool = flag("--json", "With --players: print JSON, one object a line."),
    style: StyleOption = Style.STANDARD,
) -> None:
    """Make test data: a shuffled deck, hands or showdowns.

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
      poker deal --hands 100 --players 3 --game plo | poker compare --game plo
    """
    refuse_together({"--with": kinds or None, "--cover": cover, "--hands": hands})
    is_styled = style is not Style.STANDARD
    refuse_together({"--messy": messy, "--players": players})
    refuse_together({"--messy": messy, "--style": is_styled})
    given = {"--messy": messy, "--players": players is not None, "--style": is_styled}
    for option, is_given in given.items():
        if is_given and hands is None:
            raise UsageError(f"{option} needs --hands N")
    if players is None and (game is not None or as_json):
        raise UsageError(f"{'--json' if as_json else '--game'} needs --players N")
    chance = Chance(seed)
    if hands is None:
        deck = deal_deck(COVER if cover else kinds or [], chance)
        output.write_lines([" ".join(str(CARD_BY_NUMBER.index(card)) for card in deck)])
        return
    if hands < 0:
        raise UsageError("--hands must be 0 or more")
    if players is None:
        lines = (messy_line(chance) if messy else clean_line(chance, style) for _ in range(hands))
    else:
        deals = deal_showdowns(hands, players, game="holdem" if game is None else game, seed=seed)
        lines = (
            json_line(deal_record(deal, style)) if as_json else deal_line(deal, style)
            for deal in deals
        )
    while some := list(islice(lines, _LINES_PER_WRITE)):
        output.write_lines(some)
