"""A card that a player could not see never reaches the page, or the terminal."""

import re
from io import StringIO

import pytest
from ipywidgets import ToggleButton
from rich.console import Console

from tests.widgets import descendants, find, press, text
from war_kata import Table
from war_kata.cards import SYMBOLS
from war_kata.engine.choices import Kind
from war_kata.engine.variants import VARIANTS
from war_kata.rules.catalogue import kata_files
from war_kata.rules.rulebook import Rulebook, reference_rules
from war_kata.table.controls import terminal
from war_kata.table.state.call_log import noted


@pytest.fixture(scope="module")
def rules():
    return Rulebook(own=kata_files(), wrap=noted)


def sent(table):
    """Everything that the page is given."""
    states = (widget.get_state() for widget in descendants(table))
    return "".join(f"{state}" for state in states if "<style>" not in f"{state}")


def is_named(card, page):
    name = reference_rules().card_name(card)
    return re.search(f"{card[:-1]}{SYMBOLS[card[-1]]}|\\b{card}\\b(?![-.])|\\b{name}", page)


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "casino"])
def test_no_card_is_sent_before_it_is_turned(variant, rules):
    table = Table(variant, rules=rules, seed=3, players=VARIANTS[variant].PLAYERS[-1])
    for fold in ("Options", "Replay", "Your code, live"):
        find(table, ToggleButton, description=fold).value = True
    unseen = {card for pile in table.match.scene.position.piles for card in pile} - {"JK"}
    checked = 0
    while unseen and table.result is None:
        scene = table.match.scene
        # A card is hidden until its round is won, unless it is laid face up, or you look at it.
        if scene.gain or (scene.choice and scene.choice.kind is Kind.TOP_CARD):
            unseen -= {
                spot.card for row in (*scene.spread.rows, scene.spread.middle) for spot in row
            }
        unseen -= {s.card for row in scene.spread.rows for s in row if s.role != "down"}
        unseen -= {*scene.position.middle, *(pile[0] for pile in scene.position.won if pile)}
        page = sent(table)
        assert [card for card in unseen if is_named(card, page)] == []
        checked += len(unseen)
        table.choose(scene.choice.options[0]) if scene.choice else table.draw()
    assert checked > 100


def test_a_wars_cards_stay_hidden_after_a_forfeit(rules):
    piles = ["7H 2S 3S 4S QD 5C", "7C 9D 10D JD QS 2H"]
    table = Table(piles=piles, rules=rules)
    find(table, ToggleButton, description="Your code, live").value = True
    press(table, "Draw")
    press(table, "Draw")
    assert 'lay_war([5 hidden cards], 3) → ([3 hidden cards], "QD", [1 hidden card])' in text(table)
    press(table, "Draw")
    screen = StringIO()
    terminal.play("classic", {"piles": piles}, Console(file=screen, markup=False), auto=True)
    for page in (sent(table), screen.getvalue()):
        assert "Game over" in page
        assert [card for card in " ".join(piles).split() if is_named(card, page)] == [
            *("7H", "QD", "7C", "QS")
        ]


def test_the_card_that_marty_looks_at_is_not_in_the_calls(rules):
    # In round 2, Marty looks at a joker while the other is on show, and then you have a choice.
    piles = ["2S JK 3S", "JK JK 4H", "5D 6D 7D"]
    table = Table("steal", piles=piles, rules=rules, seed=1)
    find(table, ToggleButton, description="Your code, live").value = True
    press(table, "Draw")
    assert 'victims("2S", YOU, [[], [], []]) → []' in text(table)
    press(table, "Draw")
    assert "Steal a pile with it" in text(table)
    assert 'victims("6D"' not in text(table)
    assert 'victims("JK", MARTY' not in text(table)


def test_the_burnt_cards_are_never_shown():
    table = Table("casino", seed=1)
    press(table, "Next war")
    press(table, "Raise")
    assert len(re.findall(r'aria-label="\w+[♠♥♦♣]"', sent(table))) == 4


def test_a_shuffled_pot_keeps_its_order_secret(rules):
    table = Table(piles=["AS 3", "KH 4"], pickup="shuffled", rules=rules)
    find(table, ToggleButton, description="Your code, live").value = True
    press(table, "Draw")
    assert "pick_up([1 hidden card], [2 hidden cards]) → [3 hidden cards]" in text(table)
