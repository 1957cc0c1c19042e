"""All that a lesson imports: the table, the toys, and every kata by its name.

A kata from here is the learner's own if it passes. Until then the reference stands in, and
says so, which lets every cell of a lesson run whatever has been done so far.
"""

from functools import cache, wraps
from typing import Any

from war_kata.cards import FACE_DOWN, JOKER, MARTY, RANKS, SUITS, YOU, Card, Pile, Seat
from war_kata.coach.checking import snapshot
from war_kata.coach.files.workspace import find_workspace
from war_kata.coach.notebook.course_map import course_map
from war_kata.coach.notebook.toys import card_duel, house_table, predict, watch_deal, watch_game
from war_kata.coach.own_rules import my_rules, my_table, passing
from war_kata.course.syllabus import KATAS
from war_kata.engine.game import Game
from war_kata.engine.loader import Rule
from war_kata.engine.rulebook import Katas, reference_katas
from war_kata.lab.tournament import tournament
from war_kata.table.picture import show
from war_kata.table.widget import Table

__all__ = [
    "FACE_DOWN",
    "JOKER",
    "MARTY",
    "RANKS",
    "SUITS",
    "YOU",
    "Card",
    "Game",
    "Pile",
    "Seat",
    "Table",
    "card_duel",
    "course_map",
    "house_table",
    "my_rules",
    "my_table",
    "predict",
    "show",
    "tournament",
    "watch_deal",
    "watch_game",
]

STANDING_IN = "does not pass yet, so the built-in one is standing in"


class Current:
    """The katas that pass. The files are looked at again in each new cell."""

    def __init__(self) -> None:
        self._is_stale = True
        self._files: dict[str, bytes] = {}
        self._katas = reference_katas()
        self._told: set[str] = set()

    def begin_cell(self, _info: object = None) -> None:
        """IPython calls this before it runs a cell."""
        self._is_stale, self._told = True, set()

    def rule(self, name: str) -> Rule:
        """Return the function that a kata's name stands for now."""
        if self._is_stale:
            folder = find_workspace().katas
            if (files := snapshot(folder)) != self._files:
                self._files, self._katas = files, Katas(folder, passing(folder))
            self._is_stale = False
        if name not in self._katas.own and name not in self._told:
            self._told.add(name)
            print(f"(Your {name} {STANDING_IN}.)")
        rule: Rule = getattr(self._katas, name)
        return rule


current = Current()


@cache
def __getattr__(name: str) -> Rule:
    if name not in KATAS:
        raise AttributeError(f"The lessons have nothing named {name!r}.")

    @wraps(
        getattr(reference_katas(), name),
        assigned=("__name__", "__qualname__", "__doc__"),
        updated=(),
    )
    def kata(*args: Any, **named: Any) -> Any:
        return current.rule(name)(*args, **named)

    return kata
