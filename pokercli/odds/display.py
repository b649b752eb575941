"""The plain text that `poker equity` and `poker outs` print."""

from pokercli.core.cards import spell
from pokercli.core.wording import counted, excerpt
from pokercli.odds.equity import Equity
from pokercli.odds.outs import Outs
from pokercli.text.tables import bar, percent, table, tally_table

_WIDTH = 80


def equity_text(result: Equity) -> list[str]:
    sampled = result.method == "sampled"
    rows = [["Hand", "Equity", *["Margin"] * sampled, "Win", "Tie", ""]]
    for player in result.players:
        shares = [player.equity, *[player.margin] * sampled]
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


def outs_text(result: Outs) -> list[str]:
    counts = {str(category): boards for category, boards in result.final.items()}
    endings = tally_table(("By the river", "Boards"), counts, invalid=0)
    if result.category is None:
        return endings
    if result.standing == "ahead":
        return [f"{result.category}, and ahead: it needs no outs.", "", *endings]
    now = f"{result.category}, and {result.standing}" if result.standing else result.category
    chance = percent(len(result.outs) / result.unseen)
    lines = [f"{now}: {counted(len(result.outs), 'out')} in {result.unseen} cards, or {chance}."]
    groups = {
        str(name): [out.card for out in result.outs if out.category is name]
        for name in result.final
    }
    groups = {
        name: cards for name, cards in (groups | {"Ties": list(result.ties)}).items() if cards
    }
    width = max(map(len, groups), default=0)
    lines += [f"{name:{width}}  {len(cards):2}  {spell(cards)}" for name, cards in groups.items()]
    return [*lines, "", *endings]
