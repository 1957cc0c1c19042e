"""The rules as Marty supplies them, for lesson 08's tests to examine.

They are honest, unless the environment variable MARTY_CHEAT names one of his cheats.
Any kata of the game can be imported from here, so a test never waits on an unfinished one.
"""

import os
from typing import Any

from war_kata.engine.loader import Rule
from war_kata.engine.rulebook import kata_files, reference_katas

VARIABLE = "MARTY_CHEAT"

# The latest call to each rule, for the coach: its arguments and, if it returned, its result.
last_calls: dict[str, list[Any]] = {}


def _supplied(name: str) -> Rule:
    def rule(*args: Any, **named: Any) -> Any:
        __tracebackhide__ = True  # pytest then shows the test's line, and not this one
        call = last_calls[name] = [(*args, *named.values())]
        call.append(_in_force(name)(*args, **named))
        return call[-1]

    rule.__name__ = rule.__qualname__ = name
    return rule


def _in_force(name: str) -> Rule:
    if chosen := os.environ.get(VARIABLE):
        from war_kata.lab.cheats import find_cheat

        if (cheat := find_cheat(chosen)).rule == name:
            return cheat.play
    honest: Rule = getattr(reference_katas(), name)
    return honest


def __getattr__(name: str) -> Rule:
    if name.startswith("_") or name not in kata_files():
        raise AttributeError(f"Marty has no rule named {name!r}.")
    return _supplied(name)


# These are needed while the katas are still being listed, so they cannot be looked up.
battle = _supplied("battle")
can_fight = _supplied("can_fight")
deal = _supplied("deal")
lay_war = _supplied("lay_war")
new_deck = _supplied("new_deck")
no_card_lost = _supplied("no_card_lost")
play_round = _supplied("play_round")
shuffled = _supplied("shuffled")
