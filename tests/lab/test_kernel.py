"""The kernel against the engine, game for game."""

import pytest

from war_kata import Game
from war_kata.engine.options import PICKUPS
from war_kata.lab import on_engine
from war_kata.lab.tally import game_seed

pytest.importorskip("numba")
from war_kata.lab import kernel, on_kernel

SEED = 2**64 - 5  # so that the generator's state wraps round


def from_kernel(column):
    end, winner, rounds, wars, aces = column
    facts = on_kernel.ENDS[end], [] if winner == kernel.NOBODY else [winner], aces
    # The kernel notices a loop later than the engine does, and an endless game has no length.
    return facts if end == kernel.ENDLESS else (*facts, rounds, wars)


def from_engine(game):
    result = game.run()
    aces = sum(card.startswith("A") for card in next(iter(game)).position.piles[0])
    facts = result.end, result.winners, aces
    return facts if result.end == "endless" else (*facts, result.rounds, result.wars)


def compare(variant, games, **options):
    columns = on_kernel.play_games(Game(variant, **options).options, SEED, games).T.tolist()
    played = [from_engine(Game(variant, seed=game_seed(SEED, n), **options)) for n in games]
    assert list(map(from_kernel, columns)) == played
    return {facts[0] for facts in played}


@pytest.mark.parametrize("pickup", PICKUPS)
def test_every_face_down_and_pickup_gives_the_engines_games(pickup):
    ends = set()
    for face_down in range(13):
        games = range(100 * face_down, 100 * face_down + (1 if pickup == "seat" else 4))
        for variant in ("classic", "traditional"):
            ends |= compare(variant, games, face_down=face_down, pickup=pickup)
    assert ends >= {"out_of_cards", "forfeit"} | ({"endless"} if pickup == "seat" else set())


def test_the_rare_games_are_the_engines_too():
    options = Game(face_down=12).options
    ends, _, rounds, wars, _ = on_kernel.play_games(options, SEED, range(100_000))
    draw = int((ends == kernel.DRAW).argmax())
    assert compare("classic", range(draw, draw + 1), face_down=12) == {"draw"}
    for number in int(rounds.argmax()), int(wars.argmax()):
        compare("classic", range(number, number + 1), face_down=12)


@pytest.mark.parametrize("pickup", ["winner", "shuffled"])
def test_both_give_up_after_the_same_round(monkeypatch, pickup):
    options = Game(pickup=pickup).options
    [rounds] = on_kernel.play_games(options, SEED, range(1))[2].tolist()
    for limit, is_endless in (rounds, False), (rounds - 1, True):
        monkeypatch.setattr("war_kata.engine.play.MAX_ROUNDS", limit)
        monkeypatch.setattr(on_kernel, "MAX_ROUNDS", limit)
        assert (compare("classic", range(1), pickup=pickup) == {"endless"}) is is_endless


def test_a_loop_is_found_long_before_the_limit():
    ends, _, rounds, _, _ = on_kernel.play_games(Game(pickup="seat").options, SEED, range(2000))
    assert rounds[ends == kernel.ENDLESS].mean() < 20_000


@pytest.mark.parametrize("options", [{}, {"pickup": "seat", "face_down": 5}], ids=str)
def test_both_paths_make_the_same_tally(options):
    games = range(7, 27)
    tally = on_kernel.play_batch(Game(**options).options, 3, games)
    assert tally == on_engine.play_batch("classic", options, 3, games)
    assert ("endless" in tally.records) == bool(options)
