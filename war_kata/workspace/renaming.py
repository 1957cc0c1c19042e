"""Katas share a file, so a name that one cell defines could change what another's code means."""

import ast
import builtins
import re
from collections.abc import Collection, Mapping
from itertools import chain, count

from war_kata.course.syllabus import ANY_KATA, KATAS
from war_kata.rules.loader import GAME_NAMES
from war_kata.workspace.blocks import Block, defined_by, definition, split
from war_kata.workspace.merging import Blocks, excerpt, other_katas


def new_names(file: Blocks, kata: str, cell: Blocks, saved: Mapping[str, str]) -> dict[str, str]:
    """Return a free name for each that the cell defines, but that other katas rely on.

    `saved` has what each kata's cell last saved.
    """
    if not (others := other_katas(kata)):
        return {}
    claimed = {name for other in others for name in defined_by(split(saved.get(other, "")))}
    used = {name for other in others for name in defined_by(excerpt(file, other))}
    theirs = claimed | (used - defined_by(split(saved.get(kata, ""))))
    imported = {name for block in file if block.is_import for name in block.names}
    ready_made = {*GAME_NAMES, *KATAS, *vars(builtins), *imported}
    clashing = {
        name
        for name in defined_by(cell)
        if not (name == kata or name.startswith("_") or ANY_KATA[kata].includes(name))
        and (name in ready_made or (name in theirs and _differs(name, file, cell)))
    }
    taken = theirs | ready_made | set(re.findall(r"\w+", "".join(block.text for block in cell)))
    return {name: _free_name(name, taken) for name in sorted(clashing)}


def renamed(source: str, names: Mapping[str, str]) -> str:
    """Change names in a cell, from where it defines them, and leave all else as it was typed."""
    texts: list[str] = []
    defined: set[str] = set()
    for block in split(source):
        # In `RANKS = list(RANKS)`, the second is still the old one.
        read = names.keys() & (block.uses | block.names if block.is_definition else defined)
        defined |= block.names
        texts.append(block.gap + _renamed(block, names, read, read | block.names))
    return "".join(texts)


def _renamed(
    block: Block, names: Mapping[str, str], read: Collection[str], written: Collection[str]
) -> str:
    lines = [line.encode() for line in block.text.split("\n")]  # a node's columns count bytes
    places: list[tuple[int, int, str]] = []
    for node in ast.walk(block.tree) if block.tree else ():
        if isinstance(node, ast.Name):
            if node.id in (read if isinstance(node.ctx, ast.Load) else written):
                places.append((node.lineno - 1, node.col_offset, node.id))
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Global):
            for name in node.names if isinstance(node, ast.Global) else [node.name]:
                word = re.search(rb"\b%s\b" % name.encode(), lines[node.lineno - 1])
                places += [(node.lineno - 1, word.start(), name)] if word and name in read else []
    for row, column, name in sorted(places, reverse=True):
        if name in names:
            rest = lines[row][column:].replace(name.encode(), names[name].encode(), 1)
            lines[row] = lines[row][:column] + rest
    return b"\n".join(lines).decode()


def _differs(name: str, file: Blocks, cell: Blocks) -> bool:
    there, here = definition(file, name), definition(cell, name)
    return bool(there and here and there.text != here.text)


def _free_name(name: str, taken: Collection[str]) -> str:
    mine = ("MY_" if name.isupper() else "My" if name[0].isupper() else "my_") + name
    choices = chain([mine], (f"{mine}_{number}" for number in count(2)))
    return next(choice for choice in choices if choice not in taken)
