"""Packing chosen hands into decks.

A *wish* is a function that deals a hand of a wanted sort. A *filler* is any other hand of a deck.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from pokercli.core.cards import DECK, HAND_SIZE, Card
from pokercli.core.chance import Chance

Cards = Sequence[Card]
Deck = list[Cards]  # Ten hands, and then the two unused cards.
Wish = Callable[[], Cards]  # It chooses the suits anew at each call.

_TRIES_TO_FIT = 25
_SWAPS = 300


def packed(wishes: list[Wish], is_filler: Callable[[Cards], bool], chance: Chance) -> list[Deck]:
    """Return at least one deck. They hold a hand for each wish, and otherwise only fillers."""
    decks: list[Deck] = []
    while wishes or not decks:
        chosen: dict[Wish, Cards] = {}
        for wish in wishes:
            if hand := _fitting(wish, _left_by(list(chosen.values()))):
                chosen[wish] = hand
        # Hands are given back until the rest of the deck can be made into fillers.
        while not (fillers := _fillers(_left_by(list(chosen.values())), is_filler, chance)):
            if chosen:
                chosen.popitem()
        decks.append([*chance.shuffled([*chosen.values(), *fillers[:-1]]), fillers[-1]])
        wishes = [wish for wish in wishes if wish not in chosen]
    return decks


def _left_by(hands: list[Cards]) -> set[Card]:
    return set(DECK).difference(*hands)


def _fitting(wish: Wish, free: set[Card]) -> Cards | None:
    """Return a hand for a wish that uses only free cards, or None if none was found."""
    hand = wish()
    if Counter(card.rank for card in hand) - Counter(card.rank for card in free):
        return None
    return next(filter(free.issuperset, (wish() for _ in range(_TRIES_TO_FIT))), None)


def _fillers(free: set[Card], is_filler: Callable[[Cards], bool], chance: Chance) -> Deck:
    """Divide the free cards into fillers and the two cards that a deck has over.

    Return an empty list if no way to do that is found.
    """

    def flaws(hand: Cards) -> int:
        if len(hand) < HAND_SIZE or is_filler(hand):
            return 0
        return 1 + HAND_SIZE - len({card.rank for card in hand})

    cards = chance.shuffled(sorted(free))
    hands: Deck = [cards[at : at + HAND_SIZE] for at in range(0, len(cards), HAND_SIZE)]
    counts = list(map(flaws, hands))
    for _ in range(_SWAPS):
        if not any(counts):
            return hands
        worst, other = counts.index(max(counts)), chance.below(len(hands))
        (given, *kept), (taken, *left) = (chance.shuffled(hands[at]) for at in (worst, other))
        swapped = [taken, *kept], [given, *left]
        after = list(map(flaws, swapped))
        if worst != other and sum(after) <= counts[worst] + counts[other]:
            hands[worst], hands[other] = swapped
            counts[worst], counts[other] = after
    return []
