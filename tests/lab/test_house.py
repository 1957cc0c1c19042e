"""Simulating a learner's own house rule."""

from dataclasses import replace
from itertools import count

import pytest

from war_kata import Game, OptionError, Table, simulate
from war_kata.cards import MARTY, YOU
from war_kata.lab import batches
from war_kata.rules.rulebook import RuleError, reference_rules

ref = reference_rules()


def trumps(*cards):
    return ref.battle_by(*cards, lambda card: ref.card_value(card) + 20 * ("H" in card))


TRUMPS = ref.HouseRules("Trumps", trumps, face_down=1)


def statistics(run):
    return run.as_json() | {"options": None, "path": None}


def test_the_usual_rule_as_a_house_rule_gives_classics_statistics():
    house = simulate(ref.HouseRules("Usual", ref.battle, 2), 100, seed=1)
    assert statistics(house) == statistics(simulate("classic", 100, seed=1, face_down=2))
    assert house.title == "100 games of Usual (seed=1, face_down=2)"


def test_the_engine_gives_the_same_statistics(monkeypatch):
    tabulated = simulate(TRUMPS, 50, seed=1, face_down=5)
    monkeypatch.setattr(batches, "KERNEL_FROM", 51)
    played = simulate(TRUMPS, 50, seed=1, face_down=5)
    assert (tabulated.path, played.path) == ("python", "engine")
    assert statistics(tabulated) == statistics(played)


def test_the_rule_is_asked_twice_about_each_pair_however_many_games_there_are():
    pytest.importorskip("numba")
    asked = []
    house = ref.HouseRules("Counted", lambda *cards: asked.append(cards) or trumps(*cards))
    assert simulate(house, 20_000).path == "kernel"
    assert len(asked) == 2 * 52 * 51


def test_an_unfair_rule_is_seen_to_be():
    always_his = ref.HouseRules("His", lambda _yours, _martys: MARTY)
    run = simulate(always_his, 60)
    assert (run.wins, run.rounds) == ([0, 60], {26: 60})


def test_a_record_is_replayed_by_the_same_rule():
    run = simulate(TRUMPS, 60, seed=1)
    table = Table(**run.deal("shortest"))
    table.skip_to_end()
    assert table.result.rounds == Game(**run.deal("shortest")).run().rounds == min(run.rounds)


def test_a_name_stays_text():
    assert "<i>" not in simulate(replace(TRUMPS, name="<i>Mine"), 2)._repr_html_()


def test_a_rule_that_no_table_can_hold_is_refused():
    turns = count()
    for rule, words in (
        (lambda *_: next(turns) % 2, "two different answers for"),
        (lambda *_: True, r"gave True for \w+ against \w+. It must give YOU, MARTY or None"),
    ):
        with pytest.raises(RuleError, match=words):
            simulate(ref.HouseRules("Odd", rule))


def test_an_error_in_the_rule_names_the_cards():
    with pytest.raises(ValueError, match=r"asked about J\w against"):
        simulate(ref.HouseRules("Odd", lambda yours, _martys: YOU * int(yours[:-1])))


def test_a_wrong_call_shows_the_right_one():
    for wrong in trumps, ref.HouseRules("Called", YOU), ref.HouseRules:
        with pytest.raises(OptionError, match=r'simulate\(HouseRules\("My War", my_battle\)\)'):
            simulate(wrong)
    with pytest.raises(OptionError, match="which syrian does not use"):
        simulate("syrian", rules=TRUMPS)


def test_other_rules_keep_their_name_in_the_json():
    assert simulate(games=1, rules=ref).as_json()["options"]["rules"] == "Katas"
