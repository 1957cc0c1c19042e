"""The notebook that pupils are given for a teacher's own katas."""

import re
from pathlib import Path

from war_kata.course.assignment import WORKED, AssignedKata, Assignment
from war_kata.course.literals import literal
from war_kata.workspace.assignments import SET_UP, set_up_cell
from war_kata.workspace.cells import cell_source
from war_kata.workspace.disk import unused_path, write_together
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.notebooks import KERNELS, Cell, Notebook, as_text, new_cell

_HOW = (
    "Keep this notebook in your course's `lessons` folder. In each kata's cell, replace the line "
    "`raise NotImplementedError` with your own code, and press **Shift+Enter** to check it."
)
_TEST = (
    "**This is a test.** There are no hints, and only the worked examples are checked here. "
    "Your answers may be marked on others too, so read each task closely."
)
_HAND_IN = "## Hand it in\n\nPress **Save my work**, and hand in the zip that it downloads."


def handout(assignment: Assignment) -> Notebook:
    """Return the notebook. It has no line of the teacher's code."""
    title, _, about = _as_text(assignment.about or assignment.stem).partition("\n")
    opening = [f"# {title.rstrip('.')}", about.strip(), _TEST * assignment.is_test, _HOW]
    if assignment.given:
        constants = [f"{name} = {literal(value)}" for name, value in assignment.given.items()]
        opening += ["Your code can use these, without defining them:", _listing(constants)]
    fixed = {"jupyter": {"source_hidden": True}, "editable": False, "deletable": False}
    cells = [
        _cell("markdown", "opening", "\n\n".join(filter(None, opening))),
        _cell("code", SET_UP, set_up_cell(assignment)) | {"metadata": fixed},
    ]
    for number, kata in enumerate(assignment.katas, 1):
        cells.append(_cell("markdown", f"task-{number}", _task(number, kata)))
        is_id = kata.name.isascii() and len(kata.name) < 60  # as the notebook format demands
        source = cell_source(kata, kata.question.starter)
        cells.append(_cell("code", f"kata-{kata.name if is_id else number}", source))
    cells += [_cell("markdown", "hand-in", _HAND_IN), _cell("code", "save", "save_or_load()")]
    metadata = {"kernelspec": KERNELS["computer"], "language_info": {"name": "python"}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def write_handout(assignment: Assignment, folder: Path) -> tuple[Path, Path | None]:
    """Return the notebook's path, and that of the copy of any other that it has replaced."""
    path, copy = folder / assignment.lesson.notebook, None
    data, files = as_text(handout(assignment)).encode(errors="replace"), {}
    try:
        if folder.exists() and not folder.is_dir():
            raise WorkspaceError(f"{folder} is a file. Name a folder, which need not exist yet.")
        if path.exists() and (before := path.read_bytes()) != data:
            files[copy := unused_path(folder / "replaced", path.name)] = before
        write_together(files)
        write_together({path: data})
    except OSError as error:
        raise WorkspaceError(f"I cannot write to {path}: {error.strerror}.") from error
    return path, copy


def _as_text(words: str) -> str:
    """Keep Markdown from taking `2 * 3 * 4` for italics, `<b>` for a tag or `$5` for maths."""
    marks = {"$": r"\\$", "<": "&lt;", "&": "&amp;"}
    found = r"`[^`\n]+`|[$<&*_\[\\`]"
    return re.sub(found, lambda m: m[0] if len(m[0]) > 1 else marks.get(m[0], f"\\{m[0]}"), words)


def _task(number: int, kata: AssignedKata) -> str:
    worked = [
        f"{kata.name}({', '.join(map(literal, args))})  # gives {literal(result)}"
        for args, result in kata.question.examples[:WORKED]
    ]
    return f"## {number}. `{kata.name}`\n\n{_listing(worked)}"


def _listing(lines: list[str]) -> str:
    """A literal has no line break, so none of these lines can end the fence."""
    return "\n".join(["```python", *lines, "```"])


def _cell(kind: str, cell_id: str, source: str) -> Cell:
    unrun: Cell = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return new_cell(kind, source) | unrun | {"id": cell_id}
