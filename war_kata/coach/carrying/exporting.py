"""Saving a workspace's katas and progress as a zip."""

from datetime import datetime
from pathlib import Path, PurePosixPath

from war_kata.coach.carrying.archive import BadWork, is_code, pack, read_zip, unpack
from war_kata.coach.files.disk import keep_copy, locked, write_atomically
from war_kata.coach.files.notes import peek_notes
from war_kata.coach.files.workspace import Workspace, WorkspaceError
from war_kata.coach.progress import Progress


def zip_name() -> str:
    """Name a zip by the time, so that the latest is plain to see among the downloads."""
    return f"war-kata-{datetime.now():%Y-%m-%d-%H%M}.zip"


def zipped(workspace: Workspace, progress: Progress) -> bytes:
    """Return the zip. This writes nothing, so it rescues work from a read-only workspace too."""
    paths = [path for path in workspace.katas.glob("*") if is_code(PurePosixPath(path.name))]
    try:
        files = {path.name: path.read_bytes() for path in paths if path.is_file()}
    except OSError as error:
        raise WorkspaceError(f"I cannot read {error.filename}: {error.strerror}.") from error
    data = pack(files, {"progress": progress.statuses, "hints": peek_notes(workspace).hints})
    try:
        unpack(data)
    except BadWork as error:  # better to hear now than on another machine
        raise WorkspaceError(f"A zip of {workspace.katas} would not load. {error}") from error
    return data


def export(workspace: Workspace, path: Path) -> Progress:
    """Write the zip. It replaces only an earlier one of its kind, and keeps a copy of that."""
    progress = Progress.of(workspace.katas)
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
    return progress
