"""War Kata: learn Python by building the card game War."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from war_kata.cards import CardError
    from war_kata.coach.own_rules import my_rules, my_table
    from war_kata.engine.choices import Choice, ChoiceError, View
    from war_kata.engine.events import End, Result
    from war_kata.engine.game import Game
    from war_kata.engine.options import OptionError
    from war_kata.lab.running import simulate
    from war_kata.lab.tournament import tournament
    from war_kata.table.picture import show
    from war_kata.table.widget import Table

__version__ = "0.1.0"

__all__ = [
    "CardError",
    "Choice",
    "ChoiceError",
    "End",
    "Game",
    "OptionError",
    "Result",
    "Table",
    "View",
    "my_rules",
    "my_table",
    "show",
    "simulate",
    "tournament",
]

# Each name is imported on first use, so that checking a kata never waits for Jupyter.
_HOMES = {
    "CardError": "cards",
    "Choice": "engine.choices",
    "ChoiceError": "engine.choices",
    "End": "engine.events",
    "Game": "engine.game",
    "OptionError": "engine.options",
    "Result": "engine.events",
    "Table": "table.widget",
    "View": "engine.choices",
    "my_rules": "coach.own_rules",
    "my_table": "coach.own_rules",
    "show": "table.picture",
    "simulate": "lab.running",
    "tournament": "lab.tournament",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'war_kata' has no attribute {name!r}")
    return getattr(import_module(f"war_kata.{_HOMES[name]}"), name)


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """Set a notebook up for the lessons. `%load_ext war_kata` calls this."""
    from war_kata.coach.notebook.magics import install

    install(shell)
