"""Keeping a kata's cell in step with its file. A cell's `body` is all but its `%%kata` line."""

import re
from enum import Enum, auto

from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA, KATAS
from war_kata.rules.loader import GAME_NAMES
from war_kata.workspace import saving
from war_kata.workspace.blocks import code_of, defined_by, definition, join, split_for, syntax_error
from war_kata.workspace.disk import locked, write_together
from war_kata.workspace.history import History
from war_kata.workspace.location import Workspace
from war_kata.workspace.merging import Blocks, clashes, excerpt, separate_try_outs
from war_kata.workspace.notes import notes_file, peek_notes, read_notes
from war_kata.workspace.starters import starter, starter_file

_MAGIC = re.compile(r"^[ \t]*%%kata[ \t]+(\w+).*\n?", re.MULTILINE)


class Changed(Enum):
    """Which has changed since the two were last the same."""

    NEITHER = auto()
    CELL = auto()
    FILE = auto()
    BOTH = auto()


def read_cell(source: str) -> tuple[Kata, str] | None:
    """Return a cell's kata and its body, if it is a kata cell."""
    source = source.replace("\r\n", "\n")
    if (magic := _MAGIC.search(source)) and magic[1] in ANY_KATA:
        return ANY_KATA[magic[1]], source[: magic.start()] + source[magic.end() :]
    return None


def cell_source(kata: Kata, body: str) -> str:
    """Return a whole kata cell."""
    return f"%%kata {kata.name}\n{body}".rstrip("\n")


def has_answer(kata: Kata, body: str) -> bool:
    """Say whether a cell has more than a starter and comments."""
    cell = _parts(kata, body)[0]
    if answer := definition(cell, kata.name):
        return not answer.is_blank
    return any(not block.is_comment for block in cell)


def compare(workspace: Workspace, kata: Kata, body: str, *, was_typed: bool) -> Changed:
    """Compare a cell with its file.

    An old version in a cell is either just typed again, or left by a notebook that was not saved.
    """
    file, cell = saving.read_file(workspace, kata), _parts(kata, body)[0]
    last_saved = split_for(kata, peek_notes(workspace).saved.get(kata.name, ""))
    is_started = saving.is_started(file, kata)
    if not has_answer(kata, body):
        return Changed.NEITHER if not is_started else Changed.CELL if was_typed else Changed.FILE
    taken_out = set(code_of(last_saved)) - set(code_of(cell))
    is_whole = taken_out.isdisjoint(code_of(excerpt(file, kata.name)))
    is_in_file = _is_in(file, cell) and _imports(cell) <= _imports(file)
    if is_whole and is_in_file and definition(cell, kata.name):
        return Changed.NEITHER
    if code_of(cell) == code_of(last_saved) and _imports(cell) == _imports(last_saved):
        return Changed.FILE if is_started else Changed.CELL  # a lost file leaves the only copy here
    if not was_typed and _is_in_history(workspace, kata, cell):
        return Changed.FILE
    # A new helper that is named like another kata's is renamed, and so is no conflict.
    own = [block for block in cell if block.names <= {kata.name, *defined_by(last_saved)}]
    return Changed.BOTH if clashes(file, own, last_saved) else Changed.CELL


def catch_up(workspace: Workspace, kata: Kata, body: str, *, as_oldest: bool = False) -> str:
    """Return the body with the file's version in it. What that replaces is kept in the history."""
    cell, try_outs = _parts(kata, body)
    with locked(workspace):
        file, notes = saving.read_file(workspace, kata), read_notes(workspace)
        version = _for_a_cell(kata, excerpt(file, kata.name)) or starter(kata)
        is_kept = _is_in([*split_for(kata, version), *split_for(kata, starter(kata))], cell)
        if not is_kept and not _is_in_history(workspace, kata, cell):
            History(workspace, kata.name).keep(join(cell), as_oldest=as_oldest)
        notes.saved[kata.name] = version
        write_together(notes_file(workspace, notes))
    return f"{version}\n\n{join(try_outs)}" if try_outs else version


def undo(workspace: Workspace, kata: Kata, body: str) -> str:
    """Return the cell's previous body. That is the file's version, if it has changes of its own."""
    if compare(workspace, kata, body, was_typed=True) in (Changed.CELL, Changed.BOTH):
        return catch_up(workspace, kata, body, as_oldest=True)
    history = History(workspace, kata.name)
    for version in list(history.versions().values())[-1:]:
        if syntax_error(version, kata.file) or not definition(split_for(kata, version), kata.name):
            with locked(workspace):  # in the file, it would stop the other katas
                history.keep(version, as_oldest=True)
            return version
    saving.undo(workspace, kata)
    return catch_up(workspace, kata, body)


def has_lost_pass(workspace: Workspace, kata: Kata, body: str) -> bool:
    """Say whether some other version than this cell's has passed."""
    passed = split_for(kata, History(workspace, kata.name).last_pass())
    return definition(passed, kata.name) is not None and not _is_in(split_for(kata, body), passed)


def _parts(kata: Kata, body: str) -> tuple[Blocks, Blocks]:
    """Return what a cell would save, and the lines that only try it out."""
    if syntax_error(body, kata.file):
        return split_for(kata, body), []
    return separate_try_outs(split_for(kata, body), kata.name)


def _is_in(whole: Blocks, part: Blocks) -> bool:
    return set(code_of(part)) <= set(code_of(whole))


def _imports(blocks: Blocks) -> set[str]:
    return {name for block in blocks if block.is_import for name in block.names}


def _is_in_history(workspace: Workspace, kata: Kata, cell: Blocks) -> bool:
    versions = History(workspace, kata.name).versions().values()
    return any(_is_in(split_for(kata, version), cell) for version in versions)


def _for_a_cell(kata: Kata, blocks: Blocks) -> str:
    """Leave out the imports that the learner did not write."""
    given = {*_imports(split_for(kata, starter_file(kata.file))), *GAME_NAMES, *KATAS, "show"}
    shown = [block for block in blocks if not (block.is_import and block.names <= given)]
    return join(shown)
