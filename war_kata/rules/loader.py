"""Running the files of one folder: the reference, a learner's, or a hand-in."""

import builtins
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from types import CodeType, ModuleType
from typing import Any

from war_kata import cards
from war_kata.rules.catalogue import kata_files, solutions
from war_kata.rules.source import KataFiles
from war_kata.rules.steps import EVERY_STEP, STEP, WHILE_LOOPS, Kinds, compiled

Rule = Callable[..., Any]
Step = Callable[[], bool]

# Like the other katas, these are there for every kata to use, imported or not.
GAME_NAMES = ("FACE_DOWN", "JOKER", "MARTY", "RANKS", "SUITS", "YOU", "Card", "Pile", "Seat")

_PACKAGE = "war_kata.katas"
_SOLUTION, _KATA_FILE = "_solution", "_kata_file"  # how their modules' names begin


class Loader:
    """Runs each file once, when it is first asked for. With no `files`, they are the solutions.

    A file gets any other kata from `find_kata`, and that kata's file in this folder is not run.
    So a broken file takes down only its own katas. `after_run` is given each file that has run.
    """

    def __init__(
        self,
        files: KataFiles | None,
        find_kata: Callable[[str], Rule],
        after_run: Callable[[str, ModuleType], None],
        step: Step | None,
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.given: Mapping[str, object] = {}  # further names, which each file starts with
        self.running = 0  # how many of its files are part of the way through
        self._files, self._is_reference = files or solutions(), files is None
        self._find_kata, self._after_run, self._step = find_kata, after_run, step

    def module(self, stem: str) -> ModuleType:
        """Return the file `stem`.py as a module."""
        if stem not in self.modules:
            self.running += 1
            try:
                self._run(stem)
            finally:
                self.running -= 1
            self._after_run(stem, self.modules[stem])
        return self.modules[stem]

    def _run(self, stem: str) -> None:
        steps = () if not self._step else WHILE_LOOPS if self._is_reference else EVERY_STEP
        code = _code(self._files, f"{stem}.py", steps)
        prefix = _SOLUTION if self._is_reference else _KATA_FILE
        module = self.modules[stem] = ModuleType(f"{prefix}_{stem}")
        names = vars(module)
        names |= {name: getattr(cards, name) for name in GAME_NAMES}
        if not self._is_reference:  # which imports all that it uses
            used = set(_names(code))
            may_use_any = used & {"eval", "exec", "globals"}
            names |= {
                key: self._find_kata(key) for key in kata_files() if key in used or may_use_any
            }
        names |= self.given
        names["__file__"] = code.co_filename
        own = {"__import__": self._import, STEP: self._step, "input": _input}
        names["__builtins__"] = vars(builtins) | own
        sys.modules[module.__name__] = module  # dataclasses look their module up by name
        exec(code, names)

    def _import(
        self,
        name: str,
        global_names: Mapping[str, object] | None = None,
        local_names: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level == 0 and not f"{name}.".startswith(f"{_PACKAGE}."):
            return __import__(name, global_names, local_names, fromlist or (), level)
        katas, top = _lazy_module(_PACKAGE, self._sibling), sys.modules["war_kata"]
        if level == 0 and not fromlist:
            return _lazy_module("war_kata", lambda n: katas if n == "katas" else getattr(top, n))
        stem = name.removeprefix(_PACKAGE).lstrip(".")
        return self._sibling(stem) if stem else katas

    def _sibling(self, stem: str) -> ModuleType:
        if f"{stem}.py" not in self._files.contents:
            raise ModuleNotFoundError(f"No kata file named '{stem}.py'", name=stem)

        def find(name: str) -> object:
            if name == "__all__":  # `from .cards import *`: the katas are there already
                own = vars(self.module(stem))
                return [key for key in own if key[0] != "_" and key not in kata_files()]
            if name in kata_files() and stem in kata_files().values():
                return self._find_kata(name)
            return getattr(self.module(stem), name)

        return _lazy_module(f"{_PACKAGE}.{stem}", find)


def is_from_the_solutions(value: object) -> bool:
    """Say whether a value's class is a built-in kata."""
    return type(value).__module__.startswith(_SOLUTION)


def is_from_a_kata_file(value: object) -> bool:
    """Say whether a value's class is from the solutions or from a learner's files."""
    return type(value).__module__.startswith((_SOLUTION, _KATA_FILE))


def compile_solutions() -> None:
    """Compile ahead of time all that checks will need, and run none of it."""
    for name, steps in product(solutions().contents, [(), WHILE_LOOPS]):
        _code(solutions(), name, steps)


def _input(*prompt: object) -> str:
    """A kernel puts another `input` in place for each cell, and a check for each case."""
    return builtins.input(*prompt)


def _code(files: KataFiles, name: str, steps: Kinds) -> CodeType:
    return compiled(files.text(name), str(files.folder / name), steps)


def _names(code: CodeType) -> Iterator[str]:
    """Yield each name that some code mentions, in any of its functions."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _lazy_module(name: str, find: Callable[[str], object]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(__getattr__=find, __file__=name)
    return module
