"""The zip of a learner's work: `war-kata.json`, `history.json`, `katas/` and `pages/`.

A zip is only ever read into memory, and never unpacked by the names that it holds.
"""

import json
import re
import stat
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from war_kata.course.syllabus import KATAS
from war_kata.rules.source import PROGRAMS, name_of
from war_kata.system.screen import harmless
from war_kata.workspace.location import WorkspaceError

FORMAT = 2
MANIFEST = "war-kata.json"
HISTORY = "history.json"
PAGES = "pages"  # not `lessons`, or an unpacked hand-in would pass for a workspace

MEGABYTE = 1_000_000
MOST_ZIPPED = 8 * MEGABYTE  # Jupyter drops a message of over 10 MB
MOST_UNZIPPED = 32 * MEGABYTE
MOST_PER_FILE = MEGABYTE
MOST_ENTRIES = 5000

KATA_FILES = frozenset(kata.file for kata in KATAS.values())
NO_KATAS = "It has no kata files in it."

# What a browser, a file manager or a learning platform adds to the name of a second copy.
COPY_MARK = r" ?\(\d+\)|-\d{1,2}|[ -]copy(?: ?\d+)?"
_RENAMED = re.compile(rf"(?:copy of )*(\w+)(?:{COPY_MARK}| - [^\W\d]+)*(?:\.py)+(?:\.txt)?")


class BadWork(WorkspaceError):
    """A zip or a hand-in cannot be used. The text is a sentence that begins "It" or "Its"."""

    def __init__(self, reason: str) -> None:
        super().__init__(harmless(reason).replace("\n", " "))


class BadManifest(BadWork):
    """A zip does not say which format it is in."""


@dataclass(frozen=True)
class Work:
    """The Python files of a katas folder, and whatever came with them."""

    files: dict[str, bytes]
    manifest: bytes | None = None
    history: bytes = b"{}"
    pages: dict[str, bytes] = field(default_factory=dict)  # named from the workspace's root

    def details(self) -> dict[str, Any]:
        """Return what the manifest says, provided that this release can read it."""
        if self.manifest is None:
            raise BadManifest(f'It has no {MANIFEST}, so "Save my work" did not make it.')
        try:
            details: dict[str, Any] = json.loads(self.manifest)
            version = details["format"]
        except (ValueError, LookupError, TypeError, RecursionError):
            version = None
        if type(version) is not int or version < 1:
            raise BadManifest(f"Its {MANIFEST} is damaged.")
        if version > FORMAT:
            raise BadWork(
                f"It was saved by a newer War Kata, in format {version}, and this one reads "
                f"up to format {FORMAT}. Upgrade War Kata, and try again."
            )
        return details


def pack(
    files: dict[str, bytes], details: dict[str, Any], others: dict[str, bytes] | None = None
) -> bytes:
    """Return a zip of these kata files, and of other entries under their whole names."""
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT} | details, indent=1) + "\n")
        for name, data in sorted(files.items()):
            archive.writestr(f"katas/{name}", data)
        for name, data in sorted((others or {}).items()):
            archive.writestr(name, data)
    return buffer.getvalue()


def read_zip(path: Path) -> bytes:
    """Return a zip's bytes, or enough of them for `unpack` to see that there are too many."""
    if path.is_dir():
        raise BadWork("It is a folder. If it was unzipped, zip it again, and use that.")
    if not path.is_file():
        raise BadWork("It is not a file." if path.exists() else "It does not exist.")
    try:
        with path.open("rb") as file:
            return file.read(MOST_ZIPPED + 1)
    except OSError as error:
        raise BadWork(f"It cannot be opened: {error.strerror}.") from error


def unpack(data: bytes) -> Work:
    """Find the work in a zip, however it has been wrapped, or say what is wrong with it."""
    check_size("It is", len(data), MOST_ZIPPED)
    with unzipping(), zipfile.ZipFile(BytesIO(data)) as archive:
        entries = checked_entries(archive)
        folder = katas_folder(entries)
        wanted = {name_of(p): e for p, e in entries.items() if is_code(p, folder)}
        files = {name: read_entry(archive, entry) for name, entry in wanted.items()}
        manifest, history = (entries.get(folder.parent / n) for n in (MANIFEST, HISTORY))
        top = folder.parent / PAGES
        pages = {p.relative_to(top): e for p, e in entries.items() if p.is_relative_to(top)}
        return Work(
            files,
            read_entry(archive, manifest) if manifest else None,
            read_entry(archive, history, MOST_UNZIPPED) if history else b"{}",
            {str(p): read_entry(archive, e, MOST_UNZIPPED) for p, e in pages.items() if is_page(p)},
        )


