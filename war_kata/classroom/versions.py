"""Reading what one pupil handed in. Each zip, notebook or loose file is a version of their work."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any

from war_kata.classroom.entries import Entry, pupils_zip
from war_kata.classroom.names import label_of, one_line, own_name
from war_kata.classroom.notebook_answers import MOST_NOTEBOOK, kata_cells
from war_kata.course.kata import Kata
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.rules.source import PROGRAMS, UnreadableFile, decoded, name_of
from war_kata.workspace import saving, zip_format
from war_kata.workspace.blocks import split_for
from war_kata.workspace.cells import has_answer
from war_kata.workspace.notes import name_in
from war_kata.workspace.record import RECORD, Record, from_bytes
from war_kata.workspace.zip_export import TIME_IN_NAME, ZIP_NAME
from war_kata.workspace.zip_format import (
    HISTORY,
    MANIFEST,
    MOST_PER_FILE,
    MOST_UNZIPPED,
    PAGES,
    BadManifest,
    BadWork,
    Work,
    kata_file_of,
)

# Someone meant to hand these in, so they get a row that says why they were not marked.
ARCHIVES = (".7z", ".gz", ".rar", ".tar", ".tgz")
MOST_FILES = 100  # zips, notebooks and loose Python files, from one pupil

_DEEPEST = 4  # folders down, as in NAME/course/war_kata/katas with one to spare
_DEEPEST_IN_ZIP = 20
_MOST_NESTED = 2  # a zip in a zip
_MOST_LISTED = 3  # of the files in a hand-in that has no katas

Tree = dict[PurePosixPath, Entry]


@dataclass(frozen=True)
class Version:
    """Some of a pupil's work, as it stood at one time."""

    source: str  # the name of what they handed in
    time: float
    files: dict[str, bytes] = field(default_factory=dict)
    cells: dict[str, str] = field(default_factory=dict)  # of a notebook, by kata
    order: tuple[int, int] = (0, 0)  # Canvas's number for the upload, and the 2 of "deck (2).py"
    is_dated: bool = False  # the time is from inside a zip, where no download can change it
    is_plain: bool = False  # kata files under their own names, which need no remark
    is_spare: bool = False  # it counts only for a kata that is started nowhere else
    details: dict[str, Any] = field(default_factory=dict)  # a zip's manifest
    history: bytes = b"{}"
    record: Record | None = None

    def text(self, kata: Kata) -> str:
        """Return a kata's cell, or else its whole file."""
        if kata.name in self.cells:
            return self.cells[kata.name]
        data = self.files.get(kata.file, b"")
        try:
            return decoded(data, kata.file)
        except UnreadableFile:  # its check will say so
            return data.decode(errors="replace")

    def is_started(self, kata: Kata) -> bool:
        """Say whether it has more than a starter for a kata."""
        if kata.name in self.cells:
            return has_answer(kata, self.cells[kata.name])
        return saving.is_started(split_for(kata, self.text(kata)), kata)

    def replaced(self, kata: Kata) -> list[str]:
        """Return the earlier answers to a kata that a zip remembers."""
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            return [str(text) for text in json.loads(self.history)[kata.name]["versions"]]
        return []


