"""Bringing an open lesson to life, and keeping it true. JupyterLab's extension calls `answer`.

The notebook may be a hand-in, so its text is only ever compared. What runs is the installed
lesson's text, and the checks of the workspace's own kata files.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from war_kata.coach.check.checker import check_katas
from war_kata.coach.check.progress import Progress, keep_passes
from war_kata.coach.notebook import kata_card, markup, own_tables
from war_kata.coach.notebook.assignment import offer_names
from war_kata.coach.notebook.kata_cell import KataCell
from war_kata.coach.notebook.page import page, send
from war_kata.course.kata import Kata, Lesson
from war_kata.course.syllabus import ANY_KATA, KATAS, LESSONS
from war_kata.rules.source import KataFiles
from war_kata.system.browser import tell_page
from war_kata.workspace import cells, ownership, renewing
from war_kata.workspace.assignments import SET_UP, assignment_in
from war_kata.workspace.cells import Changed
from war_kata.workspace.location import Workspace, WorkspaceError, find_workspace
from war_kata.workspace.notebooks import STANDING_IN, Cell, source_of

# What a cell calls, if its output needs a kernel; and if it depends on which katas pass.
_WIDGETS = re.compile(
    r"^(begin_lesson|card_duel|line_up|lucky_generals|play_program|predict|save_or_load|Table"
    r"|watch_\w+)\(",
    re.MULTILINE,
)
_PROGRESS = re.compile(r"^(cheat_board|course_map|house_table|my_table)\(", re.MULTILINE)

Step = dict[str, Any]  # see `Step` in extension/coach.ts


@dataclass
class _Shown:
    """What the page was last brought up to date with."""

    files: KataFiles | None = None
    progress: object = None
    cards: dict[str, Any] = field(default_factory=dict)  # by cell: what will draw its card


_shown = _Shown()


def answer(request: str) -> None:
    """Do what any button was waiting for, and tell the page which cells to change and to run."""
    shell: Any = get_ipython()
    asked = json.loads(request)
    path = Path(asked["path"])
    assignment, folder = None, Path(shell.starting_dir).resolve()
    with suppress(WorkspaceError):  # to run its set-up cell says what is wrong
        assignment = assignment_in(asked["cells"])
    lesson = assignment.lesson if assignment else _lesson_in(path.name, asked["cells"])
    workspace = _own_workspace(path, folder, may_be_on_top=bool(assignment)) if lesson else None
    if lesson is None or workspace is None:
        page.lesson = None
        page.do_what_waits()
        send({"isForeign": lesson is not None})
        return
    is_fresh = asked["isFresh"] or page.lesson is not lesson
    if page.lesson is None:
        shell.extension_manager.load_extension("war_kata")
    if assignment and is_fresh:
        offer_names(assignment)
    page.lesson, page.cells = lesson, {cell["id"]: cell for cell in asked["cells"]}
    inside, up = ("", "../") if folder == workspace.root.resolve() else ("lessons/", "")
    page.unsaved = {inside + n: json.dumps(nb).encode() for n, nb in asked["unsaved"].items()}
    page.name, path = up + path.name, workspace.root / inside / path.name
    on_disk = renewing.read_notebook(path)
    page.do_what_waits()
    is_renewable = not assignment and page.name == lesson.notebook
    if is_fresh and is_renewable and page.name not in asked["unsaved"]:
        with suppress(WorkspaceError):  # the lesson that it has will do
            renewing.renew(workspace, lesson)
    if renewing.read_notebook(path) != on_disk:
        send({"askAgain": True})
    else:
        send({"steps": _steps(workspace, lesson, is_fresh=is_fresh)})


def show_card(cell_id: str) -> None:
    """Draw what `answer` has prepared for a kata's cell."""
    _shown.cards.pop(cell_id, lambda: None)()


def _lesson_in(name: str, on_page: list[Cell]) -> Lesson | None:
    """Know a lesson by its name, or else by its katas' cells."""
    ids = {cell["id"] for cell in on_page}
    by_cells = (one for one in LESSONS if any(f"kata-{kata.name}" in ids for kata in one.katas))
    return next((one for one in LESSONS if one.notebook == name), next(by_cells, None))


def _own_workspace(path: Path, folder: Path, *, may_be_on_top: bool) -> Workspace | None:
    """`path` is from the server's root. `folder` is the notebook's, in which its kernel starts."""
    try:
        workspace = find_workspace()
    except WorkspaceError:
        return None
    depths = {workspace.lessons.resolve(): 2}
    depths |= {workspace.root.resolve(): 1} if may_be_on_top else {}
    is_own = len(path.parts) == depths.get(folder) or ownership.is_own(workspace)
    return workspace if is_own and folder in depths else None


