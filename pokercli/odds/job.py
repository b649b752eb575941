"""What `poker equity --file` reads and prints: a spot for each line or row."""

import re
from collections.abc import Callable

from pokercli.core.errors import HandError, Hint, blame
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import QUOTES
from pokercli.core.packing import Hand
from pokercli.core.wording import percent
from pokercli.odds.equity import Equity
from pokercli.odds.spots.miscounts import suggesting_fixes
from pokercli.odds.spots.range_files import file_or_text
from pokercli.odds.spots.spot import Player, Spot, parse_dead, parse_player, seated
from pokercli.text.job import Chosen, Job
from pokercli.text.seats import split_players
from pokercli.text.table.players import check_same_size, one_player_a_column

_EDGES = QUOTES + " \t,;"  # What a spreadsheet leaves round a line.
_BOARD_WORD = "for the board, put the word board before it"


class EquityJob(Job[Equity]):
    """The job of `poker equity --file`: it works out the equities for each line or table row.

    It parses the players, the board and any dead cards into a `Spot`, and passes that to `weigh`,
    the function that computes the equities.
    """

    is_slow = True
    roles = ("board", "dead")

    def __init__(
        self,
        game: Game,
        board: Hand,
        dead: Hand,
        weigh: Callable[[Spot], Equity],
        opponents: int = 0,
    ) -> None:
        self._game, self._board, self._dead, self._weigh = game, board, dead, weigh
        self._opponents = opponents

    def _spot(self, players: dict[int, Player], board: Hand, dead: Hand = ()) -> Spot:
        all_dead = tuple(dict.fromkeys(self._dead + dead))
        return seated(players, board or self._board, all_dead, self._game, self._opponents)

    def read(self, line: str) -> Equity:
        seats, board = split_players(line, self._game)
        texts = [seat.strip(_EDGES) for seat in seats]
        players = self._players(dict(enumerate(texts, 1)), "" if board else _BOARD_WORD)
        if len(players) == 1 and not players[1].known and re.search(r"[\s,;]", texts[0]):
            fix = "split the players with | or vs, use {}, or add vs random"
            hint = Hint(
                fix + " in place of one opponent" * bool(self._opponents), {"columns": None}
            )
            raise HandError("this could be one range or several players", hint=hint)
        return self._weigh(self._spot(players, board))

    def read_cells(self, chosen: Chosen) -> Equity:
        players = self.parse_cells(chosen)
        if len(chosen.hands) > 1 and len(players) + self._opponents < 2:
            raise HandError("found 1 player, as an empty cell is none: for any hand, write random")
        board, dead = parse_board(chosen.board, self._game), parse_dead(chosen.dead, self._game)
        return self._weigh(self._spot(players, board, dead))

    def parse_cells(self, chosen: Chosen) -> dict[int, Player]:
        texts = {seat: cell for seat, cell in enumerate(chosen.hands, 1) if cell.strip()}
        if not texts:
            raise HandError("found 0 players, but equity takes 1 to 10")
        with one_player_a_column(chosen.hands):
            players = self._players(texts, board_fix="")
            check_same_size(player.known for player in players.values() if player.known)
        return players

    def _players(self, texts: dict[int, str], board_fix: str) -> dict[int, Player]:
        players = {}
        given = {seat: file_or_text(text, is_data=True) for seat, text in texts.items()}
        with suggesting_fixes(list(given.values()), parse_player, self._game, board_fix=board_fix):
            for seat, player in given.items():
                with blame(f"player {seat}"):
                    players[seat] = parse_player(player, self._game)
        return players

    def line(self, result: Equity) -> str:
        return "\t".join([*(percent(player.equity) for player in result.players), result.method])

    def headers(self, chosen: list[str]) -> list[str]:
        return [*(f"equity_{name}" for name in chosen), "method"]

    def cells(self, result: Equity, chosen: list[str]) -> list[str]:
        equities = (percent(player.equity) for player in result.players)
        return [*(next(equities) if cell.strip() else "" for cell in chosen), result.method]
