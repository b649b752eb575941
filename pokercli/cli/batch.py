"""A job run over files, line by line or row by row. A bad line never stops the run."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count, repeat
from pathlib import Path
from typing import Any, Generic, TypeVar

from pokercli.cli import output
from pokercli.cli.source import STDIN, reading
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.core.errors import NotationError, PokerError, located
from pokercli.core.wording import NOT_UTF8, has_stray_bytes, quoted, spelled_out
from pokercli.text.hand_files import (
    BYTE_ORDER_MARK,
    MOST_TITLES,
    is_blank,
    is_title,
    without_comment,
)
from pokercli.text.job import Job
from pokercli.text.records import json_line
from pokercli.text.standard import INVALID

T = TypeVar("T")


class Batch(Generic[T]):
    def __init__(
        self, job: Job[T], *, as_json: bool, summary: bool = False, explain: bool = False
    ) -> None:
        self._job = job
        self._as_json, self._summary, self._explain = as_json, summary, explain
        self._render = job.outcome if summary else job.json if as_json else job.line
        self._answers: list[Any] = []  # Lines, or outcomes for the summary, not yet passed on.
        self._messages: list[str] = []
        self._outcomes: Counter[Hashable] = Counter()
        self._invalid = self._answered = 0
        self._header = ""

    def answer(self, result: T, plain: list[str] | None = None) -> int:
        """Print one result, from the arguments; `plain` is its text if that is not its line."""
        if self._summary:
            self._outcomes[self._job.outcome(result)] += 1
            self._print_summary()
        else:
            output.write_lines(
                plain if plain and not self._as_json else [str(self._render(result))]
            )
        output.say([self._job.remark(result)] if self._explain else [])
        return DONE

    def run(self, paths: list[Path] | None, columns: list[str] | None) -> int:
        """Answer the files, or stdin, and give the exit status."""
        for path in paths or [STDIN]:
            with reading(path) as self._source:
                self._source.announce()
                before = self._answered
                try:
                    self._read_rows(",".join(columns)) if columns else self._read_lines()
                finally:
                    self._flush()
                if self._answered == before:
                    output.say([output.complaint(located("found no hands", self._source.name))])
        if self._summary and (self._as_json or self._answered):
            self._print_summary()
        return DONE if self._answered and not self._invalid else SOME_INVALID

    def _print_summary(self) -> None:
        summary = self._job.summary(self._outcomes, self._invalid)
        output.write_lines([json_line(summary.record)] if self._as_json else summary.table)

    def _blocks(self) -> Iterator[tuple[int, bytes]]:
        for block in self._source.blocks(prints_each_line=not self._summary):
            yield block
            self._flush()

    def _flush(self) -> None:
        answers, messages = self._answers.copy(), self._messages
        self._answers.clear()
        self._messages = []
        self._answered += len(answers)
        self._outcomes.update(answers) if self._summary else output.write_lines(answers)
        self._source.say(messages)

    def _read_lines(self) -> None:
        self._titles: list[str] = []
        self._passed_over = self._blanks = 0
        self._has_suggested = False
        job, read, render, keep = self._job, self._job.read, self._render, self._answers.append
        is_plain = not (self._explain or job.is_slow)
        for first, block in self._blocks():
            known = (
                job.shortcut(block, outcomes=self._summary)
                if self._summary or not self._as_json
                else ()
            )
            if known and None not in known:
                self._answers += known
                continue
            lines = output.decode(block[:-1]).split("\n")
            for number, line, answer in zip(count(first), lines, known or repeat(None)):
                # Most lines are hands, so only one that fails is searched for comments and titles.
                try:
                    if is_plain:
                        keep(answer or render(read(line)))
                        continue
                except PokerError:
                    pass
                self._read_line(number, line)

    def _read_line(self, number: int, line: str) -> None:
        text = without_comment(line.removeprefix(BYTE_ORDER_MARK))
        if is_blank(text):
            self._blanks += 1
            return
        try:
            result = self._job.read(text)
        except PokerError as error:
            self._skip_or_refuse(number, line, text, error)
        else:
            self._keep(number, result, self._render(result))

    def _skip_or_refuse(self, number: int, line: str, text: str, error: PokerError) -> None:
        self._passed_over += 1
        at_top = number == self._blanks + self._passed_over and self._passed_over <= MOST_TITLES
        if at_top and is_title(text):
            self._titles.append(text)
        if text in self._titles:
            self._note(number, f"skipped the header {quoted(line.removeprefix(BYTE_ORDER_MARK))}")
            return
        reason = self._refuse(number, text, error)
        record = {"input": spelled_out(line), "error": reason}
        self._keep_invalid(json_line(record) if self._as_json else INVALID + line)
        header = self._titles[-1] if self._titles and not self._has_suggested else ""
        if any(mark in header and mark in text for mark in ",;\t"):
            self._has_suggested = True
            self._note(None, "if only some columns hold cards, name them with --columns")

    def _read_rows(self, wanted: str) -> None:
        from pokercli.text.columns import Table  # It loads csv, which most runs never need.

        job = self._job
        blocks = (output.decode(block[:-1]).split("\n") for _, block in self._blocks())
        table = Table((line + "\n" for lines in blocks for line in lines), wanted)
        for number, title in table.titles.items():
            self._note(number, f"skipped the title {quoted(title)}")
        added = job.headers(table.chosen_names)
        as_table = not (self._as_json or self._summary)
        header = table.extended(table.header, [*added, "error"])
        if as_table and table.header and header != self._header:
            output.write_lines([header])
        self._header = header
        for number, cells in table.rows():
            hands, board = [""], ""
            try:
                hands, board = table.pick(cells)
                result = job.read_cells(hands, board)
            except PokerError as error:
                error.column = None  # It counts characters, and would be taken for the table's.
                reason = self._refuse(number, "".join([*hands, board]), error)
                if self._as_json:
                    record = {"input": spelled_out(table.extended(cells, [])), "error": reason}
                    self._keep_invalid(json_line(record | {"row": table.record(cells)}))
                else:
                    self._keep_invalid(table.extended(cells, [*[""] * len(added), reason]))
                continue
            answer = (
                table.extended(cells, [*job.cells(result, hands), ""])
                if as_table
                else self._render(result)
            )
            if self._as_json and not self._summary:
                answer = f'{str(answer)[:-1]}, "row": {json_line(table.record(cells))}}}'
            self._keep(number, result, answer)

    def _keep(self, number: int, result: T, answer: Hashable) -> None:
        self._answers.append(answer)
        if self._explain:
            self._messages.append(located(self._job.remark(result), self._source.name, number))
        if self._job.is_slow:
            self._flush()

    def _keep_invalid(self, line: str) -> None:
        self._invalid += 1
        if self._summary:
            self._answered += 1
        else:
            self._answers.append(line)

    def _refuse(self, number: int, text: str, error: PokerError) -> str:
        """Say on stderr why a line is invalid, and give the reason without its place."""
        if has_stray_bytes(text):
            error = NotationError(NOT_UTF8)
        reason = error.message(output.as_flag)
        error.file, error.line = self._source.name, number
        self._messages.append(output.complaint(error.message(output.as_flag)))
        return reason

    def _note(self, number: int | None, note: str) -> None:
        self._messages.append(output.complaint(located(note, self._source.name, number)))
