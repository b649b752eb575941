"""What a hand can become: its outs on the next card, and its categories by the river."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pokercli.core.cards import Card
from pokercli.core.errors import HandError, Hint, PokerError, UsageError
from pokercli.core.games import (
    FULL_BOARD,
    GAMES,
    Game,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import COUNTS_FIELD, UNPACKED, Hand, Packed, card_count, cards_in, unpack
from pokercli.core.ranking import ranker
from pokercli.core.rules import Category
from pokercli.core.showdown import board_plays, parse_each
from pokercli.core.strength import Strength, evaluator_for
from pokercli.core.wording import listed
from pokercli.odds.equity import equity
from pokercli.odds.exact.boards import BoardCounter
from pokercli.odds.spots.miscounts import BOARD_OPTION, suggesting_fixes
from pokercli.odds.spots.spot import check_enough_cards, is_weights, parse_dead, parse_player

Standing = Literal["ahead", "tied", "behind"]

GAMES_WITH_OUTS = [name for name, game in GAMES.items() if game.hole_sizes and not game.low]

_MADE_BY_PAIRING = (
    Category.PAIR,
    Category.TWO_PAIR,
    Category.THREE_OF_A_KIND,
    Category.FOUR_OF_A_KIND,
)


class Out(NamedTuple):
    card: Card
    category: Category


@dataclass(frozen=True)
class Outs:
    """What `outs` finds: the next cards that help a hand, and what it becomes by the river.

    - `category` is the hand's category now. It is None before the flop.
    - `standing` says whether the hand is now "ahead" of the best other hand, "tied" with it or
      "behind" it. It is None before the flop, and if there is no other hand.
    - `unseen` is the number of cards that could come next.
    - `outs` has the next cards that put the hand ahead or, if there is no other hand, improve it.
      Each comes with the category that it makes.
    - `ties` has the next cards that take the hand from behind to tied.
    - `boards` is the number of ways to finish the board, and `final` says how many of them give the
      hand each category.
    - `hit` is the chance that at least one out comes by the river. It is None before the flop, and
      if there are other hands.
    - `equity` is the hand's expected share of the pot. It is None if there is no other hand.
    """

    category: Category | None
    standing: Standing | None
    unseen: int
    outs: tuple[Out, ...]
    ties: tuple[Card, ...]
    boards: int
    final: dict[Category, int]
    hit: float | None = None
    equity: float | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "category": self.category and str(self.category),
            "unseen": self.unseen,
            "outs": [{"card": str(card), "category": str(made)} for card, made in self.outs],
            "ties": list(map(str, self.ties)),
            "boards": self.boards,
            "final": {str(category): boards for category, boards in self.final.items()},
            "standing": self.standing,
            "hit": self.hit,
            "equity": self.equity,
        }


def outs(
    hands: Iterable[CardsLike],
    board: CardsLike | None = None,
    *,
    dead: CardsLike | None = None,
    game: str = "holdem",
) -> Outs:
    """Find the next cards that improve the first hand, or that put it ahead of the others.

    >>> result = outs(["AhKd"], board="Ks7h2c")
    >>> [str(out.card) for out in result.outs], result.final[Category.FULL_HOUSE]
    (['KC', 'KH', 'AC', 'AD', 'AS'], 27)
    """
    played = game_with_outs(game)
    shown, gone = parse_board(board, played), parse_dead(dead, played)
    given, board_fix = parse_each(hands, "hand", lambda one: one), "" if shown else BOARD_OPTION
    with suggesting_fixes(given, _known, played, board_fix=board_fix, takes_ranges=False):
        holes = parse_each(given, "hand", lambda cards: _known(cards, played))
    if not holes:
        raise HandError("there is no hand to find the outs of")
    if len(shown) == FULL_BOARD:
        raise HandError("board: found 5 cards, so none is to come: give 3 or 4")
    places = {f"hand {number}": hole for number, hole in enumerate(holes, 1)}
    places |= {"the board": shown, "the dead cards": gone}
    check_no_card_twice(places)
    unseen = played.deck - sum(map(sum, places.values()))
    check_enough_cards(card_count(unseen), FULL_BOARD - len(shown))
    final = _final_categories(sum(holes[0]), sum(shown), unseen, played)
    left, boards = card_count(unseen), sum(final.values())
    share = _equity(holes, shown, gone, played) if holes[1:] else None
    if not shown:
        return Outs(None, None, left, (), (), boards, final, equity=share)
    rank, now = ranker(played), _standing(holes, shown, played)
    found, ties = [], []
    for card in cards_in(unseen):
        then = _standing(holes, (*shown, card), played)
        takes_lead = then == "ahead" and now != "ahead"
        if takes_lead or (not now and _improves(holes[0], shown, card, played)):
            found.append(Out(UNPACKED[card], rank(holes[0], (*shown, card)).category))
        elif (now, then) == ("behind", "tied"):
            ties.append(UNPACKED[card])
    to_come, category = FULL_BOARD - len(shown), rank(holes[0], shown).category
    hit = None if now else 1 - comb(left - len(found), to_come) / comb(left, to_come)
    return Outs(category, now, left, tuple(found), tuple(ties), boards, final, hit, share)


def _equity(holes: list[Hand], board: Hand, dead: Hand, game: Game) -> float:
    players = map(unpack, holes)
    result = equity(players, unpack(board), dead=unpack(dead), game=game.name, exact=True)
    return result.players[0].equity


def game_with_outs(name: str) -> Game:
    game = parse_game(name)
    if game.name not in GAMES_WITH_OUTS:
        raise UsageError(f"outs does not play {game.title}: choose {listed(GAMES_WITH_OUTS, 'or')}")
    return game


def _known(cards: CardsLike, game: Game) -> Hand:
    """Read one player's hole cards. If they are a range, the error points to `equity`."""
    try:
        check_hole(hole := as_hand(cards), game)
    except PokerError:
        if _is_range(cards, game):
            fix = Hint("for a range, use equity with {}", {"next": True})
            raise HandError("outs takes only known hands", hint=fix) from None
        raise
    return hole


