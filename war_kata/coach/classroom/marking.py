"""Marking hand-ins with the installed checks, several at a time."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from threading import Event, get_ident

from war_kata.coach.carrying.archive import BadWork
from war_kata.coach.checking import check_kata
from war_kata.coach.classroom.hand_ins import HandIn
from war_kata.coach.exam.errors import ACCIDENTS
from war_kata.coach.verdict import Verdict
from war_kata.course.kata import Kata

# Failures that a teacher should hear of, since the mark may not reflect the student's thinking.
_MISHAPS = {name: what for name, (what, _) in ACCIDENTS.items()} | {
    "endless": "hung, and was stopped",
    "endless-printing": "hung while printing, and was stopped",
    "memory": "used too much memory",
    "input": "asked for input()",
    "sleep": "called sleep()",
    "crash": "crashed",
    "syntax-error": "has a syntax error",
    "error-in-file": "has an error outside its functions",
    "renamed-function": "is missing, or has another name",
    "unreadable-file": "is unreadable",
    "missing-file": "is missing",
}
_OF_A_FILE = ("syntax-error", "error-in-file", "unreadable-file", "missing-file")


@dataclass(frozen=True)
class Marks:
    """One student's verdicts, or else why there are none."""

    student: str
    verdicts: list[Verdict] = field(default_factory=list)
    problem: str = ""

    @property
    def total(self) -> int:
        """How many katas pass."""
        return sum(verdict.status == "passed" for verdict in self.verdicts)

    @property
    def notes(self) -> str:
        """What went wrong, other than wrong answers."""
        if self.problem:
            return f"Unreadable, so not marked. {self.problem}"
        notes = (
            f"{v.file if v.mistake in _OF_A_FILE else v.kata} {_MISHAPS[v.mistake]}."
            for v in self.verdicts
            if v.mistake in _MISHAPS
        )
        return " ".join(dict.fromkeys(notes))


def usable_cores() -> int:
    """Return how many checks can run at once without slowing one another towards a time limit."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def marking(
    hand_ins: Sequence[HandIn], katas: Sequence[Kata], seed: int, workers: int
) -> Iterator[Iterator[Marks]]:
    """Give the marks in order. Meanwhile we work in a scratch folder, as students' code will."""
    stop = Event()
    with (
        TemporaryDirectory(prefix="war-kata-", ignore_cleanup_errors=True) as scratch,
        chdir(scratch),
        ThreadPoolExecutor(workers) as pool,  # threads suffice: each check is a process
    ):
        try:
            yield pool.map(partial(_mark, Path(scratch), katas, seed, stop), hand_ins)
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _mark(scratch: Path, katas: Sequence[Kata], seed: int, stop: Event, hand_in: HandIn) -> Marks:
    # The coach remembers a verdict for each folder. One folder per thread keeps that small, and
    # `check_kata` never answers from it.
    folder = scratch / str(get_ident()) / "katas"
    try:
        files = hand_in.files()
        folder.mkdir(parents=True)  # this fails if anything is left of the last student's
        for name, data in files.items():
            (folder / name).write_bytes(data)
        wanted = (kata for kata in katas if not stop.is_set())
        return Marks(hand_in.student, [_check(kata, folder, files, seed) for kata in wanted])
    except BadWork as error:
        return Marks(hand_in.student, problem=str(error))
    except (OSError, ValueError) as error:
        return Marks(hand_in.student, problem=f"It could not be copied: {error}")
    finally:
        rmtree(folder.parent, ignore_errors=True)


def _check(kata: Kata, folder: Path, files: dict[str, bytes], seed: int) -> Verdict:
    if kata.file not in files:
        headline = f"{kata.file} was not handed in."
        return Verdict(kata.name, kata.file, "not_started", headline, mistake="missing-file")
    try:
        return check_kata(kata, folder, seed)
    except Exception as error:  # whatever one student's code does, the rest must be marked
        headline = f"The check of {kata.name} broke down: {error!r}"
        return Verdict(kata.name, kata.file, "failed", headline, mistake="crash")
