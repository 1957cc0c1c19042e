"""Files and folders, alike on a disk and in a zip. Each is read only when it is wanted.

No zip is ever unpacked to the disk.
"""

import os
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path, PurePath

from war_kata.workspace import zip_format
from war_kata.workspace.zip_format import BadWork, check_size, is_clutter, unzipping

_UTF_8 = 0x800  # the flag on a zip's entry
_HIDDEN_ENDINGS = (".py.txt", ".ipynb.txt", ".ipynb.json")


@dataclass(frozen=True)
class Entry:
    """A file or a folder. Inside a zip, its `path` goes on from the zip's own."""

    path: PurePath
    name: str
    size: int = 0
    time: float = 0
    reader: Callable[[int], bytes] | None = None
    lister: Callable[[], list["Entry"]] | None = None
    is_link: bool = False

    @property
    def is_folder(self) -> bool:
        """Whether it has entries of its own."""
        return self.lister is not None

    @property
    def is_on_disk(self) -> bool:
        """Whether it is outside any zip."""
        return isinstance(self.path, Path)

    @property
    def suffix(self) -> str:
        """A file's ending, in small letters. Windows hides a `.txt` that it has added."""
        name = self.name.lower()
        name = name.rpartition(".")[0] if name.endswith(_HIDDEN_ENDINGS) else name
        return "" if self.is_folder else PurePath(name).suffix

    def entries(self) -> list["Entry"]:
        """Return what a folder holds, less what a machine put there."""
        return self.lister() if self.lister else []

    def read(self, most: int, subject: str = "It is") -> bytes:
        """Return a file's bytes, unless it has too many."""
        check_size(subject, self.size, most)
        if self.reader is None:
            raise BadWork("It is not a file.")
        return self.reader(most)


def on_disk(path: Path) -> Entry:
    """Return the entry at a path."""
    if os.path.isdir(path):  # noqa: PTH112 (this one never raises)
        return Entry(path, path.name, lister=partial(_list, path), is_link=path.is_symlink())
    with suppress(OSError):
        if path.is_file():
            facts, read = path.stat(), partial(_read, path)
            return Entry(
                path, path.name, facts.st_size, facts.st_mtime, read, None, path.is_symlink()
            )
    return Entry(path, path.name, is_link=True)


def in_zip(path: PurePath, archive: zipfile.ZipFile, listed: Iterable[zipfile.ZipInfo]) -> Entry:
    """Return some of an open zip's files, as a folder."""
    named = ((_parts(info), info) for info in listed if not info.filename.endswith(("/", "\\")))
    files = [(parts, info) for parts, info in named if parts and not any(map(is_clutter, parts))]
    return _folder(PurePath(path), archive, files)


@contextmanager
def pupils_zip(entry: Entry) -> Iterator[Entry]:
    """Open one pupil's zip as a folder, within the limits that "Load my work" has."""
    data = entry.read(zip_format.MOST_ZIPPED)
    with unzipping():
        archive = zipfile.ZipFile(BytesIO(data))
    with archive:
        yield in_zip(entry.path, archive, zip_format.checked_entries(archive).values())


def _list(folder: Path) -> list[Entry]:
    try:
        return [on_disk(path) for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    except OSError as error:
        raise BadWork(f"It cannot be read: {error.strerror}.") from error


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadWork(f"It cannot be read: {error.strerror}.") from error


def _parts(info: zipfile.ZipInfo) -> list[str]:
    name = info.filename
    if not info.flag_bits & _UTF_8:  # some programs write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]


def _folder(
    path: PurePath, archive: zipfile.ZipFile, files: list[tuple[list[str], zipfile.ZipInfo]]
) -> Entry:
    def entries() -> list[Entry]:
        found, folders = [], defaultdict(list)
        for (name, *rest), info in files:
            if rest:
                folders[name].append((rest, info))
            else:
                read = partial(_unzip, archive, info)
                found.append(Entry(path / name, name, info.file_size, _time(info), read))
        found += [_folder(path / name, archive, inner) for name, inner in folders.items()]
        return sorted(found, key=lambda entry: entry.name)

    return Entry(path, path.name, lister=entries)


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo, most: int) -> bytes:
    with unzipping():
        return zip_format.read_entry(archive, info, most)


def _time(info: zipfile.ZipInfo) -> float:
    with suppress(ValueError, OSError):
        return datetime(*info.date_time).timestamp()
    return 0
