"""Splits a line with several hands on it, such as `AhKh vs QsQd | board 2h7hQc`."""

import os
import re
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile

from pokercli.core.errors import HandError, Hint, LimitError, NotationError
from pokercli.core.games import Game, checked_board
from pokercli.core.notation import (
    BRACKETS,
    PUNCTUATION,
    QUOTES,
    as_hand,
    distinct,
    is_one_card,
    mentions_in,
    one_card_each,
    parse_text,
)
from pokercli.core.packing import Hand

MOST_HANDS = 1000

_VS = re.compile(r"\bvs\b\.?", re.IGNORECASE | re.ASCII)
_BOARD = re.compile(r"\bboard\b:?", re.IGNORECASE | re.ASCII)
_RANGE_FILE = re.compile(r'(?<![^\s|"])@[^\s|"]*')
_NOTHING = re.compile(rf"[\s{re.escape(PUNCTUATION)}]*")
# What may stand between two cards, from the weakest: nothing, a dash, a space, a cell's border.
_GAPS = (".", r"\s", rf"[,;\t{re.escape(BRACKETS + QUOTES)}]|\s\S")


def split_arguments(arguments: Sequence[str], game: Game) -> tuple[list[str], Hand]:
    """Return the text of each player among a command's arguments, and the board if there is one.

    They are read as a line of a file. With no | or vs among them, each argument is one player.
    """
    masked = list(map(_masked, arguments))
    board_at = next((at for at, word in enumerate(masked) if _BOARD.search(word)), len(masked))
    joint = "|" if divides_at_spaces(arguments) else " "

    def as_line(words: Sequence[str]) -> str:
        return " ".join([joint.join(words[: board_at + 1]), *words[board_at + 1 :]])

    return _split_masked(as_line(arguments), as_line(masked), game)


def divides_at_spaces(arguments: Sequence[str]) -> bool:
    """Return whether each argument before any board is one player, as in `AhKh QsQd`.

    That is not so if they have | or vs among them, or if every one is a single card.
    """
    masked = list(map(_masked, arguments))
    players = list(takewhile(lambda word: not starts_board(word), masked))
    has_divider = any("|" in word or _VS.search(word) for word in players)
    return not (has_divider or all(map(is_one_card, players)))


def starts_board(word: str) -> bool:
    return bool(_BOARD.match(word))


def split_players(line: str, game: Game) -> tuple[list[str], Hand]:
    """Split a line into the text of each player's hand or range, and the cards of the board.

    A player may be @FILE, the name of a file that holds a range. The words vs and board do not
    split the line when they are within such a name, as in @btn-vs-bb.txt.
    """
    return _split_masked(line, _RANGE_FILE.sub(_as_mask, line), game)


def _split_masked(line: str, masked: str, game: Game) -> tuple[list[str], Hand]:
    """Split a line into players and a board, without splitting within the name of a file.

    `masked` is the same line with an @ for each character of such a name.
    """
    seats, board = split_seats(masked, game)
    players, start = [], 0
    for seat in seats:
        pairs = zip(seat, line[start : start + len(seat)], strict=True)
        players.append("".join([own if mark == "@" else mark for mark, own in pairs]).strip(" "))
        start += len(seat) + 1
    return players, board


def _masked(argument: str) -> str:
    """Return an argument with an @ in place of each character of a range file's name."""
    return "@" * len(argument) if _is_one_file(argument) else _RANGE_FILE.sub(_as_mask, argument)


def _is_one_file(argument: str) -> bool:
    """Return whether an argument is @ and the name of an existing file, which may have spaces."""
    return argument.startswith("@") and os.path.exists(os.path.expanduser(argument[1:]))


def _as_mask(name: re.Match[str]) -> str:
    return "@" * len(name[0])


def _may_have_board(text: str) -> bool:
    """Return False if the word board cannot be in a text. This is quicker than a search."""
    return "b" in text or "B" in text


def split_board(text: str, game: Game, offset: int = 0) -> tuple[str, Hand]:
    """Return the text before the word `board`, and the cards after it."""
    keyword = _BOARD.search(text) if _may_have_board(text) else None
    if not keyword:
        return text, ()
    start, end = keyword.span()
    if not (board := parse_text(text[end:], offset + end)):
        raise NotationError("no cards follow the word board", column=offset + start + 1)
    return text[:start], checked_board(board, game)


def split_seats(line: str, game: Game) -> tuple[list[str], Hand]:
    """Split a line at each | or vs, and return the text of each hand and the cards of the board.

    The texts are not stripped, so that a caller can work out the column of an error: each text
    starts one character after the end of the one before it. To keep that true, a vs is first
    replaced by a | that is padded with spaces to the same length.
    """
    if "v" in line or "V" in line:
        line = _VS.sub(_as_bar, line)
    seats = line.split("|", MOST_HANDS + 1)
    last = seats.pop()
    board: Hand = ()
    if _may_have_board(line):
        last, board = split_board(last, game, len(line) - len(last))
        if not board and (early := _BOARD.search(line)):
            raise NotationError(
                "the board must be the last part of the line", column=early.start() + 1
            )
    # A last divider may only set the board apart.
    if not (board and seats and (last == " " or _NOTHING.fullmatch(last))):
        seats.append(last)
    if len(seats) > MOST_HANDS:
        raise _too_many()
    return seats, board


def _as_bar(word: re.Match[str]) -> str:
    return "|".ljust(len(word[0]))


def cut_bare_run(line: str, size: int) -> list[Hand]:
    """Cut a line of cards that has no | or vs into hands of this size.

    Raise an error if the cards are written in groups that the cuts would break. Return them as one
    hand if their number does not divide by the size.
    """
    cards = one_card_each(line.split("," if "," in line else " ", MOST_HANDS))
    if cards and not len(cards) % size:
        return [cards[start : start + size] for start in range(0, len(cards), size)]
    mentions = list(islice(mentions_in(line), MOST_HANDS * size + 1))
    if len(mentions) > MOST_HANDS * size:
        raise _too_many()
    if len(mentions) % size or len(mentions) <= size:
        return [parse_text(line)]
    texts = [line[a.column - 1 + len(a.text) : b.column - 1] for a, b in pairwise(mentions)]
    gaps = list(map({text: _strength(text) for text in set(texts)}.__getitem__, texts))
    cuts = set(gaps[size - 1 :: size])
    del gaps[size - 1 :: size]
    # With one kind of gap within the hands and another between them, it is clear either way.
    is_regular = len(set(gaps)) == len(cuts) == 1
    is_unbroken = not any(gaps) and not any(cuts)
    if not is_unbroken and (not min(cuts) or (min(cuts) < max(gaps) and not is_regular)):
        fault = f"hands of {size} would cut through cards that are written together"
        fix = "split the hands with |, put board before a board, or use {}"
        raise HandError(fault, hint=Hint(fix, {"columns": None}))
    # Repeats are looked for hand by hand, since separate decks may share cards.
    return [as_hand(distinct(mentions[at : at + size])) for at in range(0, len(mentions), size)]


def _strength(text: str) -> int:
    """Return how strongly the text between two cards sets them apart, from 0 to 3.

    No text is 0, a dash 1, a space 2, and a comma, a tab, a bracket or the like 3.
    """
    return max((level for level, gap in enumerate(_GAPS, 1) if re.search(gap, text)), default=0)


def _too_many() -> LimitError:
    return LimitError(f"the line has more than the limit of {MOST_HANDS:,} hands")
