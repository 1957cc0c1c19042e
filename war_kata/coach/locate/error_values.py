"""An error, in terms of the values that met at the place where it was raised."""

import ast
from collections.abc import ItemsView, KeysView, ValuesView
from difflib import get_close_matches
from typing import Any

from war_kata.cards import is_card
from war_kata.coach.explain.values import kind, written
from war_kata.coach.locate.recording import Recording

_MISSING = object()
_OF_ONE_LIST = ("len", "list", "set", "sorted", "tuple")
_IN_PLACE = ("add", "append", "extend", "insert", "remove", "reverse", "shuffle", "sort")


def in_values(run: Recording, line: int) -> str:
    """Say why the error was raised, or nothing if the values do not tell.

    A call's values are given only if the call is on the `line` at fault.
    """
    error, node = run.trial.error, run.raiser

    def value(part: ast.AST) -> Any:
        return run.latest.get(part, _MISSING)

    def it(part: ast.AST) -> str:
        text, now = run.code.quoted(part), described(value(part))
        return (
            f"{text} is {kind(value(part))}"
            if isinstance(part, ast.Constant)
            else f"{text} is {now}"
        )

    def both(*parts: ast.AST) -> str:
        return ", and ".join(it(part) for part in parts if value(part) is not _MISSING)

    match error, node:
        case KeyError(), ast.Subscript(value=held, slice=key) if isinstance(value(held), dict):
            return _no_such_key(run.code.quoted(held), value(held), value(key))
        case IndexError(), ast.Subscript(value=held, slice=at) if type(value(at)) is int:
            return f"{it(held)}, so it has no position {value(at)}."
        case IndexError(), ast.Call(func=ast.Attribute(value=held, attr="pop")):
            return f"{it(held)}, so there is nothing there to take."
        case TypeError(), ast.Subscript(value=held, slice=at):
            if not isinstance(value(held), list | tuple | str | dict):
                return f"{it(held)}, and square brackets cannot look inside that."
            places = [at.lower, at.upper, at.step] if isinstance(at, ast.Slice) else [at]
            wrong = [part for part in places if part and type(value(part)) is not int]
            what = "key" if isinstance(value(held), dict) else "position"
            return f"{it(wrong[0])}, and not a {what}." if wrong else ""
        case TypeError(), ast.BinOp(left, ast.Add(), right) if isinstance(
            value(left), list
        ) and is_card(value(right)):
            return f"{both(left, right)}. To join a list with `+`, one item needs square brackets."
        case TypeError(), ast.BinOp(left=left, right=right) | ast.Compare(left, _, [right]):
            return (
                f"{both(left, right)}. Python cannot work out {run.code.quoted(node)} from those."
            )
        case TypeError(), ast.Call(ast.Constant(int() | float()) as number):
            return f"{it(number)}, and can never be a function. Is a `*` missing after it?"
        case TypeError(), ast.Call(ast.Name(name), [one, other]) if (
            type(value(one)) is type(value(other)) is list and name in _OF_ONE_LIST
        ):
            return "This call is given two lists. To give it both, join them with `+` first."
        case TypeError(), ast.Call(func=function) if not callable(value(function)):
            return f"{it(function)}, and round brackets can only call a function."
        case TypeError() | ValueError(), ast.For(iter=source) | ast.Assign(value=source):
            return f"{it(source)}, which does not fit the names that take it." * (
                source in run.latest
            )
        case AttributeError(), ast.Attribute(ast.Call(ast.Attribute(attr=method)) as call) if (
            method in _IN_PLACE and value(call) is None
        ):
            return f"`{method}` is one of the methods that work in place, and give back None."
        case AttributeError(), ast.Attribute(value=owner, attr=name):
            return f"{it(owner)}, which has no `{name}`."
        case UnboundLocalError(), ast.Name(id=name):
            return f"In this case, no line has given `{name}` a value by the time that it is read."
        case Exception(), ast.BinOp(right=divisor) if isinstance(error, ZeroDivisionError):
            return f"{run.code.quoted(divisor)} is 0 here, and nothing can be divided by 0."
        case Exception(), ast.Call(args=args) as call if call.lineno == line:
            given = both(*(part for part in args if not isinstance(part, ast.Constant)))
            return f"In this call, {given}." if given else ""
    return ""


def described(value: Any) -> str:
    """Name a value with its kind, as in: the card "AS"."""
    if isinstance(value, KeysView | ValuesView | ItemsView):
        return "a view of what a dict holds" if value else "empty"
    text = written(value).replace("`", "'")
    if is_card(value):
        return f"the card `{text}`"
    if callable(value):
        return "a function"
    if value is None or isinstance(value, bool):
        return text
    if isinstance(value, list | tuple | str) and (not value or len(text) > 60):
        size = f"of {len(value)} items" if value else "with nothing in it"
        return f"{kind(value)} {size}"
    return f"{kind(value)}, `{text}`" if len(text) <= 60 else kind(value)


def _no_such_key(name: str, held: dict[Any, Any], key: Any) -> str:
    by_look = {str(other).lower(): other for other in held}
    near = get_close_matches(str(key).lower(), by_look, 1, 0.8)
    has = [by_look[near[0]]] if near else list(held)[:13]
    keys = ", ".join(f"`{written(other)}`" for other in has) or "no keys at all"
    return f"{name} has no key `{written(key)}`. It has {keys}."
