"""Ranges as arguments: text, `@FILE`, or `@-` for stdin."""

from collections.abc import Callable
from functools import cached_property

from pokercli.cli.source import STDIN, reading
from pokercli.odds.spots.range_files import RangeFile, file_or_text
from pokercli.text.lines import MIB


def range_reader() -> Callable[[str], RangeFile | str]:
    """Return a function that tells where the range of an argument is to be read from.

    For `@FILE` it gives a `RangeFile`, and for `@-` one that reads stdin. Any other argument, such
    as "TT+,AQs+", is the range itself and comes back unchanged.
    """
    piped = _PipedRange(str(STDIN))
    return lambda argument: piped if argument.strip() == piped.label else file_or_text(argument)


class _PipedRange(RangeFile):
    """The range on stdin. Its bytes are kept, since an argument may be parsed more than once."""

    def read_bytes(self) -> bytes:
        return self._piped

    @cached_property
    def _piped(self) -> bytes:
        data = b""
        with reading(STDIN) as source:
            source.announce()
            for chunk in source.chunks():
                data += chunk
                if len(data) > MIB:
                    break
        return data
