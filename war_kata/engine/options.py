"""A game's options: what each may be, and the error for one that is not."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from war_kata.cards import FACE_DOWN

PICKUPS = ("winner", "loser", "seat", "shuffled")


class OptionError(ValueError):
    """A game was asked for with a variant or an option that cannot be played."""


@dataclass(frozen=True)
class Options:
    """The options of one game. A variant reads only those that it has."""

    players: int = 2
    face_down: int = FACE_DOWN
    pickup: str = "winner"
    target: int = 50


def check_number(name: str, value: object, least: int, most: int | None = None) -> None:
    """Refuse anything but a whole number from `least` to `most`."""
    is_whole = isinstance(value, int) and not isinstance(value, bool)
    if isinstance(value, int) and is_whole and least <= value and (most is None or value <= most):
        return
    span = f"of at least {least}" if most is None else f"from {least} to {most}"
    allowed = least if least == most else f"a whole number {span}"
    raise OptionError(f"{name} must be {allowed}, not {value!r}.")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Refuse anything but one of the choices."""
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def read_options(variant: str, allowed: Collection[str], given: Mapping[str, Any]) -> Options:
    """Check the options given for a variant, and fill in the rest. None means the default."""
    for name in given:
        is_unset = given[name] is None and hasattr(Options, name)
        if name not in allowed and not is_unset:
            names = ", ".join([*allowed, "seed", "piles"])
            raise OptionError(f"{variant} has no option {name!r}. Its options are {names}.")
    options = Options(**{name: value for name, value in given.items() if value is not None})
    check_number("players", options.players, 2, 2)
    check_number("face_down", options.face_down, 0, 12)
    check_number("target", options.target, 1)
    check_choice("pickup", options.pickup, PICKUPS)
    return options
