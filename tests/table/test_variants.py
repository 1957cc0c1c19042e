"""What the table shows and says in each kind of War."""

import ast
import re

import pytest
from ipywidgets import Button

from tests.widgets import descendants, find, markup, press, text
from tools import ROOT
from war_kata import Game, Table
from war_kata.cards import MARTY, YOU
from war_kata.engine.variants import VARIANTS
from war_kata.rules.rulebook import Rulebook
from war_kata.table.drawing.felt import felt
from war_kata.table.state.match import Match
from war_kata.table.state.record import Record


def drawn(times, variant, **options):
    table = Table(variant, **{"seed": 1} | options)
    for _ in range(times):
        press(table, "Draw")
    return table


@pytest.mark.parametrize(
    ("variant", "piles", "draws", "words"),
    [
        ("automatic", ["2S 3 4", "KH 5 6"], 1, "king of hearts, and a two is enough. War!"),
        ("underdog", ["7 J 2 2 3", "7 4 4 4 K"], 2, "But you turn up a jack! You take 10 cards."),
        ("pyanitsa", ["6S 7", "AH 8"], 1, "Your 6 of spades beats Marty's ace of hearts."),
        ("pyanitsa", ["A 7", "K 8", "9"], 1, "You and Marty win! Major Minor ran out of cards."),
        ("traditional", ["A 2", "K 3", "4"], 1, "Major Minor Out"),
        ("traditional", ["7 2 A", "7 3 K", "4 5"], 2, "Major Minor has 1 card, and a war takes 2."),
        ("tod-und-leben", ["A 7", "K 7"], 3, "You took 3 cards, and Marty 1."),
        ("syrian", ["5S 2", "9H 3"], 1, "Play pile 1 card"),
        ("syrian", ["9S 2", "5H 3"], 2, "Play pile 2 cards 5♥ on top"),
        ("syrian", ["5S 2", "9H 3"], 2, "onto the 5 of spades. Marty takes the play pile of 2"),
        ("syrian", ["2 3 K 5", "2 4 A 6"], 3, "You take 4 cards."),
        ("syrian", ["2 4", "2"], 3, "A pile is empty, so the war cannot be fought."),
        ("steal", ["2S 3", "JK 4"], 1, "Marty's joker beats your 2 of spades."),
        ("steal", ["AS 3 4", "JK KH 5"], 1, "2 face up"),
    ],
)
def test_each_variant_tells_its_own_story(variant, piles, draws, words):
    assert words in text(drawn(draws, variant, piles=piles))


def test_whoever_keeps_the_cards_loses_a_game_of_shedding():
    table = drawn(1, "pyanitsa", piles=["A", "K"], goal="shed")
    assert "Marty wins! You are left holding the cards." in text(table)


def test_tod_und_leben_adds_up_its_deals():
    table = Table("tod-und-leben", piles=["A K 7", "7 8 9"])
    for label in ("Skip to end", "New game", "Skip to end"):
        press(table, label)
    assert "Games won: you 2, Marty 0 · Cards over 2 deals: you 8, Marty 4" in text(table)


def test_a_house_rule_is_told_as_it_happens():
    def battle(yours, martys):
        return None if "9" in yours + martys else YOU if yours < martys else MARTY

    rules = Rulebook(own=["battle"], wrap=lambda _name, _rule: battle)
    table = drawn(1, "classic", piles=["2S 9S", "8H 3H"], rules=rules)
    assert "Your 2 of spades beats Marty's 8 of hearts." in text(table)
    press(table, "Draw")
    assert "Your 9 of spades meets Marty's 3 of hearts, and neither wins. War!" in text(table)


def test_draw_waits_for_a_choice_and_a_stale_click_does_nothing():
    table = drawn(1, "steal", piles=["AS 3 4", "KH 5 6"])
    assert find(table, Button, description="Draw").disabled
    stale = find(table, Button, description="K♥ on top")
    table.draw()
    stale.click()
    stale.click()
    assert table.match.scene.position.won[YOU] == ("KH", "AS")
    assert table.match.scene.position.rounds == 1


def test_a_bet_that_is_refused_changes_nothing():
    table = Table("casino", seed=1, chips=10)
    table.choose(12)
    assert "Bet cannot be 12: a bet is an even number of chips, from 2 to 10." in text(table)
    press(table, "Bet 10")
    assert "Marty wins! You have 0 chips, and the least bet is 2." in text(table)


@pytest.mark.parametrize("strategy", ["never", "always", ["always", "never", "never"]])
def test_a_strategy_takes_your_seat(strategy):
    table = Table("steal", strategy=strategy, players=3, seed=2)
    while table.result is None:
        press(table, "Draw")
    assert table.result == Game("steal", strategy=strategy, players=3, seed=2).run()
    press(table, "New game")
    assert table.match.game.options.strategy == strategy


@pytest.mark.parametrize(
    ("top_card", "words"),
    [(lambda _self, won: won[9], "stopped with IndexError"), (lambda *_: "2C", "was refused")],
)
def test_a_strategy_that_goes_wrong_gives_way_to_martys(top_card, words):
    strategy = type("Mine", (), {"top_card": top_card})
    table = drawn(1, "steal", piles=["AS 3 4", "KH 5 6"], strategy=strategy)
    assert words in text(table)
    press(table, "Go on with the reference")
    press(table, "Skip to end")
    assert table.result == Game("steal", piles=["AS 3 4", "KH 5 6"], seed=1).run()


def test_the_end_gives_the_figures():
    table = Table(piles=["2 3 9 A K Q J", "4 5 9 2 3 4 6"], face_down=1)
    press(table, "Skip to end")
    # Marty takes two battles, for a lead of 4. A war of 6 cards then turns it.
    assert table.match.scene.summary.leads[:6] == (0, -2, -4, 2, 4, 6)
    assert "Largest pot 6 cards Best comeback You, from 4 behind" in text(table)


def test_a_comeback_is_the_largest_deficit_that_was_overturned():
    record = Record(0)
    turned = [record.add(lead, 2) for lead in (4, 6, 0, 2, -2, -20, -4, 0)]
    assert turned == [0, 0, 0, 0, 6, 0, 0, 0]
    assert record.summary(None, "").comeback == (MARTY, 6)


def test_a_long_game_sends_no_more_to_the_page_than_a_short_one():
    match = Match("points", target=3000, seed=1)
    match.finish()
    assert match.scene.result.rounds > 5000
    sizes = [len(felt(scene)) for scene in (*match.scenes[:200], *match.scenes[-200:])]
    assert sum(sizes[200:]) < 1.2 * sum(sizes[:200])


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_lesson_can_step_through_any_variant(variant):
    match = Match(variant, seed=1)
    for _ in range(20):
        match.step()
        assert match.scene.choice is None
        pile = sum(map(len, match.scene.position.piles))
        peeks = re.findall(r'class="wk-card " ', felt(match.scene, open_piles=True))
        assert len(peeks) == pile


def test_a_table_keeps_the_same_widgets_however_long_it_is_played():
    table, seen = Table("casino", seed=1, hands=200, chips=1000), set()
    while table.result is None:
        table.choose(table.match.scene.choice.options[0])
        seen |= {id(widget) for widget in descendants(table)}
    assert len(seen) < 40
    assert "Game over" in markup(table)


def test_the_table_never_asks_for_a_variant_by_its_name():
    names = {*VARIANTS} - {"classic", "steal"}  # the table's default, and a verb that it uses
    for path in (ROOT / "war_kata/table").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not names & {node.value for node in nodes if isinstance(node, ast.Constant)}, path
