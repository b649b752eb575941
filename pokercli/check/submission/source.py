"""Reading a source file, and the little of its text that is understood without a compiler."""

import re
from importlib.util import decode_source
from pathlib import Path

from pokercli.core.errors import LimitError, UsageError, located
from pokercli.core.wording import visible
from pokercli.text.lines import MIB, line_blocks

# The suffixes of each language's files. Only .C differs from its small letters.
SUFFIXES = {
    "Java": (".java",),
    "C": (".c",),
    "C++": (".cpp", ".cc", ".cxx", ".C"),
    "Python": (".py",),
}
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".ipp", ".tpp")

_STRINGS = r'''"""(?s:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
_NOT_CODE = re.compile(rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|{_STRINGS}")
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")


def language_of(name: str) -> str | None:
    """Return the language of a file, going by its suffix, or None if we cannot build it.

    >>> language_of("E1.JAVA"), language_of("a.c"), language_of("a.C"), language_of("a.h")
    ('Java', 'C', 'C++', None)
    """
    for spelling in (name, name.lower()):
        for language, suffixes in SUFFIXES.items():
            if spelling.endswith(suffixes):
                return language
    return None


def is_source(name: str) -> bool:
    """Return whether a file is in a language that we build, or is a header."""
    return bool(language_of(name)) or name.lower().endswith(HEADERS)


def is_c_or_cpp(name: str) -> bool:
    """Return whether a file is in C or C++, or is a header."""
    return language_of(name) in ("C", "C++") or name.lower().endswith(HEADERS)


def builds_with(name: str, other: str) -> bool:
    """Return whether a source file and another file can be parts of one program.

    >>> builds_with("main.cpp", "hand.h"), builds_with("main.c", "hand.py")
    (True, False)
    """
    return is_c_or_cpp(other) if is_c_or_cpp(name) else language_of(name) == language_of(other)


def read_source(path: Path) -> bytes:
    """Return a source file's bytes, converted to UTF-8 if a compiler could not read them."""
    try:
        with path.open("rb") as file:
            data = file.read(MIB + 1)
    except OSError as error:
        raise UsageError(f"cannot read {visible(str(path))}: {error.strerror}") from None
    if len(data) > MIB:
        raise LimitError(f"{visible(path.name)} is larger than the limit of 1 MiB")
    data = b"".join(block for _, block in line_blocks([data]))
    try:
        decode_source(data)  # It is UTF-8, or Python that says what it is.
    except (SyntaxError, ValueError, LookupError):
        if is_c_or_cpp(path.name):
            _require_no_hidden_backslash(data, path.name)
        return data.decode("latin-1").encode()
    return data


def _require_no_hidden_backslash(data: bytes, name: str) -> None:
    """Raise an error if a line may end in a letter whose last byte is that of a backslash.

    Shift_JIS and Big5 have such letters. C and C++ would join the next line to that one.
    """
    if found := re.search(rb"[\x80-\xff]\\[ \t]*$", data, re.MULTILINE):
        line = data.count(b"\n", 0, found.start()) + 1
        cause = "the file is not UTF-8, and this line ends in a letter or else in a backslash"
        raise UsageError(located(f"{cause}: save the file as UTF-8", name, line))


def source_text(path: Path) -> str:
    return read_source(path).decode("utf-8", "replace")


def code_in(text: str) -> str:
    """Return some Java, C or C++ with spaces in place of its comments and strings."""
    return blanked(_NOT_CODE, text)


def blanked(pattern: re.Pattern[str], text: str) -> str:
    """Return a text with spaces in place of each match. Lines and columns stay as they were."""
    return pattern.sub(lambda found: re.sub(".", " ", found[0]), text)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def mentions_main(text: str) -> bool:
    """Return whether some source has `main(` in its code, and so may be a program."""
    return bool(re.search(r"\bmain\s*\(", code_in(text)))


def package_folders(text: str) -> tuple[str, ...]:
    """Return the folders that a Java file belongs in, such as a and b for `package a.b;`."""
    declared = _PACKAGE.search(code_in(text))
    return tuple(declared[1].split(".")) if declared else ()
