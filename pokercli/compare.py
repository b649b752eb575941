"""What `poker compare` reads and prints."""

from collections import Counter
from collections.abc import Hashable, Sequence

from pokercli.core.errors import HandError
from pokercli.core.fields import cells_of, headers_of
from pokercli.core.games import Game, parse_board
from pokercli.core.notation import as_hand, parse_text
from pokercli.core.packing import Hand
from pokercli.core.ranking import Ranking, best_text
from pokercli.core.showdown import Seating, Settled, parse_each, settle, showdown_fields
from pokercli.core.wording import counted, listed, percent
from pokercli.text.job import Chosen, Form, Job, Shortcut
from pokercli.text.layout import Summary, tally_table
from pokercli.text.quick.showdowns import has_quick_showdowns, quick_showdowns
from pokercli.text.seats import cut_bare_run, split_seats
from pokercli.text.table.players import check_same_size, one_player_a_column

# What a summary counts: the last seat that is taken, and the one that wins the whole pot, if any.
_Outcome = tuple[int, int | None]

_DEAD_COLUMN = "a column headed dead may be dead cards or a player: leave it out, or rename it"


class CompareJob(Job[Settled]):
    """Settles a showdown for each line or row.

    `by_column` says how a row's hands are numbered when some of its cells are empty. With it, the
    hand in the third chosen column of hands is always hand 3. Without it, empty cells are skipped.
    """

    roles = ("board", "dead")

    def __init__(self, game: Game, board: Hand, *, separate_decks: bool, by_column: bool) -> None:
        self._game = game
        self._board = board
        self._separate_decks = separate_decks
        self._by_column = by_column
        self._fields = showdown_fields(has_low=bool(game.low))

    def read_players(self, players: Sequence[str], board: Hand) -> Settled:
        """Settle a showdown that is given as arguments. Here a single hand is allowed, and wins."""
        if len(players) == 1 and not board:
            hands = cut_bare_run(players[0], self._game.rules.size)
        else:
            hands = parse_each(players, "hand", as_hand)
        return settle(hands, board, self._game, self._separate_decks)

    def read(self, line: str) -> Settled:
        seats, board = split_seats(line, self._game)
        board = board or self._board
        if len(seats) == 1 and not board:
            hands = cut_bare_run(line, self._game.rules.size)
        else:
            hands, start = [], 0
            for seat in seats:
                hands.append(parse_text(seat, start))
                start += len(seat) + 1
        # In a file, a lone hand is a damaged line far more often than a walkover.
        if len(hands) < 2:
            raise HandError(
                f"found one hand of {counted(len(hands[0]), 'card')}, but a showdown needs"
                " two or more: split them with | or vs"
            )
        return settle(hands, board, self._game, self._separate_decks)

    def read_cells(self, chosen: Chosen) -> Settled:
        parsed = parse_each(chosen.hands, "hand", as_hand)
        hands = {number: hand for number, hand in enumerate(parsed, 1) if hand}
        if len(hands) < 2:
            found = counted(len(hands), "hand")
            raise HandError(f"found {found}, but a showdown needs two or more")
        if chosen.dead.strip():
            raise HandError(_DEAD_COLUMN)
        shared = parse_board(chosen.board, self._game) or self._board
        seating = Seating(list(hands), len(parsed)) if self._by_column else None
        with one_player_a_column(chosen.hands):
            check_same_size(hands.values())
            return settle(list(hands.values()), shared, self._game, self._separate_decks, seating)

    def text(self, result: Settled) -> list[str]:
        """Return the lines for one showdown: the winner and the reason, and then each hand."""
        rows = []
        for number, (ranking, share) in enumerate(
            zip(result.rankings, result.shares, strict=True), 1
        ):
            row = [str(ranking.category), best_text(ranking), ranking.description]
            if self._game.low:
                low = ranking.low
                row = [f"{percent(share):>7}", *row]
                row += [best_text(low), low.description] if low else ["", "No low"]
            rows.append([f"Hand {number}", *row])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return [f"{_verdict(result)}. {result.reason}.", *lines]

    def line(self, result: Settled) -> str:
        """Return the winner, the reason and each hand's best cards, split by tabs."""
        best_cards = _best_of_both_halves if self._game.low else best_text
        return "\t".join([_verdict(result), result.reason, *map(best_cards, result.rankings)])

    def headers(self, chosen: list[str]) -> list[str]:
        return headers_of(self._fields)

    def cells(self, result: Settled, chosen: list[str]) -> list[str]:
        return cells_of(result, self._fields)

    def shortcut(self, form: Form) -> Shortcut | None:
        render = self.renderer(form)

        def answers(block: bytes) -> list[Hashable]:
            results = quick_showdowns(block, self._game, self._board)
            return [None if result is None else render(result) for result in results]

        return answers if has_quick_showdowns(self._game) else None

    def outcome(self, result: Settled) -> _Outcome:
        takers = result.takers
        return result.seating.numbers[-1], takers[0] if len(takers) == 1 else None

    def summary(self, outcomes: Counter[_Outcome], invalid: int) -> Summary:
        by_winner: Counter[int | None] = Counter()
        for (_, winner), count in outcomes.items():
            by_winner[winner] += count
        last_seat = max((seat for seat, _ in outcomes), default=0)
        wins, splits = [by_winner[seat] for seat in range(1, last_seat + 1)], by_winner[None]
        rows = {f"Hand {seat} wins": count for seat, count in enumerate(wins, 1)}
        return Summary(
            tally_table(("Result", "Showdowns"), rows | {"Split pots": splits}, invalid),
            {"showdowns": outcomes.total(), "invalid": invalid, "wins": wins, "splits": splits},
        )


def _verdict(result: Settled) -> str:
    takers = result.takers
    if len(takers) == 1:
        return f"Hand {takers[0]} wins"
    return f"Hands {listed(takers)} {'split the pot' if result.game.low else 'tie'}"


def _best_of_both_halves(ranking: Ranking) -> str:
    high = best_text(ranking)
    return f"{high} / {best_text(ranking.low)}" if ranking.low else high
