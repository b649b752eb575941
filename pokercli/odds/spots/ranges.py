"""Parsing ranges as people and solvers write them, such as "TT+,AKs:0.5".

A *term* names some hands, as TT+ and AKs do. Its *weight*, from 0 to 1, says how much of them is in
the range. Weights are kept exact as whole numbers, in which `ONE` stands for 1. A *mark* is another
way to write a weight: [50]AA,KK[/50] gives 50% to each term inside it.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from numbers import Real
from typing import NamedTuple

from pokercli.core.errors import HandError, NotationError, PokerError, blame
from pokercli.core.games import Game, check_hole, check_in_deck
from pokercli.core.notation import QUOTES, CardsLike, as_hand, parse_text
from pokercli.core.packing import NAME, Packed, cards_in
from pokercli.core.wording import excerpt, quoted, visible
from pokercli.odds.spots.terms import RANDOM, other_reading, parse_term

_PLACES = 41  # Enough to make whole any weight that `_NUMBER` allows, even as a percentage.
ONE: int = 10**_PLACES

_PART = "[^,;]+"
_TOKEN = rf"\[(/?)([^][\s,]*)\]|([^\s,;:[{QUOTES}]+|[:[])(?::([^\s,;[{QUOTES}]*))?"
_NUMBER = r"(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})(?:[eE][-+]?0?[01]?[0-9])?"
_GAP = rf"(?:[^\S\n]|[{QUOTES}])*"
# In QQ:0,75 the 75 would be read as a term.
_DECIMAL_COMMA = rf"([^\s,;:{QUOTES}]{{1,12}}){_GAP}:{_GAP}0+[^\S\n]*,[^\S\n]*([0-9]+)(?![\w:+–-])"
_PLAIN_WEIGHT = r":\s*(?:[0-9]*\.[0-9]|0(?![0-9]|\s*,\s*[0-9]+(?![\w:+–-])))"
_NUMBERED_PAIRS = {2 * digit for digit in "23456789"}
LONGEST_LABEL = 43


class _Term(NamedTuple):
    text: str
    weight: int  # In parts of `ONE`.
    line: int


_NO_MARK = _Term("", ONE, 0)


def parse_weights(text: str, game: Game) -> dict[Packed, int]:
    """Return the weight of each pair of hole cards that a range names, if that is above 0.

    >>> from pokercli.core.games import HOLDEM
    >>> weights = parse_weights("AA,AA KK:0.5,[25]AKs[/25],22:0,", HOLDEM)
    >>> len(weights), sum(weights.values()) / ONE
    (16, 10.0)
    """
    _refuse_decimal_commas(text)
    terms: dict[tuple[str, int], _Term] = {}
    for term in _terms(text):
        terms.setdefault((term.text, term.weight), term)
    named: dict[Packed, _Term] = {}
    for term in terms.values():
        with _on_line(term.line):
            for hole in _holes(term.text, game):
                _check_same_weight(hole, named.setdefault(hole, term), term)
    weights = _above_zero(named)
    for term in terms.values():
        other = other_reading(term.text)
        if other and any(weights.get(hole, 0) != term.weight for hole in parse_term(other)):
            fix = f"write {other}, or just {other.partition('-')[0]}"
            raise NotationError(
                f"tools read {quoted(term.text)} in two ways: {fix}", line=term.line
            )
    return weights


def parse_typed_weights(text: str, game: Game) -> dict[Packed, int]:
    """Parse a range that was given as text, and not as a file of its own.

    This is `parse_weights`, except that errors have no line number and an empty term, as in
    "AA,,KK", is refused: a term may have been lost there. Commas at the end are allowed.
    """
    if not all(map(str.strip, text.rstrip(", \t\r\n").split(","))):
        raise NotationError("the range has an empty term")
    try:
        return parse_weights(text, game)
    except PokerError as error:
        error.line = None  # It would be taken for a line of the file that the range is in.
        raise


def parse_combo_weights(items: Iterable[tuple[CardsLike, object]], game: Game) -> dict[Packed, int]:
    """Parse a range that is given as (hole cards, weight) items, such as ("AhKh", 0.5).

    The weights are checked as they are in text: each is from 0 to 1, no hand has two different
    ones, and at least one is above 0.
    """
    named: dict[Packed, _Term] = {}
    for cards, weight in items:
        check_hole(hole := as_hand(cards), game)
        name = NAME[hole[0]] + NAME[hole[1]]
        if not isinstance(weight, Real):
            raise NotationError(f"the weight of {name} is {type(weight).__name__}, not a number")
        try:
            text = str(float(weight))
        except OverflowError:
            text = "inf"
        term = _Term(name, _number(text, 1, f"{name}:{text}"), line=0)
        _check_same_weight(sum(hole), named.setdefault(sum(hole), term), term)
    return _above_zero(named)


def _above_zero(named: dict[Packed, _Term]) -> dict[Packed, int]:
    """Return the weights that are above 0. Raise an error if there are none."""
    weights = {hole: term.weight for hole, term in named.items() if term.weight}
    if not weights:
        raise HandError("the range has no hand" + (" with a weight above 0" if named else ""))
    return weights


def shortened(text: str, most: int = LONGEST_LABEL) -> str:
    """Return a range's text, safe to show and cut to `most` characters. A path keeps its end."""
    shown = visible(text)
    if len(shown) <= most:
        return shown
    return (
        f"@...{shown[len('@...') - most :]}" if text.startswith("@") else f"{shown[: most - 3]}..."
    )


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    """Give this line to any error inside that has none yet."""
    try:
        yield
    except PokerError as error:
        error.line = error.line or number
        raise


