"""Reading a report: what it prints for each hand that was dealt. Faults and points follow from it.

The cards are split into hands in the way that leaves the most of them right. Then the categories
are shared out among those hands. A report that names no cards is read by its categories alone.

A *group* is cards that are printed together, as those of one hand are, and a *split* is one way to
divide all the cards into groups. An *answer* is the categories that are named for one hand. A
*place* is a line and a column of the output.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pokercli.check.exercises.report.answers import (
    HANDS,
    Answer,
    answers_around,
    answers_worded_alike,
    categories_in,
    find_answers,
)
from pokercli.check.exercises.report.cards import (
    NamedCard,
    Numbers,
    Place,
    named_cards,
    with_numbers,
)
from pokercli.check.exercises.report.categories import (
    every_category,
    named_categories,
)
from pokercli.check.exercises.report.matching import (
    PARTS,
    HandMatch,
    looks_like,
    match_cards,
    match_in_any_order,
    match_in_order,
)
from pokercli.check.exercises.report.splitting import (
    Group,
    possible_splits,
    possible_starts,
    splits_at_answers,
)
from pokercli.core.cards import HAND_SIZE
from pokercli.exercises.deck import CARD_BY_NUMBER
from pokercli.exercises.report import Report, ReportHand, build_report

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LONGEST_QUOTE, _SHOWN_BEFORE = 120, 20  # Characters.
_READINGS_KEPT = 200  # Each is needed for its faults, and then again for the points.
_ALL_PARTS = HANDS * HAND_SIZE * len(PARTS)


class PrintedHand(NamedTuple):
    """A hand as a report prints it. It has no `match` if it is none of those that were dealt."""

    cards: Group
    answer: Answer
    match: HandMatch | None

    @property
    def is_named_rightly(self) -> bool:
        right = self.match and [self.match.dealt.ranking.category]
        return categories_in(self.answer) == right

    @property
    def is_unfinished(self) -> bool:
        """Whether it lacks both its category and some cards, as when a program stops within it."""
        return not self.answer and len(self.cards) < HAND_SIZE


class Reading(NamedTuple):
    """What a program printed for one deck, sorted into hands.

    `is_unclear` says that it names categories, but that its answers cannot be picked out of them.
    """

    report: Report  # The right one.
    lines: list[str]
    hands: list[PrintedHand]
    strays: list[NamedCard]  # Cards that are in no hand, and may not be there.
    is_unclear: bool = False

    def quote(self, places: list[Place]) -> str:
        """Return the lines of output that these places are on, as one text for a message.

        A long line loses its beginning, up to a little before the first of its places.
        """
        shown = []
        for at, column in sorted(dict(reversed(places)).items()):
            line = self.lines[at]
            start = column - _SHOWN_BEFORE if len(line) > _LONGEST_QUOTE else 0
            shown.append(f"...{line[start:]}" if start > 0 else line)
        return "\n".join(line for line in shown if line.strip())


class _Split(NamedTuple):
    """One way to split a report's cards into groups, and the dealt hands that those match.

    The keys of `matches` and `strays` are indexes into `groups`.
    """

    groups: list[Group]
    matches: dict[int, HandMatch]
    strays: dict[int, list[NamedCard]]  # For each group with no match, what may not be there.

    @property
    def right_parts(self) -> int:
        right = sum(match.right_parts for match in self.matches.values())
        return right - len(PARTS) * sum(map(len, self.strays.values()))

    def count_right(self, answers: dict[int, Answer]) -> int:
        hands = [PrintedHand([], answers[at], self.matches.get(at)) for at in answers]
        return sum(hand.is_named_rightly for hand in hands)


@lru_cache(_READINGS_KEPT)
def read_report(deck: str, output: str) -> Reading:
    """Read a program's output for a deck, which is given as the program's input."""
    report = build_report([int(number) for number in deck.split()])
    return _Reader(report, _COLOUR.sub("", output).split("\n")).read()


class _Reader:
    """Reads one report."""

    def __init__(self, report: Report, lines: list[str]) -> None:
        self._report = report
        self._lines = lines
        self._named = named_categories(lines)
        expected = [hand.ranking.category for hand in report.hands]
        self._ten = find_answers(lines, expected) or []
        self._not_ten = answers_worded_alike(lines, self._named)
        # Ten right answers in one wording are ten hands, whatever has become of their cards.
        is_right = list(map(categories_in, self._ten)) == [[one] for one in expected]
        self._is_sure_of_ten = is_right and len({answer[0].lead for answer in self._ten}) == 1

    def read(self) -> Reading:
        split = self._best_split()
        if not split:
            return self._without_cards()
        answers = dict(enumerate(self._ten)) if self._is_sure_of_ten else self._best_answers(split)
        hands, strays = [], []
        for at, group in enumerate(split.groups):
            is_extra = not self._is_sure_of_ten and len(split.strays.get(at, [])) >= HAND_SIZE
            if at in split.matches or at in answers or is_extra:
                hands.append(PrintedHand(group, answers.get(at, []), split.matches.get(at)))
            else:
                strays += split.strays[at]
        return Reading(self._report, self._lines, hands, strays)

    def _without_cards(self) -> Reading:
        answers, dealt = self._ten or self._not_ten, self._report.hands
        matched = {at: at for at in range(HANDS)} if self._ten else _by_category(answers, dealt)
        matches = {at: HandMatch(dealt[matched[at]], [], []) for at in matched}
        hands = [PrintedHand([], answer, matches.get(at)) for at, answer in enumerate(answers)]
        is_unclear = bool(self._named) and not answers
        return Reading(self._report, self._lines, hands, [], is_unclear)

    def _best_split(self) -> _Split | None:
        """Return the split that leaves the most cards right, or None if there are no cards."""
        tried: list[_Split] = []
        for groups, rows in self._every_split():
            if all(groups != other.groups for other in tried):
                for dealt in self._ways_to_match(groups):
                    tried.append(self._matched(groups, dealt, rows))
                    if tried[-1].right_parts == _ALL_PARTS:
                        return tried[-1]
        return max(tried, key=lambda split: split.right_parts, default=None)

    def _every_split(self) -> Iterator[tuple[list[Group], list[Numbers]]]:
        """Yield each way to find the cards and split them into groups.

        Each comes with the report's *rows*: the sets of a few numbers that have no card between
        them.
        """
        places = [one.place for one in self._named]
        dealt = frozenset(self._report.deck).difference(self._report.unused)
        for misspelt in (True, False):
            cards = named_cards(self._lines, places, misspelt=misspelt)
            if len(cards) < len(self._ten or self._not_ten[:HAND_SIZE]):
                continue  # So few cards are only mentioned in passing.
            cards, rows = with_numbers(cards, self._lines, dealt)
            for start in possible_starts(cards, self._lines):
                # Cards with a category after them are a hand, unless there are ten without it.
                if self._ten or not any(cards[0].place < at < cards[start].place for at in places):
                    yield from ((groups, rows) for groups in self._splits(cards[start:], places))

    def _splits(self, cards: list[NamedCard], places: list[Place]) -> Iterator[list[Group]]:
        if not self._is_sure_of_ten:
            yield from possible_splits(cards, places)
            return
        yield from splits_at_answers(cards, [answer[0].place for answer in self._ten])
        yield from (groups for groups in possible_splits(cards, places) if len(groups) >= HANDS)

    def _ways_to_match(self, groups: list[Group]) -> Iterator[dict[int, int]]:
        """Yield each way to match groups to the dealt hands, as a map between their indexes."""
        hands = groups[:HANDS] if self._is_sure_of_ten else groups
        dealt = match_in_any_order(hands, self._report.hands) or self._match_by_likeness(hands)
        yield dealt
        # With wrong names and no numbers, one hand can look like another by chance.
        one_to_one = {at: at for at in range(HANDS)}
        has_ten_hands = [len(group) for group in groups[:HANDS]] == [HAND_SIZE] * HANDS
        if has_ten_hands and dealt != one_to_one:
            yield one_to_one

    def _match_by_likeness(self, groups: list[Group]) -> dict[int, int]:
        """Match groups to the dealt hands that they look like, keeping the order of both."""
        report = self._report
        is_same = [looks_like(group, report.hands) for group in groups]
        dealt = match_in_order(is_same)
        *others, last = dealt
        # After too few hands, a summary, prose or the unused cards would be taken for the next.
        stands_out = not is_same[last][dealt[last]] and all(is_same[at][dealt[at]] for at in others)
        if others and stands_out and not self._is_sure_of_ten:
            real = {card.card for group in groups[last:] for card in group if card.card}
            if real <= _may_follow(groups, last, report):
                del dealt[last]
        return dealt

    def _matched(self, groups: list[Group], dealt: dict[int, int], rows: list[Numbers]) -> _Split:
        """Compare each group with the hand that `dealt` gives it, and find the cards in no hand."""
        report = self._report
        end = max(dealt) + 1
        allowed = _may_follow(groups, end, report)
        strays = {
            at: [card for card in group if at < end or card.name not in allowed]
            for at, group in enumerate(groups)
            if at not in dealt
        }
        matches = match_cards([(report.hands[dealt[at]], groups[at]) for at in dealt], rows)
        return _Split(groups, dict(zip(dealt, matches, strict=True)), strays)

    def _best_answers(self, split: _Split) -> dict[int, Answer]:
        """Return the answer for each group of a split, under the index of that group.

        The layout may allow several ways to share out the categories. Of those in which over half
        of the answers are right, take the one with the most right. If there is none, prefer the
        first that answers over half of the hands. A few right answers prove nothing, as luck gives
        those too.
        """

        def likelihood(answers: dict[int, Answer]) -> tuple[int, bool]:
            right = split.count_right(answers)
            return (right if 2 * right > len(answers) else 0), 2 * len(answers) > HANDS

        return max(self._ways_to_answer(split), key=likelihood)

    def _ways_to_answer(self, split: _Split) -> Iterator[dict[int, Answer]]:
        """Yield each way to share out the categories among the groups, the likeliest first."""
        spans = [(group[0].place, group[-1].place) for group in split.groups]
        first, last = min(split.matches), max(split.matches)
        all_hands = spans[first][0], spans[last][1]
        if self._ten and first + HANDS <= len(split.groups):
            yield dict(enumerate(self._ten, first))
        lists = [self._named]
        if len(self._named) < HANDS:  # Several hands may share a line.
            lists.append(every_category(self._lines))
        for named in lists:
            usual, *others = answers_around(spans, all_hands, named)
            yield usual
            # The exercise puts a category after its cards, so the other side has to do far better.
            enough = 2 * split.count_right(usual) + 1
            yield from (one for one in others if split.count_right(one) >= min(enough, len(one)))
        # The answers may all be in a table, below the last hand.
        table, positions = self._not_ten, list(split.matches)
        if HANDS // 2 < len(table) <= len(positions) and table[0][0].place > all_hands[1]:
            matched = _by_category(table, [match.dealt for match in split.matches.values()])
            yield {positions[hand]: table[at] for at, hand in matched.items()}


def _by_category(answers: list[Answer], hands: list[ReportHand]) -> dict[int, int]:
    """Match answers to hands where there are no cards to go by."""
    return match_in_order(
        [[categories_in(one) == [hand.ranking.category] for hand in hands] for one in answers]
    )


def _may_follow(groups: list[Group], end: int, report: Report) -> set[object]:
    """Return the cards that a report may print after its hands, which are the groups before `end`.

    They are the deck's two unused cards, and the cards of any hand that is printed again in full.
    """
    after = _names(groups[end:])
    again = [group for group in groups[:end] if after >= _names([group])]
    return _names(again) | {CARD_BY_NUMBER[number] for number in report.unused}


def _names(groups: list[Group]) -> set[object]:
    return {card.name for group in groups for card in group}
