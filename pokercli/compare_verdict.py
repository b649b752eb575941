"""A showdown as text, as one line, and in JSON."""

from pokercli.core.cards import spell
from pokercli.core.showdown import Showdown
from pokercli.core.wording import listed
from pokercli.text.records import ranking_json


def _verdict(result: Showdown) -> str:
    if len(result.winners) == 1:
        return f"Hand {result.winners[0]} wins"
    return f"Hands {listed(result.winners)} tie"


def showdown_text(result: Showdown) -> list[str]:
    """The verdict and its reason, then a line for each hand."""
    rows = [
        (f"Hand {number}", str(ranking.category), spell(ranking.best), ranking.description)
        for number, ranking in enumerate(result.rankings, 1)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [f"{_verdict(result)}. {result.reason}.", *lines]


def showdown_line(result: Showdown) -> str:
    """The verdict, the reason and each hand's best five, split by tabs."""
    bests = [spell(ranking.best) for ranking in result.rankings]
    return "\t".join([_verdict(result), result.reason, *bests])


def showdown_json(result: Showdown) -> dict[str, object]:
    hands = [ranking_json(ranking) for ranking in result.rankings]
    return {"winners": result.winners, "reason": result.reason, "hands": hands}
