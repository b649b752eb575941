"""The analysis of a range: its starting hands, what they have made, and their equities.

A *combo* is two exact cards, such as AhKh, and a *starting hand* is all the combos with one name,
such as AKs. A *row* is a class of made hand or draw, such as Three of a kind, and a *part* is a
finer class within a row, such as Set. A `Question` is the parsed and checked arguments of `study`.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from pokercli.core.cards import Card
from pokercli.core.errors import NotationError, PokerError
from pokercli.core.games import FULL_BOARD, HOLDEM
from pokercli.core.notation import CardsLike, as_hand
from pokercli.core.packing import PACKED, Packed, cards_in, unpack
from pokercli.core.strength import evaluator_for
from pokercli.core.wording import quoted
from pokercli.odds.hand_equities import (
    HandEquities,
    exact_equities,
    pots_by_combo,
    sampled_equities,
)
from pokercli.odds.made_hands import (
    DRAWS,
    FLUSH_DRAW,
    NUT_FLUSH_DRAW,
    PARTS,
    draws,
    is_nut_flush_draw,
    made,
    made_rows,
)
from pokercli.odds.pots import equity_in
from pokercli.odds.question import Question, any_two, parse_question
from pokercli.odds.spots.range_text import range_text
from pokercli.odds.spots.spot import (
    Player,
    PlayerLike,
    Range,
    Spot,
    Weights,
    is_weights,
    parse_player,
)
from pokercli.odds.spots.starting_hands import chart, high_and_low, starting_hand
from pokercli.odds.spots.terms import is_term
from pokercli.odds.work import Progress, no_progress


class ComboWeights(dict[tuple[Card, Card], float]):
    """Each combo of a range, the higher card first, with its weight.

    A combo is looked up by two cards in either order, or by their text.
    """

    def __getitem__(self, cards: CardsLike) -> float:
        return super().__getitem__(_as_key(cards))

    def __contains__(self, cards: object) -> bool:
        return super().__contains__(_as_key(cards))

    def get(self, cards: CardsLike, default: Any = None, /) -> Any:
        return super().get(_as_key(cards), default)


def _as_key(cards: Any) -> Any:
    """Return cards as a key of `ComboWeights`: a tuple of `Card`s, the higher first.

    A range term such as "AKs" raises an error. Anything else that is not cards is returned as it
    is.
    """
    with suppress(PokerError):
        return tuple(sorted(unpack(as_hand(cards)), reverse=True))
    if isinstance(cards, str) and is_term(cards):
        raise NotationError(f"{quoted(cards)} is several combos: look up two cards, such as AhKh")
    return cards


@dataclass(frozen=True)
class StartingHand:
    """The result for one starting hand, such as AKs, in a range.

    `combos` is the total weight of its combos in the range. `margin` is the 95% margin of `equity`,
    or 0 if that is exact. Both are None if there is no opponent.
    """

    combos: float
    equity: float | None
    margin: float | None


@dataclass(frozen=True)
class Combo:
    """Two cards of a range, the higher first. `made`, `draws` and `equity` need a board."""

    cards: tuple[Card, Card]
    weight: float
    made: str | None
    draws: tuple[str, ...]
    equity: float | None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"cards": list(map(str, self.cards)), "draws": list(self.draws)}


@dataclass(frozen=True)
class Study:
    """The result of `study`. It describes the combos that are left after any filters.

    `combos` is their total weight, and `share` is that as a fraction of all the combos that can be
    dealt. `kept` is the fraction of the range's weight that passed the filters. `made`, `draws` and
    `details` give the weight in each made hand's row, each draw's row and each part. `list` has the
    combos themselves, the best first.

    A field is None if it does not apply, such as `equity` with no opponent, or `kept` with no
    filter.
    """

    combos: float
    share: float
    hands: dict[str, StartingHand]
    made: dict[str, float] | None
    draws: dict[str, float] | None
    equity: float | None
    method: Literal["exact", "sampled"] | None
    list: tuple[Combo, ...] = field(default=(), repr=False, compare=False)
    details: dict[str, float] | None = None
    kept: float | None = field(default=None, compare=False)

    @property
    def range(self) -> ComboWeights:
        """The combos with their weights, as `parse_range` gives them."""
        return ComboWeights((combo.cards, combo.weight) for combo in self.list)

    def to_dict(self) -> dict[str, Any]:
        """Return the record that `--json` prints without `--list`."""
        record = asdict(replace(self, list=()))
        del record["list"]
        return record


def parse_range(text: str | Weights | Path) -> ComboWeights:
    """Return each pair of cards in a range, the higher card first, with its weight.

    >>> weights = parse_range("AA,AKs:0.5")
    >>> len(weights), next(iter(weights.items()))
    (10, ((<Card AS>, <Card AH>), 1.0))
    """
    if not (isinstance(text, str | Path) or is_weights(text)):
        raise NotationError(f"expected text or a pathlib.Path, not {type(text).__name__}")
    player = parse_player(text, HOLDEM)
    holes = sorted((player.holes or any_two(HOLDEM.deck)).items(), reverse=True)
    return ComboWeights((high_and_low(hole), weight / player.scale) for hole, weight in holes)


def study(
    range: PlayerLike,
    board: CardsLike | None = None,
    *,
    against: PlayerLike | None = None,
    dead: CardsLike | None = None,
    game: str = "holdem",
    keep: str | Iterable[str] | None = None,
    drop: str | Iterable[str] | None = None,
    min_equity: float | None = None,
) -> Study:
    """Count a range's combos, see how they hit a board, and find their equity against a range.

    Three filters narrow the range. `keep` leaves only the combos with the named made hands or
    draws, such as "top-pair+", and `drop` then removes those that it names. `min_equity`, a number
    from 0 to 1, leaves only the combos that have at least that equity.

    >>> result = study("AA,AKs:0.5", "Kh7h2c")
    >>> result.combos, result.made
    (7.5, {'Overpair': 6.0, 'Top pair': 1.5})
    """
    question = parse_question(
        range, board, against, dead, game, keep=keep, drop=drop, min_equity=min_equity
    )
    return answer(question)


def answer(question: Question, progress: Progress = no_progress) -> Study:
    """Return the study of the combos that a question keeps, which may be none."""
    game, board, against = question.game, question.board, question.against
    combos, parts = {}, {}
    for hole in question.holes:
        combo, parts[hole] = _combo_and_parts(hole, question)
        if question.keeps(hole, {combo.made or "", *combo.draws, *parts[hole]}):
            combos[hole] = combo
    equities = HandEquities({}, None)
    if against and combos and board:
        combos, equities = _weighed(combos, question, against, progress)
    elif against and combos:
        equities = sampled_equities(_spot(combos, question, against), progress)
    weights, scale = _weights(combos, question), question.player.scale

    def counted(
        order: Iterable[str], labels: Callable[[Packed], Iterable[Any]]
    ) -> dict[str, float]:
        totals: Counter[str] = Counter()
        for hole, weight in weights.items():
            totals.update(dict.fromkeys(labels(hole), weight))
        return {label: totals[label] / scale for label in order if label in totals}

    held = counted(chain(*chart(game)), lambda hole: [starting_hand(hole)])
    has_draws = 0 < len(board) < FULL_BOARD
    total = sum(weights.values()) / scale
    return Study(
        combos=total,
        share=total / len(question.possible),
        hands={
            name: StartingHand(held[name], *equities.hands.get(name, (None, None))) for name in held
        },
        made=counted(made_rows(game), lambda hole: [combos[hole].made]) if board else None,
        draws=counted(DRAWS, lambda hole: combos[hole].draws) if has_draws else None,
        equity=equities.whole,
        method=None if against is None else "exact" if board else "sampled",
        list=_best_first(combos, question),
        details=counted(chain(*PARTS.values()), parts.__getitem__) if board else None,
        kept=sum(weights.values()) / sum(question.holes.values()) if question.narrows else None,
    )


def kept_text(result: Study, question: Question) -> str:
    """Return the range that was kept as one line, with its weights exactly as they were given."""
    holes = (PACKED[high] + PACKED[low] for high, low in result.range)
    return range_text(_weights(holes, question), question.player.scale, question.unseen)


def _combo_and_parts(hole: Packed, question: Question) -> tuple[Combo, list[str]]:
    """Return a combo, and the parts of rows that it is in, such as Set."""
    cards, board, game = tuple(cards_in(hole)), question.board, question.game
    row, part = made(cards, board, game) if board else (None, None)
    drawing = tuple(draws(cards, board, game)) if 0 < len(board) < FULL_BOARD else ()
    parts = [part] if part else []
    if FLUSH_DRAW in drawing and is_nut_flush_draw(cards, board, game):
        parts.append(NUT_FLUSH_DRAW)
    weight = question.holes[hole] / question.player.scale
    return Combo(high_and_low(hole), weight, row, drawing, equity=None), parts


def _weighed(
    combos: dict[Packed, Combo], question: Question, against: Player, progress: Progress
) -> tuple[dict[Packed, Combo], HandEquities]:
    """Work out each combo's exact equity, and drop the combos below `min_equity`, if it is given.

    Return the remaining combos with their `equity` filled in, and the equities of the starting
    hands and the whole range that those combos make up.
    """
    pots = pots_by_combo(_spot(combos, question, against), progress)
    shares = {hole: equity_in(taken, 0) for hole, taken in pots.items()}
    kept = {
        hole: replace(combo, equity=shares[hole])
        for hole, combo in combos.items()
        if question.min_equity is None or shares[hole] >= question.min_equity
    }
    return kept, exact_equities(_spot(kept, question, against), pots)


def _weights(holes: Iterable[Packed], question: Question) -> Range:
    return {hole: question.holes[hole] for hole in holes}


def _spot(holes: Iterable[Packed], question: Question, against: Player) -> Spot:
    player = question.player._replace(holes=_weights(holes, question))
    return Spot(question.game, [player, against], sum(question.board), question.unseen, 2)


def _best_first(combos: dict[Packed, Combo], question: Question) -> tuple[Combo, ...]:
    """Sort combos by equity if that is known, and then by what they have made and draw to."""
    strength, board = evaluator_for(question.game.rules).strength, sum(question.board)

    def merit(hole: Packed) -> tuple[object, ...]:
        combo = combos[hole]
        equity = -1 if combo.equity is None else combo.equity
        return equity, strength(hole + board), len(combo.draws), combo.cards

    return tuple(combos[hole] for hole in sorted(combos, key=merit, reverse=True))
