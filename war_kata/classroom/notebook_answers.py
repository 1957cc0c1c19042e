"""The answers in a notebook, as the files that running its cells would save. Nothing is run."""

from collections.abc import Sequence

from war_kata.course.kata import Kata
from war_kata.workspace import cells, renaming
from war_kata.workspace.blocks import Block, definition, join, split_for, syntax_error
from war_kata.workspace.merging import excerpt, merge, separate_try_outs
from war_kata.workspace.notebooks import source_of
from war_kata.workspace.renewing import parsed
from war_kata.workspace.starters import starter_file
from war_kata.workspace.zip_format import MEGABYTE, BadWork

MOST_NOTEBOOK = 8 * MEGABYTE
MOST_CELLS = 200  # of katas
MOST_LINES = 1000  # in all of those
MOST_LETTERS = 100 * MOST_LINES


def kata_cells(data: bytes) -> dict[str, str]:
    """Return each kata's cell. Its own counts if that has an answer, and else the last that has."""
    if (notebook := parsed(data)) is None:
        raise BadWork("It is damaged, or it is not a notebook.")
    found = []
    for cell in notebook["cells"]:
        is_own = cell["id"].startswith("kata-")  # even if it has lost its first line, or is text
        if is_own or cell["cell_type"] == "code":
            source = source_of(cell)
            magic = f"%%kata {cell['id'].removeprefix('kata-')}\n" * is_own
            if read := cells.read_cell(source) or cells.read_cell(magic + source):
                found.append((*read, is_own))
    if not found:
        raise BadWork("It has no kata cells in it.")
    if len(found) > MOST_CELLS:
        raise BadWork(f"It has over {MOST_CELLS} kata cells.")
    code = "".join(body for _, body, _ in found)
    if code.count("\n") > MOST_LINES or len(code) > MOST_LETTERS:
        raise BadWork(
            f"Its kata cells have over {MOST_LINES:,} lines or {MOST_LETTERS:,} characters."
        )
    found.sort(key=lambda one: (cells.has_answer(one[0], one[1]), one[2]))
    return {kata.name: body for kata, body, _ in found}


def as_file(kata: Kata, bodies: dict[str, str], neighbours: Sequence[Kata]) -> str:
    """Return a kata's file with only its own cell in it, so that one bad cell costs one mark."""
    body, file = bodies[kata.name], split_for(kata, starter_file(kata.file))
    if not cells.has_answer(kata, body):
        return starter_file(kata.file)
    if kata.program or not (cell := _saved(kata, body)):
        return body  # whose check will say what is wrong with it
    cell = _saved(kata, renaming.renamed(body, renaming.new_names(file, kata.name, cell, {})))
    # In the pupil's workspace, it could use what the other cells had saved in the same file.
    taken = {name for block in cell for name in block.names}
    shared: list[Block] = []
    for other in neighbours:
        if other.name in bodies and other.name != kata.name:
            new = [b for b in _saved(other, bodies[other.name]) if b.names.isdisjoint(taken)]
            taken |= {name for block in new for name in block.names}
            shared += new
    needed = excerpt([*shared, *cell], kata.name)
    borrowed = [block for block in shared if block in needed and block not in cell]
    return join(merge(file, kata.name, [*borrowed, *cell], []))


def _saved(kata: Kata, body: str) -> list[Block]:
    """Return the part of a cell that belongs in its file, if the cell could be saved."""
    if syntax_error(body, kata.file) or not definition(split_for(kata, body), kata.name):
        return []
    return separate_try_outs(split_for(kata, body), kata.name)[0]
