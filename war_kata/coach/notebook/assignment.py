"""Setting a kernel up for a notebook that `war-kata assign` made."""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from IPython.core.getipython import get_ipython

from war_kata.coach.check.assigned_examiner import AssignedRules
from war_kata.coach.check.checker import check_kata
from war_kata.coach.notebook.toolbox import begin_lesson
from war_kata.course.assignment import AssignedKata, Assignment
from war_kata.rules.loader import Rule
from war_kata.table.controls.panel import Panel
from war_kata.workspace.assignments import unpacked
from war_kata.workspace.location import WorkspaceError, find_workspace


def begin_assignment(packed: str) -> Panel:
    """Learn a teacher's katas, and offer to save or load your work."""
    assignment, buttons = unpacked(packed), begin_lesson()
    offer_names(assignment)
    return buttons


def offer_names(assignment: Assignment) -> None:
    """Let any cell use an assignment's katas and constants."""
    assignment.enrol()
    if shell := get_ipython():
        shell.user_ns.update(deepcopy(assignment.given))
        shell.user_ns.update({kata.name: answer_to(kata) for kata in assignment.katas})


def answer_to(kata: AssignedKata) -> Rule:
    """Return a function that calls the pupil's answer. As ever, only one that passes runs here."""

    @lru_cache(maxsize=1)
    def loaded(_version: bytes | None) -> Rule:
        files = find_workspace().read_katas()
        if check_kata(kata, files).status != "passed":
            raise WorkspaceError(
                f"Your {kata.name} does not pass yet. To try it out, put this line at the end of "
                "its own cell, with no spaces in front."
            )
        rule: Rule = getattr(AssignedRules(kata, files, None, {}), kata.name)
        return rule

    def answer(*args: Any, **named: Any) -> Any:
        path = find_workspace().katas / kata.file
        return loaded(path.read_bytes() if path.exists() else None)(*args, **named)

    answer.__name__ = answer.__qualname__ = kata.name
    return answer