class Reading:
    """The versions in one pupil's files, and what is wrong with each file that gave none."""

    def __init__(self, entries: Sequence[Entry], katas: Sequence[Kata]) -> None:
        self.versions: list[Version] = []
        self.faults: dict[str, str] = {}
        self._katas = list((KATAS | {kata.name: kata for kata in katas}).values())
        self._wanted = katas
        self._files = self._bytes = 0
        for entry in entries:
            self._add(entry, 0)
        self._check_limits()

    def _check_limits(self) -> None:
        if self._files > MOST_FILES:
            raise BadWork(f"It has over {MOST_FILES} zips, notebooks and loose Python files.")
        zip_format.check_size("Its code is", self._bytes, MOST_UNZIPPED)

    def _add(self, entry: Entry, nesting: int) -> None:
        name = one_line(own_name(entry))
        self._files += entry.suffix in (".zip", ".ipynb", ".py")
        try:
            self._check_limits()
            if entry.is_folder:
                self._add_tree(entry, dict(_walk(entry, _DEEPEST)), nesting)
            elif entry.suffix == ".zip" and nesting < _MOST_NESTED:
                with pupils_zip(entry) as folder:
                    self._add_tree(entry, dict(_walk(folder, _DEEPEST_IN_ZIP)), nesting + 1)
            elif entry.suffix == ".ipynb":
                cells = kata_cells(entry.read(MOST_NOTEBOOK))
                self._bytes += sum(map(len, cells.values()))
                self.versions.append(replace(_version(entry), cells=cells))
            elif entry.suffix == ".py":
                self._add_loose(entry)
            elif entry.suffix == ".zip":
                raise BadWork("It is inside two other zips. Unzip it first.")
            else:
                raise BadWork(
                    'It is not a zip, a notebook or a folder. Ask for the zip from "Save my work".'
                )
        except BadWork as error:
            self.faults[name] = str(error)

    def _add_tree(self, top: Entry, tree: Tree, nesting: int) -> None:
        """Of a workspace, only the kata files count, and any zip or notebook put beside them."""
        count = len(self.versions), len(self.faults)
        rest = {p: e for p, e in tree.items() if e.suffix in (".zip", ".ipynb", *ARCHIVES)}
        named = {top.name / path: entry for path, entry in tree.items()}  # it may be `katas`
        code = [path for path in named if kata_file_of(name_of(path))]
        if inside := [path for path in code if "katas" in path.parts[-3:-1]]:
            folder = zip_format.katas_folder(inside)
            self._add_katas(top, named, folder)
            root = folder.parent.parent if folder.parent.name == "war_kata" else folder.parent
            rest = {p: e for p, e in rest.items() if root not in (top.name / p).parents[1:]}
        else:
            rest |= {p: e for p, e in tree.items() if e.suffix == ".py" and _is_loose(p)}
        for entry in rest.values():
            self._add(entry, nesting)
        if count == (len(self.versions), len(self.faults)):
            raise BadWork(no_katas_in([one_line(own_name(entry)) for entry in tree.values()]))

    def _add_katas(self, top: Entry, tree: Tree, folder: PurePosixPath) -> None:
        code = {name_of(p): entry for p, entry in tree.items() if zip_format.is_code(p, folder)}
        manifest, history = (tree.get(folder.parent / name) for name in (MANIFEST, HISTORY))
        details = _details(manifest)
        files = {name: self._read(entry) for name, entry in code.items()}
        saved = _saved_time(own_name(top), details)
        version = replace(
            _version(top),
            time=saved or max(entry.time for entry in code.values()),
            is_dated=not top.is_folder or bool(saved),
            details=details,
            history=self._read(history, MOST_UNZIPPED) if history else b"{}",
            record=_record(tree.get(folder.parent / RECORD)),
        )
        self.versions.append(whole := replace(version, files=files, is_plain=True))
        pages = [entry for path, entry in tree.items() if folder.parent / PAGES in path.parents]
        self._add_unsaved(whole, [page for page in pages if page.suffix == ".ipynb"][:MOST_FILES])
        for name, data in files.items():
            if (file := kata_file_of(name)) and file != name:
                source = f"{one_line(name)} in {version.source}"
                renamed = replace(version, source=source, files={file: data})
                self.versions.append(replace(renamed, is_spare=file in files))

    def _add_unsaved(self, saved: Version, notebooks: list[Entry]) -> None:
        """A cell that was never run, or that Python could not read, is only in a zip's notebook."""
        lacking = [kata for kata in self._wanted if notebooks and not saved.is_started(kata)]
        others = {one.notebook for one in LESSONS if not any(k in one.katas for k in lacking)}
        for entry in (entry for entry in notebooks if lacking and entry.name not in others):
            with suppress(BadWork):
                cells = kata_cells(entry.read(MOST_NOTEBOOK))
                source = f"{one_line(entry.name)} in {saved.source}"
                typed = replace(saved, source=source, files={}, cells=cells, record=None)
                if any(map(typed.is_started, lacking)):
                    self.versions.append(replace(typed, is_plain=False, is_spare=True))

    def _add_loose(self, entry: Entry) -> None:
        """A file is known by its name, or failing that by the katas that it defines."""
        name, data, version = own_name(entry), self._read(entry), _version(entry)
        names = re.findall(rb"(?m)^(?:def|class) +(\w+)", data.replace(b"\0", b""))
        defined = {name.decode() for name in names}
        homes = {kata.file for kata in self._katas if kata.name in defined}
        last = re.split(r" - (?=\w+\W*\d*\W*\.py)", name)[-1]  # as in "Ann Lee - deck.py"
        file, program = (
            kata_file_of(folder + name) or kata_file_of(folder + last)
            for folder in ("", f"{PROGRAMS}/")
        )
        # Both a kata file and a whole program are called war.py.
        is_program = b"war_kata" not in data and (b"input(" in data or file not in homes)
        if program and (entry.path.parent.name == PROGRAMS or not file or is_program):
            file = program
        if file:
            is_plain = file.rpartition("/")[2] == name
            self.versions.append(replace(version, files={file: data}, is_plain=is_plain))
        else:
            files = {name: data} | dict.fromkeys(homes, data)  # or it may be a helper
            self.versions.append(replace(version, files=files, is_spare=True, is_plain=not homes))

    def _read(self, entry: Entry, most: int = MOST_PER_FILE) -> bytes:
        zip_format.check_size(f"Its {own_name(entry)} is", entry.size, most)
        self._bytes += entry.size
        self._check_limits()
        return entry.read(most)


