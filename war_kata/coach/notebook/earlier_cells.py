"""Supplying the names that a cell needs from the cells above it, which a new kernel has not run.

Only lines of the installed lesson are run, and only those that make a missing name.
"""

import ast
import builtins
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from IPython.utils.capture import capture_output

from war_kata.coach.notebook.page import page
from war_kata.course.syllabus import LESSONS
from war_kata.workspace.blocks import Block, split
from war_kata.workspace.location import WorkspaceError, find_workspace
from war_kata.workspace.notebooks import STANDING_IN, code_cells, source_of
from war_kata.workspace.renewing import installed, read_notebook


class Statement(NamedTuple):
    """A statement of an earlier cell."""

    block: Block
    is_the_lessons: bool  # whether the learner has left its cell as it was


def begin_cell(info: Any) -> None:
    """Add the names that a cell is about to miss. IPython calls this before it runs one."""
    if page.lesson is None or not (shell := get_ipython()):
        return
    names = shell.user_ns
    if not (missing := needs(info.raw_cell) - names.keys() - vars(builtins).keys()):
        return
    existing = dict(names)
    with capture_output() as output, suppress(Exception):  # the cell will then say what it lacks
        for name in sorted(missing):
            steps = steps_to(name, _above())
            if name not in names and all(step.is_the_lessons for step in steps):
                exec("".join(step.block.text for step in steps), names)
    names.update(existing)
    for line in output.stdout.splitlines():
        if STANDING_IN in line:
            print(line)


def advice_on(name: str) -> str:
    """Say which cell to run for a missing name, if it comes from one of the learner's own."""
    steps = steps_to(name, _above()) if page.lesson else []
    own = [step.block.text.split("\n")[0] for step in steps if not step.is_the_lessons]
    if not own:
        return ""
    return (
        f"`{name}` needs a cell above that you wrote or changed: the one with `{own[0]}`. "
        "Your own code never runs by itself, so run that cell, and then this one again."
    )


def needs(source: str) -> set[str]:
    """Return the names that a cell reads before it has made them."""
    needed, made = set[str](), set[str]()
    for block in _blocks(source):
        needed |= _reads(block) - made
        made |= _makes(block)
    return needed


def steps_to(name: str, above: list[Statement]) -> list[Statement]:
    """Return the statements that give a name its value, in their order."""
    imported = {name for step in above if step.block.is_import for name in step.block.names}
    needed, steps = {name}, []
    for step in reversed(above):
        if needed & (_makes(step.block) | set(_alters(step.block)) - imported):
            steps.append(step)
            needed = (needed - step.block.names) | _reads(step.block)
    return steps[::-1]


def _above() -> list[Statement]:
    """The notebook's file has the latest typing, but Jupyter may be half way through saving it."""
    if page.lesson not in LESSONS:  # no line of an assignment is installed
        return []
    assert page.lesson
    try:
        workspace = find_workspace()
    except WorkspaceError:
        return []
    given = {source_of(cell) for cell in code_cells(installed(workspace, page.lesson))}
    notebook = read_notebook(workspace.lessons / page.name) or {"cells": page.cells.values()}
    above: list[Statement] = []
    for cell in code_cells(notebook):
        if cell["id"] == page.running:
            break
        above += [Statement(block, source_of(cell) in given) for block in _blocks(source_of(cell))]
    return above


def _blocks(source: str) -> list[Block]:
    source = source.removeprefix("%%explain\n")
    is_apart = any(sign in source for sign in ("%%kata", "%%practice", "input("))
    return [] if is_apart else [block for block in split(source) if block.node]


def _reads(block: Block) -> set[str]:
    nodes = list(ast.walk(block.tree)) if block.tree else []
    loops: list[ast.expr] = [
        node.target for node in nodes if isinstance(node, ast.For | ast.comprehension)
    ]
    loops += [n.optional_vars for n in nodes if isinstance(n, ast.withitem) and n.optional_vars]
    own = {part.id for loop in loops for part in ast.walk(loop) if isinstance(part, ast.Name)}
    added_to = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    grown = {node.id for node in added_to if isinstance(node, ast.Name)}
    return set(block.uses) if block.is_definition else (set(block.uses) | grown) - own


def _makes(block: Block) -> set[str]:
    if block.names or not block.tree:
        return set(block.names)
    names = (node for node in ast.walk(block.tree) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Store)}


def _alters(block: Block) -> Iterator[str]:
    """Yield each name whose value is changed in place, as by `pile.append(card)`."""
    for node in ast.walk(block.tree) if block.tree and not block.is_definition else ():
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))) | ast.Attribute(
                ast.Name(name), "pop"
            ):
                yield name
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                yield name
