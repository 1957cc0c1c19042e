"""The commands `start`, `export` and `import`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from textwrap import indent

from rich.console import Console

from war_kata.cli.shell import command
from war_kata.coach.check.progress import Progress, keep_passes
from war_kata.workspace.location import Workspace, find_workspace
from war_kata.workspace.making import start
from war_kata.workspace.notes import keep_name, peek_notes, tidy_name
from war_kata.workspace.zip_export import export, zip_name
from war_kata.workspace.zip_import import load


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    make = add_command("start", help="make a workspace, or bring one up to date")
    make.add_argument("folder", type=Path, metavar="DIR", help="it need not exist yet")
    make.set_defaults(run=_start)
    out = add_command("export", help="save your work as one zip")
    out.add_argument(
        "file", nargs="?", type=Path, default=Path(), metavar="FILE", help="such as ann-lee.zip"
    )
    out.add_argument("--name", help="your name, for a teacher. It is remembered for next time")
    out.set_defaults(run=_export)
    back = add_command("import", help="load your work from a zip")
    back.add_argument("file", type=Path, metavar="FILE")
    back.set_defaults(run=_import)


def _start(console: Console, args: Namespace) -> int:
    workspace = Workspace(args.folder.expanduser().resolve())
    is_new = not workspace.katas.exists() and not workspace.lessons.exists()
    changes = start(workspace)
    news = {
        "Added": [] if is_new else changes.added,
        "Renewed, since you had not changed them": changes.updated,
        "Renewed, with all that you had typed in them": changes.renewed,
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


def _ask_name() -> str | None:
    """Ask only a person, so that a script never waits."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return None
    with suppress(EOFError):
        return input("Your first and last name, for a teacher (or just Enter, for none): ")
    return None


def _export(console: Console, args: Namespace) -> int:
    workspace = find_workspace()
    known = peek_notes(workspace).name
    typed = _ask_name() if args.name is None and known is None else args.name
    name = known if typed is None else tidy_name(typed)
    path: Path = args.file.expanduser()
    if path.is_dir():
        path /= zip_name(name)
    elif path.suffix.lower() != ".zip":
        path = path.with_name(f"{path.name}.zip")
    progress = Progress.of(workspace.read_katas())
    export(workspace, path, progress.statuses, name)
    if name is not None and name != known:
        keep_name(workspace, name)
    console.print(f"Saved {path.resolve()}\nYour katas: {progress.counts}.")
    if name:
        console.print(f"It has your name in it: {name}.")
    elif name is None:
        console.print('To hand it in, save it with your name: add --name "First Last".')
    return 0


def _import(console: Console, args: Namespace) -> int:
    workspace = find_workspace()
    for sentence in load(workspace, str(args.file), args.file.expanduser(), keep_passes).sentences:
        console.print(sentence)
    progress = keep_passes(workspace)
    console.print(f"{progress.counts}. {progress.next_step}", style="bold")
    return 0
