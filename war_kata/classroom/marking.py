"""Marking hand-ins with the installed checks, several at a time."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from war_kata.classroom.hand_ins import HandIn
from war_kata.classroom.latest_work import Answer, LatestWork, latest_work
from war_kata.coach.check.checker import _PARSING, check_kata, explained
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.kata import Kata
from war_kata.rules.source import KataFiles
from war_kata.workspace.zip_format import BadWork

AHEAD = 4  # hand-ins for each worker, so that memory is flat even behind a slow one
MOST_MISSING = 3  # files, in a note


@dataclass(frozen=True)
class Marks:
    """One student's verdicts and the work that they are on, or else why there are none."""

    student: str
    verdicts: list[Verdict] = field(default_factory=list)
    problem: str = ""
    work: LatestWork = field(default_factory=LatestWork)
    code: dict[str, str] = field(default_factory=dict)  # by kata: what was marked
    whose: Sequence[str] = ()  # notes for the teacher, which may name other pupils
    row: int | None = None  # in the roster's sheet

    @property
    def total(self) -> int:
        """How many katas pass."""
        return sum(verdict.status == "passed" for verdict in self.verdicts)

    @property
    def mark(self) -> int | None:
        """The total, unless there was nothing to mark, or one of the katas was not checked."""
        is_whole = all(verdict.status != "not_checked" for verdict in self.verdicts)
        return self.total if is_whole and not self.problem else None

    @property
    def notes(self) -> str:
        """What was used, and what went wrong other than wrong answers."""
        if self.problem:
            return " ".join([self.problem, *self.whose])
        missing = {v.file for v in self.verdicts if v.mistake == "missing-file"}
        is_many = len(missing) > MOST_MISSING
        notes = (
            f"{self._subject(v, known.of_file)} {known.note}."
            for v in self.verdicts
            if (known := GENERAL.get(v.mistake)) and known.note
            if not (is_many and v.mistake == "missing-file")
        )
        many = [f"{len(missing)} kata files are missing."] * is_many
        again = ["There is no total, so mark this again."] * (self.mark is None)
        used = [self.work.used] * bool(self.work.used)
        return " ".join([*self.whose, *used, *dict.fromkeys(notes), *many, *again])

    def _subject(self, verdict: Verdict, is_of_file: bool) -> str:
        answer = self.work.answers.get(verdict.kata)
        if is_of_file and answer and answer.version.cells:
            return f"The cell for {verdict.kata}"
        return verdict.file if is_of_file else verdict.kata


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

        def in_order() -> Iterator[Marks]:
            begun = deque[Future[Marks]]()
            for hand_in in hand_ins:
                begun.append(pool.submit(_mark, Path(scratch, "katas"), katas, seed, stop, hand_in))
                if len(begun) > AHEAD * workers:
                    yield begun.popleft().result()
            while begun:
                yield begun.popleft().result()

        try:
            yield in_order()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _mark(folder: Path, katas: Sequence[Kata], seed: int, stop: Event, hand_in: HandIn) -> Marks:
    marks = Marks(hand_in.student, whose=hand_in.notes, row=hand_in.row)
    if not hand_in.entries:
        return replace(marks, problem="No hand-in.")
    try:
        with _PARSING:
            work = latest_work(hand_in.entries, katas)
            code = {name: answer.code for name, answer in work.answers.items()}
    except Exception as error:  # whatever one student hands in, the rest must be marked
        why = error if isinstance(error, BadWork) else BadWork(f"It broke the reader: {error!r}")
        return replace(marks, problem=f"Unreadable, so not marked. {why}")
    wanted = (kata for kata in katas if not stop.is_set())
    verdicts = [_check(kata, work.answers.get(kata.name), folder, seed) for kata in wanted]
    return replace(marks, verdicts=verdicts, work=work, code=code)


def _check(kata: Kata, answer: Answer | None, folder: Path, seed: int) -> Verdict:
    if answer is None:
        headline = f"{kata.file} was not handed in."
        return Verdict(kata.name, kata.file, "not_started", headline, mistake="missing-file")
    files = KataFiles(folder, answer.files)
    try:
        return explained(check_kata(kata, files, seed), files, seed)
    except Exception as error:  # whatever one student's code does, the rest must be marked
        headline = f"The check of {kata.name} broke down: {error!r}"
        return Verdict(kata.name, kata.file, "failed", headline, mistake="crash")
