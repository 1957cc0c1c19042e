"""A result that would surprise comes with its reason, and the right card is ringed."""

import re

import pytest

from war_kata.table.drawing.felt import felt
from war_kata.table.state.match import Match


def scene_after(steps, variant, **options):
    match = Match(variant, seed=1, **options)
    for _ in range(steps):
        match.step()
    return match.scene


@pytest.mark.parametrize(
    ("variant", "piles", "steps", "words"),
    [
        ("pyanitsa", ["6 7", "A 8"], 1, "In this game a six beats an ace."),
        ("pyanitsa", ["6 7", "A 8", "K 9"], 1, "beats the rest. In this game a six beats an ace."),
        ("pyanitsa", ["6S 7", "A 8", "6H 9"], 1, "Major Minor's 6 of hearts. In this game a six"),
        ("syrian", ["A 2", "3 4"], 2, "In this game the ace is lowest."),
        ("syrian", ["2 3 A 5", "2 4 3 6"], 3, "In this game the ace is lowest."),
        ("steal", ["A 2", "JK 3"], 1, "A joker is highest of all."),
        (
            "traditional",
            ["2 3", "KS 4", "KH 5"],
            1,
            "Marty's king of spades ties with Major Minor's",
        ),
        ("traditional", ["AS", "AH", "AD"], 1, "with Marty's ace of hearts and Major Minor's ace"),
        ("traditional", None, 0, "The cards are dealt."),
        ("prisoners", None, 0, "1 card would not divide evenly, and is set aside."),
        ("classic", ["7 2 3 4 5", "7 2"], 2, "Marty cannot go on, and forfeits."),
    ],
)
def test_the_banner_gives_the_reason(variant, piles, steps, words):
    assert words in scene_after(steps, variant, piles=piles).story


@pytest.mark.parametrize(
    ("variant", "piles"), [("pyanitsa", ["7 6", "A 8"]), ("classic", ["6", "A"])]
)
def test_a_plain_result_needs_no_reason(variant, piles):
    assert "In this game" not in scene_after(1, variant, piles=piles).story


def test_the_underdogs_jack_is_ringed():
    page = felt(scene_after(2, "underdog", piles=["5 2 JH 4 3 A", "5 2 3 4 K 2"]))
    assert re.findall(r'wk-won wk-upset"[^>]*aria-label="(\w+.)"', page) == ["J♥"]
    assert page.count("wk-won") == 1


@pytest.mark.parametrize(("piles", "is_feted"), [(["A", "2"], True), (["2", "A"], False)])
def test_only_your_win_is_celebrated(piles, is_feted):
    assert ("wk-cup" in felt(scene_after(1, "classic", piles=piles))) is is_feted
