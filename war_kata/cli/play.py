"""`war-kata play`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress

from rich.console import Console

from war_kata.cli.game_flags import add_game_flags, game_options, game_variant
from war_kata.engine.game import Game
from war_kata.table.controls import terminal


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add `play` to the command line."""
    play = add_command("play", help="play General Marty in the terminal")
    play.add_argument("--auto", action="store_true", help="play the game out")
    play.add_argument("--json", action="store_true", help="play it out, and print only the result")
    add_game_flags(play)
    play.set_defaults(run=_play)


def _play(console: Console, args: Namespace) -> int:
    variant, options = game_variant(args), game_options(args)
    if args.json:
        print(json.dumps(Game(variant, **options).run().as_json()))
    else:
        with suppress(SystemExit):  # how Rich takes a closed pipe, which is no failure
            terminal.play(variant, options, console, auto=args.auto)
    return 0
