"""`war-kata simulate` and `war-kata odds`."""

import json
import os
import shlex
import sys
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

from rich.console import Console

from war_kata.cli.game_flags import add_game_flags, count, game_options, game_variant
from war_kata.lab import odds
from war_kata.lab.batches import Interrupted, simulate
from war_kata.lab.simulation import Simulation
from war_kata.system.workers import WorkerLost

IMAGES = (".png", ".svg", ".pdf", ".jpg", ".jpeg")


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add `simulate` and `odds` to the command line."""
    run = add_command("simulate", help="play many games, and report their statistics")
    run.add_argument("--games", type=count, default=10_000, metavar="N", help="how many (10,000)")
    run.add_argument("--workers", type=int, metavar="N", help="how many cores to use (all)")
    run.add_argument("--plot", type=Path, metavar="FILE", help=f"draw plots: {', '.join(IMAGES)}")
    run.add_argument("--csv", type=Path, metavar="FILE", help="write every count as a table")
    run.add_argument("--json", action="store_true", help="print the statistics as JSON")
    add_game_flags(run)
    run.set_defaults(run=_simulate)

    questions = add_command("odds", help="work out exact odds").add_subparsers(required=True)
    casino = questions.add_parser("casino", help="the house edge in Casino War")
    casino.add_argument("--decks", type=int, default=6, help="decks in the shoe (6)")
    casino.add_argument("--bonus", action="store_true", help="a tied war wins bet and raise")
    casino.add_argument(
        "--surrender", type=str.lower, default="all", help="what giving up loses: all or half"
    )
    casino.add_argument(
        "--strategy", type=str.lower, default="always", help="go to war always, or never"
    )
    casino.set_defaults(run=_casino)
    sweep = questions.add_parser("sweep", help="the chance of winning 26 battles straight")
    sweep.set_defaults(run=_sweep)
    for question in casino, sweep:
        question.add_argument("--json", action="store_true", help="print the odds as JSON")


def _simulate(console: Console, args: Namespace) -> int:
    # Before the run, so that a slip in a file's name does not waste it.
    if args.plot and args.plot.suffix.lower() not in IMAGES:
        raise ArgumentError(None, f"--plot must end in {', '.join(IMAGES)}, unlike {args.plot}.")
    if args.plot and args.csv and args.plot.resolve() == args.csv.resolve():
        raise ArgumentError(None, "--plot and --csv must be different files.")
    for path in filter(None, (args.plot, args.csv)):
        _check_writable(path)

    try:
        run = simulate(game_variant(args), args.games, workers=args.workers, **game_options(args))
    except Interrupted as stop:
        print(stop, file=sys.stderr)
        if stop.so_far:
            _report(console, stop.so_far, args)
        return 130
    except WorkerLost as error:
        raise ArgumentError(None, f"{error} Try fewer workers.") from error
    _report(console, run, args)
    return 0


def _check_writable(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112, since `is_dir` raises for a name that is too long
        raise ArgumentError(None, f"I cannot write {path}: it is a folder.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise ArgumentError(None, f"I cannot write {path}: there is no folder {path.parent}.")


def _report(console: Console, run: Simulation, args: Namespace) -> None:
    if args.json:
        print(json.dumps(run.as_json()))
    else:
        console.print(f"{run}\nTo replay")
        for name, seed in run.seeds.items():
            flags = shlex.join(_flags(run.options | {"seed": seed})).replace("'", '"')
            console.print(f"  {name:<14}war-kata play {run.variant} {flags}")
    for path, write in (args.csv, run.to_csv), (args.plot, lambda to: run.plot().savefig(to)):
        if path:
            try:
                write(path)
            except OSError as error:
                raise ArgumentError(None, f"I cannot write {path}: {error.strerror}.") from error
            if not args.json:
                console.print(f"Wrote {path}")


def _flags(options: dict[str, Any]) -> list[str]:
    words = []
    for name, value in options.items():
        values = value if isinstance(value, list) else [] if value is True else [value]
        words += [f"--{name.replace('_', '-')}", *map(str, values)]
    return words


def _casino(console: Console, args: Namespace) -> int:
    rules = {name: getattr(args, name) for name in ("decks", "bonus", "surrender", "strategy")}
    edge = odds.house_edge(**rules)
    if args.json:
        print(json.dumps({"house_edge": float(edge), "fraction": _written(edge)} | rules))
    else:
        console.print(f"Casino War ({', '.join(f'{k}={v}' for k, v in rules.items())})")
        console.print(f"The house edge is {float(edge):.4%} of the bet: exactly {_written(edge)}.")
    return 0


def _sweep(console: Console, args: Namespace) -> int:
    chance = odds.sweep()
    if args.json:
        print(json.dumps({"probability": float(chance), "fraction": _written(chance)}))
    else:
        console.print(f"A given seat wins 26 battles straight once in {round(1 / chance):,} deals.")
        console.print(f"The chance is {float(chance):.9e}: exactly {_written(chance)}.")
    return 0


def _written(fraction: Fraction) -> str:
    return f"{fraction.numerator}/{fraction.denominator}"
