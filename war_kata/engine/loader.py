"""Loading a folder of kata files by path: the reference, a learner's, or a hand-in."""

import builtins
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from war_kata import cards
from war_kata.engine.marks import PYTEST
from war_kata.engine.source import read_source

Rule = Callable[..., Any]

# Like the other katas, these are there for every kata to use, imported or not.
GAME_NAMES = ("FACE_DOWN", "JOKER", "MARTY", "RANKS", "SUITS", "YOU", "Card", "Pile", "Seat")

_PACKAGE = "war_kata.katas"


class KataFolder:
    """Runs a folder's files on demand, from their source, so that no stale bytecode is used.

    When one file imports a kata from another, it gets the entry in `katas`, and the other
    file is not run. So a broken file takes down only its own katas.
    """

    def __init__(self, path: Path, katas: Mapping[str, Rule]) -> None:
        self.path = path
        self.katas = katas
        self.modules: dict[str, ModuleType] = {}

    def module(self, stem: str) -> ModuleType:
        """Return the file `stem`.py as a module, running it if it has not been run."""
        if stem not in self.modules:
            file = self.path / f"{stem}.py"
            code = _compiled(read_source(file), str(file))
            module = self.modules[stem] = ModuleType(f"_kata_file_{stem}")
            vars(module).update({name: getattr(cards, name) for name in GAME_NAMES})
            vars(module).update(self.katas, __file__=str(file))
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            sys.modules[module.__name__] = module  # dataclasses look their module up by name
            exec(code, vars(module))
        return self.modules[stem]

    def _import(
        self,
        name: str,
        global_names: Mapping[str, object] | None = None,
        local_names: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level == 0 and name == "pytest":
            return PYTEST
        if level == 0 and not (fromlist and f"{name}.".startswith(f"{_PACKAGE}.")):
            return __import__(name, global_names, local_names, fromlist or (), level)
        stem = name.removeprefix(_PACKAGE).lstrip(".")
        return self._sibling(stem) if stem else _lazy_module(_PACKAGE, self._sibling)

    def _sibling(self, stem: str) -> ModuleType:
        if not (self.path / f"{stem}.py").is_file():
            raise ModuleNotFoundError(f"No kata file named '{stem}.py'", name=stem)

        def find(name: str) -> object:
            if name == "__all__":  # `from .cards import *`: the katas are there already
                own = vars(self.module(stem))
                return [key for key in own if key[0] != "_" and key not in self.katas]
            return self.katas[name] if name in self.katas else getattr(self.module(stem), name)

        return _lazy_module(f"{_PACKAGE}.{stem}", find)


@lru_cache(maxsize=64)
def _compiled(source: str, file: str) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)


def _lazy_module(name: str, find: Callable[[str], object]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(__getattr__=find, __file__=name)
    return module
