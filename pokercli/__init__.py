"""Check, rank and compare poker hands, and work out their odds.

The names in `__all__` are the whole public interface. The modules behind them may change.

>>> from pokercli import evaluate
>>> evaluate("9h 2c Kd 9s 2d").description
'Nines and Twos, King kicker'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

# Each name is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "core.cards": ("DECK", "Card", "Rank", "Suit"),
    "core.errors": ("PokerError",),
    "core.notation": ("parse_cards",),
    "core.quick": ("evaluate", "place"),
    "core.ranking": ("Ranking",),
    "core.rules": ("Category",),
    "core.showdown": ("Showdown", "showdown"),
    "deal.showdowns": ("Deal", "deal_showdowns"),
    "exercises.normalize": ("normalize_line",),
    "exercises.report": ("report",),
    "exercises.three_card": ("calculate",),
    "odds.equity": ("Equity", "PlayerEquity", "equity"),
    "odds.outs": ("Outs", "outs"),
    "odds.study": ("Combo", "StartingHand", "Study", "parse_range", "study"),
}

# A type checker cannot read that table, and takes `X as X` for a name that is exported.
if TYPE_CHECKING:
    from pokercli.core.cards import DECK as DECK
    from pokercli.core.cards import Card as Card
    from pokercli.core.cards import Rank as Rank
    from pokercli.core.cards import Suit as Suit
    from pokercli.core.errors import PokerError as PokerError
    from pokercli.core.notation import parse_cards as parse_cards
    from pokercli.core.quick import evaluate as evaluate
    from pokercli.core.quick import place as place
    from pokercli.core.ranking import Ranking as Ranking
    from pokercli.core.rules import Category as Category
    from pokercli.core.showdown import Showdown as Showdown
    from pokercli.core.showdown import showdown as showdown
    from pokercli.deal.showdowns import Deal as Deal
    from pokercli.deal.showdowns import deal_showdowns as deal_showdowns
    from pokercli.exercises.normalize import normalize_line as normalize_line
    from pokercli.exercises.report import report as report
    from pokercli.exercises.three_card import calculate as calculate
    from pokercli.odds.equity import Equity as Equity
    from pokercli.odds.equity import PlayerEquity as PlayerEquity
    from pokercli.odds.equity import equity as equity
    from pokercli.odds.outs import Outs as Outs
    from pokercli.odds.outs import outs as outs
    from pokercli.odds.study import Combo as Combo
    from pokercli.odds.study import StartingHand as StartingHand
    from pokercli.odds.study import Study as Study
    from pokercli.odds.study import parse_range as parse_range
    from pokercli.odds.study import study as study
else:
    __all__ = [name for names in _HOMES.values() for name in names]

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"pokercli.{home}"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
