"""Hands in words, and why one beats another."""

from pokercli.core.cards import Rank
from pokercli.core.rules import STRAIGHTS, Category, Ranks

_WORDS = {rank: rank.name.title() for rank in Rank}
_PLURALS = {rank: f"{word}s" for rank, word in _WORDS.items()} | {Rank.SIX: "Sixes"}

# What the distinct ranks of a hand are called, in the order in which they decide.
_PLAIN_ROLES = ("top card", "second card", "third card", "fourth card", "fifth card")
_ROLES = {
    Category.FOUR_OF_A_KIND: ("rank of the four", "kicker"),
    Category.FULL_HOUSE: ("rank of the three", "pair"),
    Category.THREE_OF_A_KIND: ("rank of the three", "kicker", "second kicker"),
    Category.TWO_PAIR: ("top pair", "second pair", "kicker"),
    Category.PAIR: ("pair", "kicker", "second kicker", "third kicker"),
}


class Words:
    """The words for a hand, given its category and its ranks with the deciding ones first."""

    def __init__(self, category: Category, ranks: Ranks, low_wins: bool) -> None:
        self.category = category
        self.ranks = ranks
        self.title: str = category.value
        self._is_low = low_wins and category is Category.HIGH_CARD
        self._roles = _ROLES.get(category, _PLAIN_ROLES)
        copies = {rank: ranks.count(rank) for rank in ranks}
        self._names = [_PLURALS[rank] if copies[rank] > 1 else _WORDS[rank] for rank in copies]
        self._groups = len([rank for rank in copies if copies[rank] > 1])
        self.description = self._describe()

    @property
    def phrase(self) -> str:
        """The category and the description together, as a sentence would name the hand."""
        return self.description if self._is_low else f"{self.title} ({self.description})"

    def _describe(self) -> str:
        """Return the hand's ranks in words, such as "Nines and Twos, King kicker".

        All the kickers are named, so two hands of one category have the same description only if
        they tie.
        """
        groups, singles = self._names[: self._groups], self._names[self._groups :]
        if self.category in STRAIGHTS:
            return f"{singles[-1]} to {singles[0]}"
        if not groups:
            return f"{'-'.join(singles)} low" if self._is_low else "-".join(singles)
        if not singles:
            return " full of ".join(groups)
        noun = "kicker" if len(singles) == 1 else "kickers"
        return f"{' and '.join(groups)}, {'-'.join(singles)} {noun}"

    def why_it_beats(self, loser: "Words") -> str:
        """Return the reason why this hand beats a weaker one."""
        if self.category is not loser.category:
            winner = f"{self._names[0]} low" if self._is_low else self.title
            return f"{winner} beats {loser.title}"
        ours, theirs, at = self._names, loser._names, 0
        while ours[at] == theirs[at]:
            at += 1
        if self._is_low:
            return f"{'-'.join(ours[: at + 1])} low beats {'-'.join(theirs[: at + 1])} low"
        verb = "beat" if at < self._groups else "beats"
        return (
            f"{self.title} against {self.title}, the {self._roles[at]} decides:"
            f" {ours[at]} {verb} {theirs[at]}"
        )
