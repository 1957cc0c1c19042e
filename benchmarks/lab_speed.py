"""Time every variant against plain C in one run, shuffling included. It needs a C compiler.

python benchmarks/lab_speed.py [WORD ...] [--before DIR]

Words pick the rows whose names hold one. DIR is an older checkout, whose engine is timed too.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from war_kata import Game, simulate
from war_kata.engine.variants import VARIANTS
from war_kata.lab import on_kernel
from war_kata.lab.batches import numba_works
from war_kata.lab.house import House
from war_kata.lab.tables import suits_kernel, tabulate
from war_kata.rules.rulebook import reference_rules

C_GAMES, KERNEL_GAMES, PYTHON_GAMES, ENGINE_GAMES = 200_000, 300_000, 300, 40
REPEATS = 3
# The engine is timed in a process of its own, so that any checkout can be.
ON_ENGINE = """
import json, sys, time
from war_kata.lab.on_engine import play_batch
variant, options, games = json.loads(sys.argv[1])
play_batch(variant, options, 0, range(2))
start = time.process_time()
play_batch(variant, options, 1, range(games))
print(games / (time.process_time() - start))
"""

Options = dict[str, Any]
Measure = Callable[[], float]


def hearts_are_trumps(*cards: str) -> Any:
    """A house rule, and one of the slower kind, since it heeds suits."""
    rules = reference_rules()
    return rules.battle_by(*cards, lambda card: rules.card_value(card) + 20 * ("H" in card))


def all_games() -> dict[str, tuple[str, Options]]:
    """Return each variant at each number of seats, and a house rule."""
    games: dict[str, tuple[str, Options]] = {}
    for name, kind in VARIANTS.items():
        for seats in kind.PLAYERS:
            if len(kind.PLAYERS) > 1:
                games[f"{name}, {seats} seats"] = name, {"players": seats}
            else:
                games[name] = name, {}
    house = House(SimpleNamespace(name="Trumps", battle=hearts_are_trumps))
    return games | {"a house rule": ("classic", {"rules": house})}


def in_c(program: Path) -> float:
    """Return the C program's games of Classic a second, by its own clock."""
    output = subprocess.check_output([str(program), str(C_GAMES), "3", "winner"])
    return float(json.loads(output)["games_per_second"])


def on_engine(checkout: Path, variant: str, options: Options) -> float:
    """Return the games a second of a checkout's engine."""
    command = [sys.executable, "-c", ON_ENGINE, json.dumps([variant, options, ENGINE_GAMES])]
    return float(subprocess.check_output(command, cwd=checkout))


def in_python(variant: str, options: Options) -> float:
    """Return the games a second of the kernel, uncompiled."""
    game = tabulate(Game(variant, **options))
    start = time.process_time()
    on_kernel.play_batch(game, 1, range(PYTHON_GAMES))
    return PYTHON_GAMES / (time.process_time() - start)


def compiled(
    variant: str, options: Options, workers: int = 1, clock: Measure = time.process_time
) -> float:
    """Return the games a second of a whole call to `simulate`, once Numba has compiled."""
    assert simulate(variant, 1000, **options).path == "kernel"
    start = clock()
    simulate(variant, KERNEL_GAMES * workers, seed=1, workers=workers, **options)
    return KERNEL_GAMES * workers / (clock() - start)


def best(ways: dict[str, Measure]) -> dict[str, float]:
    """Return the best speed of each way to play. They take turns, to share any noise."""
    laps = [[measure() for measure in ways.values()] for _ in range(REPEATS)]
    return dict(zip(ways, map(max, zip(*laps, strict=True)), strict=True))


def row(variant: str, options: Options, program: Path, before: Path | None) -> dict[str, str]:
    """Time one game in each way that it can be played."""
    ways: dict[str, Measure] = {}
    if suits_kernel(Game(variant, **options)):
        ways["C"] = partial(in_c, program)
        ways["kernel"] = partial(compiled, variant, options)
        ways["python"] = partial(in_python, variant, options)
    if "rules" not in options:
        ways["engine"] = partial(on_engine, Path(__file__).parents[1], variant, options)
        if before:
            ways["before"] = partial(on_engine, before, variant, options)
    speeds = best(ways)
    cells = {way: f"{speed:,.0f}" for way, speed in speeds.items()}
    for way, other in ((way, other) for way in speeds for other in speeds):
        ratio = speeds[way] / speeds[other]
        cells[f"{way}/{other}"] = f"{ratio:,.{2 if ratio < 10 else 1 if ratio < 100 else 0}f}"
    return cells


def main() -> None:
    """Build the baseline, and print a row for each game."""
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--before", type=Path, metavar="DIR")
    args = parser.parse_args()
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if compiler is None:
        sys.exit("There is no C compiler. Install one, or name it in CC.")
    if not numba_works():
        sys.exit('This needs Numba: pip install -e ".[fast]"')
    if args.before and not (args.before / "war_kata").is_dir():
        sys.exit(f"{args.before} is not a checkout of War Kata.")

    columns = ["kernel", "kernel/C", "python", "engine"]
    columns += ["kernel/before", "python/before", "engine/before"] if args.before else []
    print(f"Games a second of one core's time, best of {REPEATS}. C always plays Classic.")
    print(" " * 22, *(f"{column:>13}" for column in columns))
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("baseline.c"), Path(folder, "baseline")
        subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
        for name, (variant, options) in all_games().items():
            if any(word in name for word in args.words):
                cells = row(variant, options, program, args.before)
                print(f"{name:<22}", *(f"{cells.get(c, ''):>13}" for c in columns), flush=True)
    on_the_wall = partial(compiled, "classic", {}, clock=time.perf_counter)
    one, two = best({"one": partial(on_the_wall, 1), "two": partial(on_the_wall, 2)}).values()
    print(
        f"By the clock on the wall, two workers play Classic {two / one:.2f} times as fast as one."
    )


if __name__ == "__main__":
    main()
