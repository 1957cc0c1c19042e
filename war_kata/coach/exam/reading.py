"""Slips that show in the text of a function, as questions that can have only one answer.

They never fail a kata. They only explain a failure that its behaviour has shown.
"""

import ast
import inspect
from pathlib import Path
from typing import get_origin

from war_kata.course.kata import Mistake
from war_kata.engine.loader import Rule
from war_kata.engine.rulebook import kata_files, reference_katas
from war_kata.engine.source import read_source


def nodes_of(rule: Rule) -> list[ast.AST]:
    """Return every part of a learner's function, or nothing if it is not a plain one."""
    code = getattr(rule, "__code__", None)
    if code is None or not Path(code.co_filename).is_file():
        return []
    for node in ast.parse(read_source(Path(code.co_filename))).body:
        if isinstance(node, ast.FunctionDef) and node.lineno == code.co_firstlineno:
            return list(ast.walk(node))
    return []


def list_against_one(nodes: list[ast.AST]) -> Mistake | None:
    """Spot a kata's list being compared with None or a seat, which it can never equal."""
    for node in nodes:
        match node:
            case ast.Compare(
                left=left,
                ops=[ast.Eq() | ast.NotEq() | ast.Is() | ast.IsNot()],
                comparators=[ast.Constant(value=None) | ast.Name(id="YOU" | "MARTY") as other],
            ) if kata := _list_maker(left, nodes):
                return Mistake(
                    "list-against-one",
                    f"`{kata}` always gives a list, and a list is never {ast.unparse(other)}, so "
                    f"`{ast.unparse(node)}` has the same answer every time. "
                    "Compare a list with a list. The one with nothing in it is `[]`.",
                )
    return None


def seat_in_quotes(nodes: list[ast.AST]) -> Mistake | None:
    """Spot a comparison with the text "YOU" or "MARTY"."""
    parts = (part for node in nodes if isinstance(node, ast.Compare) for part in ast.walk(node))
    if any(isinstance(part, ast.Constant) and part.value in ("YOU", "MARTY") for part in parts):
        return Mistake(
            "seat-in-quotes",
            'A seat is never equal to the text "YOU" or "MARTY". '
            "Those are names that stand for seats, so they are written without quotes.",
        )
    return None


def half_a_question(nodes: list[ast.AST]) -> Mistake | None:
    """Spot a bare string on one side of `or` or `and`."""
    for node in nodes:
        if isinstance(node, ast.BoolOp) and any(isinstance(v, ast.Compare) for v in node.values):
            for side in node.values:
                if isinstance(side, ast.Constant) and isinstance(side.value, str) and side.value:
                    word = "or" if isinstance(node.op, ast.Or) else "and"
                    return Mistake(
                        "half-a-question",
                        f'Each side of `{word}` must be a whole question. `"{side.value}"` is not '
                        "compared with anything there, and text on its own counts as true.",
                    )
    return None


def _list_maker(value: ast.expr, nodes: list[ast.AST]) -> str:
    """Name the kata that a value comes from, if that returns a list."""
    if isinstance(value, ast.Name):
        stores = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        given = {n.targets[0]: n.value for n in nodes if isinstance(n, ast.Assign)}
        sources = [given.get(store) for store in stores if store.id == value.id]
        makers = {_list_maker(s, nodes) if isinstance(s, ast.Call) else "" for s in sources}
        return makers.pop() if len(makers) == 1 else ""
    match value:
        case ast.Call(func=ast.Name(id=name)) if name in kata_files():
            returns = inspect.signature(getattr(reference_katas(), name)).return_annotation
            return name if get_origin(returns) is list else ""
    return ""
