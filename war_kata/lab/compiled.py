"""Playing a batch of games on the kernel, compiled. Importing this imports Numba."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from inspect import isfunction
from typing import Any

import numpy as np
from numba import config, njit, uint64
from numba.extending import register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_dir

from war_kata.lab import kernel
from war_kata.lab.kernel import ACES, COLUMNS, PILES, RING, Player, Room, Tables
from war_kata.lab.on_kernel import read_aces
from war_kata.lab.tables import Tabulated
from war_kata.lab.tally import Tally

# Left to itself, Numba would keep its compiled code inside the installed package.
config.CACHE_DIR = config.CACHE_DIR or user_cache_dir("war-kata")  # type: ignore[attr-defined]

# Machine code cannot be interrupted, so a batch is kept to a fraction of a second.
_BATCH_ROUNDS, _BATCH_GAMES, _SAMPLE = 10_000_000, 50_000, 50

# The kernel makes no arrays, so Numba need not count who is using each (`_nrt`).
_HOW: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_UNSIGNED = dict.fromkeys(("seed", "mixed", "number"), uint64)  # the names of random numbers

# This lets compiled code call each function, and leaves it as it was for plain Python.
for _function in filter(isfunction, vars(kernel).values()):
    _register: Any = register_jitable
    _register(locals=_UNSIGNED, forceinline=True, **_HOW)(_function)


class Compiled:
    """A game on the compiled kernel. Making one compiles that, or loads it from Numba's cache."""

    def __init__(self, game: Tabulated) -> None:
        self._game, self._play = game, _compile(game.player)
        arrays: list[Any] = [
            np.array(table, np.uint8) if isinstance(table, list) else table for table in game.tables
        ]
        self._tables = Tables(*arrays)
        # A sample shows how long games last, and so how many make a batch.
        rounds = self.play_games(0, range(_SAMPLE))[:, 2].mean()
        self.batch_size = min(int(_BATCH_ROUNDS / rounds), _BATCH_GAMES)

    def play_games(self, seed: int, games: range) -> NDArray[np.int32]:
        """Return the kernel's row of results for each of these games of a run."""
        rings, counts = np.zeros((2, PILES, RING + 1), np.uint8), np.zeros((3, PILES), np.int64)
        rows = np.empty((len(games), COLUMNS), np.int32)
        self._play(self._tables, Room(*rings, *counts), np.uint64(seed), games.start, rows)
        return rows

    def play_batch(self, seed: int, games: range) -> Tally:
        """Play these games of a run, and count them a whole column at a time."""
        endings, left, rounds, wars, aces, *points = self.play_games(seed, games).T
        seats = self._game.tables.seats
        tally = Tally(seats=seats)
        tally.points.update({seat: int(row.sum(dtype=np.int64)) for seat, row in enumerate(points)})
        # Games that ended alike, after a like deal of aces, are counted together.
        sets, hands = 1 << seats, ACES**seats
        for kind, count in _counts((endings * sets + left) * hands + aces).items():
            outcome, dealt = divmod(kind, hands)
            end, winners = self._game.results[divmod(outcome, sets)]
            tally.count_outcome(end, winners, read_aces(dealt, seats), count)

        is_endless = endings == kernel.ENDLESS
        if is_endless.any():
            tally.nominate(games[int(is_endless.argmax())], None)
        finished = np.flatnonzero(~is_endless)
        if len(finished):
            rounds, wars = rounds[finished], wars[finished]
            tally.rounds, tally.wars = _counts(rounds), _counts(wars)
            for place in rounds.argmax(), rounds.argmin():
                tally.nominate(games[int(finished[place])], int(rounds[place]))
        return tally


@cache
def _compile(player: Player) -> Callable[..., None]:
    """Each is compiled only if it is played. Without Python's lock, threads can use every core."""
    play_games = kernel.many_games(player)
    # Numba names its cache's files after this. Shared ones could be mixed up by two processes.
    play_games.__qualname__ = f"many_of_{player.__name__}"
    play: Callable[..., None] = njit(cache=True, nogil=True, **_HOW)(play_games)
    return play


def _counts(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values)
    found = np.flatnonzero(counts)
    return Counter(dict(zip(found.tolist(), counts[found].tolist(), strict=True)))
