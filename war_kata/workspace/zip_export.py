"""Saving all that a learner has typed as a zip."""

import json
import re
import unicodedata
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

ZIP_NAME = re.compile(r"war-kata-(?:(?P<name>.+?)-)??(?P<time>\d{4}-\d\d-\d\d-\d{4})")
TIME_IN_NAME = "%Y-%m-%d-%H%M"


def zip_name(learner: str | None = None) -> str:
    """Name a zip by its owner and the time, so that the latest is plain to see among others."""
    kept = (mark if unicodedata.category(mark)[0] in "LMN" else " " for mark in learner or "")
    words = "".join(kept).encode()[:180].decode(errors="ignore").split()  # a name has 255 bytes
    return "-".join(["war-kata", *words, f"{datetime.now():{TIME_IN_NAME}}.zip"])


def zipped(
    workspace: Workspace,
    progress: Mapping[str, str],
    unsaved: Mapping[str, bytes] | None = None,
    learner: str | None = None,
) -> bytes:
    """Return the zip. This writes nothing, so it rescues work from a full or read-only disk too.

    `unsaved` has the open notebooks that could not be written, and `learner` a name just given.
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
    details["time"] = datetime.now().astimezone().isoformat()
    if learner is not None:
        details["name"] = learner
    data = pack(files, details, others)
    try:
        unpack(data)
    except BadWork as error:  # better to hear now than on another machine
        raise WorkspaceError(f"A zip of {workspace.katas} would not load. {error}") from error
    return data


def export(
    workspace: Workspace, path: Path, progress: Mapping[str, str], learner: str | None = None
) -> None:
    """Write the zip. It replaces only an earlier one of its kind, and keeps a copy of that."""
    data = zipped(workspace, progress, learner=learner)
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
