"""Reading a report by the exercise's own lines, and ignoring all others.

A *card line* is like "Card number 10 : J of Spades". An *answer line* is a row of stars with a
category on it. The next line is one too, if it is a bare category or has that row's wording.
"""

from itertools import takewhile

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
        early = list(filter(categories_on, takewhile(lambda x: not card_of_card_line(x), section)))
        # Below a heading, an answer with no cards after it is that of a hand that lacks them.
        if early and (section is sections[0] or any(map(card_of_card_line, section))):
            category = quoted(early[0].strip("* "))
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
    has_cards = is_ended = may_answer = False
    wording = ""  # What stands between the last row of stars and its category, such as "You have".
    for line in lines:
        is_card = bool(card_of_card_line(line))
        if HEADING.match(line) or (is_card and is_ended):
            sections.append([])
            has_cards = is_ended = False
        is_row = line.startswith(STARS)
        if is_row:
            wording = text_before_category(line).strip("* ")
        is_answer = may_answer and is_only_a_category(line.strip().removeprefix(wording))
        if is_card or is_row or is_answer:
            sections[-1].append(line)
            # A category may also stand below the row that ends its hand.
            may_answer = not is_card and (bool(categories_on(line)) or (has_cards and not is_ended))
        else:
            may_answer = False
        has_cards = has_cards or is_card
        is_ended = is_ended or (is_row and has_cards)
    return sections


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
