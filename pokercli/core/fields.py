"""The *fields* of a result, which are listed once and give both its JSON and its table cells."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T", contravariant=True)


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


@dataclass(frozen=True)
class Field(Generic[T]):
    """One named part of a result.

    `value` reads it from a result, in the form that JSON needs. `cell` turns that value into the
    text of a table's cell.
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
