"""The decks for a program that names ten hands."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, pairwise

from pokercli.check.kinds import MIXED, Case, Exercise, Kind
from pokercli.check.reports.judging import RANK_NAMES, SUIT_NAMES, doubt_about_cards, judge_report
from pokercli.core.cards import ACE_TO_KING, DECK, HAND_SIZE, Card, Rank, Suit
from pokercli.core.chance import Chance
from pokercli.core.ranking import evaluate
from pokercli.core.rules import HIGH, STRAIGHTS, Ranks, judge
from pokercli.exercises.deck import CARD_BY_NUMBER

Hand = Sequence[Card]
Shape = tuple[Ranks, int]  # Rising ranks, and the most cards of a suit if it matters.

_PLAIN = "plain"
_TRIES = 100
_OF_RANK = {rank: [Card(rank, suit) for suit in Suit] for rank in Rank}

# Each kind's number of decks, and what it is about. Hands that are not of the kind are plain.
_KINDS = {
    _PLAIN: (2, "Hands with nothing in them are High card"),
    SUIT_NAMES: (1, "The suits go Spades, Hearts, Clubs, Diamonds"),
    RANK_NAMES: (1, "The ranks go A, 2 to 10, J, Q, K"),
    "pair": (3, "A pair may be of any rank, and anywhere in the sorted hand"),
    "two-pair": (2, "The odd card may be below, between or above the pairs"),
    "three-of-a-kind": (3, "The three may be at either end of the sorted hand, or in the middle"),
    "straight": (2, "Five ranks in a row, from 2-6 up to 9-K"),
    "flush": (3, "Five cards of any one suit"),
    "full-house": (4, "The three may be above or below the pair"),
    "four-of-a-kind": (3, "The odd card may be above or below the four"),
    "straight-flush": (3, "A straight in one suit"),
    "wheel": (1, "The ace may be low: A-2-3-4-5 is a straight"),
    "ace-high-straight": (1, "The ace may be high: 10-J-Q-K-A is a straight"),
    "royal-flush": (1, "10-J-Q-K-A in one suit"),
    "king-high-straight-flush": (1, "9-10-J-Q-K in one suit is not royal"),
    "suited-wheel": (1, "A-2-3-4-5 in one suit is a straight flush, and not royal"),
    "wrap-around": (3, "No straight wraps round the ace, as Q-K-A-2-3 would"),
    "near-straight": (6, "Four in a row, or five with a gap, are no straight"),
    "near-flush": (4, "A flush needs all five cards in one suit, not four"),
    "paired-run": (4, "A hand like 5-6-6-8-9 spans five ranks, but is no straight"),
    MIXED: (10, "Everything at once"),
}
_STRAIGHT_KINDS = {
    (Rank.FIVE, False): "wheel",
    (Rank.FIVE, True): "suited-wheel",
    (Rank.KING, True): "king-high-straight-flush",
    (Rank.ACE, False): "ace-high-straight",
}


def exercise() -> Exercise:
    chance = Chance(1)
    shapes: dict[str, dict[tuple[str, ...], list[Shape]]] = {}
    for ranks in combinations_with_replacement(Rank, HAND_SIZE):
        for most in (0, 4, 5) if len(set(ranks)) == HAND_SIZE else (0,) * (ranks[0] != ranks[-1]):
            names = _kinds_of_shape(ranks, most)
            shapes.setdefault(names[0], {}).setdefault(names, []).append((ranks, most))
    kinds = []
    for name, (count, about) in _KINDS.items():
        # Drawing a group first gives rare shapes, such as a straight of four hearts, their turn.
        sources = shapes.values() if name == MIXED else [shapes.get(name, shapes[_PLAIN])]
        groups = [group for source in sources for group in source.values()]
        seen: set[object] = set()
        decks = [_deck(groups, seen, chance, fills=name != MIXED) for _ in range(count)]
        doubt = doubt_about_cards if name in (SUIT_NAMES, RANK_NAMES) else None
        kinds.append(Kind(name, about, list(map(_case, decks)), gathers=bool(doubt), doubt=doubt))
    return Exercise("report", kinds, lambda case, got: judge_report(case, got, _involves))


def _case(hands: list[Hand]) -> Case:
    numbers = [CARD_BY_NUMBER.index(card) for hand in hands for card in hand]
    involves = frozenset().union(*map(_involves, hands[:-1]))
    categories = ", ".join(evaluate(hand).category for hand in hands[:-1])
    return Case(" ".join(map(str, numbers)), categories, involves)


def _involves(hand: Hand) -> frozenset[str]:
    return frozenset(_kinds_of_shape(*_shape(hand))) - {_PLAIN}


def _shape(hand: Hand) -> Shape:
    # Any hand in only two suits is near a flush, for a program that compares colours.
    most = {1: 5, 2: 4}.get(len({card.suit for card in hand}), 0)
    return tuple(sorted(card.rank for card in hand)), most


@cache
def _kinds_of_shape(ranks: Ranks, most: int) -> tuple[str, ...]:
    """The kind that such a hand belongs to, and then the others that it involves."""
    category, deciding = judge(ranks, most == HAND_SIZE, HIGH)
    names = [category.lower().replace(" ", "-").replace("high-card", _PLAIN)]
    ace_low = [ACE_TO_KING.index(rank) for rank in ranks]
    span = min(ranks[-1] - ranks[0], max(ace_low) - min(ace_low))
    neighbours = sum(a in ranks and b in ranks for a, b in pairwise(HIGH.runs_along))
    if category in STRAIGHTS:
        names = [_STRAIGHT_KINDS.get((deciding[0], most == HAND_SIZE), names[0])]
    elif len(set(ranks)) < HAND_SIZE:
        names[:0] = ["paired-run"] * (span == 4)
    elif neighbours >= 3:
        names.insert(0, "wrap-around" if neighbours == 4 else "near-straight")
    return tuple(["near-flush"] * (most == 4) + names)


def _deck(groups: list[list[Shape]], seen: set[object], chance: Chance, fills: bool) -> list[Hand]:
    """Ten hands and the two unused cards. Hands that show something not yet `seen` go first."""
    hands: list[Hand] = []
    free = set(DECK)
    for attempt in range(2 * _TRIES):
        hand = _draw(shape := chance.choice(chance.choice(groups)), free, chance)
        if not hand or _shape(hand) != shape:
            continue
        is_wanted = attempt >= _TRIES or _facets(hand) - seen
        if is_wanted and (not fills or _can_be_plain(free.difference(hand))):
            seen |= _facets(hand)
            hands.append(hand)
            free.difference_update(hand)
    rest = chance.shuffled(sorted(free))
    others = _plain_hands(rest, chance) if fills else _cut(rest)
    if not others:
        return _deck(groups, set(), chance, fills)
    return [*chance.shuffled(hands + others[:-1]), others[-1]]


def _draw(shape: Shape, free: set[Card], chance: Chance) -> Hand:
    ranks, most = shape
    suits = chance.sample(Suit, 1 + HAND_SIZE - most) if most else tuple(Suit)
    hand: list[Card] = []
    for rank in ranks:
        cards = [card for card in _OF_RANK[rank] if card in free and card.suit in suits]
        if not (cards := [card for card in cards if card not in hand]):
            return []
        hand.append(chance.choice(cards))
    return chance.shuffled(hand)


def _facets(hand: Hand) -> set[object]:
    """What a fault may depend on: where groups, gaps and odd suits fall, and which they are."""
    ranks, most = _shape(hand)
    kinds, copies = _kinds_of_shape(ranks, most), Counter(ranks)
    steps = tuple(min(b - a, 2) for a, b in pairwise(ranks))
    facets: set[object] = {kinds}
    if len(copies) < HAND_SIZE:
        facets |= {tuple(copies.values()), *(item for item in copies.items() if item[1] > 1)}
    elif most == 4:
        for order in (hand, sorted(hand)):
            suits = [card.suit for card in order]
            facets |= {(order is hand, at) for at, one in enumerate(suits) if suits.count(one) == 1}
        facets.add(frozenset(suits))
    else:
        facets |= {(steps, Rank.ACE in ranks, most)} if len(kinds) > 1 else {ranks[-1]}
        facets |= {card for card in hand if most and card.rank in (Rank.ACE, Rank.KING)}
    return facets


def _cut(cards: list[Card]) -> list[Hand]:
    return [cards[start : start + HAND_SIZE] for start in range(0, len(cards), HAND_SIZE)]


def _can_be_plain(cards: set[Card]) -> bool:
    hands, unused = divmod(len(cards), HAND_SIZE)
    return sum(max(n - hands, 0) for n in Counter(card.rank for card in cards).values()) <= unused


def _plain_hands(cards: list[Card], chance: Chance) -> list[Hand]:
    """Swap cards until they cut into plain hands, or give up."""

    def flaws(hand: Hand) -> int:
        if len(hand) < HAND_SIZE:
            return 0
        return bool(_involves(hand)) + HAND_SIZE - len({card.rank for card in hand})

    hands = _cut(cards)
    counts = list(map(flaws, hands))
    for _ in range(4 * _TRIES):
        if not any(counts):
            return hands
        worst, other = counts.index(max(counts)), chance.below(len(hands))
        (given, *kept), (taken, *left) = (chance.shuffled(hands[at]) for at in (worst, other))
        swapped = [taken, *kept], [given, *left]
        if (
            worst != other
            and sum(after := list(map(flaws, swapped))) <= counts[worst] + counts[other]
        ):
            (hands[worst], hands[other]), (counts[worst], counts[other]) = swapped, after
    return []
