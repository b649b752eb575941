import pickle

import pytest

from pokercli import Card, PokerError, Rank, Suit

ACE = Card(Rank.ACE, Suit.SPADES)


@pytest.mark.parametrize(
    ("rank", "suit"), [("A", "S"), (14, "S"), (1, 0), (14, 4), ([], 0), (Suit.SPADES, Rank.ACE)]
)
def test_what_is_no_card_is_refused_where_it_is_made(rank, suit):
    with pytest.raises(PokerError, match="is not a card"):
        Card(rank, suit)
    with pytest.raises(PokerError, match="is not a card"):
        ACE._replace(rank=rank, suit=suit)


def test_numbers_become_a_rank_and_a_suit():
    card = Card(rank=14, suit=3)
    assert (card.rank.name, card.suit.name) == ("ACE", "SPADES")


def test_a_card_can_be_pickled_and_not_changed():
    assert repr(pickle.loads(pickle.dumps(ACE))) == "<Card AS>"
    with pytest.raises(AttributeError):
        ACE.colour = "black"
