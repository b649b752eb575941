"""The plain table that `poker equity` prints."""

from pokercli.core.wording import counted, percent
from pokercli.odds.equity import Equity
from pokercli.odds.spots.ranges import LONGEST_LABEL, shortened
from pokercli.text.layout import bar, figure, table

_WIDTH = 80


def equity_text(result: Equity) -> list[str]:
    sampled = result.method == "sampled"
    margin = ["Margin"] if sampled else []
    rows = [["Hand", "Equity", *margin, "Win", "Tie", ""]]
    for player in result.players:
        shares = [player.equity, player.margin] if sampled else [player.equity]
        shares += [player.wins / result.deals, player.ties / result.deals]
        rows.append(["", *map(percent, shares), bar(player.equity)])
    room = _WIDTH - max(map(len, table(rows))) + len("Hand")
    for row, player in zip(rows[1:], result.players, strict=True):
        row[0] = shortened(player.hand, min(room, LONGEST_LABEL))
    if sampled:
        return [
            *table(rows),
            f"Sampled, from {counted(result.deals, 'deal')}; the margins are for 95%.",
        ]
    noun = "deal" if isinstance(result.deals, int) else "weighted deal"
    plural = "" if figure(result.deals) == "1" else "s"
    return [*table(rows), f"Exact, over {figure(result.deals)} {noun}{plural}."]
