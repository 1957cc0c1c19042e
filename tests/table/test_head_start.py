"""What the page shows at a click, before Python answers, is how the next scene does begin."""

import pytest

from tests.widgets import find, press
from war_kata import Table
from war_kata.engine.variants import VARIANTS
from war_kata.table.controls.in_page import FeltView
from war_kata.table.state.head_start import head_start
from war_kata.table.state.match import Match

SEATINGS = [(name, players) for name, kind in VARIANTS.items() for players in kind.PLAYERS]


def face_down(row):
    return [(None if spot.is_new else spot.card, spot.is_new) for spot in row]


@pytest.mark.parametrize(("variant", "players"), SEATINGS)
def test_the_next_scene_begins_as_was_shown(variant, players):
    checked = 0
    for seed in range(4):
        match = Match(variant, players=players, seed=seed)
        while match.can_step and len(match.scenes) < 300:
            begun = head_start(match.scene)
            match.step()
            if begun is None:
                continue
            scene, checked = match.scene, checked + 1
            assert (begun.position.rounds, begun.swept) == (scene.position.rounds, scene.swept)
            if variant == "steal" or any(begun.position.prisoners):
                assert not any(begun.spread.rows)
                continue
            shown, came = ((*s.spread.rows, s.spread.middle) for s in (begun, scene))
            assert list(map(face_down, shown)) == list(map(face_down, came))
    assert checked > 40


def test_the_page_is_sent_the_same_whatever_comes_next():
    one, other = (Table(piles=[f"AS {card}", "KH 3D"]) for card in ("2C", "9C"))
    for table in (one, other):
        press(table, "Draw")
    assert find(one, FeltView).next_lanes == find(other, FeltView).next_lanes != ""


def test_the_page_has_none_when_draw_would_not_begin_a_round():
    table = Table(piles=["7H 2S 3S 4S QD 5C", "7C 9D 10D JD JS 2H"])
    felt = find(table, FeltView)
    assert felt.next_lanes.count("wk-new wk-back") == 2
    press(table, "Draw")
    assert (table.match.scene.war, felt.next_lanes) == (1, "")
    press(table, "Draw")
    assert felt.next_lanes.count("wk-swept") == 2
    press(table, "Draw")
    assert table.result
    assert felt.next_lanes == ""
