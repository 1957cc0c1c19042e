"""A game's options as command-line flags, for every command that plays one."""

from argparse import ArgumentParser, Namespace
from typing import Any

from war_kata.engine.options import PICKUPS, OptionError
from war_kata.engine.variants import VARIANTS, find_variant, read_variant


def count(text: str) -> int:
    """Read a whole number, which may have commas between its thousands."""
    return int(text.replace(",", "_"))


_FLAGS: dict[str, dict[str, Any]] = {
    "seed": {"type": count, "help": "the same seed gives the same game"},
    "piles": {"nargs": "+", "metavar": "PILE", "help": 'such as "A 5 9 2" "K 5 3 4"'},
    "players": {"type": int, "help": "how many seats there are"},
    "face_down": {"type": int, "help": "cards laid face down in a war"},
    "pickup": {"help": f"whose cards go under first: {', '.join(PICKUPS)}"},
    "target": {"type": count, "help": "the score that wins Points (50)"},
    "goal": {"help": "P'yanitsa: collect or shed"},
    "strategy": {"nargs": "+", "help": "never, always or marty: for seat 0, or one for each seat"},
    "decks": {"type": int, "help": "Casino War: decks in the shoe (6)"},
    "surrender": {"help": "Casino War: whether a surrender loses all or half"},
    "bonus": {
        "action": "store_true",
        "default": None,
        "help": "Casino War: a tied war wins bet and raise",
    },
    "hands": {"type": count, "help": "Casino War: hands to play (20)"},
    "chips": {"type": count, "help": "Casino War: chips to start with (100)"},
    "bet": {"type": count, "help": "Casino War: the least bet (2)"},
}


def add_game_flags(command: ArgumentParser) -> None:
    """Give a command a variant, and a flag for each option."""
    command.add_argument("variant", nargs="*", default=["classic"], help=", ".join(VARIANTS))
    group = command.add_argument_group("game options")
    for name, settings in _FLAGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", **settings)


def game_variant(args: Namespace) -> str:
    """Return the variant's name. A title of several words needs no quotes."""
    return read_variant(" ".join(args.variant))


def game_options(args: Namespace) -> dict[str, Any]:
    """Return the options that were given, as `Game` takes them."""
    options = {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
    for name in ("piles", "strategy"):  # each takes all the words that follow it
        if find_variant(last := options.get(name, [""])[-1]):
            raise OptionError(f"Put the variant, {last}, before --{name}.")
    if len(options.get("strategy", ())) == 1:
        [options["strategy"]] = options["strategy"]
    return options
