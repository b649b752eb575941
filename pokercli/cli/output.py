"""Writes results to stdout as exact bytes, and everything else to stderr."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TextIO


class StreamError(Exception):
    """A failed read or write. It is no `OSError`, which Typer would turn into status 1."""


class PipeClosedError(StreamError):
    """The program that was reading our output has closed its end."""


def encode(text: str) -> bytes:
    """Encode text as UTF-8. Bytes that `decode` could not read come back as they were."""
    return text.encode("utf-8", "surrogateescape")


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def write(data: bytes) -> None:
    with _writing_to(sys.stdout):
        unwritten = memoryview(data)
        while unwritten:  # An unbuffered stream may take only a part.
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()


def write_lines(lines: Iterable[str]) -> None:
    write(encode("\n".join([*lines, ""])))


def say(lines: Iterable[str], end: str = "\n") -> None:
    """Write lines to stderr, if it is open."""
    if sys.stderr is not None and (text := "".join(line + end for line in lines)):
        with _writing_to(sys.stderr):
            sys.stderr.write(text)
            sys.stderr.flush()


def complaint(cause: str) -> str:
    return f"poker: {cause}"


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


@contextmanager
def guarded() -> Iterator[None]:
    """Make what Typer writes, such as help, use LF and fail in the same way as our output."""
    if sys.stdout is None:
        raise StreamError("cannot write: stdout is closed")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(newline="\n")
    with _writing_to(sys.stdout):
        try:
            yield
        except SystemExit as stop:
            if isinstance(stop.__context__, BrokenPipeError):
                raise stop.__context__ from None
            raise


@contextmanager
def _writing_to(stream: TextIO) -> Iterator[None]:
    """Turn an `OSError` from writing to this stream into a `StreamError`."""
    try:
        yield
    except OSError as error:
        # Python flushes once more at exit, and that must not fail a second time.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            raise PipeClosedError from None
        raise StreamError(f"cannot write: {error.strerror or error}") from None
