"""Finding the value that outlives a call, or that every object of a class shares."""

import ast

from war_kata.coach.explain.finding import Finding
from war_kata.coach.locate.code import Code, bound

_CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.Call)


def kept_between_calls(code: Code) -> Finding:
    """Find the value that outlives a call, given that one call affects another."""
    ask = "so every call shares it, and finds it as the last one left it. Where should it be made?"
    stores = [step for step in code.tree.body if isinstance(step, ast.Assign | ast.AnnAssign)]
    rebound = {name for node in code.nodes if isinstance(node, ast.Global) for name in node.names}
    for step in stores:
        for name in (n for n in bound(step) if n in rebound or isinstance(step.value, _CONTAINERS)):
            if any(_is_changed_or_given(node, code) for node in code.nodes if _is_use(node, name)):
                words = f"`{name}` is made just once, outside the function, {ask}"
                return Finding("kept-between-calls", step.lineno, words, is_sure=True)
    for field in code.statements:
        if isinstance(code.parent[field], ast.ClassDef) and _is_shared_by_objects(field, code):
            words = f"This is made just once, with the class, {ask.replace('call', 'object')}"
            return Finding("kept-between-calls", field.lineno, words, is_sure=True)
    for function in code.functions:
        if defaults := [one for one in function.args.defaults if isinstance(one, _CONTAINERS)]:
            words = f"A default such as {code.quoted(defaults[0])} is made just once, {ask}"
            return Finding("kept-between-calls", function.lineno, words, is_sure=True)
    words = "Something is kept from one call to the next. Each call must start afresh."
    return Finding("kept-between-calls", 0, words, is_sure=True)


def _is_use(node: ast.AST, name: str) -> bool:
    return name in getattr(node, "names", [getattr(node, "id", "")])


def _is_shared_by_objects(step: ast.stmt, code: Code) -> bool:
    if not isinstance(getattr(step, "value", None), ast.List | ast.Dict | ast.Set):
        return False
    uses = (node for node in code.nodes if getattr(node, "attr", "") in bound(step))
    return any(_is_changed_or_given(use, code) for use in uses)


def _is_changed_or_given(use: ast.AST, code: Code) -> bool:
    parent = code.parent[use]
    if not code.function_of(use):
        return False
    if isinstance(parent, ast.Attribute):
        return parent.attr not in ("get", "index", "count", "keys", "values", "items", "copy")
    if isinstance(parent, ast.Subscript):
        return not isinstance(parent.ctx, ast.Load)
    return isinstance(use, ast.Global) or isinstance(parent, ast.Return | ast.Assign | ast.Tuple)
