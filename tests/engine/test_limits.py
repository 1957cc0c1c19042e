"""The largest game that may be asked for, and the refusal of any larger."""

import pytest

from war_kata import Game, OptionError, simulate, tournament
from war_kata.engine import game


@pytest.mark.parametrize(
    ("variant", "option", "most"),
    [
        ("points", "target", 1_000_000),
        ("casino", "chips", 1_000_000_000),
        ("casino", "bet", 1_000_000_000),
        ("casino", "hands", 100_000),
    ],
)
def test_a_number_has_a_limit(variant, option, most):
    assert getattr(Game(variant, **{option: most}).options, option) == most
    for too_many in most + 1, 10**400, 10**5000:
        with pytest.raises(OptionError, match=f"^{option} must .* to {most:,}, not .{{,12}}$"):
            Game(variant, **{option: too_many})


def test_the_most_chips_can_be_played():
    run = simulate("casino", 2, seed=1, chips=10**9, bet=10**9, hands=1)
    assert sum(run.mean_points) == 10**9


def test_a_run_of_games_has_a_limit():
    with pytest.raises(OptionError, match="games must be a whole number from 1 to 1,000,000, not"):
        tournament("never", games=1_000_001)
    with pytest.raises(OptionError, match="from 1 to 1,000,000,000,000, not"):
        simulate(games=10**12 + 1)


def test_piles_may_hold_ten_decks():
    assert Game(piles=["A " * 260, "2 " * 260]).run().cards == [520, 0]
    with pytest.raises(OptionError, match="may hold 520 cards in all"):
        Game(piles=["A " * 260, "2 " * 261])


@pytest.mark.parametrize("pile", ["A " * 26_000, ["AS"] * 26_000], ids=["text", "list"])
def test_huge_piles_are_refused_unread(pile, monkeypatch):
    monkeypatch.delattr(game, "parse_piles")
    with pytest.raises(OptionError, match="may hold 520 cards in all"):
        Game(piles=[pile, pile])
