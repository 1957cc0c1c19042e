"""Saving all that a learner has typed as a zip."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from war_kata import __version__
from war_kata.course.syllabus import ANY_KATA
from war_kata.rules.source import name_of
from war_kata.workspace.assignments import enrol_all
from war_kata.workspace.disk import keep_copy, locked, write_atomically
from war_kata.workspace.history import History
from war_kata.workspace.location import Workspace, WorkspaceError
from war_kata.workspace.notes import peek_notes
from war_kata.workspace.zip_format import HISTORY, PAGES, BadWork, is_code, pack, read_zip, unpack
from war_kata.workspace.zip_pages import typed_pages


def zip_name() -> str:
    """Name a zip by the time, so that the latest is plain to see among the downloads."""
    return f"war-kata-{datetime.now():%Y-%m-%d-%H%M}.zip"


def is_zip_name(name: str) -> bool:
    """Say whether a name is one of those, perhaps with what a browser adds to a second copy."""
    return bool(re.fullmatch(r"war-kata-[\d-]{15}[\d ()-]*(\.zip)?", name))


def zipped(
    workspace: Workspace, progress: Mapping[str, str], unsaved: Mapping[str, bytes] | None = None
) -> bytes:
    """Return the zip. This writes nothing, so it rescues work from a full or read-only disk too.

    `unsaved` has the open notebooks that could not be written.
    """
    paths = [path for path in workspace.katas.rglob("*.py") if is_code(path, workspace.katas)]
    try:
        files = {name_of(path): path.read_bytes() for path in paths if path.is_file()}
        pages = typed_pages(workspace, unsaved or {})
    except OSError as error:
        raise WorkspaceError(f"I cannot read {error.filename}: {error.strerror}.") from error
    others = {f"{PAGES}/{name}": data for name, data in pages.items()}
    others[HISTORY] = json.dumps(_history(workspace), indent=1).encode()
    details = {"version": __version__, "progress": progress} | asdict(peek_notes(workspace))
    data = pack(files, details, others)
    try:
        unpack(data)
    except BadWork as error:  # better to hear now than on another machine
        raise WorkspaceError(f"A zip of {workspace.katas} would not load. {error}") from error
    return data


def export(workspace: Workspace, path: Path, progress: Mapping[str, str]) -> None:
    """Write the zip. It replaces only an earlier one of its kind, and keeps a copy of that."""
    data = zipped(workspace, progress)
    if path.exists():
        try:
            unpack(earlier := read_zip(path)).details()
        except BadWork as error:
            raise WorkspaceError(
                f"{path} is there already, and is not a zip of katas. Choose another name."
            ) from error
        with locked(workspace):
            keep_copy(workspace, path.name, earlier)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise WorkspaceError(f"I cannot write to {path}: {error.strerror}.") from error


def _history(workspace: Workspace) -> dict[str, dict[str, object]]:
    enrol_all(workspace)
    return {
        name: {"versions": list(history.versions().values()), "passed": history.last_pass()}
        for name in ANY_KATA
        if (history := History(workspace, name)).folder.exists()
    }
