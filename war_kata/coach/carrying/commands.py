"""The commands `export` and `import`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from war_kata.coach.carrying.exporting import export, zip_name
from war_kata.coach.carrying.importing import load
from war_kata.coach.files.workspace import find_workspace
from war_kata.coach.progress import Progress


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    out = add_command("export", help="save your work as one zip")
    out.add_argument(
        "file", nargs="?", type=Path, default=Path(), metavar="FILE", help="such as ann-lee.zip"
    )
    out.set_defaults(run=_export)
    back = add_command("import", help="load your work from a zip")
    back.add_argument("file", type=Path, metavar="FILE")
    back.set_defaults(run=_import)


def _export(console: Console, args: Namespace) -> int:
    path: Path = args.file.expanduser()
    if path.is_dir():
        path /= zip_name()
    elif path.suffix.lower() != ".zip":
        path = path.with_name(f"{path.name}.zip")
    progress = export(find_workspace(), path)
    console.print(f"Saved {path.resolve()}\nYour katas: {progress.counts}.")
    return 0


def _import(console: Console, args: Namespace) -> int:
    workspace = find_workspace()
    for sentence in load(workspace, str(args.file), args.file.expanduser()).sentences:
        console.print(sentence)
    progress = Progress.of(workspace.katas)
    console.print(f"{progress.counts}. {progress.next_step}", style="bold")
    return 0
