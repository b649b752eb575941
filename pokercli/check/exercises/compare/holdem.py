"""Hold'em showdowns, mostly from decks with few ranks or few suits, where big hands are common."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from pokercli.check.exercises.compare.traits import Deal, Player, is_near_straight, player
from pokercli.core.cards import Card, Rank, Suit
from pokercli.core.chance import Chance
from pokercli.core.games import FULL_BOARD, HOLDEM
from pokercli.core.packing import PACKED, UNPACKED, Hand, Packed
from pokercli.core.rules import HIGH
from pokercli.core.strength import evaluator_for


class _Deck(NamedTuple):
    """How many ranks and suits a reduced deck has. With `in_a_row`, its ranks are consecutive.

    `others` is the number of cards on each board that come from outside the reduced deck.
    """

    ranks: int
    suits: int
    in_a_row: bool = False
    others: int = 0


_DECKS = [
    _Deck(3, 4, others=1),
    _Deck(4, 4),
    _Deck(5, 4),
    _Deck(7, 4),
    _Deck(10, 4),
    _Deck(13, 4),
    _Deck(13, 4),
    _Deck(13, 3),
    _Deck(13, 2),
    _Deck(9, 2),
    _Deck(13, 1, others=2),
    _Deck(7, 2, in_a_row=True),
    _Deck(8, 2, in_a_row=True),
    _Deck(9, 3, in_a_row=True),
    _Deck(6, 4, in_a_row=True),
    _Deck(8, 4, in_a_row=True),
]
_BOARDS_PER_DECK, _HOLES_PER_BOARD = 80, 10
_HIGH_CARD_DEALS, _BEST_HOLES = 3000, 10
_STRENGTH = evaluator_for(HIGH).strength
_SEVEN = HOLDEM.dealt + FULL_BOARD


def close_deals(chance: Chance) -> list[Deal]:
    """Return showdowns between hands of nearly the same strength, on boards of every sort."""
    return [deal for deck in _DECKS * _BOARDS_PER_DECK for deal in _on_one_board(deck, chance)]


def rare_deals(chance: Chance) -> list[Deal]:
    """Return showdowns that are rare in random deals: of mere high cards, and of the best hands."""
    return [*_high_card_deals(chance), *_deals_of_best_hands(chance)]


def straight_flushes_on_boards(chance: Chance) -> Iterator[Deal]:
    """Deal each of the 40 straight flushes against four of a kind."""
    for run, suit in product(HIGH.runs, Suit):
        suited = chance.shuffled(_cards(sorted(run), [suit]))
        # The four are of a rank that adds no other straight.
        far = [rank for rank in Rank if sum(one <= run | {rank} for one in HIGH.runs) == 1]
        four = chance.shuffled(_cards([chance.choice(sorted(set(far) - run))], Suit))
        board = (*suited[HOLDEM.dealt :], *four[HOLDEM.dealt :])
        better, worse = (player(tuple(cards[: HOLDEM.dealt]), board) for cards in (suited, four))
        yield Deal(better, worse, board)


def _high_card_deals(chance: Chance) -> Iterator[Deal]:
    """Yield showdowns in which nobody has a pair or is near a straight."""
    scattered = [
        ranks
        for ranks in map(frozenset, combinations(Rank, _SEVEN))
        if not is_near_straight(ranks) and not any(run <= ranks for run in HIGH.runs)
    ]
    pairs = [(a, b) for a, b in combinations(scattered, 2) if len(a & b) >= FULL_BOARD]
    for one, other in chance.sample(pairs, _HIGH_CARD_DEALS):
        shared = chance.sample(sorted(one & other), FULL_BOARD)
        suits = {rank: iter(chance.sample(Suit, 2)) for rank in sorted(one | other)}
        board, *holes = (
            tuple(PACKED[Card(rank, next(suits[rank]))] for rank in sorted(ranks))
            for ranks in (shared, one.difference(shared), other.difference(shared))
        )
        yield from _deals(pairwise(_best_first(holes, board)), board)


def _deals_of_best_hands(chance: Chance) -> Iterator[Deal]:
    """Deal the few best hands against each other, on boards that give straights or fours."""
    for board in _rich_boards(chance):
        rest = chance.shuffled([card for card in UNPACKED if card not in board])
        shown = {UNPACKED[card].rank for card in board}
        # One more pair may mislead a program even where it adds nothing.
        holes = {
            (_STRENGTH(sum(board) + sum(hole)), _adds_a_pair(hole, shown)): hole
            for hole in combinations(rest, HOLDEM.dealt)
        }
        best = [holes[key] for key in sorted(holes, reverse=True)[:_BEST_HOLES]]
        yield from _deals(combinations(_best_first(best, board), 2), board)


def _rich_boards(chance: Chance) -> Iterator[Hand]:
    """Yield boards that make strong hands likely.

    For each rank, there are boards with four of it, and boards with two pair that include it. For
    each run of three ranks, such as 5-6-7, there are boards with that run in one suit, and boards
    with it in three different suits.
    """

    def filled(cards: list[Packed], avoided: Sequence[Rank]) -> Hand:
        ranks = chance.sample([one for one in Rank if one not in avoided], FULL_BOARD - len(cards))
        return (*cards, *(PACKED[Card(rank, chance.choice(list(Suit)))] for rank in ranks))

    for rank in Rank:
        yield filled(_cards([rank], Suit), [rank])
        for other in chance.sample([one for one in Rank if one is not rank], 2):
            yield filled(_cards([rank, other], chance.sample(Suit, 2)), [rank, other])
    for at in range(len(HIGH.runs_along) - 2):
        row, above = HIGH.runs_along[at : at + 3], HIGH.runs_along[at + 3 : at + 4]
        nearby = HIGH.runs_along[max(at - 3, 0) : at + 6]
        far = [rank for rank in Rank if rank not in nearby]
        for suit in chance.sample(Suit, 3):
            suited, other_suits = _cards(row, [suit]), [one for one in Suit if one is not suit]
            yield filled([PACKED[card] for card in map(Card, row, other_suits)], nearby)
            yield filled(suited, nearby)
            yield filled(suited + _cards(above, other_suits[:1]), nearby)
            # Beside a pair, a straight flush meets full houses and four of a kind.
            yield filled(suited + _cards([chance.choice(far)], other_suits[:2]), nearby)


def _on_one_board(deck: _Deck, chance: Chance) -> Iterator[Deal]:
    cards = _cards_of(deck, chance)
    others = chance.sample([card for card in PACKED.values() if card not in cards], deck.others)
    board = (*chance.sample(cards, FULL_BOARD - deck.others), *others)
    rest = [card for card in cards if card not in board]
    holes = [tuple(sorted(chance.sample(rest, HOLDEM.dealt))) for _ in range(_HOLES_PER_BOARD)]
    players = _best_first(dict.fromkeys(holes), board)
    return _deals(dict.fromkeys([*pairwise(players), (players[0], players[-1])]), board)


def _cards_of(deck: _Deck, chance: Chance) -> list[Packed]:
    if deck.in_a_row:
        # A row may wrap round the ace, which gives wheels and false straights.
        start = chance.below(len(Rank))
        ranks = [*Rank, *Rank][start : start + deck.ranks]
    else:
        ranks = chance.sample(Rank, deck.ranks)
    return _cards(ranks, chance.sample(Suit, deck.suits))


def _cards(ranks: Sequence[Rank], suits: Iterable[Suit]) -> list[Packed]:
    return [PACKED[Card(rank, suit)] for suit in suits for rank in ranks]


def _adds_a_pair(hole: Hand, shown: set[Rank]) -> bool:
    return len({UNPACKED[card].rank for card in hole} - shown) < len(hole)


def _best_first(holes: Iterable[Hand], board: Hand) -> list[Player]:
    return sorted((player(hole, board) for hole in holes), key=lambda one: -one.strength)


def _deals(pairs: Iterable[tuple[Player, Player]], board: Hand) -> Iterator[Deal]:
    """Yield a deal for each (better, worse) pair of players, unless the two share a card."""
    for better, worse in pairs:
        if set(better.own).isdisjoint(worse.own):
            yield Deal(better, worse, board)
