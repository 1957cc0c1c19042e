"""A teacher's switch for "Show the solution". It is a sign on a door, and no lock."""

import os

from war_kata.workspace.disk import locked, write_atomically
from war_kata.workspace.location import Workspace

VARIABLE = "WAR_KATA_NO_SOLUTIONS"  # a site's build sets this, so no browser has to store it
_MARK = "no-solutions"


def shows_solutions(workspace: Workspace) -> bool:
    """Say whether a learner may see the solution of a kata that does not pass."""
    return not (os.environ.get(VARIABLE) or (workspace.state / _MARK).exists())


def switch_solutions(workspace: Workspace, *, on: bool) -> None:
    """Set the switch of one workspace."""
    with locked(workspace):
        if on:
            (workspace.state / _MARK).unlink(missing_ok=True)
        else:
            write_atomically(workspace.state / _MARK, b"Show the solution is off.\n")
