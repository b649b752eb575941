"""A ranked hand in JSON, as `rank`, `compare` and `report` all give it."""

from pokercli.core.ranking import Ranking


def ranking_json(ranking: Ranking) -> dict[str, object]:
    return {
        "cards": [str(card) for card in ranking.cards],
        "category": ranking.category,
        "best": [str(card) for card in ranking.best],
        "description": ranking.description,
        "place": ranking.place,
    }
