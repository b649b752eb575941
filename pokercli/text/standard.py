"""The standard form of a hand, and the other parts of `normalize` that other commands use."""

from collections.abc import Iterable

from pokercli.core.cards import Card, Style

SEPARATORS = "-/ –"
INVALID = "Invalid: "


def standard_form(cards: Iterable[Card], style: Style = Style.STANDARD) -> str:
    return " ".join(map(style.card, sorted(cards)))
