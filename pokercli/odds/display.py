"""The plain table that `poker equity` prints."""

from pokercli.core.wording import counted, excerpt
from pokercli.odds.equity import Equity
from pokercli.text.tables import bar, percent, table


def equity_text(result: Equity) -> list[str]:
    sampled = result.method == "sampled"
    rows = [["Hand", "Equity", *["Margin"] * sampled, "Win", "Tie", ""]]
    for player in result.players:
        shares = [player.equity, *[player.margin] * sampled]
        shares += [player.wins / result.deals, player.ties / result.deals]
        rows.append([excerpt(player.hand), *map(percent, shares), bar(player.equity)])
    deals = counted(result.deals, "deal")
    method = (
        f"Sampled, from {deals}; the margins are for 95%." if sampled else f"Exact, over {deals}."
    )
    return [*table(rows), method]
