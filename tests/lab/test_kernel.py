"""The kernel against the engine, game for game, both compiled and in plain Python."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from war_kata import Game
from war_kata.engine.options import MAX_ROUNDS, PICKUPS
from war_kata.engine.variants import VARIANTS
from war_kata.engine.variants.classic import Classic
from war_kata.lab import kernel, on_engine, on_kernel
from war_kata.lab.house import House
from war_kata.lab.tables import suits_kernel, tabulate
from war_kata.lab.tally import game_seed
from war_kata.rules.rulebook import reference_rules

pytest.importorskip("numba")
from war_kata.lab.compiled import Compiled

SEED = 2**64 - 5  # so that the generator's state wraps round
SEATINGS = [
    (name, {"players": players} | goal)
    for name, kind in VARIANTS.items()
    if not kind.CHOICES
    for players in kind.PLAYERS
    for goal in ([{"goal": "collect"}, {"goal": "shed"}] if "goal" in kind.OPTIONS else [{}])
]


@pytest.fixture
def limit(monkeypatch):
    """Give a way to set the round at which both give up."""

    def set_limit(rounds):
        for module in "engine.play", "lab.tables":
            monkeypatch.setattr(f"war_kata.{module}.MAX_ROUNDS", rounds)

    return set_limit


def facts(result, aces):
    # The kernel notices a loop later than the engine does, and an endless game has no length.
    length = {"rounds": 0, "wars": 0} if result.end == "endless" else {}
    return replace(result, cards=[], **length), aces


def from_engine(game):
    piles = next(iter(game)).position.piles
    return facts(game.run(), [sum(card[0] == "A" for card in pile) for pile in piles])


def compare(variant, **options):
    """Compare a game of each ending and winners, out of many. Return the endings."""
    game = tabulate(Game(variant, **options))
    rows = Compiled(game).play_games(SEED, range(300)).tolist()
    ends = set()
    for number in {tuple(row[:2]): number for number, row in enumerate(rows)}.values():
        assert on_kernel.play_games(game, SEED, range(number, number + 1)) == [rows[number]]
        result, aces = from_engine(Game(variant, seed=game_seed(SEED, number), **options))
        assert facts(*on_kernel.read_row(game, rows[number])) == (result, aces), (number, options)
        ends.add(result.end)
    return ends


@pytest.mark.parametrize(("variant", "seating"), SEATINGS, ids=str)
def test_every_game_without_choices_is_the_engines(variant, seating, limit):
    limit(1200)
    has = VARIANTS[variant].OPTIONS
    seating = {name: value for name, value in seating.items() if name in has}
    assert suits_kernel(Game(variant, **seating))
    ends = set()
    for pickup, face_down in zip(PICKUPS, (None, 0, 12, 2), strict=True):
        options = {"pickup": pickup, "face_down": face_down, "target": 200 - 15 * (face_down or 0)}
        ends |= compare(variant, **seating, **{k: v for k, v in options.items() if k in has})
    assert len(ends) > 1


@pytest.mark.parametrize("variant", ["classic", "underdog", "points", "tod-und-leben"])
def test_a_house_rule_that_heeds_suits_gives_the_engines_games(variant, limit):
    limit(1200)
    rules = reference_rules()

    def hearts_are_trumps(*cards):
        return rules.battle_by(*cards, lambda card: rules.card_value(card) + 20 * ("H" in card))

    house = House(SimpleNamespace(name="Trumps", battle=hearts_are_trumps))
    assert len(set(tabulate(Game(variant, rules=house)).tables.deck)) > 13
    assert compare(variant, rules=house)


@pytest.mark.parametrize(
    "options", [{}, {"pickup": "shuffled"}, {"variant": "points"}, {"variant": "syrian"}], ids=str
)
def test_both_give_up_after_the_same_round(limit, options):
    game = Game(seed=game_seed(SEED, 0), **options)
    rounds = game.run().rounds
    for most, is_endless in (rounds, False), (rounds - 1, True):
        limit(most)
        [row] = Compiled(tabulate(game)).play_games(SEED, range(1))
        assert (row[0] == kernel.ENDLESS) == (game.run().end == "endless") == is_endless


@pytest.mark.parametrize(
    "options", [{"pickup": "seat"}, {"variant": "traditional", "players": 3, "pickup": "winner"}]
)
def test_a_loop_is_found_long_before_the_limit(options):
    ends, _, rounds, *_ = Compiled(tabulate(Game(**options))).play_games(SEED, range(300)).T
    assert rounds[ends == kernel.ENDLESS].mean() < MAX_ROUNDS / 4


@pytest.mark.parametrize(
    ("variant", "options"),
    [("classic", {"pickup": "seat", "face_down": 5}), ("points", {}), ("pyanitsa", {"players": 4})],
)
def test_all_three_paths_make_the_same_tally(variant, options):
    game, games = tabulate(Game(variant, **options)), range(7, 27)
    tally = on_engine.play_batch(variant, options, 3, games)
    assert tally == on_kernel.play_batch(game, 3, games) == Compiled(game).play_batch(3, games)
    assert ("endless" in tally.records) == ("pickup" in options)


def test_a_new_variant_gets_the_kernel_only_if_tables_can_hold_its_rule(monkeypatch):
    class Peace(Classic):
        def compare(self, up):
            return self.rules.battle(*reversed(up))

    class Greedy(Classic):
        def pot(self, winner):
            return sorted(super().pot(winner))

    monkeypatch.setitem(VARIANTS, "peace", Peace)
    monkeypatch.setitem(VARIANTS, "greedy", Greedy)
    assert compare("peace") >= {"out_of_cards", "forfeit"}
    assert not suits_kernel(Game("greedy"))
