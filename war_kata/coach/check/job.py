"""A job on a learner's code, and doing it in this process. A fresh process does it here too."""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from war_kata.coach.check.assigned_examiner import AssignedExaminer
from war_kata.coach.check.examiner import Examiner
from war_kata.coach.check.meter import Halted, Meter
from war_kata.coach.check.program_examiner import ProgramExaminer
from war_kata.coach.check.tests_examiner import TestsExaminer
from war_kata.course.assignment import Assignment
from war_kata.course.syllabus import ANY_KATA
from war_kata.rules import martys_rules
from war_kata.rules.source import KataFiles, Line
from war_kata.system.patching import Change, patched

SEED = 0  # of the random cases; fixed, so that every way of checking says the same


class Job(NamedTuple):
    """A call to the `Examiner` method named `task`."""

    task: Literal["check", "explain", "steps", "try_out", "play", "read"]
    kata: str
    files: KataFiles
    args: tuple[object, ...] = ()
    seed: int = SEED
    assignment: Assignment | None = None  # that the kata is from. `run_job` fills this in
    reader: Callable[..., Any] | None = None  # takes an examiner's place, for a teacher's file


@dataclass
class Outcome:
    """What a job returned, or else the accident that ended it and the case that it was on."""

    result: Any = None
    accident: str = ""
    case: int | None = None  # None while the file is being run, and -1 if it is not known
    lines: list[Line] = field(default_factory=list)
    printed: str = ""


def do_job(job: Job, begin: Callable[[int], None] = lambda _case: None) -> Outcome:
    """Do a job, telling `begin` of each case. Only one thread may be in here at a time."""
    outcome = Outcome()

    def note(case: int) -> None:
        outcome.case = case
        begin(case)

    examiner = job.reader(job.files, note) if job.reader else _examiner(job, note)
    try:
        with _surroundings(examiner.meter):
            outcome.result = getattr(examiner, job.task)(*job.args)
    except Halted as halt:
        outcome.accident, outcome.lines, outcome.printed = halt.args
    return outcome


def _examiner(job: Job, begin: Callable[[int], None]) -> Examiner | ProgramExaminer:
    if job.assignment:
        job.assignment.enrol()
    kata = ANY_KATA[job.kata]
    kind = ProgramExaminer if kata.program else TestsExaminer if kata.tests else Examiner
    return (AssignedExaminer if job.assignment else kind)(kata, job.files, job.seed, begin)


@contextmanager
def _surroundings(meter: Meter) -> Iterator[None]:
    """Give every job the same start, with nothing to wait for, and put it all back afterwards."""
    changes: list[Change] = [
        (vars(builtins), "input", lambda *_: meter.forbid("input")),
        (vars(time), "sleep", lambda *_: meter.forbid("sleep")),
        (vars(builtins), "exit", sys.exit),
        (vars(builtins), "quit", sys.exit),
        (vars(sys), "stdin", io.StringIO()),
        (os.environ, martys_rules.VARIABLE, ""),
    ]
    state = random.getstate()
    random.seed(0)
    try:
        with patched(changes):
            yield
    finally:
        random.setstate(state)
