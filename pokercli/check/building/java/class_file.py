"""Reading the class files that `javac` writes, by chapter 4 of the JVM specification."""

from io import BytesIO
from typing import NamedTuple

PUBLIC, STATIC, ABSTRACT, SYNTHETIC = 0x1, 0x8, 0x400, 0x1000

_TEXT, _LONG, _DOUBLE, _CLASS = 1, 5, 6, 7
_CONSTANT_SIZES = {_LONG: 8, _DOUBLE: 8, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}  # The rest take 4.


class Member(NamedTuple):
    """A field or a method."""

    flags: int
    name: str
    descriptor: str  # Its types, such as (III)I for a method from three ints to an int.


class ClassFile(NamedTuple):
    name: str  # In full, such as game.Main$Card.
    flags: int
    methods: list[Member]
    source: str  # The name of the file that it was compiled from, with no folder.


def read_class_file(data: bytes) -> ClassFile:
    reader = _Reader(data)
    flags, name = reader.number(), reader.class_name()
    reader.skip(2)  # Its superclass.
    reader.skip(2 * reader.number())  # Its interfaces.
    _fields, methods = reader.members(), reader.members()
    source = int.from_bytes(reader.attributes().get("SourceFile", b""), "big")
    return ClassFile(name.replace("/", "."), flags, methods, reader.texts.get(source, ""))


class _Reader:
    """Reads a class file from its start. The constants come first, and the rest refers to them."""

    def __init__(self, data: bytes) -> None:
        self._stream = BytesIO(data)
        self.texts: dict[int, str] = {}
        self._classes: dict[int, int] = {}
        self.skip(8)  # The magic number and the version.
        index, count = 1, self.number()
        while index < count:
            tag = self.number(1)
            if tag == _TEXT:
                self.texts[index] = self._stream.read(self.number()).decode("utf-8", "replace")
            elif tag == _CLASS:
                self._classes[index] = self.number()
            else:
                self.skip(_CONSTANT_SIZES.get(tag, 4))
            index += 2 if tag in (_LONG, _DOUBLE) else 1

    def skip(self, size: int) -> None:
        self._stream.read(size)

    def number(self, size: int = 2) -> int:
        return int.from_bytes(self._stream.read(size), "big")

    def text(self) -> str:
        return self.texts[self.number()]

    def class_name(self) -> str:
        return self.texts[self._classes[self.number()]]

    def members(self) -> list[Member]:
        members = []
        for _ in range(self.number()):
            members.append(Member(self.number(), self.text(), self.text()))
            self.attributes()
        return members

    def attributes(self) -> dict[str, bytes]:
        return {self.text(): self._stream.read(self.number(4)) for _ in range(self.number())}
