"""Build all that is derived: the starters, their tests, the notebooks, and the docs' lists of them.

python -m tools.build_course            run every lesson, record it, and write them all
python -m tools.build_course 03 04      the same, but run only these
python -m tools.build_course --check    change nothing, and fail if any is out of date

Building overwrites lessons/ and war_kata/katas/, so it refuses while they have uncommitted edits
that it did not make itself.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from tools import ROOT
from war_kata.course.kata import Lesson
from war_kata.course.syllabus import IN_ORDER, KATAS, LESSONS, folder_of, taught_before
from war_kata.rules.catalogue import SOLUTIONS
from war_kata.workspace import notebooks
from war_kata.workspace.location import VARIABLE
from war_kata.workspace.making import shipped_files
from war_kata.workspace.starters import starter_file, write_starters

# A stored widget has no kernel behind it, and would be shown as an error.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WRITTEN = ROOT / ".war-kata" / "built"  # an empty file, named by its hash, for each text written


def record(place: int, solved: bool) -> None:
    """Run a lesson in a scratch workspace, after those before it, and store its outputs."""
    lesson = LESSONS[place]
    with tempfile.TemporaryDirectory() as scratch:
        write_starters(Path(scratch, "katas"))
        for earlier in taught_before(lesson) if solved else []:
            for kata in earlier.katas:
                shutil.copy(SOLUTIONS / kata.file, Path(scratch, "katas", kata.file))
        os.environ[VARIABLE] = scratch
        text = notebooks.as_text(notebooks.blank_notebook(lesson, solved=solved))
        notebook = nbformat.reads(text, as_version=4)
        client = NotebookClient(notebook, coalesce_streams=True, store_widget_state=False)
        client.execute(stderr=subprocess.DEVNULL, cwd=scratch)
    recording = list(map(_stored, notebooks.code_cells(notebook)))
    _write(notebooks.recording_path(lesson, solved=solved), notebooks.as_text(recording))
    print(f"Ran {lesson.stem}, as {'solved' if solved else 'shipped'}", flush=True)


def derived_files() -> dict[Path, str]:
    """Return what each derived file should hold."""
    files = {
        ROOT / "war_kata/katas" / kata.file: starter_file(kata.file) for kata in KATAS.values()
    }
    for lesson in LESSONS:
        notebook = notebooks.shipped_notebook(lesson)
        files[ROOT / "lessons" / lesson.notebook] = notebooks.as_text(notebook)
    rows = "".join(
        f"| [{lesson.number} {lesson.title}](lessons/{lesson.notebook}) "
        f"| {', '.join(f'`{kata.name}`' for kata in lesson.katas) or 'none'} |\n"
        for lesson in IN_ORDER
    )
    tests = "tests/katas/test_katas.py"
    files[ROOT / tests] = shipped_files()[tests]
    times = "".join(f"| {one.number} {one.title} | {_minutes(one)} |\n" for one in IN_ORDER)
    files |= _with_table(ROOT / "docs/lesson-plans.md", "Minutes", times)
    return files | _with_table(ROOT / "README.md", "Katas", rows)


def _minutes(lesson: Lesson) -> str:
    text = (folder_of(lesson) / "text.md").read_text(encoding="utf-8")
    return "".join(re.findall(r"Our estimate: (\d+ to \d+) minutes", text))


def _with_table(page: Path, heading: str, rows: str) -> dict[Path, str]:
    """Return a page, with new rows in its table of "Lesson" and this heading."""
    top = re.escape(f"| Lesson | {heading} |\n|---|---|\n")
    text, found = re.subn(rf"(?<={top})(\|.*\n)*", rows, page.read_text(encoding="utf-8"))
    if not found:
        raise LookupError(f"{page.name} has no table with the headings Lesson and {heading}.")
    return {page: text}


def main() -> int:
    """Build or check, and return the exit status."""
    parser = ArgumentParser(description="Build the starters and the lessons from their sources.")
    parser.add_argument("only", nargs="*", type=_number, help="run just these lessons")
    parser.add_argument("--check", action="store_true", help="only report what is out of date")
    parser.add_argument("--force", action="store_true", help="overwrite uncommitted changes")
    args = parser.parse_args()
    numbers = [lesson.number for lesson in LESSONS]
    if unknown := [number for number in args.only if number not in numbers]:
        parser.error(f"There is no lesson {unknown[0]}. The lessons are {', '.join(numbers)}.")
    if not args.check:
        if not args.force and (changed := _uncommitted()):
            print(f"These have uncommitted changes. Commit them, or pass --force:\n{changed}")
            return 1
        chosen = [numbers.index(number) for number in dict.fromkeys(args.only or numbers)]
        with ProcessPoolExecutor(2) as pool:
            list(pool.map(record, chosen * 2, [False] * len(chosen) + [True] * len(chosen)))
    for lesson in LESSONS:
        if not notebooks.recording_path(lesson, solved=False).exists():
            parser.error(f"Lesson {lesson.number} has never been run. Build it, by its number.")
    stale = {
        path: text
        for path, text in derived_files().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }
    for path, text in stale.items():
        print(f"{'Out of date' if args.check else 'Wrote'}: {path.relative_to(ROOT)}")
        if not args.check:
            _write(path, text)
            _write(WRITTEN / _digest(path), "")
    return 1 if args.check and stale else 0


def _number(word: str) -> str:
    return word.zfill(2) if word.isdigit() else word.upper()


def _uncommitted() -> str:
    command = ["git", "status", "-z", "-uall", "--no-renames", "--", "lessons", "war_kata/katas"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    paths = (ROOT / entry[3:] for entry in listed.split("\0") if entry)
    edited = (path for path in paths if path.exists() and not (WRITTEN / _digest(path)).exists())
    return "\n".join(str(path.relative_to(ROOT)) for path in edited)


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _stored(cell: dict[str, Any]) -> list[dict[str, Any]] | None:
    if "course_map()" in cell["source"]:  # it would be out of date after any kata, new or passed
        return None
    if "nbval-skip" in cell["metadata"].get("tags", ()):
        return None
    outputs: list[dict[str, Any]] = cell["outputs"]
    for output in outputs:
        output.get("data", {}).pop(WIDGET_VIEW, None)
    return outputs


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    sys.exit(main())
