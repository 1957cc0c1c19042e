"""`@kata`, which marks a function in a teacher's own file."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

MARK = "__kata__"  # the attribute that holds a function's examples and hints

Function = TypeVar("Function", bound=Callable[..., Any])


def kata(
    examples: Iterable[tuple[Any, ...]], hints: Iterable[str] = ()
) -> Callable[[Function], Function]:
    """Make a function a kata, for `war-kata assign`. The function itself is left as it is.

    Its docstring is the task. Each example is a tuple: the arguments of one call.
    """
    if callable(examples):
        raise TypeError("@kata needs some examples, as in @kata(examples=[(1, 2), (5, 0)])")

    def mark(function: Function) -> Function:
        setattr(function, MARK, (examples, hints))
        return function

    return mark
