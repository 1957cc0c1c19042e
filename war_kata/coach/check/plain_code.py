"""Telling code that can leave nothing behind in a process from code that might."""

import ast
from functools import lru_cache

_MODULES = {
    *("collections", "collections.abc", "dataclasses", "fractions", "itertools", "math"),
    *("copy", "functools", "operator", "pytest", "random", "re", "statistics", "string", "typing"),
    *("war_kata.cards", "war_kata.lab.martys_rules", "war_kata.rules.martys_rules"),
}
_WAYS_OUT = {"delattr", "eval", "exec", "getattr", "globals", "open", "setattr", "vars"}


@lru_cache(maxsize=64)
def is_plain(source: str, but_for: str = "") -> bool:
    """Say whether a file keeps to its own names and values, as nearly every answer does."""
    nodes = (node for node in ast.walk(ast.parse(source)) if getattr(node, "id", None) != but_for)
    return not any(map(_reaches_out, nodes))


def _reaches_out(node: ast.AST) -> bool:
    match node:
        case ast.Import():
            return any(alias.name not in _MODULES for alias in node.names)
        case ast.ImportFrom(level=0):
            return node.module not in _MODULES
        case ast.Attribute(ast.Name("self")):  # an object's own state goes when it does
            return node.attr.startswith("__")
        case ast.Attribute():
            return node.attr.startswith("_") or not isinstance(node.ctx, ast.Load)
        case ast.Name():
            return node.id.startswith("__") or node.id in _WAYS_OUT
    return False
