"""Ranges as people and solvers write them: terms with weights, given as text or as `@FILE`."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from pokercli.core.errors import HandError, LimitError, NotationError, PokerError, UsageError, blame
from pokercli.core.games import Game, check_in_deck
from pokercli.core.notation import QUOTES, parse_text
from pokercli.core.packing import NAME, Packed, cards_in
from pokercli.core.wording import NOT_UTF8, excerpt, has_stray_bytes, one_line, quoted
from pokercli.odds.spots.terms import RANDOM, parse_term
from pokercli.text.lines import MIB, line_blocks

_PLACES = 41  # Enough to make whole any weight that `_NUMBER` allows, even as a percentage.
ONE: int = 10**_PLACES

_PART = r"[^,;\n]+"
_TOKEN = rf"\[(/?)([^][\s,]*)\]|([^\s,;:[{QUOTES}]+|[:[])(?::([^\s,;[{QUOTES}]*))?"
_NUMBER = r"(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})(?:[eE][-+]?0?[01]?[0-9])?"
# 75 would be read as a term. Solvers do list pairs after a weight of 0.
_DECIMAL_COMMA = r"[^\s,]{1,12}:0,(?!([0-9])\1\b)[0-9]+(?![^\s,])"


def parse_range(text: str, game: Game) -> dict[Packed, int]:
    """Every pair of hole cards that a range names, with its weight, if that is above 0.

    >>> from pokercli.core.games import HOLDEM
    >>> weights = parse_range("AA,AA KK:0.5,[25]AKs[/25],22:0,", HOLDEM)
    >>> len(weights), sum(weights.values()) / ONE
    (16, 10.0)
    """
    if text.startswith("@"):
        with blame(one_line(text)):
            return _weights(_read(text[1:]), game)
    if not all(map(str.strip, text.rstrip(", \t\r\n").split(","))):
        raise NotationError("the range has an empty term")
    return _weights(text, game)


def _read(name: str) -> str:
    try:
        with open(os.path.expanduser(name), "rb") as file:
            data = file.read(MIB + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise UsageError(
            f"cannot read the file: {cause}; put a range file's name after the @"
        ) from None
    if len(data) > MIB:
        raise LimitError("the file is larger than the limit of 1 MiB")
    lines = b"".join(block for _, block in line_blocks([data]))
    text = re.sub("#.*|\ufeff", "", lines.decode("utf-8", "surrogateescape"))
    if has_stray_bytes(text):
        raise NotationError(NOT_UTF8.replace("the line", "the range"))
    return text


def _weights(text: str, game: Game) -> dict[Packed, int]:
    named: dict[Packed, tuple[int, str]] = {}
    for term, weight in dict.fromkeys(_terms(text)):
        for hole in parse_term(term):
            if hole & game.missing:
                if term.lower() == RANDOM:
                    continue
                with blame(quoted(term)):
                    check_in_deck(tuple(cards_in(hole)), game)
            first, first_term = named.setdefault(hole, (weight, term))
            if first != weight:
                hand = " ".join(NAME[card] for card in reversed(cards_in(hole)))
                raise NotationError(
                    f"{hand} has two weights, {first / ONE:g} in {quoted(first_term)}"
                    f" and {weight / ONE:g} in {quoted(term)}: name it once"
                )
    if not any(weight for weight, _ in named.values()):
        raise HandError("the range has no hand" + (" with a weight above 0" if named else ""))
    return {hole: weight for hole, (weight, _) in named.items() if weight}


def _terms(text: str) -> Iterator[tuple[str, int]]:
    if comma := re.search(_DECIMAL_COMMA, text):
        raise NotationError(
            f"{quoted(comma[0])} may be one weight or two terms:"
            f" write {excerpt(comma[0].replace(',', '.'))}, or put a space after the comma"
        )
    mark, marked = "", ONE
    for token in re.finditer(_TOKEN, re.sub(_PART, lambda part: _closed_up(part[0]), text)):
        closes, percent, term, weight = token.groups()
        if term:
            _refuse_unclear(term)
            if mark and weight is not None:
                raise NotationError(
                    f"{quoted(token[0])} has a weight and is inside [{mark}]: give one"
                )
            yield term, marked if weight is None else _number(weight, 1, token[0])
        elif not (closes or mark):
            mark, marked = percent, _number(percent, 100, token[0])
        elif not mark:
            raise NotationError(
                f"{quoted(token[0])} closes no mark: put [{excerpt(percent)}] before its terms"
            )
        elif closes and _number(percent or mark, 100, token[0]) == marked:
            mark, marked = "", ONE
        else:
            break
    if mark:
        raise NotationError(f'the mark "[{mark}]" is not closed: put [/{mark}] after its last term')


@lru_cache(4096)
def _closed_up(part: str) -> str:
    """Remove the spaces that are inside a term, as in "22 - 55", "QQ: 0.5" and "Ah Kh"."""
    text = re.sub(" ?([-–:]) ?", r"\1", " ".join(part.split()))
    cards, colon, weight = text.partition(":")
    with suppress(PokerError):
        if len(hole := parse_text(cards)) == 2:
            return "".join(map(NAME.__getitem__, hole)) + colon + weight
    return text


def _refuse_unclear(term: str) -> None:
    if term.startswith("@"):
        raise NotationError(
            f"{quoted(term)} is among other terms, but a file must be the whole range"
        )
    if "@" in term:
        fix = "give a weight from 0 to 1 after a colon, as in QQ:0.5"
    elif "%" in term:
        fix = "list the hands, as in 77+,ATs+"
    else:
        return
    raise NotationError(f"tools read {quoted(term)} in different ways: {fix}")


def _number(text: str, most: int, token: str) -> int:
    if re.fullmatch(_NUMBER, text):
        digits, _, exponent = text.lower().partition("e")
        shift = _PLACES + int(exponent or 0) - len(digits.partition(".")[2])
        number: int = int(digits.replace(".", "")) * 10**shift
        if number <= most * ONE:
            return number // most
    if most == 100:
        raise NotationError(f"{quoted(token)} needs a percentage from 0 to 100, as in [50]AA[/50]")
    percent = text.removesuffix("%")
    fits = re.fullmatch(_NUMBER, percent) and float(percent) <= 100
    fix = f"for {percent}%, write {float(percent) / 100:g}" if fits else "write it as in AA:0.5"
    raise NotationError(f"{quoted(token)} needs a weight from 0 to 1: {fix}")
