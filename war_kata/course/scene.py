"""What surrounds a call, for a kata that asks, raises or uses a file."""

import builtins
from collections.abc import Callable
from contextlib import chdir, nullcontext, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any

from war_kata.system.patching import patched

_ONE_AT_A_TIME = RLock()  # since `input` and the working folder are the whole process's


@dataclass(frozen=True)
class Refusal:
    """The result of a call that raised a ValueError, where that may be the right thing to do."""

    def __repr__(self) -> str:
        return "raise ValueError"


@dataclass(frozen=True)
class Scene:
    """With `file`, the call is made in a new folder, where that file has `text` or is missing."""

    typed: tuple[str, ...] = ()
    file: str = ""
    text: str | None = None
    is_writing: bool = False  # so the result is what the file has afterwards
    may_refuse: bool = False

    def play(self, answer: Callable[..., Any], *args: Any) -> Any:
        """Call an answer in this scene."""
        replies = list(self.typed)

        def ask(prompt: object = "") -> str:
            if not replies:
                raise EOFError(
                    "it asked again, though the player had typed all that they needed to"
                )
            print(f"{prompt}{replies[0]}")
            return replies.pop(0)

        asking = patched([(vars(builtins), "input", ask)]) if replies else nullcontext()
        with _ONE_AT_A_TIME, asking:
            try:
                return self._with_file(answer, args) if self.file else answer(*args)
            except ValueError:
                if self.may_refuse:
                    return Refusal()
                raise

    def _with_file(self, answer: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            path = Path(self.file)
            if self.text is not None:
                path.write_text(self.text, encoding="utf-8")
            result = answer(*args)
            if not self.is_writing:
                return result
            return path.read_text(encoding="utf-8", errors="replace") if path.exists() else None


def file_in(case: tuple[Any, ...]) -> str:
    """Return the name of the file that a case's scene has, if it has one."""
    return next((scene.file for scene in case if isinstance(scene, Scene)), "")


def unheard(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function whose side of a conversation is shown to nobody."""

    def quietly(*args: Any) -> Any:
        with _ONE_AT_A_TIME, redirect_stdout(StringIO()):
            return function(*args)

    return quietly
