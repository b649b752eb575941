"""Runs a job over files, line by line or row by row. A bad line never stops the run.

A *job* is the part of a command that turns one line or row of input into a result.
"""

from collections.abc import Hashable, Iterator
from itertools import count, repeat
from pathlib import Path
from typing import Any

from pokercli.cli import output
from pokercli.cli.answers import Answers
from pokercli.cli.source import STDIN, Source, reading
from pokercli.core.errors import NotationError, PokerError, UsageError, as_flag, located
from pokercli.core.wording import NOT_UTF8, has_stray_bytes, quoted, spelled_out
from pokercli.text.comments import BYTE_ORDER_MARK, is_blank, names_separator, without_comment
from pokercli.text.headings import Headings
from pokercli.text.job import json_line
from pokercli.text.standard import INVALID

_CELLS_PER_WRITE = 100_000  # Short rows of a wide table grow when they are filled out.


def answer_files(answers: Answers[Any], paths: list[Path] | None, columns: list[str] | None) -> int:
    """Print the answer for each line or row of the files, and return the exit status.

    With no `paths`, stdin is read. With `columns`, the values of `--columns`, each file is read as
    a table.
    """
    for path in paths or [STDIN]:
        with reading(path) as source:
            source.announce()
            file, before = _File(source, answers), answers.count
            try:
                if columns:
                    file.read_rows(",".join(columns))
                else:
                    file.read_lines()
            finally:
                file.flush()
            if answers.count == before:
                output.say([output.complaint(located("found no hands", source.name))])
    return answers.finish()


class _File:
    """Answers one file, and holds its messages for stderr until the answers are printed."""

    def __init__(self, source: Source, answers: Answers[Any]) -> None:
        self._source, self._answers, self._job = source, answers, answers.job
        self._messages: list[str] = []
        self._headings = Headings()
        self._has_suggested = False

    def flush(self) -> None:
        messages, self._messages = self._messages, []
        self._answers.flush()
        self._source.say(messages)

    def _blocks(self) -> Iterator[tuple[int, bytes]]:
        for block in self._source.blocks(prints_each_line=not self._answers.summary):
            yield block
            self.flush()

    def read_lines(self) -> None:
        answers = self._answers
        shortcut = None if answers.explain else self._job.shortcut(answers.form)
        for first, block in self._blocks():
            known = shortcut(block) if shortcut else ()
            if known and None not in known:
                answers.waiting += known
                continue
            for number, line, answer in zip(count(first), _lines(block), known or repeat(None)):
                if answer:
                    answers.waiting.append(answer)
                else:
                    self._read_line(number, line)

    def _read_line(self, number: int, line: str) -> None:
        """Answer one line, skip it if it is blank, a comment or a heading, or refuse it."""
        text = without_comment(line.removeprefix(BYTE_ORDER_MARK))
        if is_blank(text):
            self._headings.pass_empty_line()
        elif names_separator(text):
            self._headings.pass_empty_line()
            self._note(number, f"skipped {quoted(text)}")
        else:
            try:
                result = self._job.read(text)
            except PokerError as error:
                self._skip_or_refuse(number, line, text, error)
            else:
                self._keep(number, result, self._answers.render(result))

    def _skip_or_refuse(self, number: int, line: str, text: str, error: PokerError) -> None:
        # A line that names a missing or faulty range file was understood, so it is no title.
        if self._headings.is_heading(number, text, was_understood=isinstance(error, UsageError)):
            self._note(number, f"skipped the header {quoted(line.removeprefix(BYTE_ORDER_MARK))}")
            return
        record = {"input": spelled_out(line), "error": self._refuse(number, text, error)}
        self._answers.add_invalid(json_line(record) if self._answers.as_json else INVALID + line)
        header = "".join(self._headings.found[-1:])
        if not self._has_suggested and any(mark in header and mark in text for mark in ",;\t"):
            self._has_suggested = True
            self._note(None, "if only some columns hold cards, name them with --columns")

    def read_rows(self, wanted: str) -> None:
        # Most runs never need these.
        from pokercli.text.quick.table import quick_rows
        from pokercli.text.table.rows import open_table

        answers, job = self._answers, self._job
        blocks = (_lines(block) for _, block in self._blocks())
        table = open_table(blocks, wanted, job, self._note)
        if not table:
            return
        added = job.headers(table.columns.hand_names)
        header = table.extended(table.header, [*added, "error"])
        if answers.form == "plain":
            is_first_table = not answers.header
            if is_first_table and self._source.has_byte_order_mark:
                output.write(output.encode(BYTE_ORDER_MARK))  # It tells Excel that this is UTF-8.
            if table.header and header != answers.header:
                output.write_lines([header])
        answers.header = header
        quick = None if answers.form == "json" else quick_rows(table, job, summary=answers.summary)
        for row in table.rows(quick, answers.waiting.append):
            number, cells = row.number, row.cells
            if len(answers.waiting) * table.width > _CELLS_PER_WRITE:
                self.flush()
            chosen = table.columns.pick(cells)
            try:
                table.check(row)
                result = job.read_cells(chosen)
            except PokerError as error:
                # An error's column counts characters, and would be taken for one of the table's.
                error.line = error.column = None
                reason = self._refuse(number, "".join([*chosen.hands, *chosen[1:]]), error)
                if answers.as_json:
                    record = {"input": spelled_out(table.extended(cells, [])), "error": reason}
                    answers.add_invalid(json_line(record | {"row": table.record(cells)}))
                else:
                    answers.add_invalid(table.extended(cells, [*[""] * len(added), reason]))
                continue
            if answers.summary:
                answer = job.outcome(result)
            elif answers.as_json:
                answer = json_line(result.to_dict() | {"row": table.record(cells)})
            else:
                answer = table.extended(cells, [*job.cells(result, chosen.hands), ""])
            self._keep(number, result, answer)

    def _keep(self, number: int, result: object, answer: Hashable) -> None:
        self._answers.waiting.append(answer)
        if self._answers.explain:
            self._messages.append(located(self._job.remark(result), self._source.name, number))
        if self._job.is_slow:
            self.flush()

    def _refuse(self, number: int, text: str, error: PokerError) -> str:
        """Report an invalid line on stderr, and return the reason without the file and line."""
        error = NotationError(NOT_UTF8) if has_stray_bytes(text) else error
        reason = error.message(as_flag)
        error.file, error.line = self._source.name, number
        self._messages.append(output.complaint(error.message(as_flag)))
        return reason

    def _note(self, number: int | None, note: str) -> None:
        self._messages.append(output.complaint(located(note, self._source.name, number)))


def _lines(block: bytes) -> list[str]:
    return output.decode(block[:-1]).split("\n")
