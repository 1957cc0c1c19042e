import asyncio
import re
from base64 import b64decode
from html import unescape
from xml.etree import ElementTree

import pytest
from ipywidgets import Button, Dropdown, ToggleButton, ToggleButtons
from jupyter_client.manager import run_kernel

from tests.widgets import find, markup, press, text
from war_kata import Game, Table, my_table, show
from war_kata.cards import JOKER, RANKS, SUITS
from war_kata.course.syllabus import KATAS
from war_kata.engine.variants import VARIANTS
from war_kata.table.drawing.card_art import face
from war_kata.table.drawing.picture import as_html

WAR = ["7H 2S 3S 4S QD 5C 6C 8C AS", "7C 9D 10D JD QS 2H 3H 4H KH"]


def test_each_step_of_a_double_war_is_shown():
    table = Table(piles=WAR)
    press(table, "Draw")
    assert "Round 1" in text(table)
    assert "Your 7 of hearts ties with Marty's 7 of clubs. War!" in text(table)
    press(table, "Draw")
    assert "Double war!" in text(table)
    assert "9♦" not in markup(table)
    press(table, "Draw")
    assert "9♦" in markup(table)
    assert "Game over You win! You have all 18 cards." in text(table)
    assert find(table, Button, description="Draw").disabled


@pytest.mark.parametrize(
    ("piles", "why"),
    [
        (["7 2 3 4 5", "7 2 3"], "You win! Marty has 2 cards left, and a war takes 4."),
        (["7 2", "7"], "Nobody wins. You have 1 card left and Marty has 0 cards left"),
        (["10 A 10 7 10", "J 7 A J 3"], "this game would never end"),
        (["", "2"], "Marty wins! Marty has the only card."),
    ],
)
def test_the_end_says_who_won_and_why(piles, why):
    table = Table(piles=piles)
    table.skip_to_end()
    assert why in text(table)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_plays_the_game_that_the_seed_gives(variant):
    table = Table(variant, seed=7)
    press(table, "Skip to end")
    assert table.result == Game(variant, seed=7).run()
    press(table, "New game")
    assert table.result is None


def test_changing_mode_keeps_the_options_that_apply():
    table = Table(face_down=1, pickup="seat")
    find(table, ToggleButtons).label = "Points (50)"
    assert (table.match.game.variant, table.match.game.options.face_down) == ("points", 1)
    assert "First to 50" in text(table)


@pytest.mark.parametrize(
    "stop", [lambda table: press(table, "Stop"), Table.new_game, Table.next_war, Table.close]
)
def test_auto_play_stops(stop):
    async def play():
        table = Table(seed=1)
        press(table, "Auto-play")
        find(table, Dropdown, description="Speed").value = "Blitz"
        while "Round 3" not in text(table):
            await asyncio.sleep(0.01)
        stop(table)
        stopped_at = text(table)
        await asyncio.sleep(0.3)
        assert text(table) == stopped_at
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(play())


def test_the_table_runs_on_the_katas_that_pass(learner):
    learner.edit("new_deck", "return [rank + suit for suit in SUITS for rank in RANKS]")
    learner.edit("beats", "return True")
    table = my_table(seed=1)
    assert "Your code runs 1 of the 15 rules at this table. ✓ new_deck" in text(table)
    assert table.match.scene.position.piles != next(iter(Game(seed=1))).position.piles


def test_live_code_lists_each_call_once_and_names_the_seats(learner):
    learner.solve("battle", "beats")
    table = my_table(piles=["2S 3", "KH 4"])
    find(table, ToggleButton, description="Your code, live").value = True
    press(table, "Draw")
    assert re.search("<pre>(.*)</pre>", unescape(markup(table)), re.DOTALL)[1].splitlines() == [
        'battle("2S", "KH") → MARTY',
        '    beats("2S", "KH") → False',
        '    beats("KH", "2S") → True',
    ]


@pytest.mark.parametrize("variant", ["classic", "points"])
def test_a_whole_game_on_the_learners_code(learner, variant):
    learner.solve(*KATAS)
    table = my_table(variant, seed=1)
    press(table, "Skip to end")
    assert "Game over" in text(table)
    assert "rules at this table are yours" in text(table)


@pytest.mark.parametrize(
    "slip", ["return 1 / 0", "return None", "while won: pile[0]", "while 1: pass"]
)
def test_a_kata_that_fails_in_play_is_named_and_replaced(learner, slip):
    learner.solve("play_battle", "draw")
    learner.edit("pick_up", f"if won == ['AS', 'KD']:\n    {slip}\nreturn pile + won")
    piles = ["AS QH", "KD 2C"]
    table = my_table(piles=piles)
    press(table, "Skip to end")
    assert 'Your pick_up went wrong in this game. Tried pick_up(["QH"], ["AS", "KD"])' in text(
        table
    )
    press(table, "Go on with the reference")
    press(table, "Skip to end")
    assert table.result == Game(piles=piles).run()
    assert "✓ pick_up" not in text(table)
    assert "✓ draw" in text(table)


def test_show_prints_outside_a_notebook(capsys):
    show("10H", ("AS", []), yours="qs 2d")
    assert capsys.readouterr().out == "10♥\nA♠  |  (no cards)\nyours: Q♠ 2♦\n"


def test_every_card_has_a_picture_of_its_own():
    cards = [rank + suit for rank in RANKS for suit in SUITS] + [JOKER]
    assert len({face(card) for card in cards}) == 53
    for card in cards:
        data = re.search('base64,([^"]+)', as_html(card))[1]
        pips = list(ElementTree.fromstring(b64decode(data)).iterfind(".//{*}use"))
        if card[0].isdigit():
            assert len(pips) == int(card[:-1]) + 2  # and one in each corner


def test_outside_a_notebook_the_table_says_how_to_play():
    [words] = Table("steal")._repr_mimebundle_().values()
    assert "needs a notebook" in words
    assert words.endswith("war-kata play steal")


def test_a_page_that_cannot_show_widgets_is_told_how_to_play():
    with run_kernel() as kernel:
        kernel.execute("import war_kata; war_kata.Table()")
        while (message := kernel.get_iopub_msg(timeout=60))["msg_type"] != "execute_result":
            pass
    assert "war-kata play classic" in message["content"]["data"]["text/html"]
