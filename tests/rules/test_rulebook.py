import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from war_kata import Game, my_rules
from war_kata.rules.catalogue import SOLUTIONS, kata_files
from war_kata.rules.rulebook import MissingKata, Rulebook


def test_the_reference_calls_a_learners_kata(learner):
    learner.edit("beats", "return rank_value(rank_of(card)) < rank_value(rank_of(other))")
    rules = Rulebook(learner.workspace.read_katas(), ["beats"])
    assert Game(piles=["2", "A"], rules=rules).run().winners == [0]
    assert Game(piles=["2", "A"], rules=rules.without("beats")).run().winners == [1]
    assert Game(piles=["2", "A"]).run().winners == [1]


def test_copied_solutions_play_as_the_reference_does(learner):
    for path in SOLUTIONS.glob("*.py"):
        (learner.workspace.katas / path.name).write_bytes(path.read_bytes())
    piles = next(iter(Game(seed=3))).position.piles
    rules = Rulebook(learner.workspace.read_katas(), kata_files())
    assert Game(piles=piles, rules=rules).run() == Game(piles=piles).run()


@pytest.mark.parametrize(
    ("statement", "call"),
    [
        ("from .cards import beats as higher", "higher"),
        ("from . import cards", "cards.beats"),
        ("from war_kata.katas.cards import beats as higher", "higher"),
        ("from .cards import *", "beats"),
        ("import war_kata.katas.cards as mine", "mine.beats"),
        ("import war_kata.katas.cards", "war_kata.katas.cards.beats"),
        ("", "beats"),
        ("", "eval('beats')"),
    ],
)
def test_any_import_of_an_unfinished_kata_gets_the_reference(learner, statement, call):
    learner.edit("battle", f"{statement}\ndef battle(a, b):\n    return {call}(a, b)")
    assert Rulebook(learner.workspace.read_katas(), ["battle"]).battle("10H", "9S") is True


def test_a_helper_is_the_learners_own_even_if_named_like_a_kata(learner):
    learner.edit("deal", "def draw(x):\n    return 'mine'\ndef deal(deck):\n    return draw(deck)")
    assert Rulebook(learner.workspace.read_katas(), ["deal"]).deal([]) == "mine"


def test_a_deleted_kata_is_not_quietly_the_reference(learner):
    learner.file("deal").write_text("")
    with pytest.raises(MissingKata):
        Rulebook(learner.workspace.read_katas(), ["deal"]).deal([])


def test_a_game_runs_only_the_files_that_it_needs():
    code = "import sys, war_kata; war_kata.Game(seed=7).run(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True).split()
    run = {name.removeprefix("_solution_") for name in loaded if name.startswith("_solution_")}
    assert run == {"cards", "deck", "battle", "war", "forfeit"}


def test_a_learners_file_is_run_only_when_asked_for_and_as_it_was_read(learner):
    learner.solve("deal", "rank_of")
    rules = Rulebook(learner.workspace.read_katas(), ["deal", "rank_of"])
    learner.file("deal").write_text("raise ValueError")
    assert rules.files_run == []
    assert rules.deal(["AS", "KH"]) == [["AS"], ["KH"]]
    assert rules.files_run == ["deck.py"]


@pytest.mark.parametrize("first", ["rank_of", "battle"])
def test_files_that_need_one_another_get_each_others_katas(learner, first):
    learner.edit("rank_of", "return card[:-1] if card else battle")
    learner.edit("battle", "return rank_of")
    rules = Rulebook(learner.workspace.read_katas(), ["rank_of", "battle"])
    getattr(rules, first)
    assert (rules.rank_of(""), rules.battle(0, 0)) == (rules.battle, rules.rank_of)


def test_many_threads_may_ask_at_once(learner):
    learner.edit("deal", "import time\ntime.sleep(0.05)\ndef deal(deck):\n    return 'mine'")
    rules = Rulebook(learner.workspace.read_katas(), ["deal"])
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: rules.deal([]), range(4))) == ["mine"] * 4


def test_a_function_in_a_file_of_helpers_may_be_named_like_a_kata(learner):
    (learner.workspace.katas / "tools.py").write_text("def draw(x):\n    return 'mine'")
    learner.edit("deal", "from .tools import draw\ndef deal(deck):\n    return draw(deck)")
    assert Rulebook(learner.workspace.read_katas(), ["deal"]).deal([]) == "mine"


def test_a_learners_module_is_not_confused_with_the_solution_of_the_same_name(learner):
    code = "import sys\nMINE = 1\ndef beats(a, b):\n    return rank_of, sys.modules[__name__].MINE"
    learner.edit("beats", code)
    assert Rulebook(learner.workspace.read_katas(), ["beats"]).beats(0, 0)[1] == 1


def test_a_guarded_kata_keeps_its_attributes(learner):
    code = "def rank_of(card):\n    rank_of.calls += 1\n    return card[:-1]\nrank_of.calls = 0"
    learner.edit("rank_of", code)
    rules = my_rules()
    assert (rules.rank_of("10H"), rules.rank_of.calls) == ("10", 1)
