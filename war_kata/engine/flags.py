"""A game's options as command-line flags, for every command that plays one."""

from argparse import ArgumentParser, Namespace
from typing import Any

from war_kata.engine.game import VARIANTS
from war_kata.engine.options import PICKUPS

_FLAGS: dict[str, dict[str, Any]] = {
    "seed": {"type": int, "help": "the same seed gives the same game"},
    "piles": {"nargs": "+", "metavar": "PILE", "help": 'such as "A 5 9 2" "K 5 3 4"'},
    "players": {"type": int, "help": "how many seats there are"},
    "face_down": {"type": int, "help": "cards laid face down in a war"},
    "pickup": {"help": f"whose cards go under first: {', '.join(PICKUPS)}"},
    "target": {"type": int, "help": "the score that wins Points (50)"},
}


def add_game_flags(command: ArgumentParser) -> None:
    """Give a command a variant, and a flag for each option."""
    command.add_argument("variant", nargs="?", default="classic", help=", ".join(VARIANTS))
    group = command.add_argument_group("game options")
    for name, settings in _FLAGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", **settings)


def game_options(args: Namespace) -> dict[str, Any]:
    """Return the options that were given, as `Game` takes them."""
    return {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
