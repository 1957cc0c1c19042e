"""Marking hand-ins with the installed checks, several at a time."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from war_kata.classroom.hand_ins import HandIn
from war_kata.classroom.latest_work import Answer, LatestWork, latest_work
from war_kata.classroom.names import spellings
from war_kata.classroom.standing import Standing
from war_kata.coach.check.cell_lines import in_cell
from war_kata.coach.check.checker import _PARSING, check_kata, explained
from war_kata.coach.explain import failures
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.kata import Kata
from war_kata.course.syllabus import lesson_of
from war_kata.rules.source import KataFiles
from war_kata.workspace.blocks import syntax_error
from war_kata.workspace.notes import name_in
from war_kata.workspace.zip_format import BadWork

AHEAD = 4  # hand-ins for each worker, so that memory is flat even behind a slow one
CELL = "the cell"
MISSING = "missing-file"
MOST_MISSING = 3  # files or lessons, in a note


@dataclass(frozen=True)
class Marks:
    """One student's verdicts and the work that they are on, or else why there are none."""

    student: str
    verdicts: list[Verdict] = field(default_factory=list)
    problem: str = ""
    work: LatestWork = field(default_factory=LatestWork)
    code: dict[str, str] = field(default_factory=dict)  # by kata: what was marked
    standings: list[Standing] = field(default_factory=list)  # one for each verdict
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
    def has_record(self) -> bool:
        """Whether a record of tries came with the work, and could be read."""
        return self.work.record is not None

    @property
    def notes(self) -> str:
        """What was used, and what went wrong other than wrong answers."""
        if self.problem:
            return " ".join([self.problem, *self.whose])
        notes = dict.fromkeys(
            f"{self._subject(v, known.of_file)} {known.note}."
            for v in self.verdicts
            if (known := GENERAL.get(v.mistake)) and known.note and v.mistake != MISSING
        )
        again = ["There is no total, so mark this again."] * (self.mark is None)
        used = [self.work.used] * bool(self.work.used)
        return " ".join([*self.whose, *used, *notes, *self._missing(), *self._record(), *again])

    def _missing(self) -> list[str]:
        """A pupil who hands in notebooks thinks in lessons, and has never seen a kata file."""
        pairs = zip(self.standings, self.verdicts, strict=True)
        katas = [one.kata for one, verdict in pairs if verdict.mistake == MISSING]
        if any(version.cells and not version.is_spare for version in self.work.versions):
            absent = dict.fromkeys(_part(kata, katas) for kata in katas)
            many = f"{len(katas)} katas" * (len(absent) > MOST_MISSING)
            return [f"Nothing was handed in for {many or ', '.join(absent)}."] * bool(absent)
        files = dict.fromkeys(kata.file for kata in katas)
        if files and any(version.details.get("format") == 1 for version in self.work.versions):
            return [
                "The zip is from an earlier, shorter course, "
                f"and has no file for {len(katas)} of these katas."
            ]
        if len(files) > MOST_MISSING:
            return [f"{len(files)} kata files are missing."]
        return [f"{file} {GENERAL[MISSING].note}." for file in files]

    def _record(self) -> list[str]:
        unsaved = [f"{one.kata.name} ({one.tried})" for one in self.standings if one.is_unsaved]
        seen = [one.kata.name for one in self.standings if one.saw_solution_first]
        facts = {"Tried, with no answer saved": unsaved, "Saw the solution before passing": seen}
        return [f"{heading}: {', '.join(katas)}." for heading, katas in facts.items() if katas]

    def _subject(self, verdict: Verdict, is_of_file: bool) -> str:
        answer = self.work.answers.get(verdict.kata)
        if is_of_file and answer and answer.version.cells:
            return f"The cell for {verdict.kata}"
        return verdict.file if is_of_file else verdict.kata


def _part(kata: Kata, missing: Sequence[Kata]) -> str:
    """Name a kata's lesson if all of that is missing, and else just the kata."""
    is_whole = kata.is_of_the_course and all(one in missing for one in lesson_of(kata).katas)
    return f"lesson {lesson_of(kata).number}" if is_whole else kata.name


@contextmanager
def marking(
    hand_ins: Sequence[HandIn], katas: Sequence[Kata], seed: int, workers: int
) -> Iterator[Iterator[Marks]]:
    """Give the marks in order. Meanwhile we work in a scratch folder, as students' code will."""
    stop, everyone = Event(), {spelling for one in hand_ins for spelling in _names(one)}
    with (
        TemporaryDirectory(prefix="war-kata-", ignore_cleanup_errors=True) as scratch,
        chdir(scratch),
        ThreadPoolExecutor(workers) as pool,  # threads suffice: each check is a process
    ):
        mark = partial(_mark, Path(scratch, "katas"), katas, seed, stop, everyone)

        def in_order() -> Iterator[Marks]:
            begun = deque[Future[Marks]]()
            for hand_in in hand_ins:
                begun.append(pool.submit(mark, hand_in))
                if len(begun) > AHEAD * workers:
                    yield begun.popleft().result()
            while begun:
                yield begun.popleft().result()

        try:
            yield in_order()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _mark(
    folder: Path, katas: Sequence[Kata], seed: int, stop: Event, everyone: set[str], hand_in: HandIn
) -> Marks:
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
    standings = [Standing.of(*pair, work.record) for pair in zip(katas, verdicts, strict=False)]
    whose = [*hand_in.notes, *_saved_as_another(work, _names(hand_in), everyone)]
    return replace(marks, verdicts=verdicts, work=work, code=code, standings=standings, whose=whose)


def _names(hand_in: HandIn) -> set[str]:
    return {spelling for claim in hand_in.claims for spelling in spellings(claim)}


def _saved_as_another(work: LatestWork, own: set[str], everyone: set[str]) -> Iterator[str]:
    """Pupils pair up and share computers, so this is only a fact, and changes no mark."""
    for version in (version for version in work.versions if version.is_plain):
        spelt = spellings(name := name_in(version.details) or "")
        if spelt & everyone and not spelt & own:
            yield f"{version.source} was saved under the name {name}."


def _check(kata: Kata, answer: Answer | None, folder: Path, seed: int) -> Verdict:
    if answer is None:
        headline = f"{kata.file} was not handed in."
        return Verdict(kata.name, kata.file, "not_started", headline, mistake=MISSING)
    files = KataFiles(folder, answer.files)
    try:
        verdict = explained(check_kata(kata, files, seed), files, seed)
        body = answer.version.cells.get(kata.name)
        return _of_a_cell(kata, verdict, files, body) if body else verdict
    except Exception as error:  # whatever one student's code does, the rest must be marked
        headline = f"The check of {kata.name} broke down: {error!r}"
        return Verdict(kata.name, kata.file, "failed", headline, mistake="crash")


def _of_a_cell(kata: Kata, verdict: Verdict, files: KataFiles, body: str) -> Verdict:
    """The pupil has never seen the file that was made of their cell, and nothing waits on it."""
    with _PARSING:
        if verdict.mistake == "syntax-error" and (found := syntax_error(f"\n{body}", CELL)):
            verdict = failures.unreadable_line(kata, *found, "")
        verdict = in_cell(verdict, files, body, CELL)
    advice = verdict.advice.replace(failures.WAITING.format(file=kata.file), "")
    return replace(verdict, advice=advice.strip())
