"""A range taken apart: its starting hands, what they have made, and how each does."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any, Literal, NamedTuple

from pokercli.core.cards import Card
from pokercli.core.errors import HandError, NotationError, UsageError, blame
from pokercli.core.games import (
    FULL_BOARD,
    GAMES,
    HOLDEM,
    Game,
    check_no_card_twice,
    parse_board,
    parse_game,
)
from pokercli.core.notation import CardsLike
from pokercli.core.packing import CARDS_FIELD, Hand, Packed, cards_in, unpack
from pokercli.core.wording import listed
from pokercli.odds.exact.matchups import least_renamed, symmetries
from pokercli.odds.exact.sweeping import Sweeping
from pokercli.odds.made_hands import DRAWS, draws, made, made_rows
from pokercli.odds.pots import Pots, equity_in, margin
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.groups import CLASH, group_ranges
from pokercli.odds.spots.spot import (
    Player,
    Range,
    Spot,
    check_enough_cards,
    live_holes,
    parse_dead,
    parse_player,
)
from pokercli.odds.spots.starting_hands import chart, starting_hand
from pokercli.odds.work import NOTICEABLE, Progress, no_progress, progress_if_slow

GAMES_WITH_RANGES = [name for name, game in GAMES.items() if game.has_ranges]

# The first keeps each hand's margin within a point, and the second the whole range's within 0.25.
_TRIALS_FOR_EACH, _TRIALS_IN_ALL = 10_000, 160_000
_HAND_WORK = NOTICEABLE / 40  # That of sampling one starting hand against a range.


@dataclass(frozen=True)
class StartingHand:
    """Its combos in the range, and its equity with a 95% margin, or None for both."""

    combos: float
    equity: float | None
    margin: float | None


@dataclass(frozen=True)
class Study:
    """`share` is that of all the combos that can be dealt. What was not asked for is None."""

    combos: float
    share: float
    hands: dict[str, StartingHand]
    made: dict[str, float] | None
    draws: dict[str, float] | None
    equity: float | None
    method: Literal["exact", "sampled"] | None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class Question(NamedTuple):
    """A range to study, with only the hands that can be dealt."""

    game: Game
    board: Hand
    unseen: Packed
    player: Player
    against: Player | None

    @property
    def holes(self) -> Range:
        return self.player.holes or _any_two(self.unseen)


def parse_range(text: str) -> dict[tuple[Card, Card], float]:
    """Each pair of cards in a range, the higher card first, with its weight.

    >>> weights = parse_range("AA,AKs:0.5")
    >>> len(weights), next(iter(weights.items()))
    (10, ((<Card AS>, <Card AH>), 1.0))
    """
    if not isinstance(text, str):
        raise NotationError(f"expected text, not {type(text).__name__}")
    player = parse_player(text, HOLDEM)
    weights = {}
    for hole, weight in sorted((player.holes or _any_two(HOLDEM.deck)).items(), reverse=True):
        low, high = unpack(tuple(cards_in(hole)))
        weights[high, low] = weight / player.scale
    return weights


def study(
    range: CardsLike,
    board: CardsLike | None = None,
    *,
    against: CardsLike | None = None,
    dead: CardsLike | None = None,
    game: str = "holdem",
) -> Study:
    """Count a range's combos, see how they hit a board, and weigh each hand against another range.

    >>> result = study("AA,AKs:0.5", "Kh7h2c")
    >>> result.combos, result.made
    (7.5, {'Overpair': 6.0, 'Top pair': 1.5})
    """
    return answer(parse_question(range, board, against, dead, game))


def parse_question(
    holes: CardsLike,
    board: CardsLike | None,
    against: CardsLike | None,
    dead: CardsLike | None,
    game_name: str,
) -> Question:
    game = parse_game(game_name)
    if not game.has_ranges:
        raise UsageError(f"{game.title} has no ranges: choose {listed(GAMES_WITH_RANGES, 'or')}")
    shown, gone = parse_board(board, game), parse_dead(dead, game)
    places = {"the board": shown, "the dead cards": gone}
    check_no_card_twice(places)
    unseen = game.deck - sum(shown + gone)

    def live(subject: str, cards: CardsLike) -> Player:
        with blame(subject):
            player = parse_player(cards, game)
            check_no_card_twice({"the hand": player.known, **places})
            return player._replace(holes=live_holes(player, sum(shown + gone) & CARDS_FIELD))

    player = live("range", holes)
    other = None if against is None else live("the other range", against)
    needed = 2 if other is None else 4 + FULL_BOARD - len(shown)
    check_enough_cards(len(cards_in(unseen)), needed)
    return Question(game, shown, unseen, player, other)


def answer(question: Question, progress: Progress = no_progress) -> Study:
    game, board, unseen, player, against = question
    holes = {tuple(cards_in(hole)): weight for hole, weight in question.holes.items()}

    def combos(labels: Iterable[tuple[str, int]], order: Iterable[str]) -> dict[str, float]:
        totals: Counter[str] = Counter()
        for label, weight in labels:
            totals[label] += weight
        return {label: totals[label] / player.scale for label in order if label in totals}

    names = ((starting_hand(sum(hole)), weight) for hole, weight in holes.items())
    held = combos(names, (name for row in chart(game) for name in row))
    made_hands = drawing = None
    if board:
        rows = ((made(hole, board, game), weight) for hole, weight in holes.items())
        made_hands = combos(rows, made_rows(game))
    if board and len(board) < FULL_BOARD:
        rows = ((row, holes[hole]) for hole in holes for row in draws(hole, board, game))
        drawing = combos(rows, DRAWS)
    results, equity = _against(question, against, progress) if against else ({}, None)
    total = sum(holes.values()) / player.scale
    return Study(
        combos=total,
        share=total / len(_any_two(unseen)),
        hands={name: StartingHand(held[name], *results.get(name, (None, None))) for name in held},
        made=made_hands,
        draws=drawing,
        equity=equity,
        method=None if against is None else "exact" if board else "sampled",
    )


def possible_combos(question: Question) -> Counter[str]:
    """How many of each starting hand can be dealt."""
    return Counter(map(starting_hand, _any_two(question.unseen)))


def _any_two(cards: Packed) -> Range:
    return dict.fromkeys(map(sum, combinations(cards_in(cards), 2)), 1)


def _against(
    question: Question, against: Player, progress: Progress
) -> tuple[dict[str, tuple[float, float]], float]:
    """The equity and margin of each starting hand that can face the other range, and the total."""
    player = question.player._replace(holes=question.holes)
    spot = Spot(question.game, [player, against], sum(question.board), question.unseen, 2)
    sweep = Sweeping(spot, symmetries(spot))
    weights = sweep.matchups_by_hand(starting_hand)
    if not weights:
        raise HandError(CLASH)
    if question.board:
        with progress_if_slow(progress, sweep.cost, sweep.steps) as advance:
            pots = sweep.tally_by_hand(starting_hand, advance)
    else:
        pots = _sampled(spot, list(weights), progress)
    results = {
        name: (equity_in(pots[name], 0), 0.0 if question.board else margin(pots[name], 0))
        for name in weights
    }
    whole = weights.total()
    return results, sum(weight / whole * results[name][0] for name, weight in weights.items())


def _sampled(spot: Spot, names: list[str], progress: Progress) -> dict[str, Pots]:
    """A sample for each starting hand, in which hands that differ only by suits stand as one."""
    (player, against), renamings = spot.players, symmetries(spot)
    ranges: dict[str, Counter[Packed]] = defaultdict(Counter)
    for hole, weight in spot.ranges[0].items():
        ranges[starting_hand(hole)][least_renamed(hole, renamings)] += weight
    trials, pots = max(_TRIALS_FOR_EACH, _TRIALS_IN_ALL // len(names)), {}
    with progress_if_slow(progress, _HAND_WORK * len(names), len(names)) as advance:
        for seed, name in enumerate(names):
            part = spot._replace(players=[player._replace(holes=ranges[name]), against])
            sampling = Sampling(part, group_ranges(part.ranges), trials, seed)
            pots[name] = sampling.tally(lambda steps: None)
            advance(1)
    return pots