def _steps(workspace: Workspace, lesson: Lesson, *, is_fresh: bool) -> list[Step]:
    given = {"save_or_load()"}
    if is_installed := lesson in LESSONS:
        given = {source_of(cell) for cell in renewing.installed(workspace, lesson)["cells"]}
    code = [cell for cell in page.cells.values() if cell["cell_type"] == "code"]
    files, progress = workspace.read_katas(), _shown.progress
    has_moved, _shown.files = files != _shown.files, files
    if is_installed and (has_moved or is_fresh):
        progress = _progress(workspace, files)
    has_progressed, _shown.progress = progress != _shown.progress, progress
    own_cells = _kata_cells(code)
    is_copy = page.name != lesson.notebook and (workspace.lessons / lesson.notebook).exists()

    steps: list[Step] = []
    for cell in code:
        source, step = source_of(cell), Step()
        kata = own_cells.get(cell["id"])
        if kata and is_copy and cell["id"] not in kata_card.pressed:
            step = {"clear": True} if is_fresh else {}  # a copy keeps the code that it was made for
        elif kata:
            step = _kata_step(workspace, kata, cell, is_fresh=is_fresh, has_moved=has_moved)
        elif cell["id"] == SET_UP and not is_installed:
            step = {"run": "save_or_load()"} if is_fresh else {}
        elif source in given and _PROGRESS.search(source):
            is_due = is_fresh or (has_progressed and not own_tables.is_in_play(cell["id"]))
            step = {"run": source} if is_due else {}
        elif source in given and _WIDGETS.search(source):
            step = {"run": source} if is_fresh else {}
        elif is_fresh or has_progressed:
            step = {"clear": True} if _has_old_stand_in(cell["printed"], files) else {}
        steps += [step | {"id": cell["id"]}] * bool(step)
    return steps


def _progress(workspace: Workspace, files: KataFiles) -> object:
    """Sum up all that a map, a board or a table shows."""
    progress = keep_passes(workspace)
    tell_page(next=f"lessons/{progress.lesson.notebook}", passed=len(progress.named("passed")))
    return [(verdict.status, verdict.cheats) for verdict in check_katas(KATAS.values(), files)]


def _has_old_stand_in(printed: str, files: KataFiles) -> bool:
    names = re.findall(rf"Your (\w+) {STANDING_IN}", printed)
    return bool(names) and not set(names).isdisjoint(Progress.of(files).named("passed"))


def _kata_cells(code: list[Cell]) -> dict[str, Kata]:
    """Find each kata's own cell, by id. Any further copy is the learner's to keep as they like."""
    ids: dict[str, str] = {}
    for cell in code:
        found = cells.read_cell(source_of(cell))
        if found and (found[0].name not in ids or cell["id"] == f"kata-{found[0].name}"):
            ids[found[0].name] = cell["id"]
    for cell in code:  # which may have lost its first line
        name = cell["id"].removeprefix("kata-")
        if name != cell["id"] and name in ANY_KATA and cell["id"] not in ids.values():
            ids.setdefault(name, cell["id"])
    found_ids = {cell_id: ANY_KATA[name] for name, cell_id in ids.items()}
    return found_ids | {cell_id: cell.kata for cell_id, cell in kata_card.pressed.items()}


def _kata_step(
    workspace: Workspace, kata: Kata, on_page: Cell, *, is_fresh: bool, has_moved: bool
) -> Step:
    cell_id, source, was_typed = on_page["id"], source_of(on_page), renewing.was_typed(on_page)
    card = {"run": f"__import__({__name__!r}, fromlist=['show_card']).show_card({cell_id!r})"}
    found, cell = cells.read_cell(source), kata_card.pressed.pop(cell_id, None)
    if found and found[0] is not kata:
        return {}
    if found is None and not (is_fresh or page.running == cell_id):  # they may be half way through
        return {}
    body = found[1] if found else re.sub(r"(?m)^[ \t]*%%?kata\b.*\n?", "", source)
    try:
        if cell is None and (
            is_fresh or not found or _is_stale(workspace, kata, cell_id, has_moved=has_moved)
        ):
            cell = KataCell(workspace, kata, body)
            if not found:
                words = f"This cell had lost its line `%%kata {kata.name}`, so I put that back."
                cell.notes.append((words, ""))
            cell.review(was_typed=was_typed and bool(body.strip()))
        changed = cells.compare(workspace, kata, cell.body if cell else body, was_typed=True)
    except WorkspaceError as error:
        _shown.cards[cell_id] = partial(markup.problem, str(error))
        return card if is_fresh or has_moved else {}
    step: Step = {"isInStep": True} if changed is Changed.NEITHER and (was_typed or cell) else {}
    if cell and (cell.body != body or not found):
        step["source"] = cells.cell_source(kata, cell.body)
    if cell:
        _shown.cards[cell_id] = partial(kata_card.show_card, cell)
    return step | card if cell else step


def _is_stale(workspace: Workspace, kata: Kata, cell_id: str, *, has_moved: bool) -> bool:
    """Say whether a cell's card has stopped being true. One that has not keeps its open hints."""
    card = kata_card.latest.get(kata.name)
    if card is None or card.cell_id != cell_id:
        return has_moved
    if card.is_outdated:
        return True
    verdict = card.cell.verdict
    if not has_moved or verdict is None:
        return False
    if cells.compare(workspace, kata, card.cell.body, was_typed=True) is not Changed.NEITHER:
        return False
    [now] = check_katas([kata], workspace.read_katas())
    return now.headline != verdict.headline
