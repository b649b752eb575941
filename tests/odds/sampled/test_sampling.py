import pytest

from pokercli import PokerError, equity
from pokercli.core.games import HOLDEM
from pokercli.odds.choosing import Request, choose_engine
from pokercli.odds.spots import groups
from pokercli.odds.spots.spot import parse_spot


def share_within_margin(players, seeds=200, **spot):
    exact = equity(players, exact=True, **spot).players[0].equity
    samples = [equity(players, trials=400, seed=seed, **spot).players[0] for seed in range(seeds)]
    return sum(abs(sample.equity - exact) <= sample.margin for sample in samples) / seeds


# Over 200 seeds, a true 95% falls outside these bounds about once in a thousand.
def test_95_percent_of_samples_of_known_hands_are_within_their_margin():
    assert 0.9 <= share_within_margin(["AhKh", "QsQd"]) <= 0.995


def test_95_percent_of_samples_against_a_random_hand_are_within_their_margin():
    assert 0.9 <= share_within_margin(["9h8h", "random"], board="2h7hQc") <= 0.995


@pytest.mark.slow
@pytest.mark.parametrize("largest_group", [25, 30_000], ids=["redrawing", "grouping"])
def test_95_percent_of_samples_of_overlapping_ranges_are_within_their_margin(
    largest_group, monkeypatch
):
    # Redrawing only the second player would make the first hold aces far too often.
    monkeypatch.setattr(groups, "_LARGEST_STEP", largest_group)
    assert 0.9 <= share_within_margin(["AA,33:0.1", "AA,AK:0.2"]) <= 0.995


def test_omaha_samples_agree_with_the_count():
    players = ["AhKhQsJs", "9c9d8h7h"]
    exact = equity(players, game="omaha").players[0]
    sample = equity(players, game="omaha", trials=20_000).players[0]
    assert abs(sample.equity - exact.equity) < 2 * sample.margin


@pytest.mark.parametrize(("game", "widest"), [("holdem", 0.0025), ("omaha", 0.005)])
def test_the_default_margin_is_met_even_for_a_coin_flip(game, widest):
    result = equity(["random", "random"], game=game)
    assert result.method == "sampled"
    for player in result.players:
        assert 0 < player.margin <= widest
        assert abs(player.equity - 0.5) < 2 * player.margin


def test_a_seed_fixes_the_sample():
    first, again, other = (equity(["AK", "22+"], trials=999, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first.deals == 999


def test_a_sample_never_claims_certainty():
    sure = equity(["AsKs", "2c2d"], board="QsJsTs", trials=100).players[0]
    assert sure.equity == 1
    assert sure.margin > 0.02


def test_any_integer_type_will_do():
    class Whole:
        def __index__(self):
            return 7

    assert equity(["AK"], trials=Whole(), seed=Whole()) == equity(["AK"], trials=7, seed=7)


def test_ranges_that_need_every_card_of_their_ranks_are_sampled_evenly():
    for player in equity(["QQ+,AK"] * 6, trials=5000).players:
        assert abs(player.equity - 1 / 6) < 2 * player.margin


def test_the_margin_is_196_standard_errors_with_two_wins_and_two_losses_added():
    player = equity(["AsKs", "2c2d"], board="QsJs7h", trials=50).players[0]
    assert player.ties == 0
    share = (player.wins + 2) / 54
    assert player.margin == pytest.approx(1.96 * (share * (1 - share) / 50) ** 0.5)


def test_with_no_seed_each_sample_is_new():
    samples = [equity(["AhKh", "QsQd"], trials=2000, seed=None).players[0] for _ in range(8)]
    assert len({sample.wins for sample in samples}) > 1
    assert all(abs(sample.equity - 0.4621) < 0.08 for sample in samples)


@pytest.mark.parametrize("arguments", [{"trials": 1.5}, {"seed": "x"}], ids=str)
def test_the_trials_and_the_seed_are_whole_numbers(arguments):
    with pytest.raises(PokerError, match="whole number"):
        equity(["AhKh"], **arguments)


def test_a_sample_that_is_too_much_work_is_told_how_many_trials_would_do():
    spot = parse_spot(["AK", "AQ", "AJ"], None, None, HOLDEM)
    with pytest.raises(PokerError, match="accept a wider margin with trials=") as refused:
        choose_engine(spot, Request(exact=False, trials=None, seed=0), quick=0, limit=10_000)
    trials = refused.value.hint.options["trials"]
    engine = choose_engine(spot, Request(exact=False, trials=trials, seed=0), limit=10_000)
    assert engine.tally(lambda steps: None).total() == trials
