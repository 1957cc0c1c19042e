"""Starters and solutions, both derived from the files in `solutions/`."""

import ast
from functools import cache
from pathlib import Path

from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.course.syllabus import ASSIGNED, KATAS
from war_kata.rules.catalogue import kata_files, solutions
from war_kata.rules.source import PROGRAMS
from war_kata.workspace.blocks import Block, definition, join, split, split_for
from war_kata.workspace.merging import excerpt


def solution(kata: Kata) -> str:
    """Return a kata's reference answer, with the constants and helpers that it uses."""
    blocks = excerpt(split_for(kata, solutions().text(kata.file)), kata.name)
    return join(block for block in blocks if not block.is_import)


def starter(kata: Kata) -> str:
    """Return a kata's signature and docstring, over `raise NotImplementedError`."""
    if isinstance(kata, AssignedKata):
        return kata.question.starter
    if kata.program:
        return starter_file(kata.file)
    block = definition(split(solutions().text(kata.file)), kata.name)
    assert block is not None
    return _blanked(block).text


def starter_file(name: str) -> str:
    """Return a kata file as it is shipped: its docstring, its imports and its starters."""
    if assigned := [starter(kata) for kata in list(ASSIGNED.values()) if kata.file == name]:
        return "\n\n".join(['"""Katas that your teacher has set."""\n', *assigned])
    return _course_file(name)


@cache
def _course_file(name: str) -> str:
    docstring, *blocks = split(solutions().text(name))
    if name.startswith(f"{PROGRAMS}/"):
        return docstring.text
    imports = [block for block in blocks if block.is_import]
    katas = [_blanked(block) for block in blocks if block.is_definition and _is_kata(block)]
    return join([docstring, *imports, *katas])


def write_starters(folder: Path) -> None:
    """Fill a folder with the kata files as they are shipped."""
    (folder / PROGRAMS).mkdir(parents=True, exist_ok=True)
    for name in {kata.file for kata in KATAS.values()}:
        (folder / name).write_text(starter_file(name), encoding="utf-8", newline="\n")


def _is_kata(block: Block) -> bool:
    return bool(block.names & kata_files().keys())


def _blanked(block: Block) -> Block:
    """Keep each signature and docstring. A class keeps its methods, and loses its fields."""
    node, lines = block.node, block.text.split("\n")
    assert isinstance(node, ast.FunctionDef | ast.ClassDef)
    kept = lines[: node.body[0].end_lineno]
    methods = [part for part in node.body if isinstance(part, ast.FunctionDef)]
    if isinstance(node, ast.FunctionDef):
        if node.name.startswith("test_"):  # its table and its parameters are part of the answer
            kept[: node.body[0].lineno - 1] = [f"def {node.name}() -> None:"]
        kept.append(KATAS[node.name].flawed.rstrip() or "    raise NotImplementedError")
    elif not methods:
        kept += ["", "    ..."]  # a `raise` here would stop the whole file from loading
    else:
        for method in methods:
            kept += ["", *lines[method.lineno - 1 : method.body[0].end_lineno]]
            kept.append("        raise NotImplementedError")
    return Block("\n".join(kept) + "\n", "\n\n")
