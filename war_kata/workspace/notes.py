"""The coach's notes: what each cell last saved, the hints given, and the learner's name.

No code lives only here, so damaged notes are set aside and begun again.
"""

import json
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from war_kata.course.kata import Kata
from war_kata.system.screen import harmless
from war_kata.workspace.disk import locked, write_together
from war_kata.workspace.location import Workspace, WorkspaceError
from war_kata.workspace.record import note_hints

FORMAT = 1
LONGEST_NAME = 60


@dataclass
class Notes:
    """The contents of `.war-kata/notes.json`. Read and write it with the workspace locked."""

    saved: dict[str, str] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    name: str | None = None  # for the zip. It is "" if the learner would rather give none


def read_notes(workspace: Workspace) -> Notes:
    """Return the notes, or new ones."""
    path = workspace.state / "notes.json"
    notes = _parsed(path)
    if notes is None:
        path.replace(path.with_suffix(".damaged"))
    return notes or Notes()


def peek_notes(workspace: Workspace) -> Notes:
    """Return the notes if they can be read. This needs no lock, since it mends nothing."""
    try:
        return _parsed(workspace.state / "notes.json") or Notes()
    except (OSError, WorkspaceError):
        return Notes()


def _parsed(path: Path) -> Notes | None:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise WorkspaceError(
                f"{path} was written by a newer War Kata. Upgrade, or delete that file: "
                "your katas are not in it."
            )
        notes = Notes(stored["saved"], stored["hints"], name_in(stored))
        if all(isinstance(text, str) for text in notes.saved.values()) and all(
            isinstance(count, int) and count >= 0 for count in notes.hints.values()
        ):
            return notes
    except FileNotFoundError:
        return Notes()
    except (ValueError, LookupError, TypeError, AttributeError, IsADirectoryError):
        pass
    return None


def notes_file(workspace: Workspace, notes: Notes) -> dict[Path, bytes]:
    """Return the notes, ready to be written together with the change that they describe."""
    known = {key: value for key, value in asdict(notes).items() if value is not None}
    text = json.dumps({"format": FORMAT} | known, indent=1)
    return {workspace.state / "notes.json": text.encode()}


def tidy_name(typed: str) -> str:
    """Return a name as one line of plain text, or refuse it."""
    name = harmless(" ".join(unicodedata.normalize("NFC", typed).split()))
    if len(name) > LONGEST_NAME:
        raise WorkspaceError(f"A name can have up to {LONGEST_NAME} letters. Shorten that one.")
    return name


def name_in(stored: Mapping[str, object]) -> str | None:
    """Return the name in some stored notes, or in a zip's manifest, if there is a usable one."""
    with suppress(WorkspaceError):
        return tidy_name(name) if isinstance(name := stored.get("name"), str) else None
    return None


def keep_name(workspace: Workspace, name: str) -> None:
    """Remember the learner's name, if the disk allows. A zip must be saved even if it does not."""
    with suppress(WorkspaceError), locked(workspace):
        write_together(notes_file(workspace, replace(read_notes(workspace), name=name)))


def next_hints(workspace: Workspace, kata: Kata) -> tuple[str, ...]:
    """Give one more hint, and return all that have been given."""
    with locked(workspace):
        notes = read_notes(workspace)
        notes.hints[kata.name] = min(notes.hints.get(kata.name, 0) + 1, len(kata.hints))
        write_together(notes_file(workspace, notes))
    note_hints(workspace, kata, notes.hints[kata.name])
    return kata.hints[: notes.hints[kata.name]]
