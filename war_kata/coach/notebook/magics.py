"""Setting a kernel up for the lessons, and the magics that change a kata."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from war_kata.coach.check.checker import check_kata, explained
from war_kata.coach.check.runner import supervisors
from war_kata.coach.notebook import cell_errors, earlier_cells, kata_card, markup, toolbox
from war_kata.coach.notebook.assignment import answer_to, begin_assignment
from war_kata.coach.notebook.current_katas import current
from war_kata.coach.notebook.kata_cell import KataCell
from war_kata.coach.notebook.my_work import warn_on_binder
from war_kata.coach.notebook.page import page
from war_kata.coach.notebook.practice_cell import practise
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA, UnknownKata
from war_kata.rules.catalogue import kata_files
from war_kata.system.browser import IN_BROWSER
from war_kata.workspace import cells, ownership, saving
from war_kata.workspace.assignments import find_any_kata
from war_kata.workspace.location import Workspace, WorkspaceError, find_workspace

_CHECKED = ("%%kata", "%%practice")


def install(shell: Any) -> None:
    """Register the magics, and offer every name that a lesson uses."""
    if not IN_BROWSER:
        supervisors.warm_up()
    register = shell.register_magic_function
    register(partial(_kata, shell), "cell", "kata")
    register(practise, "cell", "practice")
    register(partial(cell_errors.explain, shell), "cell", "explain")
    register(partial(_change, shell, saving.undo), "line", "undo_kata")
    register(partial(_change, shell, saving.reset), "line", "reset_kata")
    register(warn_on_binder, "line", "warn_on_binder")
    shell.input_transformers_cleanup[:] = [
        *(step for step in shell.input_transformers_cleanup if step is not _tidy_kata_cell),
        _tidy_kata_cell,
    ]
    shell.events.register("pre_run_cell", current.begin_cell)
    shell.events.register("pre_run_cell", page.begin_cell)
    shell.events.register("pre_run_cell", earlier_cells.begin_cell)
    shell.events.register("post_run_cell", cell_errors.look_for_lost_magic)
    shell.set_custom_exc((Exception,), cell_errors.on_error)
    for name in (*toolbox.__all__, *kata_files()):
        shell.user_ns.setdefault(name, getattr(toolbox, name))
    shell.user_ns["begin_assignment"] = begin_assignment


def _tidy_kata_cell(lines: list[str]) -> list[str]:
    """IPython refuses a cell magic with no body, and misses one that is not on the first line."""
    at = next((n for n, line in enumerate(lines) if line.startswith(_CHECKED)), None)
    if at is not None and not re.search(r'^%%|"""', "".join(lines[:at])):
        return [lines[at].rstrip("\n") + "\n", *lines[:at], *lines[at + 1 :], "\n"]
    return lines


def _kata(shell: Any, line: str, body: str) -> None:
    """Save the function in this cell as the kata that is named, and check it."""

    def run(workspace: Workspace, kata: Kata) -> None:
        if isinstance(kata, AssignedKata):
            shell.user_ns[kata.name] = answer_to(kata)
        elif not kata.program:
            shell.user_ns[kata.name] = getattr(toolbox, kata.name)
        ownership.claim(workspace)
        cell = KataCell(workspace, kata, typed := body.replace("\r\n", "\n"))
        (cell.run_as_a_second_cell if page.is_second_cell(kata) else cell.run)()
        if cell.body != typed:
            shell.set_next_input(cells.cell_source(kata, cell.body), replace=True)
        kata_card.show_card(cell)

    defined = (name for name in re.findall(r"(?m)^(?:def|class) +(\w+)", body) if name in ANY_KATA)
    _with_kata(line.strip() or next(defined, ""), run)


def _change(shell: Any, change: Callable[[Workspace, Kata], None], line: str) -> None:
    """Undo or reset the kata that is named. The line then turns into a comment, for Run All."""

    def run(workspace: Workspace, kata: Kata) -> None:
        change(workspace, kata)
        done = re.sub(r"(?m)^(?=%(undo|reset)_kata\b)", "# Done: ", page.source)
        shell.set_next_input(done, replace=True)
        if card := kata_card.latest.get(kata.name):
            card.retire()
        version = saving.current_version(workspace, kata)
        words = f"{kata.file} now has this. The kata's own cell will catch up with it."
        markup.publish(markup.prose(words) + markup.listing(version), f"{words}\n{version}")
        verdict = explained(check_kata(kata, files := workspace.read_katas()), files)
        markup.publish(markup.verdict_html(verdict), verdict.message)

    _with_kata(line, run)


def _with_kata(line: str, run: Callable[[Workspace, Kata], None]) -> None:
    try:
        run(workspace := find_workspace(), find_any_kata(workspace, line.split("#")[0].strip()))
    except (UnknownKata, WorkspaceError) as error:
        markup.problem(str(error))
