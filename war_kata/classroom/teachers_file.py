"""Reading a teacher's own katas. The file is run as a check is: in a fresh process, with limits."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from war_kata.classroom.question_reader import Fault, QuestionReader, Reading
from war_kata.coach.check.job import Job, Outcome
from war_kata.coach.check.runner import SUPERVISOR
from war_kata.coach.explain.errors import error_text
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.course.assignment import AssignedKata, fault_in_stem
from war_kata.rules.source import KataFiles, UnreadableFile, read_source
from war_kata.system.screen import harmless
from war_kata.system.workers import WorkerLost, Workers
from war_kata.workspace.assignments import MOST_BYTES, as_data
from war_kata.workspace.blocks import syntax_error
from war_kata.workspace.location import WorkspaceError

SHIPPED = Path(__file__).with_name("questions")


class BadAssignment(WorkspaceError):
    """A teacher's file cannot be used. The text is one line, which says where and why."""

    def __init__(self, path: Path, fault: Fault) -> None:
        line, words = fault.args
        place = f"{path}, line {line}" if line else path
        super().__init__(harmless(f"{place}: {words}").replace("\n", " "))


def teachers_katas(path: Path) -> list[AssignedKata]:
    """Return a file's katas with all their examples, to be checked as any others are."""
    assignment = read_assignment(path).assignment
    assignment.enrol()
    return assignment.katas


def shipped_names() -> list[str]:
    """Name the files of questions that come with War Kata."""
    return sorted(path.name for path in SHIPPED.glob("unseen*.py"))


def read_assignment(path: Path) -> Reading:
    """Read a teacher's file, or else the shipped one of that name."""
    if not path.exists() and str(path) in shipped_names():
        path = SHIPPED / path
    try:
        files = _source(path)
        first, second = _run(files, seed=1), _run(files, seed=2)
        first.compare(second)
        if len(as_data(first.assignment)) > MOST_BYTES:
            raise Fault(0, f"Its examples and results come to over {MOST_BYTES // 1000} kB.")
    except Fault as fault:
        raise BadAssignment(path, fault) from fault
    return first._replace(assignment=replace(first.assignment, teachers_file=files))


def _source(path: Path) -> KataFiles:
    if not path.is_file():
        names = " and ".join(shipped_names())
        raise Fault(0, f"There is no such file. Those that come with War Kata are {names}.")
    if path.suffix.lower() != ".py":
        raise Fault(0, "Your katas must be in a Python file, whose name ends in .py.")
    if words := fault_in_stem(path.stem):
        raise Fault(0, f"{words} Rename it.")
    if path.stat().st_size > MOST_BYTES:
        raise Fault(0, f"It is over {MOST_BYTES // 1000} kB, which is far too big for katas.")
    try:
        source = read_source(path)
    except UnreadableFile as error:
        raise Fault(0, str(error)) from error
    if found := syntax_error(source, path.name):
        raise Fault(found[1].number, f"Python cannot read this line. {error_text(found[0])}")
    return KataFiles(path.absolute().parent, {path.name: path.read_bytes()})


def _run(files: KataFiles, seed: int) -> Reading:
    """Each run has a new Python, since the order of a set differs from one to the next."""
    job = Job("read", "", files, (seed,), reader=QuestionReader)
    try:
        with closing(Workers(SUPERVISOR)) as supervisor:
            outcome: Outcome = supervisor.ask((job, files.folder))
    except WorkerLost as error:
        raise Fault(0, str(error)) from error
    if outcome.accident:
        line = outcome.lines[-1].number if outcome.lines else outcome.case or 0
        raise Fault(line, f"This {GENERAL[outcome.accident].headline}.")
    if isinstance(outcome.result, Fault):
        raise outcome.result
    reading: Reading = outcome.result
    return reading
