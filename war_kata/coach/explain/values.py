"""Comparing, copying and writing out the values that katas take and return."""

from fractions import Fraction
from math import isclose
from types import FunctionType
from typing import Any

MOST_ITEMS = 110  # two whole decks can be shown in full
MOST_CHARACTERS = 200

_KINDS: dict[type, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number with a decimal point",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    dict: "a dict",
    set: "a set",
    type(None): "None",
}


class Name:
    """A value that is written as a bare name, such as MARTY."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


def fresh(value: Any) -> Any:
    """Copy a case, so that a function cannot spoil it."""
    if type(value) in (list, tuple):
        return type(value)(map(fresh, value))
    if type(value) is dict:
        return {key: fresh(item) for key, item in value.items()}
    return value.copy() if type(value) is set else value


def same(got: Any, expected: Any) -> bool:
    """Compare as `==` does, but True or 1.0 will not do for 1. A float need only be close."""
    if not _is_kind(got, expected):
        return False
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(same, got, expected))
    if isinstance(expected, dict) and got != expected:  # its floats too need only be close
        return got.keys() == expected.keys() and all(same(got[k], expected[k]) for k in expected)
    if isinstance(expected, float):
        return isclose(got, expected, abs_tol=1e-12)
    return bool(got == expected)


def wrong_kind(got: Any, expected: Any) -> tuple[Any, Any] | None:
    """Return the first part of a result that is of the wrong type, and the part that was due."""
    if got is None or expected is None:
        return None
    if not _is_kind(got, expected):
        return got, expected
    if isinstance(expected, list | tuple):
        return next(filter(None, map(wrong_kind, got, expected)), None)
    return None


def shares_a_part(one: Any, other: Any) -> bool:
    """Say whether two like results have the very same list, set or dict in some place."""
    if one is other and isinstance(one, list | set | dict):
        return True
    is_nested = isinstance(one, list | tuple) and isinstance(other, list | tuple)
    return is_nested and any(map(shares_a_part, one, other))


def written(value: Any, depth: int = 0) -> str:
    """Write a value as the lessons do, with double quotes, and cut a huge one short."""
    if isinstance(value, list | tuple):
        most = MOST_ITEMS if depth < 2 else 4 if depth < 4 else 0
        items = [written(item, depth + 1) for item in value[:most]] + ["..."] * (len(value) > most)
        inside = ", ".join(items)
        if isinstance(value, list):
            return f"[{inside}]" if len(inside) < 1500 else f"[{inside[:MOST_CHARACTERS]} ...]"
        return f"({inside},)" if len(items) == 1 else f"({inside})"
    if type(value) is dict and len(value) <= MOST_ITEMS and depth < 2:
        pairs = (f"{written(k, depth + 1)}: {written(v, depth + 1)}" for k, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    if type(value) is set and 0 < len(value) <= MOST_ITEMS:  # in the same order on every run
        return f"{{{', '.join(sorted(written(item, depth + 1) for item in value))}}}"
    if isinstance(value, FunctionType):
        return value.__name__
    try:
        text = repr(value[:MOST_CHARACTERS] if isinstance(value, str) else value)
    except Exception:  # a learner's own __repr__, or a number too long to print
        return f"<{kind(value)}>"
    if isinstance(value, str):
        return text if '"' in text else f'"{text[1:-1]}"'
    if " at 0x" in text:  # an address would differ from one run to the next
        return f"<{kind(value)}>"
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "..."


def _is_kind(got: Any, expected: Any) -> bool:
    if type(got) is int and isinstance(expected, float | Fraction):
        return True
    return isinstance(got, type(expected)) and isinstance(got, bool) == isinstance(expected, bool)


def kind(value: Any) -> str:
    """Name a value's type, as in "a whole number"."""
    return _KINDS.get(type(value), f"a {type(value).__name__.replace('_', ' ')}")
