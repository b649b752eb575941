"""Reading a report by the exercise's own lines, and ignoring all others.

A *card line* is like "Card number 10 : J of Spades". An *answer line* is a row of stars with a
category on it. The next line is one too, if it is a bare category or has that row's wording.
"""

from pokercli.check.exercises.report.cards import card_of_card_line
from pokercli.check.exercises.report.categories import (
    categories_on,
    is_only_a_category,
    text_before_category,
)
from pokercli.check.exercises.report.printed import HEADING, STARS, PrintedHand, UnreadableError
from pokercli.core.cards import HAND_SIZE
from pokercli.core.wording import quoted

_Section = list[str]  # Card lines and rows of stars, with the answer lines below those.


def has_own_lines(lines: list[str]) -> bool:
    """Whether two or more hands have both card lines and an answer line."""
    # A single row of stars with a category may be just a summary, below the last hand.
    return sum(bool(hand.cards and hand.categories) for hand in _hands(_sections(lines))) > 1


def read_own_lines(lines: list[str]) -> list[PrintedHand]:
    """Return the hands of a report, or raise `UnreadableError`."""
    sections = _sections(lines)
    for section in sections:
        # Below a heading, an answer with no cards after it is that of a hand that lacks them.
        may_be_misplaced = section is sections[0] or _has_cards(section)
        if may_be_misplaced and (row := _answer_before_any_card(section)):
            category = quoted(row.strip("* "))
            raise UnreadableError(f"the row of stars with {category} stands above a hand's cards")
    hands = _hands(sections)
    for hand in hands:
        if len(hand.cards) >= 2 * HAND_SIZE:
            raise UnreadableError(f"one hand has {len(hand.cards)} card lines, in place of five")
        rows = [line for line in filter(categories_on, hand.answer_lines) if line.startswith(STARS)]
        if len(set(map(text_before_category, rows))) > 1:
            raise UnreadableError(
                "one hand has two different rows of stars with a category, "
                "and one may be a second answer or a mere remark"
            )
    return hands


def _sections(lines: list[str]) -> list[_Section]:
    """Return the exercise's own lines, cut at each heading and at each hand's last row of stars."""
    sections: list[_Section] = [[]]
    has_cards = False  # Whether the last section has a card line.
    is_ended = False  # Whether it has a row of stars below one.
    may_answer = False  # Whether a line with no stars can be an answer line here.
    wording = ""  # What stands between the last row of stars and its category, such as "You have".
    for line in lines:
        is_card = bool(card_of_card_line(line))
        if HEADING.match(line) or (is_card and is_ended):
            sections.append([])
            has_cards = is_ended = False
        if is_card:
            sections[-1].append(line)
            has_cards, may_answer = True, False
        elif line.startswith(STARS):
            sections[-1].append(line)
            wording = text_before_category(line).strip("* ")
            # A category may also stand below the row that ends its hand.
            ends_the_hand = has_cards and not is_ended
            may_answer = ends_the_hand or bool(categories_on(line))
            is_ended = has_cards
        elif may_answer and is_only_a_category(line.strip().removeprefix(wording)):
            sections[-1].append(line)
            may_answer = bool(categories_on(line))
        else:
            may_answer = False
    return sections


def _has_cards(section: _Section) -> bool:
    return any(map(card_of_card_line, section))


def _answer_before_any_card(section: _Section) -> str:
    """Return the first answer line that has no card line above it, or else an empty text."""
    for line in section:
        if card_of_card_line(line):
            break
        if categories_on(line):
            return line
    return ""


def _hands(sections: list[_Section]) -> list[PrintedHand]:
    """Return a hand for each section, but join sections that are only parts of one hand.

    So a stray row of stars, or "Result of hand # 2", does not cut a hand in two.
    """
    hands: list[PrintedHand] = []
    for section in sections:
        cards = list(filter(None, map(card_of_card_line, section)))
        if not hands or hands[-1].categories or len(hands[-1].cards + cards) > HAND_SIZE:
            hands.append(PrintedHand())
        hand = hands[-1]
        hand.cards += cards
        for line in section:
            if card_of_card_line(line):
                hand.card_lines.append(line)
            else:
                hand.answer_lines.append(line)
                hand.categories |= categories_on(line)
    return [hand for hand in hands if hand.cards or hand.categories]