def _holes(term: str, game: Game) -> list[Packed]:
    holes = parse_term(term)
    lacking = [hole for hole in holes if hole & game.missing]
    if lacking and term.lower() != RANDOM:
        with blame(quoted(term)):
            check_in_deck(tuple(cards_in(lacking[0])), game)
    return [hole for hole in holes if not hole & game.missing]


def _check_same_weight(hole: Packed, first: _Term, term: _Term) -> None:
    if first.weight != term.weight:
        hand = " ".join(NAME[card] for card in reversed(cards_in(hole)))
        raise NotationError(
            f"{hand} has two weights, {first.weight / ONE:g} in {quoted(first.text)}"
            f" and {term.weight / ONE:g} in {quoted(term.text)}: name it once"
        )


def _refuse_decimal_commas(text: str) -> None:
    """Raise an error for text such as AK:0,5, in which a comma may be a decimal point.

    In 66:0,55 the 55 may be a real term, the pair of fives. It is read so only if another weight
    shows that commas separate terms: one with a decimal point, as in AA:0.5, or a 0 that no comma
    and bare number follow, as in AA:0,KK.
    """
    has_plain_weight = re.search(_PLAIN_WEIGHT, text)
    for comma in re.finditer(_DECIMAL_COMMA, text):
        term, digits = comma.groups()
        if not (has_plain_weight and digits in _NUMBERED_PAIRS):
            raise NotationError(
                f"{quoted(comma[0])} may be one weight or two terms:"
                f" write {excerpt(f'{term}:0.{digits}')}, or leave out a term whose weight is 0",
                line=text.count("\n", 0, comma.start()) + 1,
            )


def _terms(text: str) -> Iterator[_Term]:
    """Yield each term with its line and weight: its own, that of the mark around it, or `ONE`."""
    mark = _NO_MARK
    for number, line in enumerate(text.split("\n"), 1):
        closed_up = re.sub(_PART, lambda part: _closed_up(part[0]), line)
        with _on_line(number):
            for token in re.finditer(_TOKEN, closed_up):
                if token[3]:
                    yield _Term(token[3], _weight_of(token, mark), number)
                else:
                    mark = _after_mark(token, mark, number)
    if mark.text:
        raise _not_closed(mark)


def _weight_of(token: re.Match[str], mark: _Term) -> int:
    term, weight = token.group(3, 4)
    _refuse_unclear(term)
    if weight is None:
        return mark.weight
    if mark.text:
        raise NotationError(
            f"{quoted(token[0])} has a weight and is inside [{mark.text}]: give one"
        )
    return _number(weight, 1, token[0])


def _after_mark(token: re.Match[str], mark: _Term, line: int) -> _Term:
    """Return the mark that is open after a token such as [50] or [/50]."""
    closes, percent = token.group(1, 2)
    if not closes:
        if mark.text:
            raise _not_closed(mark)
        return _Term(percent, _number(percent, 100, token[0]), line)
    if not mark.text or _number(percent or mark.text, 100, token[0]) != mark.weight:
        fix = "give both ends one percentage, as in [50]AA[/50]"
        raise NotationError(f"{quoted(token[0])} closes no mark: {fix}")
    return _NO_MARK


def _not_closed(mark: _Term) -> NotationError:
    reason = f'the mark "[{mark.text}]" is not closed: put [/{mark.text}] after its last term'
    return NotationError(reason, line=mark.line)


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
        fix = f"list the hands, as in 77+,ATs+, or write {RANDOM} for all of them"
    else:
        return
    raise NotationError(f"tools read {quoted(term)} in different ways: {fix}")


def _number(text: str, most: int, token: str) -> int:
    """Parse a weight that is written on a scale from 0 to `most`, which is 1 or 100.

    Return it on the scale from 0 to `ONE`: "0.5" of 1 and "50" of 100 both give `ONE // 2`. `token`
    is the text that an error quotes.
    """
    if re.fullmatch(_NUMBER, text):
        digits, _, exponent = text.lower().partition("e")
        shift = _PLACES + int(exponent or 0) - len(digits.partition(".")[2])
        number: int = int(digits.replace(".", "")) * 10**shift
        if number <= most * ONE:
            return number // most
    if most == 100:
        raise NotationError(f"{quoted(token)} needs a percentage from 0 to 100, as in [50]AA[/50]")
    fix = "write it after its term with at most 20 decimal places, as in AA:0.5"
    raise NotationError(f"{quoted(token)} needs a weight from 0 to 1: {fix}")
