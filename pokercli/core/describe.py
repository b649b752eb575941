"""A hand's strength in words."""

from pokercli.core.cards import Rank
from pokercli.core.strength import STRAIGHTS, Category, Strength, category_of, made_and_kickers

RANK_WORDS = {rank: rank.name.title() for rank in Rank}


def plural(rank: Rank) -> str:
    return "Sixes" if rank is Rank.SIX else f"{RANK_WORDS[rank]}s"


def describe(strength: Strength) -> str:
    """Name every rank that counts, so that hands of a category read alike only if they tie."""
    category = category_of(strength)
    made, kickers = made_and_kickers(strength)
    if category in STRAIGHTS:
        return f"{RANK_WORDS[made[-1]]} to {RANK_WORDS[made[0]]}"
    if category in (Category.FLUSH, Category.HIGH_CARD):
        return _chain(made + kickers)
    groups = [plural(rank) for rank in dict.fromkeys(made)]
    if category is Category.FULL_HOUSE:
        return " full of ".join(groups)
    noun = "kicker" if len(kickers) == 1 else "kickers"
    return f"{' and '.join(groups)}, {_chain(kickers)} {noun}"


def _chain(ranks: list[Rank]) -> str:
    return "-".join(RANK_WORDS[rank] for rank in ranks)
