"""Collects a job's results, and prints them as plain lines, as JSON or as a summary.

A *job* is the part of a command that turns one line or row of input into a result.
"""

from collections import Counter
from collections.abc import Hashable
from typing import Any, Generic, TypeVar

from pokercli.cli import output
from pokercli.cli.status import DONE, SOME_INVALID
from pokercli.text.job import Form, Job, Recordable, json_line

T = TypeVar("T", bound=Recordable)


class Answers(Generic[T]):
    def __init__(
        self, job: Job[T], *, as_json: bool, summary: bool = False, explain: bool = False
    ) -> None:
        self.job, self.as_json, self.summary, self.explain = job, as_json, summary, explain
        self.form: Form = "summary" if summary else "json" if as_json else "plain"
        self.render = job.renderer(self.form)
        self.waiting: list[Any] = []  # What `render` gave, until the next `flush`.
        self.count = 0
        self.header = ""  # That of the last table, which the next file's may repeat.
        self._invalid = 0
        self._outcomes: Counter[Hashable] = Counter()

    def print_one(self, result: T, text: list[str] | None = None) -> int:
        """Print the answer to cards that were given as arguments, and return the exit status.

        In plain output, `text` is printed in place of the job's one line, if it is given.
        """
        self.waiting += text if text and self.form == "plain" else [self.render(result)]
        self.flush()
        output.say([self.job.remark(result)] if self.explain else [])
        return self.finish()

    def add_invalid(self, line: str) -> None:
        self._invalid += 1
        if self.summary:
            self.count += 1
        else:
            self.waiting.append(line)

    def flush(self) -> None:
        ready = self.waiting.copy()
        self.waiting.clear()
        self.count += len(ready)
        if self.summary:
            self._outcomes.update(ready)
        else:
            output.write_lines(ready)

    def finish(self) -> int:
        """Print the summary if one was asked for, and return the exit status."""
        if self.summary and (self.as_json or self.count):
            summary = self.job.summary(self._outcomes, self._invalid)
            output.write_lines([json_line(summary.record)] if self.as_json else summary.table)
        return DONE if self.count and not self._invalid else SOME_INVALID
