import re
from itertools import pairwise, repeat
from random import Random

import pytest

from pokercli import PokerError
from pokercli.text.lines import MIB, line_blocks


def joined(chunks):
    return b"".join(block for _, block in line_blocks(chunks))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_lines_do_not_depend_on_how_the_bytes_arrive(encoding):
    random = Random(1)
    for _ in range(500):
        text = "".join(random.choices("a\r\né🂡\ufeff", k=random.randrange(10)))
        data = ("\ufeff" + text).encode(encoding)
        cuts = sorted({0, len(data), *random.choices(range(len(data)), k=4)})
        chunks = [data[start:end] for start, end in pairwise(cuts)]
        lines = re.findall("([^\r\n]*)(?:\r\n|\r|\n)|([^\r\n]+)$", text)
        assert joined(chunks).decode() == "".join(a + b + "\n" for a, b in lines)


def test_a_part_of_a_mark_is_data():
    assert joined([b"\xef", b"\xbb"]) == b"\xef\xbb\n"


def test_broken_utf16_is_replaced_not_dropped():
    assert joined([b"\xff\xfea\0\0\xd8\n\0b"]).decode() == "a\ufffd\n\ufffd\n"


@pytest.mark.parametrize("end", [b"", b"\n", b"\r\n"])
def test_the_limit_is_exactly_one_mebibyte(end):
    full = [b"x" * 1024] * 1024
    assert len(joined([*full, end])) == MIB + 1
    with pytest.raises(PokerError, match="1 MiB"):
        joined([*full, b"x" + end])


def test_an_endless_line_is_refused():
    with pytest.raises(PokerError, match="1 MiB"):
        joined(repeat(bytes(4096)))
