"""The plain text that `poker outs` prints."""

from pokercli.core.cards import spell
from pokercli.core.wording import counted, percent
from pokercli.odds.outs import Outs
from pokercli.text.layout import tally_table


def outs_text(result: Outs) -> list[str]:
    counts = {str(category): boards for category, boards in result.final.items()}
    lines = _outs(result)
    if result.hit is not None:
        lines.append(f"At least one out comes by the river: {percent(result.hit)}.")
    if result.equity is not None:
        lines.append(f"Equity: {percent(result.equity)}.")
    endings = tally_table(("By the river", "Boards"), counts, invalid=0)
    return [*lines, "", *endings] if lines else endings


def _outs(result: Outs) -> list[str]:
    if result.category is None:
        return []
    if result.standing == "ahead":
        return [f"{result.category}, and ahead: it needs no outs."]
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
    return lines
