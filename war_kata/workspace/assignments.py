"""An assignment inside its notebook. That may be a hand-in, so it is only ever read as data.

The set-up cell holds it, compressed, so that hints and results are not read by accident.
"""

import ast
import re
import textwrap
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any

from war_kata.course.assignment import Assignment, Question, fault_in_name, fault_in_stem
from war_kata.course.kata import Kata
from war_kata.course.literals import literal
from war_kata.course.syllabus import ANY_KATA, ASSIGNED, LESSONS, find_kata
from war_kata.workspace.location import Workspace, WorkspaceError
from war_kata.workspace.notebooks import Cell, Notebook, source_of
from war_kata.workspace.renewing import parsed, read_notebook

FORMAT = 1
MOST_BYTES = 500_000
SET_UP = "assignment"  # the id of the cell. `extension/lesson.ts` looks for this

_PACKED = re.compile(r'^begin_assignment\("""(.*?)"""\)', re.DOTALL | re.MULTILINE)
_DAMAGED = "This notebook's set-up cell is damaged. Ask your teacher for another copy."


def as_data(assignment: Assignment) -> bytes:
    """Return all that pupils are given."""
    kept = {name: getattr(assignment, name) for name in ("stem", "questions", "given", "is_test")}
    return literal({"format": FORMAT} | kept).encode()


def set_up_cell(assignment: Assignment) -> str:
    """Return the text of the cell that holds an assignment."""
    packed = textwrap.fill(b64encode(zlib.compress(as_data(assignment))).decode(), 96)
    words = "# Set-up. If no buttons show below, run this cell."
    return f'{words}\n%reload_ext war_kata\nbegin_assignment("""\n{packed}\n""")'


@lru_cache(maxsize=16)
def unpacked(packed: str) -> Assignment:
    """Return the assignment in the text that a set-up cell gives to `begin_assignment`."""
    try:
        data = zlib.decompressobj().decompress(b64decode(packed), MOST_BYTES)
        stored = ast.literal_eval(data.decode())
        if stored["format"] > FORMAT:
            raise WorkspaceError("This notebook was made by a newer War Kata. Upgrade first.")
        questions = [_question(*parts) for parts in stored["questions"]]
        if fault_in_stem(stored["stem"]) or any(name[0] == "_" for name in stored["given"]):
            raise ValueError
        return Assignment(stored["stem"], questions, dict(stored["given"]), stored["is_test"])
    except WorkspaceError:
        raise
    except Exception as error:  # each layer has errors of its own
        raise WorkspaceError(_DAMAGED) from error


def assignment_in(cells: Iterable[Cell]) -> Assignment | None:
    """Return the assignment that a notebook holds, if it holds one."""
    found = next(filter(None, (_PACKED.search(source_of(cell)) for cell in cells)), None)
    return unpacked(found[1]) if found else None


def katas_in(notebook: Notebook | None) -> list[Kata]:
    """Return the katas that a notebook assigns. If it is damaged, its set-up cell says so."""
    with suppress(WorkspaceError):
        if notebook and (assignment := assignment_in(notebook["cells"])):
            return list(assignment.katas)
    return []


def enrol_all(workspace: Workspace, pages: Iterable[bytes] = ()) -> None:
    """Learn the assignments in some pages and in a workspace. A known name keeps its meaning."""
    lessons = {lesson.notebook for lesson in LESSONS}
    paths = sorted([*workspace.root.glob("*.ipynb"), *workspace.lessons.glob("*.ipynb")])
    on_disk = (read_notebook(path) for path in paths if path.name not in lessons)
    for notebook in chain(map(parsed, pages), on_disk):
        for kata in katas_in(notebook):
            ASSIGNED.setdefault(kata.name, kata)


def find_any_kata(workspace: Workspace, name: str) -> Kata:
    """Return a kata of the course, or of an assignment whose set-up cell need not have run."""
    if name not in ANY_KATA:
        enrol_all(workspace)
    return find_kata(name)


def _question(name: str, starter: str, examples: Any, hints: Any) -> Question:
    """A starter is put into a kata file, so it must be a function that does nothing."""
    match ast.parse(starter).body:
        case [ast.FunctionDef(body=[ast.Expr(ast.Constant()), ast.Raise()]) as node]:
            calls = {ast.unparse(part) for part in ast.walk(node) if isinstance(part, ast.Call)}
            is_inert = calls <= {"set()"} and not node.decorator_list
            if is_inert and node.name == name and examples and not fault_in_name(name):
                cases = [(tuple(args), result) for args, result in examples]
                return Question(name, starter, cases, tuple(map(str, hints)))
    raise ValueError
