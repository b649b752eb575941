"""`evaluate` and `place` answer and refuse just as the plain `ranking.evaluate` does."""

import pickle
from collections import deque
from random import Random

import pytest

from pokercli import DECK, Card, PokerError, evaluate, parse_cards, place
from pokercli.core import ranking as plain
from pokercli.core.games import GAMES
from tests.support import CARDS, oracle_place, rich_sample

CARD_NAMED = dict(zip(CARDS, DECK, strict=True))
NO_CARDS = [None, 7, 1.5, "", "xx", "AhKh", b"Ah", [], {}, (14, 3)]
CONTAINERS = [list] * 8 + [tuple, deque, iter]


def outcome(function, cards, board, game):
    """The result of a call, or its error. `cards` and `board` are functions that make them."""
    try:
        return function(cards(), board(), game=game)
    except PokerError as error:
        return type(error), str(error)


def in_full(result):
    if isinstance(result, plain.Ranking):
        return result, result.cards, result.best, result.to_dict()
    return result


def with_a_fault(random, cards):
    """The cards with one or more of them repeated, added, dropped or replaced by another type."""
    cards, at = list(cards), random.randrange(len(cards))
    other_suit = Card(cards[at].rank, random.choice(DECK).suit)
    return random.choice(
        [
            [*cards[:at], cards[at - 1], *cards[at + 1 :]],
            [other_suit if card.rank == other_suit.rank else card for card in cards],
            [card._replace(suit=other_suit.suit) for card in cards],
            [*cards[:at], tuple(cards[at]), *cards[at + 1 :]],
            list(map(tuple, cards)),
            [*cards[:at], random.choice(NO_CARDS), *cards[at + 1 :]],
            [*cards, *random.sample(DECK, random.choice([1, 2, 3, 20]))],
            [cards[at]] * random.randrange(20),
            cards[:at],
        ]
    )


def as_given(random, items):
    """A function that makes the items as a caller may pass them, since an iterator is used up."""
    spell = random.choice([lambda card: card] * 3 + [str, lambda card: Card(*card)])
    items = [spell(item) if isinstance(item, Card) and item in DECK else item for item in items]
    container = random.choice(CONTAINERS)
    return lambda: container(items)


def calls(random):
    """A right call, which fills the caches, and then calls that are nearly the same."""
    cards = [CARD_NAMED[name] for name in rich_sample(random, random.choice([5, 5, 6, 7]))]
    yield lambda: cards, lambda: None, "holdem"
    for _ in range(8):
        items = with_a_fault(random, cards) if random.random() < 0.5 else cards
        game = random.choice(["holdem"] * 24 + [*GAMES, "plo", "Holdem", None])
        cut = random.choice([None, None, 2, 2, random.randrange(8)])
        if cut is None:
            board = random.choice([None] * 6 + [[], (), "", 0, False])
            yield as_given(random, items), lambda board=board: board, game
        else:
            yield as_given(random, items[:cut]), as_given(random, items[cut:]), game


@pytest.mark.parametrize("seed", range(4))
def test_results_and_errors_are_those_of_the_plain_code(seed):
    random, refusals = Random(seed), []
    for call in (call for _ in range(300) for call in calls(random)):
        expected = outcome(plain.evaluate, *call)
        is_refused = isinstance(expected, tuple)
        refusals.append(is_refused)
        for _ in range(2):  # The second answer may come from a cache.
            assert in_full(outcome(evaluate, *call)) == in_full(expected)
            assert outcome(place, *call) == (expected if is_refused else expected.place)
    assert 0.2 < sum(refusals) / len(refusals) < 0.8


@pytest.mark.parametrize("size", [5, 6, 7])
def test_place_agrees_with_an_independent_evaluator(size):
    random = Random(size)
    for _ in range(2000):
        names = rich_sample(random, size)
        cards = [CARD_NAMED[name] for name in names]
        assert place(cards) == place(names[:2], names[2:]) == oracle_place(names)
        assert type(place(cards)) is int


@pytest.mark.parametrize("cards", [None, 5, DECK[0], "", object()], ids=range(5))
def test_what_is_no_collection_of_cards_is_refused(cards):
    for function in (evaluate, place):
        with pytest.raises(PokerError):
            function(cards)


@pytest.mark.parametrize("function", [evaluate, place])
@pytest.mark.parametrize("copies", [2, 3, 4])
def test_copies_of_one_card_are_not_taken_for_its_rank(function, copies):
    aces, king = list(parse_cards("Ac Ad Ah As")), CARD_NAMED["Kd"]
    function([*aces, king])
    with pytest.raises(PokerError, match="AC is repeated"):
        function([*aces[:1] * copies, *aces[copies:], king])


def test_a_cached_ranking_keeps_its_own_cards():
    cards = list(parse_cards("9h 2c Kd 9s 2d"))
    evaluate(cards)
    ranking = evaluate(cards)
    cards.clear()
    assert pickle.loads(pickle.dumps(ranking)).best == parse_cards("9s 9h 2d 2c Kd")


def test_the_place_of_one_flush_is_not_cached_for_another_with_the_same_ranks():
    for text in (
        "As Ks Qs Js 9s 2d 3d",
        "Ad Kd Qs Js 9s 2s 3s",
        "As Ks Qs Js 9s",
        "Ad Ks Qs Js 9s",
    ):
        cards = list(parse_cards(text))
        assert place(cards) == place(cards) == oracle_place(cards)
