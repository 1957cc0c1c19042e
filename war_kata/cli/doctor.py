"""`war-kata doctor` finds each fault in a set-up, and gives its fix. It changes nothing."""

import os
import platform
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from textwrap import indent

from rich.console import Console

from war_kata import __version__
from war_kata.cli.doctor_findings import Finding
from war_kata.cli.shell import command, python_command
from war_kata.coach.check.checker import check_kata
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.rules.catalogue import solutions
from war_kata.rules.source import UnreadableFile, read_source
from war_kata.workspace.location import Workspace, WorkspaceError, find_workspace

NEEDED = ("anywidget", "ipykernel", "ipywidgets", "jupyterlab", "matplotlib", "numpy", "pytest")
_MARKS = {"well": ("ok", "green"), "warning": ("note", "yellow"), "fault": ("FAULT", "bold red")}


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add the command to the command line."""
    add_command("doctor", help="find what is wrong with this set-up").set_defaults(run=_doctor)


def _doctor(console: Console, _args: Namespace) -> int:
    faults = 0
    for finding in _examine():
        mark, style = _MARKS[finding.level]
        console.print(f"{mark:<6}", style=style, end="")
        console.print(finding.text)
        if finding.fix:
            console.print(indent(f"Fix: {finding.fix}", " " * 6))
        faults += finding.level == "fault"
    count = f"{faults} fault{'s' * (faults != 1)}"
    console.print(f"\n{count} found." if faults else "\nAll is well.", style="bold")
    return 1 if faults else 0


def _examine() -> Iterator[Finding]:
    """Run every check that can be run."""
    missing = [name for name in NEEDED if not find_spec(name)]
    if missing:
        fix = f"Run: {python_command('pip', 'install', *missing)}"
        yield Finding("fault", f"This Python lacks {', '.join(missing)}.", fix)
    else:
        versions = f"War Kata {__version__} and Python {platform.python_version()}"
        yield Finding("well", f"{versions} are in {sys.prefix}")
    yield _coach()

    notebooks: list[Path] = []
    try:
        workspace = find_workspace()
    except WorkspaceError as error:
        yield Finding("fault", "There is no workspace.", str(error))
    else:
        yield _writable(workspace)
        yield from list(_kata_files(workspace)) or [Finding("well", "Every kata file is there.")]
        yield _lessons(workspace)
        notebooks = [workspace.lessons / lesson.notebook for lesson in LESSONS]

    if not {"jupyterlab", "ipykernel", "ipywidgets"} & set(missing):
        from war_kata.cli import doctor_jupyter  # here, because it needs those

        yield from doctor_jupyter.kernels(notebooks)
        yield from doctor_jupyter.widgets()


def _coach() -> Finding:
    verdict = check_kata(next(iter(KATAS.values())), solutions())
    if verdict.status == "passed":
        return Finding("well", "The coach can run its checks.")
    return Finding(
        "fault",
        f"The coach does not pass a right answer: {verdict.headline}",
        "Close other programs, and see that no virus scanner stops Python from starting Python. "
        "If that does not help, install War Kata again.",
    )


def _writable(workspace: Workspace) -> Finding:
    folders = [workspace.root, workspace.katas, workspace.lessons, workspace.state]
    stuck = [folder for folder in folders if folder.exists() and not _takes_a_file(folder)]
    files = [*workspace.katas.glob("*.py"), *workspace.lessons.glob("*.ipynb")]
    stuck += [file for file in sorted(files) if not os.access(file, os.W_OK)]
    if not stuck:
        return Finding("well", f"Your work can be saved in {workspace.root}")
    unlock = command("chmod", "-R", "u+w", workspace.root)
    if sys.platform == "win32":
        unlock = command("attrib", "-R", workspace.root / "*", "/S", "/D")
    return Finding(
        "fault",
        f"The workspace is read-only: I cannot write to {stuck[0]}",
        f"If the folder is yours, run: {unlock}\n"
        "If not, make one that is, with `war-kata start FOLDER`. To take your katas along, "
        "run `war-kata export FOLDER/work.zip` here, and `war-kata import work.zip` there.",
    )


def _takes_a_file(folder: Path) -> bool:
    """Try it, since a folder's permissions do not tell of a locked disk or a network share.

    `tempfile` will not do: on Windows it takes a refusal for a name in use, and retries for hours.
    """
    probe = folder / f".doctor.{os.getpid()}.tmp"
    try:
        probe.touch()
    except OSError:
        return False
    with suppress(OSError):  # a scanner may have it open
        probe.unlink()
    return True


def _kata_files(workspace: Workspace) -> Iterator[Finding]:
    for file in dict.fromkeys(kata.file for kata in KATAS.values()):
        path = workspace.katas / file
        try:
            read_source(path)
        except UnreadableFile as error:
            if path.exists():
                yield Finding("fault", f"{file} cannot be read.", str(error))
                continue
            first = next(kata.name for kata in KATAS.values() if kata.file == file)
            yield Finding(
                "fault",
                f"The kata file {file} is missing from {workspace.katas}",
                f"If you moved or renamed it, put it back. For a new one: war-kata reset {first}",
            )


def _lessons(workspace: Workspace) -> Finding:
    paths = [workspace.lessons / lesson.notebook for lesson in LESSONS]
    missing = [path for path in paths if not path.is_file()]
    if not missing:
        return Finding("well", "Every lesson is there.")
    restore = command("git", "-C", workspace.root, "restore", *missing)
    if not workspace.is_checkout:
        restore = command("war-kata", "start", workspace.root)
    names = ", ".join(path.name for path in missing)
    return Finding("fault", f"The lessons folder lacks {names}", f"Run: {restore}")
