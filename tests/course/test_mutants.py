"""No wrong answer passes: every mutant of every solution must fail its check."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.course.mutants import mutants
from tests.learner import Learner
from war_kata.coach.files.starters import solution
from war_kata.course.syllabus import KATAS

# Mutants that do just what the solution does, each with the reason.
FALLS_OFF = {"return None  ->  pass": "a function that reaches its end returns None"}
EQUIVALENT = {
    "battle": FALLS_OFF,
    "forfeit_winner": FALLS_OFF,
    "points_winner": FALLS_OFF,
    "battle_by": FALLS_OFF,
    "settle_hand": FALLS_OFF,
    "crowd_winner": {"return seats[0]  ->  return seats[-1]": "there is only one seat by then"},
    "count_tricks": {
        "for your_card, martys_card in zip(yours, martys, strict=True):  ->  "
        "for your_card, martys_card in zip(yours, martys, strict=False):": "the piles are one size",
    },
    "play_points": {
        "if yours == [] or who_runs_short(yours, martys) != []:  ->  "
        "if martys == [] or who_runs_short(yours, martys) != []:": "the piles are one size",
    },
}


@pytest.mark.parametrize("name", KATAS)
def test_every_mutant_fails(tmp_path, name):
    def survives(number, source):
        return Learner(tmp_path / str(number)).check(name, source).status == "passed"

    changes, sources = zip(*mutants(solution(KATAS[name])), strict=True)
    with ThreadPoolExecutor(2) as pool:
        alive = pool.map(survives, range(len(sources)), sources)
        survivors = {change for change, is_alive in zip(changes, alive, strict=True) if is_alive}
    assert survivors == set(EQUIVALENT.get(name, {}))
