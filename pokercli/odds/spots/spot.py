"""A *spot* is the question that equity answers: the players, the board and the dead cards."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from math import gcd, prod
from operator import index
from pathlib import Path
from typing import NamedTuple, SupportsIndex, TypeGuard, cast

from pokercli.core.cards import Card
from pokercli.core.errors import HandError, LimitError, NotationError, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    GAMES,
    MOST_PLAYERS,
    Game,
    check_hole,
    check_in_deck,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_hand, mentions_in
from pokercli.core.packing import (
    CARDS_FIELD,
    COUNTS_FIELD,
    NAME,
    Hand,
    Packed,
    card_count,
    cards_in,
)
from pokercli.core.showdown import parse_each
from pokercli.core.wording import counted, listed
from pokercli.odds.spots.miscounts import BOARD_OPTION, suggesting_fixes
from pokercli.odds.spots.range_files import RangeFile
from pokercli.odds.spots.range_text import range_text
from pokercli.odds.spots.ranges import ONE, parse_combo_weights, parse_typed_weights, shortened
from pokercli.odds.spots.terms import RANDOM

_LIGHTEST_DEAL = 1e-300  # Near the smallest float.
GAMES_WITH_BOARD = [name for name, game in GAMES.items() if game.hole_sizes]

Range = dict[Packed, int]  # Hole cards, each with its weight as a whole number.
Weights = Mapping[tuple[Card, Card], float]  # A range, as `parse_range` gives it.
PlayerLike = CardsLike | Weights | Path | RangeFile


class Player(NamedTuple):
    """One player in a spot, who has a known hand, a range or a random hand.

    `holes` maps each hand that the player may hold to its weight, or is None for a random hand. The
    weights are whole numbers, to be divided by `scale`: with a scale of 2, a weight of 1 means 0.5.
    `known` has the cards of a known hand, and is otherwise empty.
    """

    label: str
    holes: Range | None
    scale: int = 1
    known: Hand = ()
    seat: int = 0


class Spot(NamedTuple):
    """A game, its players and the known cards.

    The players are in dealing order: narrow ranges first, random hands last.
    """

    game: Game
    players: list[Player]
    board: Packed
    unseen: Packed  # The deck without the board and the dead cards.
    random_size: int

    @property
    def to_come(self) -> int:
        return FULL_BOARD - card_count(self.board)

    @property
    def ranges(self) -> list[Range]:
        return [player.holes for player in self.players if player.holes is not None]

    @property
    def random_players(self) -> int:
        return len(self.players) - len(self.ranges)

    @property
    def cards_left(self) -> int:
        """How many cards the board is drawn from, once every player has hole cards."""
        return card_count(self.unseen) - sum(len(p.known) or self.random_size for p in self.players)


def game_with_board(name: str) -> Game:
    game = parse_game(name)
    if not game.hole_sizes:
        choices = listed(GAMES_WITH_BOARD, "or")
        raise UsageError(f"{game.title} has no board, and equity needs one: choose {choices}")
    return game


def parse_dead(dead: CardsLike | None, game: Game) -> Hand:
    with blame("dead cards"):
        cards = () if dead is None else as_hand(dead)
        check_in_deck(cards, game)
    return cards


def parse_spot(
    players: Iterable[PlayerLike],
    board: CardsLike | None,
    dead: CardsLike | None,
    game: Game,
    opponents: SupportsIndex = 0,
) -> Spot:
    given = parse_players(players, game, has_board=board is not None)
    return seated(given, parse_board(board, game), parse_dead(dead, game), game, opponents)


def parse_players(
    players: Iterable[PlayerLike], game: Game, *, has_board: bool
) -> dict[int, Player]:
    """Read the players, and return each under the number of their seat."""
    given = parse_each(players, "player", lambda one: one)
    with suggesting_fixes(given, parse_player, game, board_fix="" if has_board else BOARD_OPTION):
        return dict(enumerate(parse_each(given, "player", lambda one: parse_player(one, game)), 1))


def seated(
    players: Mapping[int, Player], board: Hand, dead: Hand, game: Game, opponents: SupportsIndex = 0
) -> Spot:
    """Build a spot from parsed players, and check that they fit with the board and the dead cards.

    `players` maps seat numbers to players, and errors use those numbers, as in "player 2".
    `opponents` is the number of random hands to add. A lone player gets at least one.
    """
    added = checked_opponents(opponents)
    if not players or len(players) + added > MOST_PLAYERS:
        found = counted(len(players) + added if players else 0, "player")
        raise UsageError(f"found {found}, but equity takes 1 to 10")
    if len(players) == 1:
        added = max(added, 1)
    given = dict(players) | {max(players) + 1 + at: Player(RANDOM, None) for at in range(added)}
    places = {f"player {seat}": player.known for seat, player in given.items()}
    places |= {"the board": board, "the dead cards": dead}
    check_no_card_twice(places)
    known = sum(map(sum, places.values())) & CARDS_FIELD
    order = [_seat(seat, player, known) for seat, player in given.items()]
    order.sort(
        key=lambda one: (one.holes is None, len(one.holes or ()), list((one.holes or {}).items()))
    )
    # A random hand is as large as the largest known one.
    size = max(game.hole_sizes[0], *(len(player.known) for player in order))
    spot = Spot(game, order, sum(board), game.deck - sum(board + dead), size)
    check_enough_cards(spot.cards_left, spot.to_come)
    if prod(min(one.holes.values()) / one.scale for one in order if one.holes) < _LIGHTEST_DEAL:
        raise LimitError("these weights are too small to multiply: scale each range's up")
    return spot


def checked_opponents(opponents: SupportsIndex, fewest: int = 0) -> int:
    if not isinstance(opponents, SupportsIndex) or not fewest <= index(opponents) < MOST_PLAYERS:
        raise UsageError(f"the number of opponents must be a whole number, {fewest} to 9")
    return index(opponents)


def with_next_card(spot: Spot, card: Packed) -> Spot:
    board, dead = cards_in(spot.board), cards_in(spot.game.deck - spot.unseen - spot.board)
    players = {player.seat: player for player in spot.players}
    return seated(players, (*board, card), tuple(dead), spot.game)


def check_enough_cards(left: int, needed: int) -> None:
    if needed > left:
        raise HandError(f"the deck is {counted(needed - left, 'card')} short for this deal")


def is_weights(player: object) -> TypeGuard[Weights]:
    """Return whether a player is a range in the form of a mapping from pairs of cards."""
    return isinstance(player, Mapping) and all(type(key) is tuple for key in player)


def parse_player(player: PlayerLike, game: Game) -> Player:
    """Read a known hand, the word random, or a range as text, as a mapping or in a file."""
    if is_weights(player):
        return _from_mapping(player, game)
    if isinstance(player, Path | RangeFile):
        _require_ranges(game)
        file = RangeFile(str(player)) if isinstance(player, Path) else player
        return _with_range(file.label, file.weights(game))
    if not isinstance(player, str):
        return _known_hand(as_hand(cast(CardsLike, player)), game)
    if player.lstrip().startswith("@"):
        raise NotationError("text opens no file: give a pathlib.Path in place of @ and a name")
    if player.strip().lower() == RANDOM:
        return Player(RANDOM, None)
    try:
        return _known_hand(as_hand(player), game)
    except NotationError as error:
        if not game.has_ranges:
            error.reason += f"; {game.title} takes known hands or random"
            raise
    except HandError:
        # Cards that are no hand may still be a range, as AhKh,AhQh is.
        if not game.has_ranges or not _lists_hands(player):
            raise
    return _with_range(" ".join(player.split()), parse_typed_weights(player.strip(), game))


def _from_mapping(weights: Weights, game: Game) -> Player:
    """Return the player for a range that is given as a mapping from pairs of cards to weights.

    Recent results are cached, if the mapping holds only `Card`s, floats and ints.
    """
    _require_ranges(game)
    items = tuple(weights.items())
    # Other types can equal these and still be refused, as (14, 3) and Decimal(1) are.
    is_usual = set(map(type, chain(*weights, weights.values()))) <= {Card, float, int}
    return (_from_usual_items if is_usual else _from_items)(items, game)


def _from_items(items: Iterable[tuple[CardsLike, object]], game: Game) -> Player:
    parsed = parse_combo_weights(items, game)
    return _with_range(range_text(parsed, ONE, game.deck), parsed)


_from_usual_items = lru_cache(32)(_from_items)


def _require_ranges(game: Game) -> None:
    if not game.has_ranges:
        raise NotationError(f"{game.title} takes known hands or random, and no range")


def _with_range(label: str, weights: dict[Packed, int]) -> Player:
    unit = gcd(ONE, *weights.values())
    return Player(label, {hole: weight // unit for hole, weight in weights.items()}, ONE // unit)


def _known_hand(known: Hand, game: Game) -> Player:
    check_hole(known, game)
    return Player(" ".join(map(NAME.__getitem__, known)), {sum(known): 1}, known=known)


def _lists_hands(text: str) -> bool:
    """Return whether text has several cards before its first comma, as AhKh,AhQh has."""
    first, comma, _ = text.partition(",")
    return bool(comma) and len(list(mentions_in(first))) > 1


def _seat(seat: int, player: Player, known: Packed) -> Player:
    with blame(f"player {seat}"):
        return player._replace(seat=seat, holes=live_holes(player, known))


def live_holes(player: Player, known: Packed) -> Range | None:
    """Return a player's range without the hands that use a known card."""
    if player.known or player.holes is None:
        return player.holes
    live = [hole for hole in player.holes if not hole & known]
    if not live:
        raise HandError(f'the known cards leave no hand in "{shortened(player.label)}"')
    # Hands of the same ranks lie together, since counting reuses its work among them.
    live.sort(key=lambda hole: (hole & COUNTS_FIELD, hole))
    return {hole: player.holes[hole] for hole in live}
