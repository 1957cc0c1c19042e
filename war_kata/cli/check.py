"""The commands `check` and `progress`."""

import json
import time
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from rich.console import Console
from rich.text import Text

from war_kata.cli.lesson_flag import add_lesson_flag, chosen_lessons
from war_kata.coach.check.checker import check_katas, explained
from war_kata.coach.check.progress import MARKS, Progress
from war_kata.coach.explain.verdict import Status
from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA, IN_ORDER, KATAS, LESSONS, find_kata
from war_kata.rules.source import KataFiles, name_of
from war_kata.workspace.assignments import enrol_all
from war_kata.workspace.location import find_workspace
from war_kata.workspace.saving import note_passes

POLL_SECONDS = 0.3

_STYLES = {"passed": "green", "failed": "yellow", "not_started": "dim", "not_checked": "yellow"}


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    check = add_command("check", help="check your katas")
    check.add_argument("what", nargs="?", metavar="KATA or FILE", help="such as deal, or deck.py")
    check.add_argument("--watch", action="store_true", help="check again at each save")
    check.add_argument("--json", action="store_true", help="print the verdicts as JSON")
    add_lesson_flag(check)
    check.set_defaults(run=_check)

    add_command("progress", help="show the course map").set_defaults(run=_progress)


def _check(console: Console, args: Namespace) -> int:
    if args.what and args.lesson:
        raise ArgumentError(None, f"Give {args.what} or --lesson, but not both.")
    in_lessons = [kata for lesson in chosen_lessons(args) for kata in lesson.katas]
    katas, folder = _katas_named(args.what) if args.what else in_lessons, find_workspace().katas
    if args.watch:
        _watch(console, katas, folder, as_json=args.json)
    return 0 if _report(console, katas, KataFiles.read(folder), as_json=args.json) else 1


def _katas_named(what: str) -> list[Kata]:
    if what[:1].isdigit():
        raise ArgumentError(None, f"To check a lesson, write `war-kata check --lesson {what}`.")
    if what in KATAS:
        return [KATAS[what]]
    enrol_all(find_workspace())
    path = Path(what)
    if what in ANY_KATA:
        return [ANY_KATA[what]]
    in_file = [kata for kata in ANY_KATA.values() if name_of(path) in (kata.file, kata.file[:-3])]
    in_file = in_file or [kata for kata in KATAS.values() if Path(kata.file).name == what]
    if path.suffix == ".py" and not in_file:
        files = dict.fromkeys(kata.file for kata in KATAS.values())
        raise ArgumentError(None, f"{path.name} is not a kata file. Those are {', '.join(files)}.")
    folder = find_workspace().katas
    if path != Path(name_of(path)) and path.resolve() != folder / name_of(path):
        raise ArgumentError(None, f"{what} is not one of your kata files, which are in {folder}.")
    return in_file or [find_kata(what)]


def _report(console: Console, katas: Sequence[Kata], files: KataFiles, *, as_json: bool) -> bool:
    """Check katas and report. Return whether all is well."""
    verdicts = [explained(verdict, files) for verdict in check_katas(katas, files)]
    note_passes(
        find_workspace(), files, [ANY_KATA[v.kata] for v in verdicts if v.status == "passed"]
    )
    if as_json:
        print(json.dumps([verdict.as_json() for verdict in verdicts]), flush=True)
    else:
        for verdict in verdicts:
            if verdict.status == "not_started" and len(verdicts) > 1:
                continue
            headline, _, details = verdict.message.partition("\n")
            console.print(_marked(verdict.status, headline))
            if details and (verdict.status != "passed" or len(verdicts) == 1):
                console.print(details)
            if verdict.status == "failed" and ANY_KATA[verdict.kata].hints:
                console.print(f"For a hint: war-kata hint {verdict.kata}\n", style="dim")
        progress = Progress({verdict.kata: verdict.status for verdict in verdicts})
        next_step = progress.next_step if katas[0].is_of_the_course else ""
        console.print(f"{progress.counts}. {next_step}".rstrip(), style="bold")
    return all(verdict.status in ("passed", "not_started") for verdict in verdicts)


def _watch(console: Console, katas: Sequence[Kata], folder: Path, *, as_json: bool) -> NoReturn:
    """Check again at each save. It polls, because network and WSL folders send no events."""
    checked = None
    while True:
        if (files := KataFiles.read(folder)) != checked:
            checked = files
            if not as_json:
                console.clear()
            _report(console, katas, files, as_json=as_json)
            if not as_json:
                console.print("Watching for your next save. Ctrl+C stops.\n", style="dim")
        time.sleep(POLL_SECONDS)


def _progress(console: Console, _args: Namespace) -> int:
    progress = Progress.of(find_workspace().read_katas())
    width = max(len(lesson.title) for lesson in LESSONS)
    for lesson in (lesson for lesson in IN_ORDER if lesson.katas):
        katas = (_marked(progress.statuses[kata.name], kata.name) for kata in lesson.katas)
        console.print(Text(f"{lesson.number} {lesson.title:<{width}}  ") + Text("  ").join(katas))
    console.print(f"\n{progress.counts}. {progress.next_step}", style="bold")
    return 0


def _marked(status: Status, words: str) -> Text:
    return Text(f"{MARKS[status]} {words}", _STYLES[status])
