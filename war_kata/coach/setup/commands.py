"""The commands `start`, `doctor` and `binder`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from textwrap import indent

from rich.console import Console

from war_kata.coach.files.workspace import Workspace
from war_kata.coach.setup import binder, doctor
from war_kata.coach.setup.finding import command

_MARKS = {"well": ("ok", "green"), "warning": ("note", "yellow"), "fault": ("FAULT", "bold red")}


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    start = add_command("start", help="make a workspace, or bring one up to date")
    start.add_argument("folder", type=Path, metavar="DIR", help="it need not exist yet")
    start.set_defaults(run=_start)
    add_command("doctor", help="find what is wrong with this set-up").set_defaults(run=_doctor)
    add_command("binder", help="print this repository's Binder link").set_defaults(run=_binder)


def _start(console: Console, args: Namespace) -> int:
    from war_kata.coach.setup.workspaces import start  # here, because it loads the widgets

    workspace = Workspace(args.folder.expanduser().resolve())
    is_new = not workspace.katas.exists() and not workspace.lessons.exists()
    changes = start(workspace)
    news = {
        "Added": [] if is_new else changes.added,
        "Renewed, since you had not changed them": changes.updated,
        "New katas, in files that keep all your work": changes.new_katas,
        "Left as you have them. For the course's latest, rename yours and run this again": (
            changes.left
        ),
        "These may lack new katas, but Python cannot read them. Mend them and run this again": (
            changes.waiting
        ),
    }
    for heading, names in news.items():
        if names:
            console.print(f"{heading}:\n{indent(chr(10).join(names), '  ')}")
    state = "is ready" if is_new or any(news.values()) else "is up to date"
    console.print(f"Your workspace {state}. To open your next lesson:", style="bold")
    console.print(f"  {command('cd', workspace.root)}\n  war-kata")
    return 0


def _doctor(console: Console, _args: Namespace) -> int:
    faults = 0
    for finding in doctor.examine():
        mark, style = _MARKS[finding.level]
        console.print(f"{mark:<6}", style=style, end="")
        console.print(finding.text)
        if finding.fix:
            console.print(indent(f"Fix: {finding.fix}", " " * 6))
        faults += finding.level == "fault"
    count = f"{faults} fault{'s' * (faults != 1)}"
    console.print(f"\n{count} found." if faults else "\nAll is well.", style="bold")
    return 1 if faults else 0


def _binder(console: Console, _args: Namespace) -> int:
    link = binder.launch_link(Path.cwd())
    console.print(f"The link, which works once the repository is pushed and public:\n\n{link}\n")
    console.print(f"The badge, for a README:\n\n{binder.badge(link)}")
    return 0
