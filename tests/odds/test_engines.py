"""Every engine, held to a plain listing of the deals."""

from collections import Counter
from itertools import combinations, product
from math import prod, sqrt
from random import Random

import pytest

from pokercli import showdown
from pokercli.core.games import GAMES
from pokercli.core.packing import PACKED, cards_in, unpack
from pokercli.odds.exact.counting import Counting
from pokercli.odds.exact.matchups import symmetries
from pokercli.odds.exact.sweeping import Sweeping
from pokercli.odds.pots import LOW_AT
from pokercli.odds.sampled.lane_deals import play
from pokercli.odds.sampled.sampling import Sampling
from pokercli.odds.spots.groups import group_ranges
from pokercli.odds.spots.spot import GAMES_WITH_BOARD, parse_spot
from tests.support import CARDS, rich_sample, short


def sample(random, game, size):
    while True:
        cards = rich_sample(random, size)
        if game != "short-deck" or set(cards) <= set(CARDS[16:]):
            return cards


def winners(holes, board, game):
    result = showdown(holes, board, game=game)
    return sum(1 << (n - 1) for n in result.winners) + sum(
        1 << (LOW_AT + n - 1) for n in result.low_winners
    )


def listed(spot):
    stock = cards_in(spot.unseen)
    anything = dict.fromkeys(map(sum, combinations(stock, spot.random_size)), 1)
    pots = Counter()
    for deal in product(*((player.holes or anything).items() for player in spot.players)):
        holes = [cards_in(hole) for hole, _ in deal]
        left = set(stock).difference(*holes)
        if len(left) + sum(map(len, holes)) == len(stock):
            for draw in combinations(left, spot.to_come):
                board = unpack((*cards_in(spot.board), *draw))
                taken = winners(list(map(unpack, holes)), board, spot.game.name)
                pots[taken] += prod(weight for _, weight in deal)
    return pots


def random_spot(random, game):
    """Few cards are live, so that listing is quick and hands often clash."""
    size, count = GAMES[game].hole_sizes[0], random.choice([2, 2, 3])
    shown = random.choice([0, 3, 3, 4, 5])
    live = sample(random, game, count * size + 7 + (size == 2))
    board, stock = live[:shown], live[shown:]
    players = ["".join(stock[at * size :][:size]) for at in range(count)]
    for seat in range(count if size == 2 else 0):
        others = [hand for hand in combinations(stock, 2) if "".join(hand) != players[seat]]
        terms = [players[seat], *map("".join, random.sample(others, random.randrange(5)))]
        players[seat] = ",".join(f"{term}:{random.choice([1, 0.5, 0.03])}" for term in terms)
    if shown >= size and random.random() < 0.4:
        players[-1] = "random"
    deck = CARDS[16:] if game == "short-deck" else CARDS
    return parse_spot(players, board, [card for card in deck if card not in live], GAMES[game])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES_WITH_BOARD)
def test_every_engine_agrees_with_the_listing(game):
    random = Random(game)
    for _ in range(15):
        spot = random_spot(random, game)
        groups, renamings, expected = group_ranges(spot.ranges), symmetries(spot), listed(spot)
        for engine in (Counting(spot, groups, renamings), Sweeping(spot, renamings)):
            if engine.cost < float("inf"):
                assert +engine.tally(lambda steps: None) == expected
        drawn = Sampling(spot, groups, 4000, seed=1).tally(lambda steps: None)
        assert drawn.total() == 4000
        assert set(drawn) <= set(expected)
        for taken, weight in expected.items():
            mean = 4000 * weight / expected.total()
            assert abs(drawn[taken] - mean) <= 4 * sqrt(mean) + 2


@pytest.mark.parametrize("players", [["AA,KQs:0.5", "KQ"], ["AKs,AhQh:0.5,AsQs", "JJ+:0.2"]])
def test_suits_are_renamed_only_where_the_weights_allow(players):
    spot = parse_spot(players, "2h2s7c7d", CARDS[4:20], GAMES["holdem"])
    renamings, expected = symmetries(spot), listed(spot)
    for engine in (Counting(spot, group_ranges(spot.ranges), renamings), Sweeping(spot, renamings)):
        assert +engine.tally(lambda steps: None) == expected


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES_WITH_BOARD)
def test_the_lanes_agree_with_the_plain_rule_deal_by_deal(game):
    random, size = Random(game), GAMES[game].hole_sizes[0]
    by_winners = {}
    for _ in range(4000 if size == 2 else 500):
        cards = sample(random, game, 2 * size + 5)
        taken = winners([cards[:size], cards[size:-5]], cards[-5:], game)
        by_winners.setdefault(taken, []).append(cards)
    # The deals of one outcome are played together, so a single wrong lane shows.
    for taken, deals in by_winners.items():
        slots = [
            [
                sum(1 << lane for lane, one in enumerate(column) if one == name)
                for name in map(short, PACKED)
            ]
            for column in zip(*deals, strict=True)
        ]
        every = (1 << len(deals)) - 1
        pots = play([slots[:size], slots[size:-5]], slots[-5:], GAMES[game], every)
        assert pots == {taken: len(deals)}
