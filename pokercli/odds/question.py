"""The parsed and checked input of `poker range`, called a *question*.

It has a range, and perhaps a board, an opponent, and filters that narrow the range. A *combo* is
two exact cards, such as AhKh. A *row* is a class of made hand or draw, such as Three of a kind, and
a *part* is a finer class within a row, such as Set.
"""

from collections.abc import Iterable
from itertools import combinations
from numbers import Real
from typing import NamedTuple

from pokercli.core.errors import HandError, Hint, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    GAMES,
    Game,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike
from pokercli.core.packing import CARDS_FIELD, Hand, Packed, cards_in
from pokercli.core.strength import evaluator_for
from pokercli.core.wording import listed
from pokercli.odds.made_hands import Selection, parse_selection
from pokercli.odds.spots.groups import CLASH
from pokercli.odds.spots.miscounts import BOARD_OPTION, suggesting_fixes
from pokercli.odds.spots.spot import (
    Player,
    PlayerLike,
    Range,
    check_enough_cards,
    live_holes,
    parse_dead,
    parse_player,
)

GAMES_WITH_RANGES = [name for name, game in GAMES.items() if game.has_ranges]


class Question(NamedTuple):
    """A range to study, and what narrows it.

    `possible` is every combo that can be dealt, and `holes` those of them that are in the range.
    """

    game: Game
    board: Hand
    unseen: Packed
    possible: Range
    holes: Range
    player: Player
    against: Player | None
    keep: Selection | None
    drop: Selection | None
    min_equity: float | None

    @property
    def narrows(self) -> bool:
        return bool(self.keep or self.drop) or self.min_equity is not None

    def keeps(self, hole: Packed, rows: set[str]) -> bool:
        """Return whether a combo, which is in these rows and parts, passes `keep` and `drop`."""

        def is_in(selection: Selection) -> bool:
            strength = evaluator_for(self.game.rules).strength(hole + sum(self.board))
            return selection.has(rows, strength)

        return (not self.keep or is_in(self.keep)) and not (self.drop and is_in(self.drop))


def parse_question(
    holes: PlayerLike,
    board: CardsLike | None,
    against: PlayerLike | None,
    dead: CardsLike | None,
    game_name: str,
    *,
    keep: str | Iterable[str] | None = None,
    drop: str | Iterable[str] | None = None,
    min_equity: float | None = None,
) -> Question:
    game = _with_ranges(parse_game(game_name))
    shown, gone = parse_board(board, game), parse_dead(dead, game)
    places = {"the board": shown, "the dead cards": gone}
    check_no_card_twice(places)
    unseen = game.deck - sum(shown + gone)

    def live(subject: str, cards: PlayerLike) -> Player:
        board_fix = "" if shown else BOARD_OPTION
        with blame(subject), suggesting_fixes([cards], _read, game, board_fix=board_fix):
            player = _read(cards, game)
            check_no_card_twice({"the hand": player.known, **places})
            return player._replace(holes=live_holes(player, sum(shown + gone) & CARDS_FIELD))

    player = live("range", holes)
    other = None if against is None else live("the other range", against)
    needed = 2 if other is None else 4 + FULL_BOARD - len(shown)
    check_enough_cards(len(cards_in(unseen)), needed)
    if min_equity is not None:
        if not (isinstance(min_equity, Real) and 0 <= min_equity <= 1):
            raise UsageError("min_equity must be a share from 0 to 1, such as 0.5")
        require("keeping hands by their equity", board=shown, against=other)
    if keep is not None or drop is not None:
        require("choosing hands by their rows", board=shown)
    kept = None if keep is None else parse_selection(keep, shown, game)
    dropped = None if drop is None else parse_selection(drop, shown, game)
    possible = _beside(any_two(unseen), other)
    live_combos = {
        hole: weight for hole, weight in (player.holes or possible).items() if hole in possible
    }
    if not live_combos:
        raise HandError(CLASH)
    return Question(
        game, shown, unseen, possible, live_combos, player, other, kept, dropped, min_equity
    )


def _beside(combos: Range, other: Player | None) -> Range:
    """Return the combos that can be dealt together with some hand of the other player."""
    if not (other and other.holes):
        return combos
    theirs = [hole & CARDS_FIELD for hole in other.holes]
    return {hole: 1 for hole in combos if any(not hole & cards for cards in theirs)}


def _with_ranges(game: Game) -> Game:
    if not game.has_ranges:
        raise UsageError(f"{game.title} has no ranges: choose {listed(GAMES_WITH_RANGES, 'or')}")
    return game


def _read(cards: PlayerLike, game: Game) -> Player:
    return parse_player(cards, _with_ranges(game))


def require(task: str, **options: object) -> None:
    """Raise an error if `task` lacks an option that it needs: `board`, `against` or both.

    An option is lacking if its value is None or empty. `task` starts the message, as in "choosing
    hands by their rows needs a board".
    """
    if missing := [option for option, value in options.items() if not value]:
        nouns = {"board": "a board", "against": "another range"}
        hint = Hint("add {}", dict.fromkeys(missing))
        raise UsageError(f"{task} needs {listed(map(nouns.get, missing))}", hint=hint)


def any_two(cards: Packed) -> Range:
    """Return the range that has every two of these cards."""
    return dict.fromkeys(map(sum, combinations(cards_in(cards), 2)), 1)
