"""The edits that `edits.toml` gives as patterns, such as `A[INT] => A[:INT]`."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from numbers import Real
from typing import Any

from war_kata.cards import MARTY, YOU, is_card
from war_kata.coach.locate.choices import Choices
from war_kata.coach.locate.code import Code
from war_kata.coach.locate.edit import Edit, bracketed, replacement
from war_kata.coach.locate.kinds import KINDS, SURE
from war_kata.coach.locate.recording import Recording
from war_kata.rules.catalogue import kata_files

_BY_SYNTAX: dict[str, Callable[[ast.AST], bool]] = {
    **dict.fromkeys("ABCD", lambda _node: True),
    "VAR": lambda node: isinstance(node, ast.Name),
    "CALL": lambda node: isinstance(node, ast.Call),
    "NUM": lambda node: isinstance(node, ast.Constant) and type(node.value) in (int, float),
    "TEXT": lambda node: isinstance(node, ast.Constant) and type(node.value) is str,
    "LITERAL": lambda node: isinstance(node, ast.Constant),
    "KATA": lambda node: getattr(getattr(node, "func", None), "id", "") in kata_files(),
    "COMPREHENSION": lambda node: isinstance(node, ast.GeneratorExp),
}
BY_VALUE: dict[str, Callable[[Any], bool]] = {
    "INT": lambda value: type(value) is int,
    "SEAT": lambda value: type(value) is int and value in (YOU, MARTY),
    "FLOAT": lambda value: type(value) is float,
    "NUMBER": lambda value: isinstance(value, Real),
    "BOOL": lambda value: type(value) is bool,
    "STR": lambda value: type(value) is str,
    "CARD": is_card,
    "LIST": lambda value: type(value) is list,
    "TUPLE": lambda value: type(value) is tuple,
    "SEQ": lambda value: type(value) in (list, tuple, str),
    "DICT": lambda value: type(value) is dict,
    "FUNC": callable,
}
_HOLE = re.compile(rf"({'|'.join([*_BY_SYNTAX, *BY_VALUE])})\d?")

Bindings = dict[str, ast.AST]


def rewrites(
    kind: str, patterns: Sequence[str], place: str, run: Recording, choices: Choices
) -> Iterator[Edit]:
    """Yield each way in which the patterns apply to some code."""
    code, by_type = run.code, defaultdict[type, list[ast.expr | ast.stmt]](list)
    for node in code.nodes:
        if isinstance(node, ast.expr | ast.stmt) and _is_in_place(place, node, code):
            by_type[type(node)].append(node)
    for pattern in patterns:
        old, new = _parsed(pattern)
        nodes = by_type[type(old)] if not _hole(old) else [n for ns in by_type.values() for n in ns]
        for node in nodes:
            if _matches(old, node, found := Bindings(), run):
                fillings = [
                    f for f in _filled(new, found, node, code, choices) if f[0] != code[node]
                ]
                for text, root, chosen in fillings:
                    change = replacement(code, node, text, root)
                    family = (
                        pattern,
                        () if KINDS[kind].cost <= SURE and len(fillings) == 1 else chosen,
                    )
                    yield Edit(kind, node, (change,), found, family)


def signs_of(kind: str, signs: Sequence[str], run: Recording) -> Iterator[Edit]:
    """Yield each part that has run and that matches a sign, as an edit that changes nothing."""
    for node in run.code.nodes if signs else ():
        for place, _, sign in (sign.rpartition(": ") for sign in signs):
            if not isinstance(node, ast.expr | ast.stmt) or not _is_in_place(place, node, run.code):
                continue
            if run.has_run(node) and _matches(
                _parsed(f"{sign} => 0")[0], node, found := Bindings(), run
            ):
                tests = ((BY_VALUE.get(hole), run.samples_of(part)) for hole, part in found.items())
                if all(test is None or all(map(test, values)) for test, values in tests):
                    yield Edit(kind, node, (), found)


@cache
def _parsed(pattern: str) -> tuple[ast.AST, Code]:
    old, new = pattern.split(" => ")
    return _root(ast.parse(old)), Code(new)


def _root(tree: ast.Module) -> ast.AST:
    return tree.body[0].value if isinstance(tree.body[0], ast.Expr) else tree.body[0]


def _hole(node: object) -> str:
    return node.id if isinstance(node, ast.Name) and _HOLE.fullmatch(node.id) else ""


def _is_in_place(place: str, node: ast.AST, code: Code) -> bool:
    parent = code.parent[node]
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
    is_called = isinstance(parent, ast.Call) and node is parent.func
    is_tested = node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())
    is_logic = isinstance(getattr(parent, "op", None), ast.boolop | ast.Not)
    return {
        "": not (is_stored or is_called),
        "stored": is_stored,
        "called": is_called,
        "alone": isinstance(parent, ast.Expr),
        "question": is_tested or is_logic,
        "looped": node is getattr(parent, "iter", None),
        "kept": isinstance(parent, ast.Assign | ast.AnnAssign | ast.Return) and not is_stored,
        "caught": isinstance(parent, ast.ExceptHandler) and node is parent.type,
        "bound": isinstance(parent, ast.Slice) or node is getattr(parent, "slice", None),
    }[place]


def _matches(pattern: Any, node: Any, found: Bindings, run: Recording) -> bool:
    if hole := _hole(pattern):
        if hole in found:
            return isinstance(node, ast.expr) and run.code[node] == run.code[found[hole]]
        found[hole] = node
        return isinstance(node, ast.expr) and _fits(hole.rstrip("0123456789"), node, run)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, list):
        pairs = zip(pattern, node, strict=False)
        return len(pattern) == len(node) and all(_matches(*pair, found, run) for pair in pairs)
    if not isinstance(pattern, ast.AST):
        return bool(pattern == node)
    fields = (name for name in pattern._fields if name not in ("ctx", "kind"))
    return all(_matches(getattr(pattern, f), getattr(node, f), found, run) for f in fields)


def _fits(hole: str, node: ast.expr, run: Recording) -> bool:
    if isinstance(node, ast.Slice | ast.Starred):
        return False
    if hole in _BY_SYNTAX:
        return _BY_SYNTAX[hole](node)
    fits = [BY_VALUE[hole](value) for value in run.samples_of(node) if value is not None]
    return any(fits) and (hole != "SEAT" or (all(fits) and not isinstance(node, ast.Constant)))


def _filled(
    new: Code, found: Bindings, node: ast.AST, code: Code, choices: Choices
) -> Iterator[tuple[str, ast.AST, tuple[str, ...]]]:
    """Yield each text that a template can make, with its syntax and the choices in it."""
    names = [name for name in new.nodes if isinstance(name, ast.Name)]
    free = list(dict.fromkeys(name.id for name in names if name.id.startswith("some_")))
    for chosen in product(*(choices.of(name, node) for name in free)):
        text, root = new.text, _root(new.tree)
        for name in sorted(names, key=new.span, reverse=True):
            start, end = new.span(name)
            if part := found.get(name.id):
                is_whole = name is root
                filling = (
                    code[part] if is_whole else bracketed(code[part], part, name, new.parent[name])
                )
                text, root = text[:start] + filling + text[end:], part if is_whole else root
            elif name.id in free:
                text = text[:start] + chosen[free.index(name.id)] + text[end:]
        yield text, root, chosen
