"""The report's numbering of cards, 0 to 51, and a reader for decks as people save them."""

import re
from collections.abc import Iterable
from itertools import dropwhile, islice
from typing import NamedTuple

from pokercli.core.cards import HAND_SIZE, Suit
from pokercli.core.errors import DeckError, NotationError
from pokercli.core.wording import NOT_UTF8, counted, excerpt, has_stray_bytes, quoted, some_of
from pokercli.exercises.numbering import WORD, as_integer, card_number, cards_in_order
from pokercli.text.comments import BYTE_ORDER_MARK, before_hash
from pokercli.text.headings import starts_like_a_title

CARD_BY_NUMBER = cards_in_order(Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
DECK_SIZE = len(CARD_BY_NUMBER)
PROMPT = "enter your 52 number : "

_PASTED_PROMPT = re.compile(r"\s*enter\s+your\s+52\s+numbers?\s*:", re.IGNORECASE)
_MOST_WORDS = 10_000  # Enough to say what is wrong with any file.


class _Word(NamedTuple):
    """A word of a deck's text. For an item of a list, `line` is 0 and `column` is its position."""

    text: str
    line: int
    column: int

    @property
    def place(self) -> str:
        return f"line {self.line}, column {self.column}" if self.line else f"item {self.column}"


class DeckReader:
    """Takes a deck line by line, so that a prompt can stop at the 52nd number.

    Above the first number, a line that starts with a letter is a *heading*. Most are titles, to be
    skipped. But one may be a label with numbers of the deck after it, as in `deck = [10, 36, ...`.

    With `in_library`, errors are worded for a caller who has no file and no options.

    >>> reader = DeckReader(partial=True)
    >>> reader.add_line("[10, 36, 23, 49, 06]  # one hand")
    >>> reader.finish()
    [10, 36, 23, 49, 6]
    """

    def __init__(self, *, partial: bool, in_library: bool = False) -> None:
        self._partial, self._in_library = partial, in_library
        self._line = 0
        self._words: list[_Word] = []
        self._headings: dict[int, list[_Word]] = {}  # By line: the words after its label.
        self._quotes: dict[int, str] = {}  # The same lines, as a message shows them.

    def add_line(self, line: str) -> None:
        self._line += 1
        if len(self._words) >= _MOST_WORDS:
            return
        line = before_hash(line.removeprefix(BYTE_ORDER_MARK))
        if prompt := _PASTED_PROMPT.match(line):
            self._words += self._split(line, prompt.end())
            return
        words = self._split(line, 0)
        if self._words or not words or not starts_like_a_title(words[0].text):
            self._words += words
            return
        label_end = max(line.rfind(":"), line.rfind("=")) + 1
        rest = self._split(line, label_end)
        after_label = list(dropwhile(lambda word: starts_like_a_title(word.text), rest))
        if self._partial:
            # Only a full deck is checked well enough to show that no number was skipped.
            self._words += after_label if label_end else words
        else:
            self._headings[self._line] = after_label
            self._quotes[self._line] = quoted(line)

    def add_numbers(self, numbers: Iterable[int]) -> None:
        for position, number in enumerate(islice(numbers, _MOST_WORDS), 1):
            self._words.append(_Word(str(as_integer(number)), 0, position))

    def _split(self, line: str, start: int) -> list[_Word]:
        words = islice(WORD.finditer(line, start), _MOST_WORDS)
        return [_Word(word[0], self._line, word.start() + 1) for word in words]

    def _labels(self) -> list[int]:
        """Return the line numbers of the headings that turn out to hold cards of the deck.

        An example is `deck = [10, 36, ...`. Any heading with 52 or more words after its label
        counts. If there is none, the last heading counts if it has several words after its label,
        and adding them brings the deck nearer to 52 cards.
        """
        whole_decks = [line for line, words in self._headings.items() if len(words) >= DECK_SIZE]
        if whole_decks or not self._headings:
            return whole_decks
        last = max(self._headings)
        offered, lacking = len(self._headings[last]), DECK_SIZE - len(self._words)
        brings_count_nearer = abs(lacking - offered) < lacking
        # A single number is part of a title, as in "Week 3".
        return [last] if offered > 1 and brings_count_nearer else []

    def _deck_words(self) -> list[_Word]:
        return [word for line in self._labels() for word in self._headings[line]] + self._words

    def titles(self) -> dict[int, str]:
        """Return the lines that were skipped as titles, as a map from line number to text.

        The text is ready for a message: it is shortened if long, and has quotation marks added.
        """
        labels = self._labels()
        return {line: quote for line, quote in self._quotes.items() if line not in labels}

    @property
    def count(self) -> int:
        return len(self._deck_words())

    def check_so_far(self) -> None:
        """Raise an error if no further lines could make a deck of those that were added."""
        # The words after a label are left out, as their line may yet turn out to be a title.
        numbers = self._numbers(self._words)
        self._check_range(numbers, self._words)
        self._check_repeats(numbers, self._words, [])

    def finish(self) -> list[int]:
        """Return the deck's numbers in order. Raise an error if they are not a deck."""
        words = self._deck_words()
        numbers = self._numbers(words)
        if sorted(numbers) == list(range(1, DECK_SIZE + 1)):
            raise self._error("the deck is numbered 1 to 52, not 0 to 51: subtract 1 from each")
        self._check_range(numbers, words)
        faults = [fault for fault in (self._wrong_count(numbers), self._missing(numbers)) if fault]
        self._check_repeats(numbers, words, faults)
        if faults:
            raise self._error("; ".join(faults))
        return numbers

    def _numbers(self, words: list[_Word]) -> list[int]:
        return [self._number(word, is_first=word is words[0]) for word in words]

    def _number(self, word: _Word, *, is_first: bool) -> int:
        number = card_number(word.text)
        if number is not None:
            return number
        if has_stray_bytes(word.text):
            raise self._error(NOT_UTF8, word)
        hint = "; with --partial, put # before a title" if self._partial and is_first else ""
        raise self._error(f"{quoted(word.text)} is not a whole number{hint}", word)

    def _check_range(self, numbers: list[int], words: list[_Word]) -> None:
        pairs = zip(numbers, words, strict=True)
        wrong = [word for number, word in pairs if number not in range(DECK_SIZE)]
        if not wrong:
            return
        # A deck in which every two numbers have run together is still named in full.
        names = some_of([excerpt(word.text) for word in wrong], most=DECK_SIZE // 2)
        fault = f"{names} {'is' if len(wrong) == 1 else 'are'} out of range"
        is_short = len(numbers) < DECK_SIZE
        may_be_two = any(word.text.isdigit() and (is_short or len(word.text) > 2) for word in wrong)
        hint = " (is a space missing?)" if may_be_two else ""
        raise self._error(f"{fault}: cards are numbered 0 to 51{hint}", wrong[0])

    def _check_repeats(
        self, numbers: list[int], words: list[_Word], other_faults: list[str]
    ) -> None:
        """Raise an error at the first repeated number, and name any `other_faults` in it too."""
        first_mention: dict[int, _Word] = {}
        for number, word in zip(numbers, words, strict=True):
            first = first_mention.setdefault(number, word)
            if first is not word:
                fault = f"{number} is repeated (first at {first.place})"
                raise self._error("; ".join([fault, *other_faults]), word)

    def _wrong_count(self, numbers: list[int]) -> str:
        count = len(numbers)
        whole_hands = count in range(HAND_SIZE, DECK_SIZE, HAND_SIZE)
        if count == DECK_SIZE or (self._partial and whole_hands):
            return ""
        found = "found at least" if count >= _MOST_WORDS else "found"
        found += f" {counted(count, 'number')}"
        if self._partial:
            return f"{found}, but --partial takes 5, 10, ... 50"
        hint = " (--partial takes fewer)" if whole_hands and not self._in_library else ""
        return f"{found}, but a deck has 52{hint}"

    def _missing(self, numbers: list[int]) -> str:
        missing = sorted(set(range(DECK_SIZE)).difference(numbers))
        if self._partial or not missing or not numbers:
            return ""
        return f"{some_of(missing)} {'is' if len(missing) == 1 else 'are'} missing"

    def _error(self, fault: str, word: _Word | None = None) -> DeckError:
        titles = list(self.titles())
        if len(titles) == 1:
            fault += f"; line {titles[0]} was skipped as a title"
        elif titles:
            fault += f"; lines {some_of(titles)} were skipped as titles"
        if word and self._in_library:
            return DeckError(f"{word.place}: {fault}")
        return DeckError(fault, line=word.line, column=word.column) if word else DeckError(fault)


def as_deck(deck: str | Iterable[int]) -> list[int]:
    """Read a deck as the library takes it: its numbers, or the text of a file."""
    reader = DeckReader(partial=False, in_library=True)
    if isinstance(deck, str):
        for line in re.split(r"\r\n?|\n", deck):
            reader.add_line(line)
    # Bytes would give their codes as numbers, and a set has no order to deal in.
    elif isinstance(deck, Iterable) and not isinstance(deck, (bytes, set, frozenset)):
        reader.add_numbers(deck)
    else:
        raise NotationError(f"expected a list of numbers or text, not {type(deck).__name__}")
    return reader.finish()
