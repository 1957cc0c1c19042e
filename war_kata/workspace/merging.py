"""Merging a cell into a kata file. These functions work on text, and touch no disk."""

import ast
from collections.abc import Sequence

from war_kata.course.syllabus import ANY_KATA, ASSIGNED, KATAS
from war_kata.rules.catalogue import kata_files
from war_kata.rules.loader import GAME_NAMES
from war_kata.workspace.blocks import Block, defined_by, definition

Blocks = Sequence[Block]

_WIDE_GAP = "\n\n"


def excerpt(blocks: Blocks, kata: str) -> list[Block]:
    """Return a kata with all that it needs from its file, and the comments just above each."""
    others = other_katas(kata)
    wanted = {kata} | {name for name in defined_by(blocks) if ANY_KATA[kata].includes(name)}
    chosen = set[int]()
    while True:
        helpers = {name for at in chosen if not blocks[at].is_import for name in blocks[at].names}
        found = {
            at
            for at, block in enumerate(blocks)
            # A nameless statement may be filling in a helper, as `VALUES["J"] = 11` does.
            if block.names & wanted or (not block.names and block.uses & (helpers - {kata}))
        }
        if found == chosen:
            break
        chosen = found
        wanted |= {name for at in chosen for name in blocks[at].uses} - others
    above = {at - 1 for at in chosen if at and not blocks[at].gap and blocks[at - 1].is_comment}
    return [blocks[at] for at in sorted(chosen | above)]


def other_katas(kata: str) -> set[str]:
    """Return the other katas that live in a kata's file."""
    if kata in ASSIGNED:
        return {k.name for k in list(ASSIGNED.values()) if k.file == ASSIGNED[kata].file} - {kata}
    files = kata_files()
    return {name for name in files if files[name] == files.get(kata) and name != kata}


def separate_try_outs(cell: Blocks, kata: str) -> tuple[list[Block], list[Block]]:
    """Split a cell into what belongs in the file, and the lines that only try the kata out."""
    answer = [block for block in cell if block.is_definition or kata in block.names]
    needed = excerpt(cell, kata)
    tried: list[Block] = []
    tainted = {kata, "print", "show", "display"}
    for block in (block for block in cell if block not in answer):
        is_bare_value = isinstance(block.node, ast.Expr) and isinstance(block.node.value, ast.Name)
        asks = "input" in block.uses and not (block.names and block in needed)
        if block.uses & tainted or is_bare_value or asks:
            tried.append(block)
            tainted |= block.names
    for block in reversed(cell):  # and the values that only those lines use
        is_spare = isinstance(block.node, ast.Assign) and block not in [*needed, *tried]
        if is_spare and {other in tried for other in cell if other.uses & block.names} == {True}:
            tried.append(block)
    return [b for b in cell if b not in tried], [b for b in cell if b in tried]


def clashes(file: Blocks, cell: Blocks, last_saved: Blocks) -> set[str]:
    """Return the names for which the cell would replace something that it did not write."""

    def texts(blocks: Blocks, name: str) -> list[str]:
        return [b.text for b in blocks if name in b.names and not (b.is_import or b.is_blank)]

    return {
        name
        for name in defined_by(cell)
        if texts(file, name) not in ([], texts(cell, name), texts(last_saved, name))
    }


