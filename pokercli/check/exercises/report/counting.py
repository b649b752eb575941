"""Reading a report in any layout, by counting: cards go in fives, and categories in order."""

import re
from collections.abc import Iterable

from pokercli.check.exercises.report.cards import cards_on
from pokercli.check.exercises.report.categories import CATEGORY, categories_on
from pokercli.check.exercises.report.printed import HANDS, PrintedHand, UnreadableError
from pokercli.core.cards import DECK, HAND_SIZE
from pokercli.core.wording import counted

_NUMBER = re.compile("[0-9]+")


def vary_beyond_categories(reports: Iterable[list[str]]) -> bool:
    """Whether reports differ in more than their categories and the deck that they print back.

    If so, a report in which no cards are found may have some in a notation that we cannot read.
    """

    def rest(lines: list[str]) -> str:
        own = [line for line in lines if len(_NUMBER.findall(line)) < len(DECK)]
        return "".join(CATEGORY.sub("", " ".join(own)).split())

    return len(set(map(rest, reports))) > 1


def read_by_counting(lines: list[str], *, needs_cards: bool) -> list[PrintedHand]:
    """Return the hands of a report, or raise `UnreadableError`.

    If it prints the whole deck, the last two cards come as an eleventh hand with no category.
    """
    cards = [(card, at) for at, line in enumerate(lines) for card in cards_on(line)]
    answers = list(filter(categories_on, lines))
    may_lack_cards = bool(answers) and not needs_cards
    are_cards_right = len(cards) in (HANDS * HAND_SIZE, len(DECK)) or (may_lack_cards and not cards)
    if not are_cards_right or len(answers) not in (0, HANDS):
        raise UnreadableError(
            f'it has {counted(len(cards), "card")} written like "J of Spades" or "JS", '
            f"and {counted(len(answers), 'line')} with a category, in place of fifty and ten"
        )
    if len(set(map(categories_on, answers))) == HANDS:
        raise UnreadableError("its ten categories all differ, and may be a legend or a tally")
    hands = [PrintedHand() for _ in range(HANDS + 1)]
    for position, (card, at) in enumerate(cards):
        hand = hands[position // HAND_SIZE]
        hand.cards.append(card)
        hand.card_lines.append(lines[at])
        hand.answer_lines = lines[at : at + 2]  # Unless a category is found for it.
    for hand, line, text in zip(hands, answers, _without_numbering(answers), strict=False):
        hand.answer_lines, hand.categories = [line], categories_on(text)
    return [hand for hand in hands if hand.cards or hand.categories]


def _without_numbering(answers: list[str]) -> list[str]:
    """Return the lines without their first numbers, if those count 1 to 10.

    So "Hand # 2 Pair" is not two pair.
    """
    firsts = [_NUMBER.findall(line)[:1] for line in answers]
    if firsts != [[str(number)] for number in range(1, HANDS + 1)]:
        return answers
    return [_NUMBER.sub("", line, count=1) for line in answers]
