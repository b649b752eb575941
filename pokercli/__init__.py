"""Check, rank and compare poker hands, and work out their odds.

The names in `__all__` are the whole public interface. The modules behind them may change.

>>> from pokercli import evaluate
>>> evaluate("9h 2c Kd 9s 2d").description
'Nines and Twos, King kicker'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.1.0"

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

__all__ = [
    "DECK",
    "Card",
    "Category",
    "Combo",
    "Deal",
    "Equity",
    "Outs",
    "PlayerEquity",
    "PokerError",
    "Rank",
    "Ranking",
    "Showdown",
    "StartingHand",
    "Study",
    "Suit",
    "calculate",
    "deal_showdowns",
    "equity",
    "evaluate",
    "normalize_line",
    "outs",
    "parse_cards",
    "parse_range",
    "place",
    "report",
    "showdown",
    "study",
]

if TYPE_CHECKING:
    from pokercli.core.cards import DECK, Card, Rank, Suit
    from pokercli.core.errors import PokerError
    from pokercli.core.notation import parse_cards
    from pokercli.core.quick import evaluate, place
    from pokercli.core.ranking import Ranking
    from pokercli.core.rules import Category
    from pokercli.core.showdown import Showdown, showdown
    from pokercli.deal.showdowns import Deal, deal_showdowns
    from pokercli.exercises.normalize import normalize_line
    from pokercli.exercises.report import report
    from pokercli.exercises.three_card import calculate
    from pokercli.odds.equity import Equity, PlayerEquity, equity
    from pokercli.odds.outs import Outs, outs
    from pokercli.odds.study import Combo, StartingHand, Study, parse_range, study
else:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"pokercli.{home}"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
