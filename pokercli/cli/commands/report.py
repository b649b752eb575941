"""`poker report`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from pokercli.cli import output
from pokercli.cli.options import (
    FileOption,
    JsonFlag,
    as_text,
    flag,
    for_shell,
    piped,
    refuse_together,
    suggest_pipe,
)
from pokercli.cli.source import END_OF_INPUT_KEY, STDIN, Source, reading
from pokercli.core.cards import HAND_SIZE
from pokercli.core.errors import LimitError, PokerError, UsageError, located
from pokercli.core.wording import counted
from pokercli.exercises.deck import DECK_SIZE, PROMPT, DeckReader
from pokercli.exercises.report import build_report, check_name, plain_report, report_json
from pokercli.text.job import json_line
from pokercli.text.lines import MIB, line_blocks, refusing_zip

_NUMBERS = re.compile(r"\W*[0-9]+(?:[\s,;]+[0-9]+)+\W*")
_PARTIAL_PROMPT = "enter 5, 10, ... 50 numbers, then an empty line : "


def command(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]", help="The deck; stdin if none.")
    ] = None,
    more_files: FileOption = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Start with the two lines of a submission."),
    ] = None,
    align: bool = flag("--align", "Right-align the plain report's numbers and ranks."),
    partial: bool = flag("--partial", "Also take 5, 10, ... 50 different numbers."),
    pretty: bool = flag("--pretty", "Draw the hands in colour and mark the winner."),
    as_json: JsonFlag = False,
) -> None:
    """Cut a shuffled deck into ten hands and name each one.

    The deck is the numbers 0 to 51, each once. It is never shuffled here.

    \b
    Numbering, ace to king in each suit (three-card has another):
      0-12 Spades, 13-25 Hearts, 26-38 Clubs, 39-51 Diamonds

    \b
    Examples, the second as a student would hand it in:
      poker report deck.txt
      poker report --name NAME --align deck.txt
    """
    refuse_together({"--pretty": pretty, "--json": as_json})
    if name is not None:
        check_name(name := as_text(name))
    suggest_pipe("report", files or [], _pipe_for_numbers)
    path, *others = [*map(Path, files or []), *(more_files or [])] or [STDIN]
    if others:
        raise UsageError(f"found {1 + len(others)} files, but a report is of one deck")
    with reading(path, if_missing=f"poker deal > {for_shell(str(path))} makes one") as source:
        report = build_report(_read_deck(source, partial=partial), name)
    if pretty:
        from pokercli.cli.pretty import print_pretty  # Rich is slow to load.

        print_pretty(report)
    elif as_json:
        output.write_lines([json_line(report_json(report))])
    else:
        output.write_lines(plain_report(report, align=align))


def _pipe_for_numbers(text: str) -> str:
    """Return advice on how to pipe in these numbers, or else the reason why they are no deck.

    For text that is not a list of numbers, return an empty text.
    """
    if not _NUMBERS.fullmatch(text):
        return ""
    count = len(re.findall("[0-9]+", text))
    is_partial = count < DECK_SIZE and count % HAND_SIZE == 0
    reader = DeckReader(partial=is_partial)
    try:
        reader.add_line(text)
        reader.finish()
    except PokerError as error:
        return f"these numbers would not do there either: {error.reason}"
    return piped(text, "report --partial" if is_partial else "report")


def _read_deck(source: Source, *, partial: bool) -> list[int]:
    reader = DeckReader(partial=partial)
    chunks = _within_limit(refusing_zip(source.chunks()))
    if source.is_terminal:
        _prompt(source, chunks, reader, partial=partial)
    else:
        # The size is checked first, so that a huge file is refused for its size.
        for line in _lines(list(chunks)):
            reader.add_line(line)
    numbers = reader.finish()
    for number, title in reader.titles().items():
        output.say([output.complaint(located(f"skipped the title {title}", source.name, number))])
    return numbers


def _prompt(source: Source, chunks: Iterator[bytes], reader: DeckReader, *, partial: bool) -> None:
    """Give typed lines to the reader until the deck ends, or a mistake rules out any deck."""
    output.say([_PARTIAL_PROMPT if partial else PROMPT], end="")
    for line in _lines(chunks):
        reader.add_line(line)
        is_empty = not line.strip()
        if reader.count >= DECK_SIZE or (partial and is_empty):
            return
        # The rest of a paste is read first, or the shell would run its lines as commands.
        if not source.is_pasting():
            reader.check_so_far()
        if is_empty:
            so_far = f"{counted(reader.count, 'number')} so far, of {DECK_SIZE}"
            advice = f"type the rest, or end with {END_OF_INPUT_KEY}"
            output.say([output.complaint(f"{so_far}: {advice}")])


def _lines(chunks: Iterable[bytes]) -> Iterator[str]:
    for _, block in line_blocks(chunks):
        yield from output.decode(block[:-1]).split("\n")


def _within_limit(chunks: Iterator[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > MIB:
            raise LimitError("the deck is larger than the limit of 1 MiB")
        yield chunk