def saved_name(entry: Entry) -> str:
    """Return the name that a zip was saved under, if any."""
    with suppress(BadWork), pupils_zip(entry) as folder:
        for path, inner in _walk(folder, _DEEPEST):
            if path.name == MANIFEST:
                return name_in(_details(inner)) or ""
    return ""


def no_katas_in(names: Sequence[str]) -> str:
    """Say that a hand-in has no katas, and what it has instead."""
    more = f", and {len(names) - _MOST_LISTED} more" * (len(names) > _MOST_LISTED)
    return zip_format.NO_KATAS + f" It has {', '.join(names[:_MOST_LISTED])}{more}." * bool(names)


def _is_loose(path: PurePosixPath) -> bool:
    folders = [part for part in path.parts[:-1] if part != PROGRAMS]
    return len(folders) < 2 and "solutions" not in folders and path.name != "__init__.py"


def _version(entry: Entry) -> Version:
    name, label = own_name(entry), label_of(entry.name)
    copy = re.search(r"(?i)(?:\(|-|copy ?)(\d{1,2})\)?\.\w+$", name)
    order = label.upload if label else 0, int(copy[1]) if copy else 0
    return Version(one_line(name), entry.time, order=order)


def _details(manifest: Entry | None) -> dict[str, Any]:
    """Only a newer format is a fault, since no mark rests on a manifest."""
    with suppress(BadManifest):
        return Work({}, manifest.read(MOST_PER_FILE) if manifest else None).details()
    return {}


def _record(entry: Entry | None) -> Record | None:
    """No mark rests on a record, so one that cannot be read is as none."""
    with suppress(BadWork):
        return from_bytes(entry.read(MOST_PER_FILE)) if entry else None
    return None


def _saved_time(name: str, details: dict[str, Any]) -> float:
    with suppress(KeyError, ValueError, TypeError, OverflowError, OSError):
        return datetime.fromisoformat(details["time"]).timestamp()
    with suppress(ValueError, OverflowError, OSError):
        if found := ZIP_NAME.search(name):
            return datetime.strptime(found["time"], TIME_IN_NAME).timestamp()
    return 0


def _walk(folder: Entry, depth: int) -> Iterator[tuple[PurePosixPath, Entry]]:
    """List the plain files. A link is not followed, since it could lead to anyone's answers."""
    entries = [entry for entry in folder.entries() if not entry.is_link]
    if any(entry.name == "pyvenv.cfg" for entry in entries) and depth < _DEEPEST:
        return
    for entry in entries:
        if not entry.is_folder:
            yield PurePosixPath(entry.name), entry
        elif depth:
            yield from ((entry.name / path, inner) for path, inner in _walk(entry, depth - 1))
