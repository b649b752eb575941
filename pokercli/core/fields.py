"""A result's *fields* are listed once. Its JSON, columns and cells follow from that list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T", contravariant=True)


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


@dataclass(frozen=True)
class Field(Generic[T]):
    """One named part of a result.

    `value` reads it from a result, as JSON has it. `cell` turns that into a table's text.
    """

    name: str
    value: Callable[[T], Any]
    cell: Callable[[Any], str] | None = str  # None if it has no column.


def record_of(result: T, fields: Iterable[Field[T]]) -> dict[str, Any]:
    return {field.name: field.value(result) for field in fields}


def headers_of(fields: Iterable[Field[Any]]) -> list[str]:
    return [field.name for field in fields if field.cell]


def cells_of(result: T, fields: Iterable[Field[T]]) -> list[str]:
    return [field.cell(field.value(result)) for field in fields if field.cell]
