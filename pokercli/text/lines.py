"""Turns the bytes of a file, in UTF-8 or UTF-16, into UTF-8 lines that end in LF."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

from pokercli.core.errors import LimitError, NotationError

MIB = 1 << 20
LONGEST_LINE = MIB

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, *_UTF16_MARKS)
_ZIP_MARK = b"PK\x03\x04"


def line_blocks(chunks: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    r"""Yield blocks of whole lines as soon as they arrive, each with its first line's number.

    No chunk may be longer than `LONGEST_LINE`.

    >>> list(line_blocks([b"one\r", b"\ntwo\nthr", b"ee"]))
    [(1, b'one\n'), (2, b'two\n'), (3, b'three\n')]
    """
    number = 1
    unfinished = bytearray()
    for chunk in _with_lf(_as_utf8(iter(chunks))):
        first_end = chunk.find(b"\n")
        if len(unfinished) + (len(chunk) if first_end < 0 else first_end) > LONGEST_LINE:
            raise LimitError("the line is longer than the limit of 1 MiB", line=number)
        whole, end, rest = chunk.rpartition(b"\n")
        if end:
            yield number, b"".join([unfinished, whole, end])
            number += chunk.count(end)
            unfinished.clear()
        unfinished += rest
    if unfinished:
        yield number, bytes(unfinished + b"\n")


def refusing_zip(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Yield the same chunks, but raise an error if they are a zip, such as an Excel workbook."""
    for first in chunks:
        if first.startswith(_ZIP_MARK):
            raise NotationError("this is a zip, or a workbook such as .xlsx: save the sheet as CSV")
        yield first
        break
    yield from chunks


def _as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    start = b""
    for chunk in chunks:
        start += chunk
        if not any(mark.startswith(start) for mark in BYTE_ORDER_MARKS):
            break
    if not start.startswith(_UTF16_MARKS):
        return chain([start.removeprefix(codecs.BOM_UTF8)], chunks)
    return map(str.encode, codecs.iterdecode(chain([start], chunks), "utf-16", "replace"))


def _with_lf(chunks: Iterable[bytes]) -> Iterator[bytes]:
    # A CR is answered at once, so the LF that may follow it in the next chunk is dropped there.
    after_cr = False
    for chunk in chunks:
        text = chunk.removeprefix(b"\n") if after_cr else chunk
        after_cr = chunk.endswith(b"\r")
        yield text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text
