"""Writing to a workspace: one writer at a time, and never half a file."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from war_kata.system.browser import IN_BROWSER
from war_kata.workspace.browser_store import mirror
from war_kata.workspace.location import Workspace, WorkspaceError

_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5, 1.0)  # in seconds


@contextmanager
def locked(workspace: Workspace) -> Iterator[None]:
    """Hold the workspace, so that two notebooks that save at once both land."""
    before = None
    try:
        workspace.state.mkdir(exist_ok=True)
        with _lock(workspace):
            before = workspace.read_katas().contents
            yield
    except TimeoutError as error:
        raise WorkspaceError("Another notebook is busy saving. Try again in a moment.") from error
    except OSError as error:
        after = workspace.read_katas().contents
        changed = sorted({name for name, _ in after.items() ^ before.items()}) if before else []
        outcome = f"I had already changed {', '.join(changed)}." if changed else ""
        advice = "`war-kata doctor` may say more."
        if IN_BROWSER:
            outcome, advice = "The change is not stored yet.", "Press Save my work to be safe."
        cause = str(error.strerror).rstrip(".")  # the lock's has a full stop on Windows
        raise WorkspaceError(
            f"I cannot write to {error.filename or workspace.root}: {cause}. "
            f"{outcome or 'Your katas are as they were.'} {advice}"
        ) from error


def _lock(workspace: Workspace) -> AbstractContextManager[object]:
    if IN_BROWSER:
        return mirror.in_step()
    from filelock import FileLock

    return FileLock(workspace.state / "lock", timeout=20)


def encoded_like(original: bytes, text: str) -> bytes:
    """Encode an edited kata file as UTF-8, with the line ends that it had."""
    text = _DECLARED_ENCODING.sub(r"\1utf-8", text)
    return text.replace("\n", "\r\n" if b"\r\n" in original.replace(b"\0", b"") else "\n").encode()


def keep_copy(workspace: Workspace, name: str, data: bytes) -> None:
    """Keep a whole file that is about to be replaced, as `.war-kata/replaced/NUMBER-NAME`."""
    write_atomically(unused_path(workspace.state / "replaced", name), data)


def unused_path(folder: Path, name: str) -> Path:
    """Return NUMBER-NAME in a folder, with the first number that is free."""
    paths = (folder / f"{number}-{name}" for number in count(1))
    return next(path for path in paths if not path.exists())


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replace no file until every one's draft is written, so that a full disk changes nothing."""
    with ExitStack() as drafts:
        for path, data in files.items():
            path.resolve().parent.mkdir(parents=True, exist_ok=True)
            file = drafts.enter_context(replacing(path, "wb"))
            file.write(data)
            _flush(file)


@contextmanager
def replacing(path: Path, mode: str, **how: Any) -> Iterator[IO[Any]]:
    """Open a draft that replaces the file in one step, so a crash leaves the old or the new."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    file = draft.open(mode, **how)
    try:
        with file:
            yield file
            _flush(file)
        if path.exists():
            shutil.copymode(path, draft)
        _replace(draft, path)
    finally:
        if sys.platform == "win32" and draft.exists():
            draft.chmod(0o600)  # a read-only file cannot be deleted there
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything reads either file, as OneDrive or a scanner briefly may."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _flush(file: IO[Any]) -> None:
    file.flush()
    os.fsync(file.fileno())
