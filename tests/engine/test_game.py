import json
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from war_kata import End, Game, OptionError
from war_kata.course.cases import DECK
from war_kata.engine import play
from war_kata.engine.events import Restocked, RoundWon
from war_kata.engine.options import PICKUPS
from war_kata.rules.dealer import splitmix64

CASES = json.loads(Path(__file__).with_name("games.json").read_text())
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['variant']} {case['piles']}")
def test_worked_example(case):
    result = Game(case["variant"], piles=case["piles"], **case["options"]).run().as_json()
    assert {key: result[key] for key in case["result"]} == case["result"]


def test_the_generator_is_splitmix64():
    assert list(islice(splitmix64(0), 2)) == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_deals_the_stored_deal():
    yours, _ = next(iter(Game(seed=7))).position.piles
    assert (
        " ".join(yours)
        == "10D 5C QH AS AD 6S 5H KS QD QC 8D 4H 9H 8C 5S 2C 8S KD AC 10H JC 6H 5D 4C 9S 2S"
    )


@pytest.mark.parametrize(
    ("variant", "options", "stored"),
    [
        ("classic", {"seed": 1}, ([1], 80, 4)),
        ("classic", {"seed": 7, "pickup": "shuffled"}, ([0], 126, 5)),
        ("points", {"seed": 7}, ([1], 86, 7)),
        ("classic", {"seed": 18446744073709551615, "face_down": 1}, ([0], 111, 7)),
    ],
)
def test_a_seed_plays_the_stored_game(variant, options, stored):
    result = Game(variant, **options).run()
    assert (result.winners, result.rounds, result.wars) == stored


@pytest.mark.parametrize(
    ("pickup", "pile"),
    [
        ("winner", "7C 4C AC 7H 2H 3H"),
        ("loser", "7H 2H 3H 7C 4C AC"),
        ("seat", "7H 2H 3H 7C 4C AC"),
    ],
)
def test_pickup_order(pickup, pile):
    game = Game(piles=["7H 2H 3H", "7C 4C AC"], face_down=1, pickup=pickup)
    [won] = [event for event in game if isinstance(event, RoundWon)]
    assert won.position.piles == ((), tuple(pile.split()))


@pytest.mark.parametrize(
    ("variant", "piles", "end", "winners", "rounds", "cards"),
    [
        ("classic", ["", ""], End.DRAW, [], 0, [0, 0]),
        ("classic", ["", "2"], End.OUT_OF_CARDS, [1], 0, [0, 1]),
        ("classic", ["7 2 3 4", "7 2 3 4 5"], End.FORFEIT, [1], 1, [4, 5]),
        ("points", ["", ""], End.DRAW, [], 1, [0, 0]),
        ("points", ["A", ""], End.FORFEIT, [0], 1, [1, 0]),
        ("points", ["7 2", "7 2 3 4 5"], End.FORFEIT, [1], 1, [1, 4]),
    ],
)
def test_short_piles(variant, piles, end, winners, rounds, cards):
    result = Game(variant, piles=piles).run()
    assert (result.end, result.winners, result.rounds, result.cards) == (
        end,
        winners,
        rounds,
        cards,
    )


def test_points_restocks_in_the_middle_of_a_war():
    events = list(Game("points", piles=["A K 7 2", "3 4 7 5"], face_down=1, target=3, seed=1))
    [restock] = [event for event in events if isinstance(event, Restocked)]
    assert restock.count == 4
    assert [len(cards) for cards in restock.position.laid] == [1, 1]
    assert [pile[0][:-1] for pile in restock.position.piles] == ["2", "5"]


def test_a_game_is_called_off_at_the_round_limit(monkeypatch):
    monkeypatch.setattr(play, "MAX_ROUNDS", 30)
    result = Game("points", seed=1).run()
    assert (result.end, result.winners, result.rounds) == (End.ENDLESS, [], 30)


def test_a_repeat_does_not_end_a_game_with_shuffles_ahead():
    ends = {Game(piles=["A 3", "7 A"], pickup="shuffled", seed=s).run().end for s in range(30)}
    assert End.ENDLESS not in ends


@st.composite
def games(draw):
    options = {"seed": draw(st.integers(0, 2**64 - 1)), "face_down": draw(st.integers(0, 12))}
    if draw(st.booleans()):
        pile = st.lists(st.sampled_from(DECK[:16]), max_size=8)
        options["piles"] = [draw(pile), draw(pile)]
    if draw(st.booleans()):
        return Game("points", target=draw(st.integers(1, 60)), **options)
    return Game("classic", pickup=draw(st.sampled_from(PICKUPS)), **options)


@seeded
@given(games())
def test_no_card_is_ever_lost_or_doubled(game):
    dealt = Counter(DECK if game.piles is None else game.piles[0] + game.piles[1])
    for event in islice(game, 1500):
        places = (*event.position.piles, *event.position.laid, event.position.discards)
        assert Counter(card for place in places for card in place) == dealt


@seeded
@given(games())
def test_a_game_plays_the_same_every_time(game):
    assert list(islice(game, 300)) == list(islice(game, 300))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ({"variant": "snap"}, "variant must be one of classic, points, traditional"),
        ({"face_down": 13}, "face_down must be a whole number from 0 to 12, not 13"),
        ({"face_down": True}, "face_down must be a whole number"),
        ({"pickup": "mine"}, "pickup must be one of winner, loser, seat, shuffled"),
        ({"target": 5}, "classic has no option 'target'"),
        ({"colour": None}, "classic has no option 'colour'"),
        ({"variant": "points", "pickup": "seat"}, "points has no option 'pickup'"),
        ({"variant": "points", "target": 0}, "target must be a whole number from 1 to"),
        ({"players": 3}, "players must be 2, not 3"),
        ({"seed": -1}, "seed must be a whole number from 0"),
        ({"piles": "AK"}, "piles must be 2 piles"),
        ({"rules": {}}, "rules must be a rulebook"),
        ({"piles": ["A", "K", "Q"]}, "piles must be 2 piles"),
    ],
)
def test_a_bad_option_says_what_is_allowed(call, words):
    with pytest.raises(OptionError, match=words):
        Game(**call)


def test_playing_imports_no_library_but_the_lazy_loader():
    code = (
        "import sys, lazy_loader; before = set(sys.modules); import war_kata; "
        "war_kata.Game().run(); "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True).split()
    assert {name for name in loaded if name[0] != "_"} - sys.stdlib_module_names == {"war_kata"}
