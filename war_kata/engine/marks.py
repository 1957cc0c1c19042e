"""What a kata file gets from `import pytest`, when it is loaded here and not by pytest itself.

Importing pytest takes longer than a whole check, and every game loads the solutions. So
`parametrize` only notes its table, and all else is fetched from the real pytest on first use.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from types import ModuleType
from typing import Any


def parametrize(argnames: Any, argvalues: Iterable[Any], **_labels: Any) -> Callable[[Any], Any]:
    """Return a decorator that adds these names and rows to a test's `tables`."""

    def note(test: Any) -> Any:
        test.tables = [*getattr(test, "tables", []), (argnames, list(argvalues))]
        return test

    return note


_mark = ModuleType("pytest.mark")
vars(_mark).update(
    parametrize=parametrize, __getattr__=lambda name: getattr(import_module("pytest").mark, name)
)
PYTEST = ModuleType("pytest")
vars(PYTEST).update(mark=_mark, __getattr__=lambda name: getattr(import_module("pytest"), name))