@contextmanager
def unzipping() -> Iterator[None]:
    """Put into words whatever goes wrong in reading a zip."""
    try:
        yield
    except BadWork:
        raise
    except Exception as error:  # each kind of compression has errors of its own
        raise BadWork("It is damaged, or it is not a zip.") from error


def katas_folder(paths: Iterable[PurePosixPath]) -> PurePosixPath:
    """Return the one folder among these files that holds a learner's katas."""
    paths = list(paths)
    folders = {path.parent for path in paths if kata_file_of(name_of(path))}
    folders = {folder.parent if folder.name == PROGRAMS else folder for folder in folders}
    named = {folder for folder in folders if folder.name == "katas"}
    loose = {folder for folder in folders if len(folder.parts) < 2 and folder.name != "solutions"}
    found = sorted(named or loose)
    if len(found) > 1:
        raise BadWork(f"It has more than one set of katas: {found[0]} and {found[1]}.")
    if found:
        return found[0]
    if any(path.suffix.lower() == ".zip" for path in paths):
        raise BadWork("It has no kata files, only more zips. Unzip it first.")
    raise BadWork(NO_KATAS)


def kata_file_of(name: str, known: Collection[str] = KATA_FILES) -> str | None:
    """Return the kata file that a name such as `Deck.py` or `deck (1).py` stands for."""
    folder, slash, last = name.lower().rpartition("/")
    found = _RENAMED.fullmatch(last)
    return file if found and (file := f"{folder}{slash}{found[1]}.py") in known else None


def is_code(path: PurePath, katas: PurePath) -> bool:
    """Say whether a file is the learner's code: a kata file, a program, or a helper of theirs."""
    is_python = path.suffix == ".py" or kata_file_of(name_of(path)) is not None
    is_theirs = path.name != "__init__.py" and not is_clutter(path.name)
    return is_python and is_theirs and path.parent in (katas, katas / PROGRAMS)


def is_page(path: PurePosixPath) -> bool:
    """Say whether a file, named from the workspace's root, is a place where a learner types."""
    kinds = {".": (".ipynb", ".py"), "lessons": (".ipynb", ".md", ".py", ".txt")}
    is_ours = str(path) in ("conftest.py", "start.py")
    return path.suffix in kinds.get(str(path.parent), ()) and not (is_ours or is_clutter(path.name))


def is_clutter(name: str) -> bool:
    """Say whether a file or a folder was put there by a machine."""
    made = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
    return name.startswith((".", "~$")) or name.lower() in made


def check_size(subject: str, size: int, most: int) -> None:
    """Refuse something that is too large."""
    if size > most:
        raise BadWork(f"{subject} over {most // MEGABYTE} MB, which is far too big for katas.")


def checked_entries(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """List the files of one learner's zip, or refuse it."""
    listed = archive.infolist()
    if len(listed) > MOST_ENTRIES:
        raise BadWork(f"It has over {MOST_ENTRIES} files, which is far too many for katas.")
    check_size("It unzips to", sum(entry.file_size for entry in listed), MOST_UNZIPPED)
    entries = {}
    for entry in listed:
        name = entry.filename.replace("\\", "/")  # as Windows PowerShell writes them
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or re.search(r"(^|/)[A-Za-z]:", name):
            raise BadWork(f"It has a path that leads outside the workspace: {entry.filename}")
        if name.endswith("/") or any(map(is_clutter, path.parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise BadWork(f"It has a link, which could lead outside the workspace: {name}")
        if path in entries:
            raise BadWork(f"It has two files named {name}.")
        entries[path] = entry
    return entries


def read_entry(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int = MOST_PER_FILE
) -> bytes:
    """Return one file of a zip, or refuse it."""
    if entry.flag_bits & 1:
        raise BadWork("It is locked with a password. Zip it again without one.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadWork("It uses an unusual kind of compression. Unzip it, and zip it again.")
    check_size(f"Its {entry.filename} is", entry.file_size, most)
    with archive.open(entry) as file:
        return file.read(most + 1)
