"""A seed's statistics never change. These are the engine's, recorded at commit 91d6f11."""

import json
from hashlib import sha256

import pytest

from war_kata import simulate

# The variant, its players and games; then wins, all the rounds, and a digest of the whole JSON.
RECORDED = [
    ("classic", None, 60, [29, 31], 9755, "a233da6f4023"),
    ("points", None, 60, [30, 30], 4923, "46297d4df0d7"),
    ("traditional", None, 60, [36, 24], 16690, "4bec324cd2ae"),
    ("traditional", 3, 60, [22, 23, 15], 24057, "af29b5fb8fb4"),
    ("traditional", 4, 60, [27, 11, 11, 11], 20140, "a04475726ea2"),
    ("automatic", None, 60, [35, 25], 8930, "997bbb67116f"),
    ("underdog", None, 60, [26, 34], 8289, "4cb950e79344"),
    ("tod-und-leben", None, 60, [30, 23], 862, "df16fa32d5bc"),
    ("pyanitsa", None, 60, [36, 24], 9885, "36b758d29030"),
    ("pyanitsa", 3, 60, [47, 33, 40], 2055, "34a15688af75"),
    ("pyanitsa", 4, 60, [45, 46, 49, 36], 669, "debf87997958"),
    ("syrian", None, 60, [28, 32], 14766, "dcdf3bfe2de6"),
    ("steal", None, 5, [1, 4], 380, "6e63cc45fbca"),
    ("steal", 3, 5, [1, 2, 2], 492, "e303088f5ee8"),
    ("steal", 4, 5, [0, 2, 2, 1], 277, "944d78ab77b5"),
    ("prisoners", None, 5, [0, 4, 1], 1975, "28170c9d7205"),
    ("prisoners", 4, 5, [0, 1, 2, 2], 2821, "7d2516c7f80b"),
    ("casino", None, 60, [27, 28], 1200, "afb3d1434c96"),
]


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda row: f"{row[0]}-{row[1]}")
def test_a_seed_gives_the_statistics_that_it_always_has(recorded):
    variant, players, games, wins, rounds, digest = recorded
    run = simulate(variant, games, seed=7, workers=1, players=players)
    assert run.wins == wins
    assert sum(length * count for length, count in run.rounds.items()) == rounds
    statistics = {name: value for name, value in run.as_json().items() if name != "path"}
    assert sha256(json.dumps(statistics, sort_keys=True).encode()).hexdigest()[:12] == digest
