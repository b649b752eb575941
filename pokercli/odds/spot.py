"""A *spot* is the question that equity answers: the players, the board and the dead cards."""

from collections.abc import Iterable
from typing import NamedTuple

from pokercli.core.cards import DECK, Card, spell
from pokercli.core.errors import HandError, NotationError, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    HOLE_SIZES,
    Game,
    check_hole,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike, as_cards, mentions_in
from pokercli.core.packing import CARDS_FIELD, COUNTS_FIELD, Packed, card_count, pack
from pokercli.core.wording import counted, quoted
from pokercli.odds.ranges import RANDOM, parse_range

MOST_PLAYERS = 10


class Player(NamedTuple):
    """`holes` lists what the player may hold. It is empty for a random hand."""

    seat: int
    label: str
    holes: tuple[Packed, ...]


class Spot(NamedTuple):
    """The players are in dealing order: narrow ranges first, random hands last."""

    game: Game
    players: list[Player]
    board: Packed
    dead: Packed
    random_size: int
    cards_left: int  # Once every player has hole cards.

    @property
    def to_come(self) -> int:
        return FULL_BOARD - card_count(self.board)

    @property
    def ranges(self) -> list[tuple[Packed, ...]]:
        return [player.holes for player in self.players if player.holes]

    @property
    def random_players(self) -> int:
        return len(self.players) - len(self.ranges)


class _Entry(NamedTuple):
    """A player as given: known cards, a range, or neither for a random hand."""

    label: str
    known: tuple[Card, ...] = ()
    holes: Iterable[Packed] = ()


def parse_spot(
    players: Iterable[CardsLike], board: CardsLike | None, dead: CardsLike | None, game: str
) -> Spot:
    game = parse_game(game)
    entries = _parse_players(players, game)
    board_cards = parse_board(board)
    with blame("dead cards"):
        dead_cards = () if dead is None else as_cards(dead)
    places = {f"player {seat + 1}": entry.known for seat, entry in enumerate(entries)}
    places |= {"the board": board_cards, "the dead cards": dead_cards}
    check_no_card_twice(places)
    known = pack(card for cards in places.values() for card in cards)

    # A random Omaha hand is as large as the largest known one.
    size = max(min(HOLE_SIZES[game]), *(len(entry.known) for entry in entries))
    cards_left = len(DECK) - card_count(known) - size * sum(not e.known for e in entries)
    shortfall = FULL_BOARD - len(board_cards) - cards_left
    if shortfall > 0:
        raise HandError(f"the deck is {counted(shortfall, 'card')} short for this deal")

    seated = [_seat(seat, entry, known) for seat, entry in enumerate(entries)]
    seated.sort(key=lambda player: (not player.holes, len(player.holes), player.holes))
    return Spot(game, seated, pack(board_cards), pack(dead_cards), size, cards_left)


def _parse_players(players: Iterable[CardsLike], game: Game) -> list[_Entry]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise UsageError('players must be a list, such as ["AhKh", "TT+"]')
    given = list(players)
    if not 1 <= len(given) <= MOST_PLAYERS:
        raise UsageError(f"found {counted(len(given), 'player')}, but equity takes 1 to 10")
    entries = []
    for number, player in enumerate(given if len(given) > 1 else [*given, RANDOM], 1):
        with blame(f"player {number}"):
            entries.append(_parse_player(player, game))
    return entries


def _parse_player(player: CardsLike, game: Game) -> _Entry:
    if not isinstance(player, str):
        return _known_hand(player, game)
    if player.strip().lower() == RANDOM:
        return _Entry(RANDOM)
    try:
        return _known_hand(player, game)
    except NotationError as error:
        if game is Game.OMAHA:
            reason = f"{error.reason}; Omaha takes known hands or random"
            raise NotationError(reason, column=error.column) from None
    except HandError:
        # Cards that are no hand may still be a range, as AhKh,AhQh is.
        if game is Game.OMAHA or not _lists_hands(player):
            raise
    return _Entry(" ".join(player.split()), holes=parse_range(player))


def _known_hand(cards: CardsLike, game: Game) -> _Entry:
    known = as_cards(cards)
    check_hole(known, game)
    return _Entry(spell(known), known)


def _lists_hands(text: str) -> bool:
    first, comma, _ = text.partition(",")
    return bool(comma) and len(list(mentions_in(first, 0, len(first)))) > 1


def _seat(seat: int, entry: _Entry, known: Packed) -> Player:
    if entry.known:
        return Player(seat, entry.label, (pack(entry.known),))
    live = [hole for hole in entry.holes if not hole & known & CARDS_FIELD]
    if entry.holes and not live:
        raise HandError(
            f"player {seat + 1}: the known cards leave no hand in {quoted(entry.label)}"
        )
    # Hands of the same ranks lie together, since counting reuses its work among them.
    return Player(seat, entry.label, tuple(sorted(live, key=lambda h: (h & COUNTS_FIELD, h))))
