"""The library beside other evaluators, within one process."""

import sys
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
from tests.support import CARDS, cases

HANDS = 100_000
DEALS = 50_000

_TREYS = treys.Evaluator()

# How each makes a card and scores a list of cards, and whether a greater score is better.
EVALUATORS = {
    "pokercli": (lambda name: pokercli.parse_cards(name)[0], pokercli.evaluate, True),
    "pkrbot": (pkrbot.Card, pkrbot.evaluate, True),
    "eval7": (eval7.Card, eval7.evaluate, True),
    "phevaluator": (PhCard.to_id, lambda cards: evaluate_cards(*cards), False),
    "treys": (treys.Card.new, lambda cards: _TREYS.evaluate(cards, []), False),
}


def _evaluating(name, size):
    make, score, greater_wins = EVALUATORS[name]
    cards = {text: make(text) for text in CARDS}
    hands = [[cards[text] for text in line.split()] for line in different_hands(HANDS, size)]
    order = sorted(range(1000), key=lambda index: score(hands[index]), reverse=greater_wins)

    def work():
        for hand in hands:
            score(hand)

    return work, order


def _sampling(name):
    """AhKh against QsQd: our own sampler, and for a peer the loop that a user would write."""
    make, score, greater_wins = EVALUATORS[name]
    held = ["Ah", "Kh", "Qs", "Qd"]
    first, second = list(map(make, held[:2])), list(map(make, held[2:]))
    stock = [make(text) for text in CARDS if text not in held]

    def ours():
        return pokercli.equity([held[:2], held[2:]], trials=DEALS).players[0].wins

    def loop():
        sample, wins = Random(1).sample, 0
        for _ in range(DEALS):
            board = sample(stock, 5)
            one, other = score(first + board), score(second + board)
            wins += one > other if greater_wins else one < other
        return wins

    work = ours if name == "pokercli" else loop
    case = cases("equity")[0]
    return work, abs(work() / DEALS - case["wins"][0] / case["deals"]) < 0.01


def _eval7_sampler():
    hand, other = [eval7.Card("Ah"), eval7.Card("Kh")], eval7.HandRange("QsQd")
    return lambda: eval7.py_hand_vs_range_monte_carlo(hand, other, [], DEALS)


def _rates(works, count, rounds):
    """Thousands a second for each, and how many times as fast as ours that is."""
    seconds = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            start = process_time()
            work()
            seconds[name].append(process_time() - start)
    rates = {name: count / median(times) for name, times in seconds.items()}
    return {
        name: f"{rate / 1000:,.0f}k ({rate / rates['pokercli']:.2f})"
        for name, rate in rates.items()
    }


def against_peers(rounds):
    columns = []
    for size in (5, 7, None):
        made = {name: _evaluating(name, size) if size else _sampling(name) for name in EVALUATORS}
        checks = [check for _, check in made.values()]
        if not all(check and check == checks[0] for check in checks):
            sys.exit("the evaluators disagree")
        works = {name: work for name, (work, _) in made.items()}
        if not size:
            works["eval7's own sampler"] = _eval7_sampler()
        columns.append(_rates(works, HANDS if size else DEALS, rounds))
    yield "A second (ratio to ours)", "5-card hands", "7-card hands", "Sampled deals"
    for name in columns[-1]:
        yield name, *(column.get(name, "") for column in columns)
