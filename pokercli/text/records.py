"""Results as lines of JSON.

Those that files hold by the million are filled in as text, which is several times as quick as
`json.dumps`. Our own words need no escapes, and a test holds these to `to_dict`.
"""

from functools import cache

from pokercli.core.packing import NAME
from pokercli.core.ranking import Ranking, Value
from pokercli.core.showdown import Settled, as_showdown
from pokercli.text.job import json_line


def ranking_json(ranking: Ranking) -> str:
    if type(ranking) is not Ranking:
        return json_line(ranking.to_dict())
    value = ranking._values[ranking._strength]
    middle, end = _fixed_parts(value)
    cards = '", "'.join(map(NAME.__getitem__, ranking._hand))
    best = value.best_among(ranking._playable).replace(" ", '", "')
    return f'{{"cards": ["{cards}{middle}{best}{end}'


@cache
def _fixed_parts(value: Value) -> tuple[str, str]:
    return (
        f'"], "category": "{value.title}", "best": ["',
        f'"], "description": "{value.description}", "place": {value.place}}}',
    )


def showdown_json(result: Settled) -> str:
    winners, rankings, reason, _ = result
    if type(rankings[0]) is not Ranking:
        return json_line(as_showdown(result).to_dict())
    hands = ", ".join(map(ranking_json, rankings))
    return f'{{"winners": {list(winners)}, "reason": "{reason}", "hands": [{hands}]}}'
