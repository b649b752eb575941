"""Results as lines of JSON.

Those that files hold by the million are filled in as text, which is several times as quick as
`json.dumps`. Our own words need no escapes, and a test holds these to `to_dict`.
"""

from functools import cache

from pokercli.core.packing import NAME
from pokercli.core.ranking import Ranking, Value
from pokercli.core.showdown import Settled, Showdown

_joined = '", "'.join
_name = NAME.__getitem__


def json_line(value: object) -> str:
    import json  # It adds 2% to the start of a run, and most runs never need it.

    return json.dumps(value)


def ranking_json(ranking: Ranking) -> str:
    if type(ranking) is not Ranking:
        return json_line(ranking.to_dict())
    value = ranking._values[ranking._strength]
    middle, end = _fixed_parts(value)
    cards, best = _joined(map(_name, ranking._hand)), _joined(value.names_among(ranking._playable))
    return f'{{"cards": ["{cards}{middle}{best}{end}'


@cache
def _fixed_parts(value: Value) -> tuple[str, str]:
    return (
        f'"], "category": "{value.title}", "best": ["',
        f'"], "description": "{value.description}", "place": {value.place}}}',
    )


def showdown_json(result: Settled) -> str:
    winners, rankings, reason = result
    if type(rankings[0]) is not Ranking:
        return json_line(Showdown(*result).to_dict())
    hands = ", ".join(map(ranking_json, rankings))
    return f'{{"winners": {list(winners)}, "reason": "{reason}", "hands": [{hands}]}}'
