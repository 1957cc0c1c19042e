"""Writing a value so that `ast.literal_eval` reads it back, with no code run."""

from math import isnan
from typing import Any


class NotALiteral(ValueError):
    """The text names the part of a value that cannot be written, such as "a date"."""


def literal(value: Any) -> str:
    """Equal sets are written alike. A subclass, such as Counter, is written as its plain kind."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, set):
        return "{" + ", ".join(sorted(map(literal, value))) + "}" if value else "set()"
    if type(value) is float:
        if isnan(value):
            raise NotALiteral("nan, which equals nothing")
        return repr(value).replace("inf", "1e999")
    if type(value) is str:
        return text if '"' in (text := repr(value)) else f'"{text[1:-1]}"'
    if value is None or type(value) in (bool, int, bytes):
        return repr(value)
    raise NotALiteral(f"a value of type {type(value).__name__}")
