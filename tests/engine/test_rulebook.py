import pytest

from war_kata import Game
from war_kata.engine.rulebook import SOLUTIONS, Katas, MissingKata, load_rulebook


def test_the_reference_calls_a_learners_kata(learner):
    learner.edit("beats", "return rank_value(rank_of(card)) < rank_value(rank_of(other))")
    rules = load_rulebook(learner.workspace.katas, ["beats"])
    assert Game(piles=["2", "A"], rules=rules).run().winners == [0]
    assert Game(piles=["2", "A"], rules=rules.without("beats")).run().winners == [1]
    assert Game(piles=["2", "A"]).run().winners == [1]


def test_copied_solutions_play_as_the_reference_does(learner):
    for path in SOLUTIONS.glob("*.py"):
        (learner.workspace.katas / path.name).write_bytes(path.read_bytes())
    piles = next(iter(Game(seed=3))).position.piles
    rules = load_rulebook(learner.workspace.katas)
    assert Game(piles=piles, rules=rules).run() == Game(piles=piles).run()


@pytest.mark.parametrize(
    ("statement", "call"),
    [
        ("from .cards import beats as higher", "higher"),
        ("from . import cards", "cards.beats"),
        ("from war_kata.katas.cards import beats as higher", "higher"),
        ("from .cards import *", "beats"),
    ],
)
def test_any_import_of_an_unfinished_kata_gets_the_reference(learner, statement, call):
    learner.edit("battle", f"{statement}\ndef battle(a, b):\n    return {call}(a, b)")
    assert Katas(learner.workspace.katas, ["battle"]).battle("10H", "9S") is True


def test_a_helper_is_the_learners_own_even_if_named_like_a_kata(learner):
    learner.edit("deal", "def draw(x):\n    return 'mine'\ndef deal(deck):\n    return draw(deck)")
    assert Katas(learner.workspace.katas, ["deal"]).deal([]) == "mine"


def test_a_deleted_kata_is_not_quietly_the_reference(learner):
    learner.file("deal").write_text("")
    with pytest.raises(MissingKata):
        load_rulebook(learner.workspace.katas, ["deal"])
