"""Finding the one rule that all the wrong answers of a `compare` program have in common.

A showdown's *traits* are the rules of poker that it tests, such as `flush`. Each has a *kind*: the
group of cases of that name. A *fault* is one wrong answer, and its *symptom* names the kind that it
should count against. A *feature* is a trait and whose it is, such as ("loser", "flush").

A showdown belongs to the kind of its most advanced trait, which is usually the winner's. So a
program that overrates the hand that should lose fails kinds whose own rules it has right.
"""

from collections import Counter
from collections.abc import Mapping

from pokercli.check.exercises.compare.judge import answer_in
from pokercli.check.exercises.compare.traits import NEAR_MISSES, Deal, kind_of, what_decides
from pokercli.check.model import MIXED, Case, Fault, Kind, Results
from pokercli.core.rules import Category

_REVERSED = "its answers are all reversed: 1 means that the first hand wins, and 2 the second"
_OVERRATED = "in every wrong answer, the hand that should lose is of this kind"
_NEARLY_ALL = 0.9
_FEWEST_DEALS = 2  # One alone has too many traits to choose among.
_CATEGORIES = set(map(kind_of, Category))

_Feature = tuple[str, str]  # Whose trait it is, and the trait.


def blame(kinds: list[Kind], results: Results, deals: Mapping[str, Deal]) -> None:
    """If all the wrongly answered showdowns share a trait, count their faults against its kind.

    This sets the symptom of each fault in `results`. If the program has 1 and 2 the wrong way
    round, each fault gets a remark on that instead. `deals` has the showdown of each input.
    """
    faults = [fault for result in results.values() for fault in result.faults]
    if not faults or any(fault.symptom == MIXED or fault.is_flaky for fault in faults):
        return
    if results[kinds[0].name].faults:
        if _is_reversed(kinds, results):
            _mark(results, "", _REVERSED)
        return
    # A fault that takes several lines to show is in the last.
    wrong = [deals[fault.case.input.rpartition("\n")[2]] for fault in faults]
    shared = _suspects(frozenset.intersection(*map(_features, wrong)), wrong)
    failing = [name for name, result in results.items() if result.faults and name != MIXED]
    if len(failing) == 1 and ("either", failing[0]) in shared:
        return  # The kind that shows the faults is enough to explain them.
    if len(set(wrong)) < _FEWEST_DEALS:
        return
    counts = Counter(
        feature
        for kind in kinds
        for case in kind.cases
        for feature in shared & _features(deals[case.input])
        if feature[1] in results
    )
    if counts:
        # Of what they share, the rarest is the least likely to be shared by chance.
        side, name = min(sorted(counts), key=counts.__getitem__)
        _mark(results, name, _OVERRATED if side == "loser" else "")


def _suspects(shared: frozenset[_Feature], wrong: list[Deal]) -> frozenset[_Feature]:
    """Return the `shared` features of the `wrong` showdowns that could be the cause of the faults.

    A trait that is a category of hand, such as `flush`, is dropped where it is shared by chance.
    """
    # If both hands are always of one category, the fault is in comparing within it.
    cleared = _CATEGORIES.intersection(*(deal.better.traits & deal.worse.traits for deal in wrong))
    # If one category always loses to one other, the rule of the better one is what is broken.
    if len({deal.better.profile.category for deal in wrong}) == 1:
        cleared |= _CATEGORIES - wrong[0].better.traits
    return frozenset((side, trait) for side, trait in shared if trait not in cleared)


def _features(deal: Deal) -> frozenset[_Feature]:
    """Return the traits of a showdown, each paired with whose it is.

    Every trait is paired with "either". Unless the showdown is a tie, a player's traits are also
    paired with "winner" or "loser".
    """
    winner, loser = deal.better.traits, deal.worse.traits
    sides = {"either": winner | loser | what_decides(deal)}
    if not deal.is_tie:
        sides |= {"winner": winner - NEAR_MISSES, "loser": loser}
    return frozenset((side, trait) for side, traits in sides.items() for trait in traits)


def _is_reversed(kinds: list[Kind], results: Results) -> bool:
    """Whether the program nearly always answers 2 where 1 is right, and 1 where 2 is right."""
    tried = [kind for kind in kinds if not results[kind.name].untried]
    decided = sum(case.expected != "tie" for kind in tried for case in kind.cases)
    faults = [fault for kind in tried for fault in results[kind.name].faults]
    opposite = sum(answer_in(fault.got) == _other_seat(fault.case) for fault in faults)
    return opposite >= _NEARLY_ALL * decided > 0


def _other_seat(case: Case) -> str:
    return {"1": "2", "2": "1"}.get(case.expected, "none")


def _mark(results: Results, symptom: str, remark: str) -> None:
    """Set the symptom of every fault, and add `remark` as a last line of its `problem` text."""

    def marked(fault: Fault) -> Fault:
        problem = fault.problem if fault.problem.endswith(remark) else f"{fault.problem}\n{remark}"
        return fault._replace(symptom=symptom, problem=problem)

    for result in results.values():
        result.faults = list(map(marked, result.faults))
