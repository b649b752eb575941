"""The plain table that `poker equity` prints."""

from pokercli.core.wording import counted, excerpt, percent
from pokercli.odds.equity import Equity
from pokercli.text.tables import bar, table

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
        label = excerpt(player.hand)
        row[0] = label if len(label) <= room else label[: room - len("...")] + "..."
    if sampled:
        return [
            *table(rows),
            f"Sampled, from {counted(result.deals, 'deal')}; the margins are for 95%.",
        ]
    noun = "deal" if isinstance(result.deals, int) else "weighted deal"
    deals = counted(round(result.deals, 4), noun).replace(".0 ", " ")
    return [*table(rows), f"Exact, over {deals}."]
