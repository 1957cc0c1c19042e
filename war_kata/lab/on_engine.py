"""Playing a batch of games on the engine, in this process or as a worker."""

from typing import Any

from war_kata.engine.game import Game
from war_kata.lab.tally import Tally, game_seed
from war_kata.system.workers import next_job, reply


def play_batch(variant: str, options: dict[str, Any], seed: int, games: range) -> Tally:
    """Play these games of a run, and count them."""
    tally = Tally()
    for number in games:
        play = Game(variant, seed=game_seed(seed, number), **options).unwatched()
        aces = ["".join(pile).count("A") for pile in play.piles] if any(play.piles) else []
        tally.count(number, play.finish(), aces)
    return tally


def can_send(value: object) -> bool:
    """Say whether another process could use a value. It has none of a learner's own classes."""
    if isinstance(value, list | tuple):
        return type(value) in (list, tuple) and all(map(can_send, value))
    return value is None or type(value) in (str, int, bool)


def main() -> None:
    """Be a worker, whose jobs are the arguments of `play_batch`."""
    while True:
        job = next_job()
        try:
            reply(play_batch(*job))
        except Exception as error:
            reply(error)
