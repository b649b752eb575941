"""Files of hands for `rank`, `compare` and `three-card`: a bad line never stops the run."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from pokercli.cli import output
from pokercli.cli.main import DONE, SOME_INVALID
from pokercli.cli.source import END_OF_INPUT_KEY, STDIN, Source, reading
from pokercli.core.errors import PokerError
from pokercli.core.wording import quoted
from pokercli.exercises.normalize import INVALID
from pokercli.text.hand_files import content, is_header

T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)


class Tally(Protocol[T_contra]):
    def add(self, results: Iterable[T_contra], /) -> None: ...
    def as_text(self, invalid: int) -> list[str]: ...
    def as_json(self, invalid: int) -> dict[str, object]: ...


def print_summary_of_one(tally: Tally[T], result: T, *, as_json: bool) -> None:
    tally.add([result])
    _print_tally(tally, invalid=0, as_json=as_json)


def _print_tally(tally: Tally[T], invalid: int, *, as_json: bool) -> None:
    lines = [output.json_line(tally.as_json(invalid))] if as_json else tally.as_text(invalid)
    output.write_lines(lines)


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
        *,
        parse_common: Callable[[bytes], list[T | None]] | None = None,
        explain: Callable[[T], str] | None = None,
    ) -> None:
        self._path = path or STDIN
        self._parse = parse
        self._parse_common = parse_common
        self._explain = explain
        self._messages: list[str] = []
        self._skipped = self._invalid = self._answered = 0

    def print_lines(self, render: Callable[[T], str]) -> int:
        """Answer each line, and give the exit status."""
        return self._print(render, as_json=False)

    def print_json(self, to_json: Callable[[T], object]) -> int:
        return self._print(lambda result: output.json_line(to_json(result)), as_json=True)

    def print_summary(self, tally: Tally[T], *, as_json: bool) -> int:
        for results in self._results(prints_each_line=False):
            tally.add([result for result in results if not isinstance(result, _BadLine)])
        if as_json or self._answered:
            _print_tally(tally, self._invalid, as_json=as_json)
        return self._status()

    def _print(self, render: Callable[[T], str], *, as_json: bool) -> int:
        for results in self._results(prints_each_line=True):
            output.write_lines(
                [
                    result.render(as_json) if isinstance(result, _BadLine) else render(result)
                    for result in results
                ]
            )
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
                source.say([output.complaint(output.located("found no hands", source.name, None))])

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
            self._messages.append(output.complaint(output.located(note, name, number)))
            return None
        try:
            result = self._parse(text)
        except PokerError as error:
            self._invalid += 1
            cause = output.located(error.reason, name, number, error.column)
            self._messages.append(output.complaint(cause))
            return _BadLine(line, str(error))
        if self._explain:
            self._messages.append(output.located(self._explain(result), name, number))
        return result