def _is_range(player: object, game: Game) -> bool:
    if not isinstance(player, str):
        return game.has_ranges and (isinstance(player, Path) or bool(is_weights(player) and player))
    if player.lstrip().startswith("@"):
        return game.has_ranges
    try:
        return not parse_player(player, game).known
    except PokerError:
        return False


def _standing(holes: list[Hand], board: Hand, game: Game) -> Standing | None:
    ours, *others = (ranker(game)(hole, board) for hole in holes)
    if not others:
        return None
    return "ahead" if ours > max(others) else "tied" if ours == max(others) else "behind"


def _improves(hole: Hand, board: Hand, card: Packed, game: Game) -> bool:
    """Return whether a next card lifts the hand to a better category, in a way that is its own.

    The card does not count if it makes a pair, two pair, three or four of a kind without matching a
    hole card's rank, or if the five board cards alone are then as good as the hand.
    """
    longer, from_best = (*board, card), game.rules.categories.index
    before, after = ranker(game)(hole, board), ranker(game)(hole, longer)
    matches_hole = any(own & card & COUNTS_FIELD for own in hole)
    pairs_board = after.category in _MADE_BY_PAIRING and not matches_hole
    rises = from_best(after.category) < from_best(before.category)
    return rises and not pairs_board and not board_plays(after, longer, game)


def _final_categories(
    hole: Packed, board: Packed, unseen: Packed, game: Game
) -> dict[Category, int]:
    """Return how many of the ways to finish the board give the hand each category."""
    categories, category_of = game.rules.categories, evaluator_for(game.rules).category

    def by_category(strengths: dict[int, list[Strength]]) -> tuple[list[Strength], list[int]]:
        return strengths[0], [categories.index(category_of(one)) for one in strengths[0]]

    counts = BoardCounter(game, board, unseen + hole, by_category).count((hole,))
    return {category: counts.get(at, 0) for at, category in enumerate(categories)}
