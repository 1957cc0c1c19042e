"""Playing a batch of games on the engine."""

from typing import Any

from war_kata.engine.game import Game
from war_kata.lab.tally import Tally, game_seed


def play_batch(variant: str, options: dict[str, Any], seed: int, games: range) -> Tally:
    """Play these games of a run, and count them."""
    tally = Tally()
    for number in games:
        play = Game(variant, seed=game_seed(seed, number), **options).unwatched()
        aces = ["".join(pile).count("A") for pile in play.piles] if any(play.piles) else []
        tally.count(number, play.finish(), aces)
    return tally
