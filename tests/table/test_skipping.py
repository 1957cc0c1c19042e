"""A skipped game keeps few of its scenes, and is the same game for all that."""

import asyncio
from dataclasses import replace

import pytest
from ipywidgets import Button, ToggleButton

from tests.widgets import find, press, text
from war_kata import Table, my_table
from war_kata.engine.variants import VARIANTS
from war_kata.rules.rulebook import Rulebook
from war_kata.table.controls import pacing
from war_kata.table.state import match as matches
from war_kata.table.state.match import Match, in_person


@pytest.fixture(autouse=True)
def short_replay(monkeypatch):
    monkeypatch.setattr(matches, "FULL_REPLAY", 3)
    monkeypatch.setattr(matches, "KEPT_ROUND", 5)


def as_played(scene):
    """All but Marty's talk, the cards that were swept away and the notes."""
    return replace(scene, mood="calm", remark="", swept=None, calls=[], choice=None)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_scenes_that_are_kept_are_those_of_the_whole_game(variant):
    options = in_person(variant, {"seed": 3, "players": VARIANTS[variant].PLAYERS[-1]})
    drawn, skipped = Match(variant, **options), Match(variant, **options)
    while drawn.can_step:
        drawn.step()
    skipped.finish()
    whole = map(as_played, drawn.scenes)
    assert all(as_played(scene) in whole for scene in skipped.scenes)  # and in their order
    assert skipped.scene.summary == drawn.scene.summary
    assert len(skipped.scenes) < len(drawn.scenes) * 0.6


def test_a_kata_that_fails_in_a_round_that_is_passed_over_is_named(learner):
    learner.edit("pick_up", "return [] if won == ['AS', 'KD'] else pile + won")
    table = my_table(piles=["9 9 9 9 9 9 AS 9", "2 2 2 2 2 2 KD 2"])
    find(table, ToggleButton, description="Your code, live").value = True
    press(table, "Skip to end")
    assert "Your pick_up went wrong in this game." in text(table)
    press(table, "Go on with the reference")
    assert "Round 7" in text(table)
    assert "the calls are not listed" in text(table)
    press(table, "Skip to end")
    assert table.result.rounds == 8


@pytest.mark.parametrize("label", ["Stop", "New game"])
def test_a_long_skip_hears_a_press(monkeypatch, label):
    async def play():
        table = Table("points", target=100_000, seed=1)
        press(table, "Skip to end")
        assert "Round 1 " in text(table)
        while len(table.match.scenes) < 5:
            await asyncio.sleep(0.005)
        press(table, label)
        stopped_at = text(table)
        await asyncio.sleep(0.05)
        assert (text(table), table.result) == (stopped_at, None)

    monkeypatch.setattr(pacing, "SLICE", -1)
    asyncio.run(play())


@pytest.mark.parametrize("label", ["Draw", "Next war", "Skip to end", "Auto-play"])
def test_an_interrupted_step_is_told_of_and_a_new_game_follows(label):
    stops = []

    def wrap(_name, rule):
        def battle(*cards):
            if stops:
                raise stops.pop()
            return rule(*cards)

        return battle

    async def interrupt():
        stops.append(KeyboardInterrupt)
        with pytest.raises(KeyboardInterrupt):
            press(table, label)

    table = Table(rules=Rulebook(own=["battle"], wrap=wrap), seed=7)
    asyncio.run(interrupt())
    assert "so this game cannot go on" in text(table)
    assert find(table, Button, description="Draw").disabled
    press(table, "New game")
    press(table, "Draw")
    assert "Round 1" in text(table)
    assert "cannot go on" not in text(table)
