"""Time "Skip to end" in two long games, against playing the same game with no table.

python -m benchmarks.skip_speed
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

from war_kata import Game, Table, my_table
from war_kata.rules.catalogue import SOLUTIONS
from war_kata.workspace.location import VARIABLE

REPEATS = 3
# What makes each table, and the target that gives a game of Points its length.
GAMES: dict[str, tuple[Callable[..., Table], int]] = {
    "the reference": (Table, 100_000),
    "a learner's katas": (my_table, 2850),
}


def seconds(action: Callable[[], object]) -> float:
    """Return the processor's time for an action."""
    start = process_time()
    action()
    return process_time() - start


def main() -> None:
    """Print the best time of each, and its ratio to the bare game's."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SOLUTIONS, Path(folder, "katas"))
        os.environ[VARIABLE] = folder
        for name, (make, target) in GAMES.items():
            tables = [make("points", target=target, seed=1) for _ in range(REPEATS)]
            skip = min(seconds(table.skip_to_end) for table in tables)
            bare = min(seconds(Game("points", target=target, seed=1).run) for _ in tables)
            rounds = tables[0].match.scene.position.rounds
            print(f"{rounds:,} rounds on {name}: {skip:.1f} s, ratio {skip / bare:.1f}")


if __name__ == "__main__":
    main()
