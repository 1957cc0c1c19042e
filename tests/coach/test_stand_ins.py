"""Whatever stands in for a learner's code says so, and a slip in their own cell is explained."""

import pytest
from ipywidgets import ToggleButton

from tests import widgets
from tests.notebook import notebook as notebook

JAILER = """class Jailer:
    def capture(self, cards):
        return cards[0]

    def {}
tournament(Jailer(), "prisoners", games=2)"""


def test_a_house_table_names_its_stand_in_until_a_new_game_takes_up_the_pass(notebook, learner):
    learner.solve("HouseRules")
    table = notebook.run('house_table(HouseRules("Mine", my_battle))')
    assert "A built-in rule decides each battle. The built-in my_battle" in widgets.text(table)
    assert "Your own rule" not in widgets.text(table)
    learner.solve("my_battle")
    widgets.press(table, "New game")
    assert "Your own rule decides each battle." in widgets.text(table)
    assert "standing in" not in widgets.text(table)


def test_live_code_lists_a_house_rule_by_its_name(notebook, learner):
    learner.solve("HouseRules", "my_battle")
    table = notebook.run('house_table(HouseRules("Mine", my_battle), piles=["9S 3", "KH 4"])')
    widgets.find(table, ToggleButton, description="Your code, live").value = True
    widgets.press(table, "Draw")
    assert 'functions: my_battle("9S", "KH") → YOU Your own rule' in widgets.text(table)


def test_a_kata_that_a_house_rule_calls_is_named_if_it_stands_in(notebook, learner):
    learner.solve("HouseRules")
    table = notebook.run('house_table(HouseRules("Peace", lambda a, b: battle(b, a)))')
    widgets.press(table, "Draw")
    assert "The built-in battle is standing in" in widgets.text(table)


def test_new_game_takes_up_a_kata_that_has_passed_since(notebook, learner):
    table = notebook.run("my_table()")
    assert "Your code runs 0 of" in widgets.text(table)
    learner.solve("battle")
    widgets.press(table, "New game")
    assert "Your code runs 1 of" in widgets.text(table)


def test_a_built_in_strategy_says_so_at_the_table(notebook, learner):
    table = notebook.run('my_table("steal", strategy=Thief())')
    assert "The built-in Thief is standing in" in widgets.text(table)
    learner.solve("Thief")
    widgets.press(table, "New game")
    assert "standing in" not in widgets.text(table)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (JAILER.format("play_prisoners(self, card): return True"), "Did you mean `play_prisoner`?"),
        (JAILER.format("play_prisoner(self, card): card > 'J'"), "no `return` gives None"),
        (JAILER.format("play_prisoner(self, card): return card > 10"), "line 5:"),
        ("tournament(Thief)", "Add brackets"),
        ('HouseRules("Hearts", my_battle())', "leave them off: `my_battle`"),
        ("house_table(my_battle)", "house_table needs a HouseRules"),
        (
            'from war_kata import simulate\nsimulate(HouseRules("Sums", lambda a, b: int(a)))',
            "asked about",
        ),
    ],
    ids=range(7),
)
def test_a_slip_gets_plain_words_and_no_traceback(notebook, cell, words):
    notebook.run(cell, may_fail=True)
    assert words in notebook.text
    assert "Traceback" not in notebook.text
    assert len(notebook.text.splitlines()) < 12
