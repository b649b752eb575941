"""The cards of a hand that play, and where they stand among all hands."""

from collections.abc import Callable
from functools import cache, cached_property, total_ordering

from pokercli.core.cards import DECK, Card, Rank, Suit
from pokercli.core.describe import Words
from pokercli.core.errors import HandError
from pokercli.core.games import HOLDEM, Game
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import ALL_RANKS, CARDS_AT, DIGIT, NAME, Hand, Packed, unpack
from pokercli.core.rules import FLUSHES, Category, Rules
from pokercli.core.strength import Strength, evaluator_for
from pokercli.core.wording import counted

_CARD_NAMED = {str(card): card for card in DECK}


class Value(Words):
    """One of the distinct hands: all that rankings which tie have in common."""

    def __init__(self, rules: Rules, strength: Strength) -> None:
        self._evaluator = evaluator_for(rules)
        self._strength = strength
        super().__init__(*self._evaluator.explain(strength))
        self._is_flush = self.category in FLUSHES

    @cached_property
    def _picks(self) -> list[tuple[int, dict[int, str]]]:
        return [_pick(rank, self.ranks[:at].count(rank)) for at, rank in enumerate(self.ranks)]

    @cached_property
    def place(self) -> int:
        return self._evaluator.places[self._strength]

    def names_among(self, cards: Packed) -> list[str]:
        """The cards that make this hand, with equal ranks in the order S, H, D, C."""
        if self._is_flush:
            cards &= ALL_RANKS << (CARDS_AT + self._evaluator.flush_suit(cards))
        return [names[cards & bits] for bits, names in self._picks]


value_of = cache(Value)


@cache
def _pick(rank: Rank, skipped: int) -> tuple[int, dict[int, str]]:
    """The bits of a rank's cards and, for any of them held, the next after the highest few."""
    clubs = DIGIT[rank] << CARDS_AT
    names = {}
    for held in range(1 << len(Suit)):
        suits = [suit for suit in reversed(Suit) if (held >> suit) & 1]
        if len(suits) > skipped:
            names[held * clubs] = str(Card(rank, suits[skipped]))
    return 0xF * clubs, names


@total_ordering
class Ranking:
    """What `evaluate` finds. A stronger ranking compares greater, and a tie equal."""

    __slots__ = ("_hand", "_playable", "_rules", "_strength")

    def __init__(self, hand: Hand, playable: Packed, strength: Strength, rules: Rules) -> None:
        self._hand = hand
        self._playable = playable
        self._strength = strength
        self._rules = rules

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, as given; with a board, the hole cards and then the board."""
        return unpack(self._hand)

    @property
    def category(self) -> Category:
        return value_of(self._rules, self._strength).category

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that play, the deciding ones first, equal ranks as S, H, D, C."""
        return tuple(map(_CARD_NAMED.__getitem__, best_names(self)))

    @property
    def description(self) -> str:
        """The hand in words, without its category or any suit."""
        return value_of(self._rules, self._strength).description

    @property
    def place(self) -> int:
        """Among the game's distinct hands, from 1 for the best."""
        return value_of(self._rules, self._strength).place

    def to_dict(self) -> dict[str, object]:
        value = value_of(self._rules, self._strength)
        return {
            "cards": list(map(NAME.__getitem__, self._hand)),
            "category": value.title,
            "best": value.names_among(self._playable),
            "description": value.description,
            "place": value.place,
        }

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, Ranking) else NotImplemented

    def __lt__(self, other: "Ranking") -> bool:
        return self._strength < other._strength if isinstance(other, Ranking) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._strength)

    def __repr__(self) -> str:
        return f"<Ranking {self.category}: {' '.join(best_names(self))}>"


def best_names(ranking: Ranking) -> list[str]:
    return value_of(ranking._rules, ranking._strength).names_among(ranking._playable)


def evaluate(cards: CardsLike) -> Ranking:
    """Rank the best five of five, six or seven cards, given as cards or as text.

    >>> ranking = evaluate("9h 2c Kd 9s 2d 4h 3c")
    >>> ranking, ranking.place
    (<Ranking Two pair: 9S 9H 2D 2C KD>, 3085)
    >>> ranking > evaluate("Ah Ad Kd Qs Jc")
    True
    """
    hand = as_hand(cards)
    if len(hand) not in HOLDEM.hand_sizes:
        raise HandError(f"found {counted(len(hand), 'card')}, but a hand has 5 to 7")
    return ranker(HOLDEM)(hand, ())


@cache
def ranker(game: Game) -> Callable[[Hand, Hand], Ranking]:
    """The function that ranks hole cards on a board, both already checked."""
    rules = game.rules
    strength = evaluator_for(rules).strength

    def of_any_cards(hole: Hand, board: Hand) -> Ranking:
        hand = hole + board
        playable = sum(hand)
        return Ranking(hand, playable, strength(playable), rules)

    def of_best_choice(hole: Hand, board: Hand) -> Ranking:
        # Sorted, so that among equal hands the suits come in the order that `best` promises.
        choices = game.choices(sorted(hole, reverse=True), sorted(board, reverse=True))
        playable = max(map(sum, choices), key=strength)
        return Ranking(hole + board, playable, strength(playable), rules)

    return of_best_choice if game.from_hole else of_any_cards
