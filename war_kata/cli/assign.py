"""The command `assign`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from war_kata.classroom.handout import write_handout
from war_kata.classroom.teachers_file import read_assignment, shipped_names
from war_kata.cli.shell import command
from war_kata.course.assignment import WORKED


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add this command to the command line."""
    assign = add_command("assign", help="make a notebook for pupils from your own katas")
    about = f"a file of @kata functions: your own, or {' or '.join(shipped_names())}"
    assign.add_argument("file", type=Path, metavar="FILE.py", help=about)
    about = "the folder for the notebook"
    assign.add_argument("--out", type=Path, required=True, metavar="DIR", help=about)
    about = f"give no hints, and check only the first {WORKED} examples of each kata"
    assign.add_argument("--test", action="store_true", help=about)
    assign.set_defaults(run=_assign)


def _assign(console: Console, args: Namespace) -> int:
    assignment, _, notes = read_assignment(args.file)
    path, copy = write_handout(assignment.as_test() if args.test else assignment, args.out)
    if assignment.teachers_file and not args.file.exists():
        console.print(f"These questions are in {assignment.teachers_file.folder / args.file}.")
    console.print(f"Wrote {path}.", style="bold")
    for name, _, examples, hints in assignment.questions:
        held_back = max(len(examples) - WORKED, 0)
        more = f"{held_back} kept back for marking" if args.test else _counted(len(hints), "hint")
        console.print(f"  {name}: {_counted(len(examples), 'example')}, {more}")
    if assignment.given:
        console.print(f"  Constants that pupils are given: {', '.join(assignment.given)}")
    if copy:
        console.print(f"The notebook that had its name is kept as {copy}.")
    for note in notes:
        console.print(note, style="yellow")
    console.print("Pupils put it in their course's lessons folder. To mark what they hand in:")
    console.print("  " + command("war-kata", "grade", "FOLDER", "--with", args.file))
    return 0


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'s' * (count != 1)}"
