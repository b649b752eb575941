"""The library beside other evaluators, within one process."""

import sys
from functools import partial
from random import Random
from statistics import median
from time import process_time

import eval7
import pkrbot
import treys
from phevaluator.card import Card as PhCard
from phevaluator.evaluator import evaluate_cards

import pokercli
from tests.benchmarks.inputs import different_hands
from tests.benchmarks.processes import beside_target
from tests.support import CARDS, cases

ROUNDS = 25
HANDS = 20_000
DEALS = 20_000
RANGE_OF_458 = "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,87s,76s,A3o+,K9o+,QTo+,JTo"

_TREYS = treys.Evaluator()


# Each loop scores pairs of cards and a board, calling its library as that is meant to be called.
def _our_loop(score, hands):
    if hands[0][1]:
        return [score(cards, board) for cards, board in hands]
    return [score(cards) for cards, _ in hands]


def _treys_loop(hands):
    score = _TREYS.evaluate
    return [score(cards, board) for cards, board in hands]


def _phevaluator_loop(hands):
    if hands[0][1]:
        return [evaluate_cards(*cards, *board) for cards, board in hands]
    return [evaluate_cards(*cards) for cards, _ in hands]


def _one_list_loop(score, hands):
    if hands[0][1]:
        return [score(cards + board) for cards, board in hands]
    return [score(cards) for cards, _ in hands]


# How each peer makes a card and scores hands, and whether its greater score is the better one.
PEERS = {
    "treys": (treys.Card.new, _treys_loop, False),
    "phevaluator": (PhCard.to_id, _phevaluator_loop, False),
    "eval7": (eval7.Card, partial(_one_list_loop, eval7.evaluate), True),
    "pkrbot": (pkrbot.Card, partial(_one_list_loop, pkrbot.evaluate), True),
}


def _our_card(text):
    return pokercli.parse_cards(text)[0]


def _hands(make_card, own, shared):
    """Return the same hands for every library, each as its `own` cards and its `shared` ones."""
    cards = {text: make_card(text) for text in CARDS}
    lines = different_hands(HANDS, own + shared)
    hands = ([cards[text] for text in line.split()] for line in lines)
    return [(hand[:own], hand[own:]) for hand in hands]


def _timed(ours, others):
    """Return our seconds, and our time over that of each other job: medians of rounds in turn."""
    rounds = []
    for _ in range(ROUNDS):
        rounds.append([])
        for job in (ours, *others):
            start = process_time()
            job()
            rounds[-1].append(process_time() - start)
    own, *theirs = zip(*rounds, strict=True)
    return median(own), [median(a / b for a, b in zip(own, one, strict=True)) for one in theirs]


def _in_batches(loop, hands):
    """Score a hundred hands at a time, so that results do not pile up for the garbage collector."""
    for start in range(0, len(hands), 100):
        loop(hands[start : start + 100])


def evaluating():
    yield "Call", "Ours", "Target beside treys", *PEERS
    for title, score, own, shared, target in [
        ("`place`, five cards", pokercli.place, 5, 0, 1.2),
        ("`place`, seven cards", pokercli.place, 7, 0, 0.15),
        ("`evaluate`, five cards", pokercli.evaluate, 5, 0, 3),
        ("`evaluate`, two cards and a flop", pokercli.evaluate, 2, 3, 3.5),
        ("`evaluate`, seven cards", pokercli.evaluate, 7, 0, 0.25),
    ]:
        our_side = _our_card, partial(_our_loop, score), score is pokercli.evaluate
        jobs, orders = [], set()
        for make_card, loop, greater_wins in (our_side, *PEERS.values()):
            hands = _hands(make_card, own, shared)
            scores = loop(hands)  # This also warms the caches.
            orders.add(tuple(sorted(range(HANDS), key=scores.__getitem__, reverse=greater_wins)))
            jobs.append(partial(_in_batches, loop, hands))
        if len(orders) > 1:
            sys.exit("the evaluators disagree")
        seconds, ratios = _timed(jobs[0], jobs[1:])
        each = f"{seconds / HANDS * 1e6:.1f} µs"
        yield title, each, beside_target(ratios[0], target), *(f"{one:.2f}" for one in ratios)


def _peers_wins(make_card, loop, greater_wins):
    """Count how often AhKh beats QsQd, in the loop that a user of a peer would write."""
    held = ["Ah", "Kh", "Qs", "Qd"]
    first, second = list(map(make_card, held[:2])), list(map(make_card, held[2:]))
    stock, sample = [make_card(text) for text in CARDS if text not in held], Random(1).sample
    boards = [sample(stock, 5) for _ in range(DEALS)]
    ones, others = (loop([(hole, board) for board in boards]) for hole in (first, second))
    return sum(a > b if greater_wins else a < b for a, b in zip(ones, others, strict=True))


def sampling():
    yield "Call", "Beside", "Ours", "CPU ratio", "Target"

    def our_wins():
        return pokercli.equity(["AhKh", "QsQd"], trials=DEALS).players[0].wins

    jobs = {f"A loop over {name}": partial(_peers_wins, *peer) for name, peer in PEERS.items()}
    case = cases("equity")[0]
    for job in (our_wins, *jobs.values()):
        if abs(job() / DEALS - case["wins"][0] / case["deals"]) > 0.015:
            sys.exit("a sample is far from the known equity")
    hand, other = [eval7.Card("Ah"), eval7.Card("Kh")], eval7.HandRange("QsQd")
    jobs["eval7's own sampler"] = partial(
        eval7.py_hand_vs_range_monte_carlo, hand, other, [], DEALS
    )
    seconds, ratios = _timed(our_wins, jobs.values())
    for name, ratio in zip(jobs, ratios, strict=True):
        yield f"`AhKh QsQd`, {DEALS:,} trials", name, f"{seconds * 1e3:.1f} ms", f"{ratio:.2f}", ""

    def on_a_flop(opponent):
        return partial(pokercli.equity, ["AhKh", opponent], "2h7hQc", trials=1000)

    parsed = pokercli.parse_range(RANGE_OF_458)
    if on_a_flop(parsed)().players[0] != on_a_flop(RANGE_OF_458)().players[0]:
        sys.exit("a parsed range and its text disagree")
    seconds, (ratio,) = _timed(on_a_flop(parsed), [on_a_flop("random")])
    yield (
        f"`AhKh` against {len(parsed)} combos from `parse_range`, 1,000 trials on a flop",
        "The same against `random`",
        f"{seconds * 1e3:.1f} ms",
        f"{ratio:.2f}",
        beside_target(ratio, 4),
    )
