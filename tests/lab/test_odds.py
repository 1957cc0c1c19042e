"""The exact odds against brute force on small decks."""

from fractions import Fraction
from itertools import permutations, product

import pytest

from war_kata import Game, OptionError
from war_kata.lab.odds import house_edge, sweep


@pytest.mark.parametrize(("ranks", "suits"), [(1, 2), (2, 1), (2, 2), (4, 2), (2, 3), (2, 4)])
def test_sweep_is_the_share_of_all_deals(ranks, suits):
    deals = set(permutations([rank for rank in "2345"[:ranks] for _ in range(suits)]))
    results = (Game(piles=[deck[::2], deck[1::2]]).run() for deck in deals if deck[0] > deck[1])
    straight = ([0], ranks * suits // 2, 0)
    sweeps = sum((r.winners, r.rounds, r.wars) == straight for r in results)
    assert sweep(ranks, suits) == Fraction(sweeps, len(deals))


@pytest.mark.parametrize(
    ("bonus", "surrender", "strategy"),
    list(product([False, True], ["all", "half"], ["always", "never"])),
)
def test_house_edge_is_the_mean_loss_over_all_hands(bonus, surrender, strategy):
    def gain(card, dealers, second, dealers_second):
        if card != dealers:
            return 1 if card > dealers else -1
        if strategy == "never":
            return -1 if surrender == "all" else Fraction(-1, 2)
        if second < dealers_second:
            return -2
        return 2 if bonus and second == dealers_second else 1

    gains = [gain(*hand) for hand in permutations([2, 3, 4] * 4, 4)]
    edge = house_edge(1, bonus=bonus, surrender=surrender, strategy=strategy, ranks=3)
    assert edge == -Fraction(sum(gains)) / len(gains)


@pytest.mark.parametrize(
    "options", [{"decks": 0}, {"decks": 9}, {"surrender": "x"}, {"strategy": "marty"}, {"bonus": 1}]
)
def test_a_bad_rule_is_refused_by_name(options):
    with pytest.raises(OptionError, match=f"{next(iter(options))} must be"):
        house_edge(**options)
