"""Typer's progress bar, on stderr and only if that is a terminal."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from pokercli.cli import output


@contextmanager
def progress_bar(length: int) -> Iterator[Callable[[int], None]]:
    """Show a bar of `length` steps, and yield a function that advances it by some steps."""
    if not output.is_terminal(sys.stderr):
        yield lambda steps: None
        return
    with typer.progressbar(
        length=length, file=sys.stderr, width=30, update_min_steps=length // 200 + 1
    ) as bar:
        yield bar.update
        bar.update(length)  # Work may end early, and the last steps may be too few to be drawn.


def erase_bar() -> None:
    """Erase the bar, so that a message can be printed. It is drawn again when it next moves."""
    if output.is_terminal(sys.stderr):
        output.say(["\r" + " " * (shutil.get_terminal_size().columns - 1)], end="\r")
