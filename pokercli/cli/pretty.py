"""The report drawn with Rich. Nothing else imports Rich, and this loads only on demand."""

import sys
from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from pokercli.cli import output
from pokercli.core.cards import SUIT_SYMBOLS, Style, Suit
from pokercli.core.wording import listed, visible
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import Report, ReportHand

# Cards bring their own background, from the fixed part of the palette, so that no theme
# can make them hard to read. All other text keeps the terminal's own colours.
_BLACK_CARD = "bold color(16) on color(254)"
_RED_CARD = "bold color(124) on color(254)"
_WINNER = "bold color(16) on color(220)"
_FRAME = "color(29)"

_FULL_WIDTH = 78
_SIDE_BY_SIDE_FROM = 72
_ROOMY_CARDS_FROM = 40
_FRAMED_FROM = 30
_BORDER_WIDTH = 6
_MARK = "★"
_SYMBOLS = _MARK + "".join(SUIT_SYMBOLS.values())


def print_pretty(report: Report) -> None:
    """Print the report in the width, colours and encoding of stdout."""
    # Rich takes a pipe on Windows for an old console, and would draw for one.
    is_old = None if output.is_terminal(sys.stdout) else False
    console = Console(highlight=False, markup=False, emoji=False, legacy_windows=is_old)
    drawing = _Drawing(report, console).whole()
    if console.legacy_windows:
        console.print(drawing)  # Such a console takes its colours by calls, not escape codes.
        return
    with console.capture() as capture:
        console.print(drawing)
    output.write(capture.get().encode(sys.stdout.encoding, "backslashreplace"))


class _Drawing:
    def __init__(self, report: Report, console: Console) -> None:
        self._report = report
        self._width = min(console.width, _FULL_WIDTH)
        self._coloured = console.color_system is not None and not console.no_color
        self._encoding = console.encoding
        self._has_symbols = self._encodable(_SYMBOLS) == _SYMBOLS
        self._wide = self._width >= _SIDE_BY_SIDE_FROM

    def whole(self) -> RenderableType:
        name = self._report.name
        title = f"Poker report: {self._encodable(visible(name))}" if name else "Poker report"
        footer = self._unused()
        # A frame would cut off whatever does not fit in its border.
        if self._width < _FRAMED_FROM or cell_len(title) > self._width - _BORDER_WIDTH:
            return Group(Text(title, "bold"), self._hands(), footer)
        fits_border = footer.cell_len <= self._width - _BORDER_WIDTH
        return Panel(
            self._hands() if fits_border else Group(self._hands(), footer),
            box.ROUNDED,
            title=Text.assemble((title, "bold default")),
            subtitle=footer if footer and fits_border else None,
            border_style=_FRAME,
            width=self._width,
        )

    def _hands(self) -> Table:
        grid = Table.grid(padding=(0, 2 if self._wide else 1))
        grid.add_column(justify="right", min_width=2)
        grid.add_column(overflow="fold")
        for hand in self._report.hands:
            cards = Group(self._cards(hand.card_numbers), self._numbers(hand.card_numbers))
            words = Group(self._category(hand), Text(hand.ranking.description))
            cells = [cards, words] if self._wide else [Group(words, cards)]
            grid.add_row(Text(str(hand.number), "bold"), *cells)
        return grid

    def _category(self, hand: ReportHand) -> Text:
        text = Text.assemble((str(hand.ranking.category), "bold"))
        if hand.number in self._report.winners:
            label = "Winner" if len(self._report.winners) == 1 else "Joint winner"
            text.append("  ").append(f" {_MARK if self._has_symbols else '*'} {label} ", _WINNER)
        return text

    def _cards(self, numbers: Sequence[int]) -> Text:
        return Text(" ").join(map(self._card, numbers))

    def _card(self, number: int) -> Text:
        card = CARD_BY_NUMBER[number]
        face = (Style.SYMBOLS if self._has_symbols else Style.STANDARD).card(card).rjust(3)
        if self._width >= _ROOMY_CARDS_FROM:
            face = f" {face} " if self._coloured else f"[{face}]"
        is_red = card.suit in (Suit.HEARTS, Suit.DIAMONDS)
        return Text.assemble((face, _RED_CARD if is_red else _BLACK_CARD))

    def _numbers(self, numbers: Sequence[int]) -> Text:
        pattern = " {:>3} " if self._width >= _ROOMY_CARDS_FROM else "{:>3}"
        return Text(" ".join(map(pattern.format, numbers)))

    def _unused(self) -> Text:
        unused = self._report.unused
        if not unused:
            return Text()
        numbers = f" (card numbers {listed(unused)})"
        return Text.assemble(
            ("Unused, in no hand: ", "default"), self._cards(unused), (numbers, "default")
        )

    def _encodable(self, text: str) -> str:
        return text.encode(self._encoding, "backslashreplace").decode(self._encoding)
