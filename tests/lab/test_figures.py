"""The figures in docs/lab.md that others have measured or calculated, within statistical error."""

from math import sqrt
from statistics import pstdev

import pytest

from war_kata import simulate
from war_kata.lab.odds import house_edge, sweep

GAMES = 200_000


def on_kernel(variant, games=GAMES, **options):
    pytest.importorskip("numba")
    return simulate(variant, games, seed=1, **options)


def error(counts):
    """Three standard errors of the mean."""
    values = [value for value, games in counts.items() for _ in range(games)]
    return 3 * pstdev(values) / sqrt(len(values))


def share(rate, games, rounding):
    return pytest.approx(rate, abs=3 * sqrt(rate * (1 - rate) / games) + rounding)


@pytest.mark.parametrize(
    ("variant", "rounds", "forfeits"), [("classic", 177.5, 0.450), ("traditional", 288.8, 0.221)]
)
def test_length_and_forfeits(variant, rounds, forfeits):
    run = on_kernel(variant)
    assert run.mean_rounds == pytest.approx(rounds, abs=error(run.rounds) + 0.05)
    assert run.ends["forfeit"] / GAMES == share(forfeits, GAMES, 0.0005)
    assert "endless" not in run.ends


def test_wars_in_classic():
    run = on_kernel("classic")
    assert run.mean_wars == pytest.approx(13.3, abs=error(run.wars) + 0.05)


def test_cards_laid_with_a_shuffled_pickup():
    run = on_kernel("classic", 100_000, pickup="shuffled")
    # The sum is only near the cards laid: it counts in full a last war that nobody could fight.
    unfought = 4 * run.ends["forfeit"] / run.games
    laid = run.mean_rounds + 4 * run.mean_wars
    assert laid == pytest.approx(294, abs=error(run.rounds) + 4 * error(run.wars) + unfought)


def test_endless_games_with_seat_pickup():
    assert on_kernel("classic", 20_000, pickup="seat").ends["endless"] / 20_000 == share(
        0.36, 20_000, 0.005
    )


def test_length_of_points():
    run = on_kernel("points", 60_000)
    assert run.mean_rounds == pytest.approx(81.6, abs=error(run.rounds) + 0.05)


def test_sweep():
    assert f"{float(sweep()):.9e}" == "3.132436174e-09"


@pytest.mark.parametrize(
    ("rules", "edge"),
    [
        ({"decks": 1}, "2.42%"),
        ({"decks": 6}, "2.88%"),
        ({"decks": 8}, "2.90%"),
        ({"bonus": True}, "2.33%"),
        ({"surrender": "half", "strategy": "never"}, "3.70%"),
    ],
)
def test_house_edge(rules, edge):
    assert f"{float(house_edge(**rules)):.2%}" == edge


@pytest.mark.parametrize("rules", [{}, {"bonus": True}, {"strategy": "never", "surrender": "half"}])
def test_the_engine_loses_chips_at_the_house_edge(rules):
    rules = {"decks": 1, "strategy": "always"} | rules
    run = simulate("casino", 200, seed=1, hands=100, chips=10_000, **rules)
    edge = run.mean_points[1] / (100 * 2)
    # A hand's result has a standard deviation of about 1.06 bets.
    assert edge == pytest.approx(float(house_edge(**rules)), abs=3 * 1.06 / sqrt(200 * 100))
