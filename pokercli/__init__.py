"""Check, rank, compare and weigh poker hands.

The names in `__all__` are the whole public interface. The modules behind them may change.

>>> from pokercli import evaluate
>>> evaluate("9h 2c Kd 9s 2d").description
'Nines and Twos, King kicker'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

# Each name is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "Card": "core.cards",
    "Category": "core.strength",
    "Equity": "odds.equity",
    "PlayerEquity": "odds.equity",
    "PokerError": "core.errors",
    "Rank": "core.cards",
    "Ranking": "core.ranking",
    "Showdown": "core.showdown",
    "Suit": "core.cards",
    "calculate": "exercises.three_card",
    "equity": "odds.equity",
    "evaluate": "core.ranking",
    "normalize_line": "exercises.normalize",
    "parse_cards": "core.notation",
    "showdown": "core.showdown",
}

__all__ = [
    "Card",
    "Category",
    "Equity",
    "PlayerEquity",
    "PokerError",
    "Rank",
    "Ranking",
    "Showdown",
    "Suit",
    "calculate",
    "equity",
    "evaluate",
    "normalize_line",
    "parse_cards",
    "showdown",
]

if TYPE_CHECKING:
    from pokercli.core.cards import Card, Rank, Suit
    from pokercli.core.errors import PokerError
    from pokercli.core.notation import parse_cards
    from pokercli.core.ranking import Ranking, evaluate
    from pokercli.core.showdown import Showdown, showdown
    from pokercli.core.strength import Category
    from pokercli.exercises.normalize import normalize_line
    from pokercli.exercises.three_card import calculate
    from pokercli.odds.equity import Equity, PlayerEquity, equity
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
