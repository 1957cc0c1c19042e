"""Time `simulate` against plain C in one run, shuffling included. It needs a C compiler.

python benchmarks/lab_speed.py
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from war_kata import simulate

GAMES = 1_000_000
ENGINE_GAMES = 400  # too few for `simulate` to choose the kernel
REPEATS = 5
VARIANTS = {"classic": 3, "traditional": 1}  # and the cards that each lays face down


def baseline_speed(program: Path, face_down: int) -> float:
    """Return the C program's games a second, by its own clock."""
    output = subprocess.check_output([str(program), str(GAMES), str(face_down), "winner"])
    return float(json.loads(output)["games_per_second"])


def lab_speed(variant: str, workers: int, path: str) -> float:
    """Return the games a second of a whole call to `simulate`, by the clock on the wall."""
    games = GAMES if path == "kernel" else ENGINE_GAMES
    start = time.perf_counter()
    run = simulate(variant, games, seed=1, workers=workers)
    seconds = time.perf_counter() - start
    assert run.path == path
    return games / seconds


def compare(variant: str, program: Path) -> None:
    """Print the best speed of each way to play a variant. They take turns, to share any noise."""
    ways: dict[str, Callable[[], float]] = {
        "C, -O3 -march=native": partial(baseline_speed, program, VARIANTS[variant]),
        "kernel, 1 worker": partial(lab_speed, variant, 1, "kernel"),
        "kernel, 2 workers": partial(lab_speed, variant, 2, "kernel"),
        "engine, 1 worker": partial(lab_speed, variant, 1, "engine"),
        "engine, 2 workers": partial(lab_speed, variant, 2, "engine"),
    }
    laps = [[measure() for measure in ways.values()] for _ in range(REPEATS)]
    speeds = [max(column) for column in zip(*laps, strict=True)]
    print(f"{variant}, games a second, best of {REPEATS}")
    for name, speed in zip(ways, speeds, strict=True):
        print(f"  {name:<22}{speed:>12,.0f}")
    in_c, one, two, *_ = speeds
    print(f"  one worker is {one / in_c:.2f} times C, and two are {two / one:.2f} times one")


def main() -> None:
    """Build the baseline, and compare each variant."""
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        sys.exit("There is no C compiler. Install one, or name it in CC.")
    if simulate(games=1000).path != "kernel":  # which also compiles it
        sys.exit('Numba is not installed: pip install -e ".[fast]"')
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("baseline.c"), Path(folder, "baseline")
        subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
        for variant in VARIANTS:
            compare(variant, program)


if __name__ == "__main__":
    main()
