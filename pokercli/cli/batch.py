"""Files of hands for `rank`, `compare` and `three-card`: a bad line never stops the run."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar, cast

from pokercli.cli import output
from pokercli.cli.source import END_OF_INPUT_KEY, STDIN, Source, reading
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.errors import PokerError, located
from pokercli.core.wording import quoted
from pokercli.text.hand_files import content, is_header
from pokercli.text.standard import INVALID
from pokercli.text.tables import Summary

T = TypeVar("T")


def print_summary(summary: Summary, *, as_json: bool) -> None:
    output.write_lines([output.json_line(summary.record)] if as_json else summary.table)


class _BadLine(NamedTuple):
    line: str
    error: str

    def render(self, as_json: bool) -> str:
        if not as_json:
            return INVALID + self.line
        # JSON has no way to hold bytes that are not UTF-8, so they are spelled out.
        text = output.encode(self.line).decode("utf-8", "backslashreplace")
        return output.json_line({"input": text, "error": self.error})


class Batch(Generic[T]):
    """One run over a file.

    `parse` reads a line. `parse_common`, a fast path, reads many and gives None for those that
    it leaves to `parse`. `explain` gives a remark for stderr on each result of `parse`.
    """

    def __init__(
        self,
        path: Path | None,
        parse: Callable[[str], T],
        parse_common: Callable[[bytes], list[T | None]] | None = None,
        explain: Callable[[T], str] | None = None,
    ) -> None:
        self._path = path or STDIN
        self._parse = parse
        self._parse_common = parse_common
        self._explain = explain
        self._messages: list[str] = []
        self._skipped = self._invalid = self._answered = 0

    def print_lines(self, render: Callable[[T], str] = str, *, as_json: bool = False) -> int:
        """Answer each line, and give the exit status."""
        for results in self._results(prints_each_line=True):
            output.write_lines(
                [
                    one.render(as_json) if isinstance(one, _BadLine) else render(one)
                    for one in results
                ]
            )
        return self._status()

    def print_json(self, to_dict: Callable[[T], object]) -> int:
        return self.print_lines(lambda result: output.json_line(to_dict(result)), as_json=True)

    def print_summary(self, summary: Callable[[Counter[T], int], Summary], *, as_json: bool) -> int:
        counts: Counter[T] = Counter()
        for results in self._results(prints_each_line=False):
            counts.update([result for result in results if not isinstance(result, _BadLine)])
        if as_json or self._answered:
            print_summary(summary(counts, self._invalid), as_json=as_json)
        return self._status()

    def _status(self) -> int:
        return DONE if self._answered and not self._invalid else SOME_INVALID

    def _results(self, *, prints_each_line: bool) -> Iterator[list[T | _BadLine]]:
        with reading(self._path) as source:
            if source.is_terminal:
                notice = f"reading from the terminal, a line at a time; end with {END_OF_INPUT_KEY}"
                source.say([output.complaint(notice)])
            for number, block in source.blocks(prints_each_line=prints_each_line):
                results = self._read_block(source, number, block)
                self._answered += len(results)
                yield results
                source.say(self._messages)
                self._messages.clear()
            if not self._answered:
                source.say([output.complaint(located("found no hands", source.name))])

    def _read_block(self, source: Source, first_number: int, block: bytes) -> list[T | _BadLine]:
        common = self._parse_common(block) if self._parse_common else [None] * block.count(b"\n")
        if None not in common:
            return cast("list[T | _BadLine]", common)
        lines = output.decode(block).split("\n")
        results = (
            self._read_line(source.name, number, line) if result is None else result
            for number, line, result in zip(count(first_number), lines, common)
        )
        return [result for result in results if result is not None]

    def _read_line(self, name: str, number: int, line: str) -> T | _BadLine | None:
        text = content(line)
        if not text:
            self._skipped += 1
            return None
        if number == self._skipped + 1 and is_header(text):
            note = f"skipped the header {quoted(line)}"
            self._messages.append(output.complaint(located(note, name, number)))
            return None
        try:
            result = self._parse(text)
        except PokerError as error:
            self._invalid += 1
            bad_line = _BadLine(line, error.message(output.as_flag))
            error.file, error.line = name, number
            self._messages.append(output.complaint(error.message(output.as_flag)))
            return bad_line
        if self._explain:
            self._messages.append(located(self._explain(result), name, number))
        return result