def merge(file: Blocks, kata: str, cell: Blocks, last_saved: Blocks) -> list[Block]:
    """Return the file with the cell in it, in place of what the cell last saved there."""
    if ANY_KATA[kata].program:
        return list(cell)
    body = [block for block in cell if not block.is_import]
    start, end = _neighbourhood(file, kata)
    before, near, after = list(file[:start]), file[start:end], list(file[end:])

    # A helper that sits with another kata may be needed there, so it is updated where it is.
    for far in (before, after):
        for at, old in enumerate(far):
            new = [b for b in body if b.names and b.names == old.names and not old.is_import]
            if len(new) == 1:
                far[at] = Block(new[0].text, old.gap)
                body.remove(new[0])

    names, texts = defined_by(body), {block.text for block in body}

    def is_replaced(block: Block) -> bool:
        return not block.is_import and (
            block.names <= names if block.names else block.text in texts
        )

    place = next((at for at, block in enumerate(near) if is_replaced(block)), len(near))
    rest = [block for block in near[place:] if not is_replaced(block)]
    follows_comment = place and near[place - 1].is_comment and place < len(near)
    body[:1] = [Block(b.text, near[place].gap if follows_comment else _WIDE_GAP) for b in body[:1]]
    merged = [*before, *near[:place], *body, *rest, *after]
    merged = _without_leftovers(merged, kata, cell, last_saved)
    return _with_imports(merged, kata, [block for block in cell if block.is_import])


def _neighbourhood(file: Blocks, kata: str) -> tuple[int, int]:
    """Return the span between the katas on either side of this one, or else the file's end."""
    block = definition(file, kata)
    here = file.index(block) if block else len(file)
    others = [at for at, other in enumerate(file) if other.names & other_katas(kata)]
    start = max((at + 1 for at in others if at < here), default=0)
    return start, min((at for at in others if at > here), default=len(file))


def _without_leftovers(file: Blocks, kata: str, cell: Blocks, last_saved: Blocks) -> list[Block]:
    """Drop the lines that the learner took out of the cell, unless the file still needs them.

    Otherwise a faulty line, once saved, could never be mended from the notebook.
    """
    # A helper function is harmless if it stays. A further test would go on being run.
    runs = [b for b in last_saved if not b.is_definition or _is_further_test(b, kata)]
    gone = {block.text for block in runs} - {block.text for block in cell}
    staying = [block for block in file if block.text not in gone]
    needed = {name for block in staying for name in block.uses}
    needed -= {name for block in cell for name in block.names} | {*GAME_NAMES, *KATAS}
    start, end = _neighbourhood(file, kata)
    return [
        block
        for at, block in enumerate(file)
        if block.text not in gone
        or block.names & needed
        or not (block.is_import or start <= at < end)
    ]


def _is_further_test(block: Block, kata: str) -> bool:
    return any(ANY_KATA[kata].includes(name) for name in block.names - {kata})


def _homes(kata: str) -> dict[str, str]:
    """Map each name that one of the course's katas may use to its module."""
    earlier = [name for name in list(KATAS)[: list(KATAS).index(kata)] if name in kata_files()]
    homes = dict.fromkeys(GAME_NAMES, "war_kata.cards") | {"show": "war_kata"}
    for name in (name for name in earlier if name not in other_katas(kata)):
        homes[name] = (
            "war_kata.rules.martys_rules" if KATAS[kata].tests else f".{kata_files()[name]}"
        )
    return homes


def _with_imports(file: Blocks, kata: str, imports: Blocks) -> list[Block]:
    """Add the cell's imports, and those of any game names and earlier katas that it uses."""
    have = {ast.dump(block.node) for block in file if block.is_import and block.node}
    new = [Block(b.text) for b in imports if b.node and ast.dump(b.node) not in have]
    unknown = {name for block in file for name in block.uses}
    unknown -= {name for block in [*file, *new] for name in block.names}
    homes = _homes(kata) if kata in KATAS else {"show": "war_kata"}
    new += [Block(f"from {homes[name]} import {name}\n") for name in homes if name in unknown]

    header = [at for at, block in enumerate(file) if not block.is_comment and not block.is_import]
    has_docstring = header and isinstance(file[header[0]].node, ast.Expr)
    top = header.pop(0) + 1 if has_docstring else 0
    code = header[0] if header else len(file)
    place = max((at + 1 for at in range(code) if file[at].is_import), default=top)
    future = [block for block in new if "__future__" in block.text]  # these must come first
    new = [block for block in new if block not in future]
    return [*file[:top], *future, *file[top:place], *new, *file[place:]]
