"""The plain text that `poker range` prints, and the table of `poker equity --next`."""

from collections import Counter
from collections.abc import Sequence

from pokercli.core.cards import RANK_LETTERS, Card, Suit, spell
from pokercli.core.games import Game
from pokercli.core.wording import percent
from pokercli.odds.equity import Equity
from pokercli.odds.made_hands import PARTS
from pokercli.odds.question import Question
from pokercli.odds.spots.ranges import shortened
from pokercli.odds.spots.starting_hands import chart, starting_hand
from pokercli.odds.study import Study
from pokercli.text.layout import bar, figure, table

_EMPTY = "."
_CELL_WIDTH = 5
_LABEL_WIDTH = 30


def study_text(result: Study, question: Question) -> list[str]:
    possible = Counter(map(starting_hand, question.possible))
    if question.against:
        other = shortened(question.against.label, _LABEL_WIDTH)
        title = f"Equity of each starting hand against {other}, in percent"
        cells = {name: _whole_percent(hand.equity or 0) for name, hand in result.hands.items()}
    else:
        title = "How much of each starting hand is in the range, in percent"
        cells = {
            name: _whole_percent(hand.combos / possible[name])
            for name, hand in result.hands.items()
        }
    # A row is labelled with its rank, which is the second of its first hand: the K of AKo.
    rows = {row[0][1]: [cells.get(name, _EMPTY) for name in row] for row in chart(question.game)}
    lines = [title, *_grid(rows, question.game)]
    lines.append("Suited hands are above the diagonal. A dot is not in the range.")
    noun = "combo" if result.combos == 1 else "combos"
    of_all = f"{percent(result.share)} of the {possible.total():,} that can be dealt"
    lines += ["", f"{figure(result.combos)} {noun}: {of_all}."]
    if result.kept is not None:
        before = figure(sum(question.holes.values()) / question.player.scale)
        lines.append(f"Kept {figure(result.combos)} of {before} combos: {percent(result.kept)}.")
    if result.equity is not None:
        how = (
            "exact" if result.method == "exact" else "sampled; each cell is within 1 point, at 95%"
        )
        lines.append(f"Equity of the whole range: {percent(result.equity)} ({how}).")
    if result.made is not None:
        lines += ["", *_shares_table(result, result.made)]
    return lines


def list_text(result: Study) -> list[str]:
    """Return a line for each combo. The column of equities is left out if there is no opponent."""
    rows = [["Combo", "Weight", "Made", "Draws", "Equity"]]
    for combo in result.list:
        equity = "" if combo.equity is None else percent(combo.equity)
        drawing = ", ".join(combo.draws)
        rows.append([spell(combo.cards), figure(combo.weight), combo.made or "", drawing, equity])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligns = "<><<>" if result.method else "<><<"
    return ["  ".join(map("{:{}{}}".format, row, aligns, widths)).rstrip() for row in rows]


def _shares_table(result: Study, made: dict[str, float]) -> list[str]:
    details = result.details or {}

    def row(label: str, combos: float) -> Sequence[str]:
        share = combos / result.combos
        return label, figure(combos), percent(share), bar(share)

    def rows(heading: str, combos: dict[str, float]) -> list[Sequence[str]]:
        found: list[Sequence[str]] = [(heading, "Combos", "Share", "")]
        for name, count in combos.items():
            found.append(row(name, count))
            found += [
                row(f"  {one}", details[one]) for one in PARTS.get(name, ()) if one in details
            ]
        return found

    if result.draws:
        return table([*rows("Made", made), ("", "", "", ""), *rows("Draws", result.draws)])
    return table(rows("Made", made)) + ([] if result.draws is None else ["", "No draws."])


def next_cards_text(result: Equity, game: Game) -> list[str]:
    after = result.next or {}
    label = shortened(result.players[0].hand, _LABEL_WIDTH)
    rows = {}
    for suit in reversed(Suit):
        cards = [Card(rank, suit) for rank in reversed(game.rules.ranks)]
        rows[suit.name.title()] = [
            _whole_percent(after[c][0]) if c in after else _EMPTY for c in cards
        ]
    how = (
        f"Sampled, with 95% margins up to {percent(result.next_margin)}"
        if result.next_margin
        else "Exact"
    )
    title = f"Equity of {label} after each next card, in percent"
    return [title, *_grid(rows, game), f"{how}. A dot is a card that cannot come."]


def _grid(rows: dict[str, list[str]], game: Game) -> list[str]:
    """Return the lines of labelled rows under a heading of the game's ranks, aces first."""
    heading = [RANK_LETTERS[rank] for rank in reversed(game.rules.ranks)]
    width = max(map(len, rows))
    return [
        label.ljust(width) + "".join(cell.rjust(_CELL_WIDTH) for cell in cells)
        for label, cells in [("", heading), *rows.items()]
    ]


def _whole_percent(share: float) -> str:
    """Return a share as a whole percentage, which is 0 or 100 only if the share is exactly so."""
    return str(round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99))
