"""Playing a batch of games on the kernel. Importing this imports Numba."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from war_kata.cards import MARTY, YOU
from war_kata.engine.events import End
from war_kata.engine.options import MAX_ROUNDS, Options
from war_kata.lab import kernel
from war_kata.lab.tally import Tally

PICKUPS = {
    "winner": kernel.WINNER,
    "loser": kernel.LOSER,
    "seat": kernel.SEAT,
    "shuffled": kernel.SHUFFLED,
}
ENDS = {
    kernel.OUT_OF_CARDS: End.OUT_OF_CARDS,
    kernel.FORFEIT: End.FORFEIT,
    kernel.DRAW: End.DRAW,
    kernel.ENDLESS: End.ENDLESS,
}


def play_games(options: Options, seed: int, games: range) -> NDArray[np.int32]:
    """Return the kernel's rows of results, with a column for each of these games of a run."""
    results = np.empty((5, len(games)), np.int32)
    pickup = PICKUPS[options.pickup]
    kernel.play_games(np.uint64(seed), games.start, options.face_down, pickup, MAX_ROUNDS, results)
    return results


def play_batch(options: Options, seed: int, games: range) -> Tally:
    """Play these games of a run, and count them."""
    ends, winners, rounds, wars, aces = play_games(options, seed, games)
    tally = Tally(Counter({ENDS[end]: count for end, count in _counts(ends).items()}), seats=2)
    for outcome, count in _counts(winners * 5 + aces).items():
        winner, yours = divmod(outcome, 5)
        for hand in (YOU, yours), (MARTY, 4 - yours):
            tally.dealt[hand] += count
            if hand[0] == winner:
                tally.wins[winner] += count
                tally.won[hand] += count

    is_endless = ends == kernel.ENDLESS
    if is_endless.any():
        tally.nominate(games[int(is_endless.argmax())], None)
    finished = np.flatnonzero(~is_endless)
    if len(finished):
        rounds, wars = rounds[finished], wars[finished]
        tally.rounds, tally.wars = _counts(rounds), _counts(wars)
        for place in rounds.argmax(), rounds.argmin():
            tally.nominate(games[int(finished[place])], int(rounds[place]))
    return tally


def _counts(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values)
    found = np.flatnonzero(counts)
    return Counter(dict(zip(found.tolist(), counts[found].tolist(), strict=True)))
