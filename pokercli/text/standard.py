"""The standard line of cards, which `normalize` prints and `deal` imitates."""

from collections.abc import Iterable

from pokercli.core.cards import Card, Style

SEPARATORS = "-/ –"
INVALID = "Invalid: "


def standard_form(cards: Iterable[Card], style: Style = Style.STANDARD) -> str:
    return " ".join(map(style.card, sorted(cards)))
