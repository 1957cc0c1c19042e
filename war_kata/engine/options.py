"""A game's options: what each may be, and the error for one that is not."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from war_kata.cards import FACE_DOWN

PICKUPS = ("winner", "loser", "seat", "shuffled")
GOALS = ("collect", "shed")
SURRENDERS = ("all", "half")
MAX_ROUNDS = 100_000
MAX_TARGET = 1_000_000
MAX_CHIPS = 1_000_000_000
MAX_CARDS = 520  # in all the given piles together: ten decks

_HUGE = 10**30  # a message does not repeat a number of this size


class OptionError(ValueError):
    """A game was asked for with a variant or an option that cannot be played."""


@dataclass(frozen=True)
class Options:
    """The options of one game. A variant reads only those that it has."""

    players: int = 2
    face_down: int = FACE_DOWN
    pickup: str = "winner"
    target: int = 50
    goal: str = "collect"
    decks: int = 6
    surrender: str = "all"
    bonus: bool = False
    hands: int = 20
    chips: int = 100
    bet: int = 2
    strategy: Any = "marty"

    def __post_init__(self) -> None:
        check_number("face_down", self.face_down, 0, 12)
        check_number("target", self.target, 1, MAX_TARGET)
        check_number("decks", self.decks, 1, 8)
        check_number("hands", self.hands, 1, MAX_ROUNDS)
        check_number("chips", self.chips, 0, MAX_CHIPS)
        check_number("bet", self.bet, 2, MAX_CHIPS)
        check_choice("pickup", self.pickup, PICKUPS)
        check_choice("goal", self.goal, GOALS)
        check_choice("surrender", self.surrender, SURRENDERS)
        if self.bet % 2:
            raise OptionError(f"bet must be even, so that half can be surrendered, not {self.bet}.")
        if not isinstance(self.bonus, bool):
            raise OptionError(f"bonus must be True or False, not {self.bonus!r}.")


def check_number(name: str, value: object, least: int, most: int | None = None) -> None:
    """Refuse anything but a whole number from `least` to `most`."""
    is_whole = isinstance(value, int) and not isinstance(value, bool)
    if isinstance(value, int) and is_whole and least <= value and (most is None or value <= most):
        return
    span = f"of at least {least}" if most is None else f"from {least} to {most:,}"
    allowed = least if least == most else f"a whole number {span}"
    given = "one so long" if isinstance(value, int) and abs(value) >= _HUGE else repr(value)
    raise OptionError(f"{name} must be {allowed}, not {given}.")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Refuse anything but one of the choices."""
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def read_choice(name: str, value: Any, choices: Collection[str]) -> str:
    """Return the choice that was meant, however it was typed, or refuse it."""
    choice = meant(value, choices) or value
    check_choice(name, choice, choices)
    return choice


def meant(value: object, names: Collection[str]) -> str | None:
    """Return the name that differs from a value only in its capitals, spaces and punctuation."""
    if not isinstance(value, str):
        return None
    if value in names:
        return value
    letters = _letters(value)
    return next((name for name in names if _letters(name) == letters), None)


def _letters(text: str) -> str:
    # One kind of apostrophe counts as a letter.
    return "".join(filter(str.isalnum, text.casefold())).replace("\u02bc", "")
