"""A *spot* is the question that equity answers: the players, the board and the dead cards."""

from collections.abc import Iterable
from typing import NamedTuple

from pokercli.core.errors import HandError, NotationError, UsageError, blame
from pokercli.core.games import FULL_BOARD, Game, check_hole, check_no_card_twice, parse_board
from pokercli.core.notation import CardsLike, as_hand, mentions_in
from pokercli.core.packing import CARDS_FIELD, COUNTS_FIELD, NAME, Hand, Packed, card_count
from pokercli.core.showdown import parse_each
from pokercli.core.wording import counted, quoted
from pokercli.odds.ranges import RANDOM, parse_range

MOST_PLAYERS = 10


class Player(NamedTuple):
    """`holes` lists what the player may hold, and is None for a random hand."""

    label: str
    holes: tuple[Packed, ...] | None
    known: Hand = ()
    seat: int = 0


class Spot(NamedTuple):
    """The players are in dealing order: narrow ranges first, random hands last."""

    game: Game
    players: list[Player]
    board: Packed
    unseen: Packed  # The deck without the board and the dead cards.
    random_size: int

    @property
    def to_come(self) -> int:
        return FULL_BOARD - card_count(self.board)

    @property
    def ranges(self) -> list[tuple[Packed, ...]]:
        return [player.holes for player in self.players if player.holes is not None]

    @property
    def random_players(self) -> int:
        return len(self.players) - len(self.ranges)

    @property
    def cards_left(self) -> int:
        """Once every player has hole cards."""
        return card_count(self.unseen) - sum(len(p.known) or self.random_size for p in self.players)


def parse_spot(
    players: Iterable[CardsLike], board: CardsLike | None, dead: CardsLike | None, game: Game
) -> Spot:
    given = parse_each(players, "player", lambda player: _parse_player(player, game))
    if not 1 <= len(given) <= MOST_PLAYERS:
        raise UsageError(f"found {counted(len(given), 'player')}, but equity takes 1 to 10")
    if len(given) == 1:
        given.append(Player(RANDOM, None))
    shown = parse_board(board)
    with blame("dead cards"):
        gone = () if dead is None else as_hand(dead)
    places = {f"player {seat}": player.known for seat, player in enumerate(given, 1)}
    places |= {"the board": shown, "the dead cards": gone}
    check_no_card_twice(places)
    known = sum(map(sum, places.values())) & CARDS_FIELD
    seated = [_seat(seat, player, known) for seat, player in enumerate(given)]
    seated.sort(key=lambda player: (player.holes is None, len(player.holes or ()), player.holes))
    # A random hand is as large as the largest known one.
    size = max(game.hole_sizes[0], *(len(player.known) for player in given))
    spot = Spot(game, seated, sum(shown), game.deck - sum(shown + gone), size)
    if (shortfall := spot.to_come - spot.cards_left) > 0:
        raise HandError(f"the deck is {counted(shortfall, 'card')} short for this deal")
    return spot


def _parse_player(player: CardsLike, game: Game) -> Player:
    if not isinstance(player, str):
        return _known_hand(player, game)
    if player.strip().lower() == RANDOM:
        return Player(RANDOM, None)
    try:
        return _known_hand(player, game)
    except NotationError as error:
        if not game.has_ranges:
            error.reason += f"; {game.title} takes known hands or random"
            raise
    except HandError:
        # Cards that are no hand may still be a range, as AhKh,AhQh is.
        if not game.has_ranges or not _lists_hands(player):
            raise
    return Player(" ".join(player.split()), tuple(parse_range(player)))


def _known_hand(cards: CardsLike, game: Game) -> Player:
    known = as_hand(cards)
    check_hole(known, game)
    return Player(" ".join(map(NAME.__getitem__, known)), (sum(known),), known)


def _lists_hands(text: str) -> bool:
    first, comma, _ = text.partition(",")
    return bool(comma) and len(list(mentions_in(first, 0, len(first)))) > 1


def _seat(seat: int, player: Player, known: Packed) -> Player:
    if player.known or player.holes is None:
        return player._replace(seat=seat)
    live = [hole for hole in player.holes if not hole & known]
    if not live:
        label = quoted(player.label)
        raise HandError(f"player {seat + 1}: the known cards leave no hand in {label}")
    # Hands of the same ranks lie together, since counting reuses its work among them.
    live.sort(key=lambda hole: (hole & COUNTS_FIELD, hole))
    return player._replace(seat=seat, holes=tuple(live))
