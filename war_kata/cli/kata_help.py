"""The commands that help with one kata: `hint`, `solution`, `reset` and `undo`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from rich.console import Console

from war_kata.coach.check.checker import check_kata, explained
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.system.screen import harmless
from war_kata.workspace import saving
from war_kata.workspace.assignments import find_any_kata
from war_kata.workspace.location import Workspace, WorkspaceError, find_workspace
from war_kata.workspace.notes import next_hints
from war_kata.workspace.starters import solution


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    for name, action, purpose in (
        ("hint", _hint, "give the next hint for a kata"),
        ("solution", _solution, "show a kata's solution"),
        ("reset", _reset, "put a kata's starter back"),
        ("undo", _undo, "bring back a kata's previous version"),
    ):
        command = add_command(name, help=purpose)
        command.add_argument("kata", metavar="KATA")
        command.set_defaults(run=_run, action=action)
        if action is _hint:
            purpose = "show a change that makes your own code pass, if the coach has found one"
            command.add_argument(
                "--mend", dest="action", action="store_const", const=_mend, help=purpose
            )
            command.set_defaults(action=action)


def _run(console: Console, args: Namespace) -> int:
    args.action(console, workspace := find_workspace(), find_any_kata(workspace, args.kata))
    return 0


def _hint(console: Console, workspace: Workspace, kata: Kata) -> None:
    if not kata.hints:
        raise WorkspaceError(f"Your teacher has given no hints for {kata.name}.")
    given = next_hints(workspace, kata)
    for number, text in enumerate(given, 1):
        console.print(f"Hint {number} of {len(kata.hints)}: {harmless(text)}")
    if len(given) == len(kata.hints) and kata.is_of_the_course:
        console.print(f"That is the last hint. To see an answer: war-kata solution {kata.name}")


def _mend(console: Console, workspace: Workspace, kata: Kata) -> None:
    if isinstance(kata, AssignedKata) and kata.assignment.is_test:
        raise WorkspaceError(f"{kata.name} is part of a test, so I look for no mend.")
    verdict = explained(check_kata(kata, files := workspace.read_katas()), files)
    if verdict.mend:
        console.print(f"With this change, {kata.name} passes:\n\n{harmless(verdict.mend)}")
    else:
        no_mend = " I have found no small change that makes it pass." * (verdict.status == "failed")
        console.print(verdict.headline + no_mend)


def _solution(console: Console, workspace: Workspace, kata: Kata) -> None:
    if not kata.is_of_the_course:
        raise WorkspaceError(f"Your teacher set {kata.name}, and only they have its solution.")
    if check_kata(kata, workspace.read_katas()).status == "passed":
        console.print("# Yours, which passes", style="bold")
        console.print(harmless(saving.current_version(workspace, kata)))
        console.print("# The solution", style="bold")
    console.print(solution(kata), end="")


def _reset(console: Console, workspace: Workspace, kata: Kata) -> None:
    saving.reset(workspace, kata)
    console.print(f"{kata.name} is a starter again. To take that back: war-kata undo {kata.name}")


def _undo(console: Console, workspace: Workspace, kata: Kata) -> None:
    saving.undo(workspace, kata)
    console.print(f"{kata.file} now has:\n\n{harmless(saving.current_version(workspace, kata))}")
    console.print("Undo again to go further back. No version is thrown away.")
