"""Whose a file is, by its name: what the learning platforms write, and what pupils type."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from war_kata.classroom.entries import Entry
from war_kata.course.syllabus import LESSONS
from war_kata.system.screen import harmless
from war_kata.workspace.zip_export import ZIP_NAME
from war_kata.workspace.zip_format import COPY_MARK, known_files

_PLATFORMS = {
    # A folder, or with "Download submissions in folders" off, the start of a file's name.
    "Moodle": re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)"),
    # The last lookahead leaves out a date, as in ann_2026_11_17.zip.
    "Canvas": re.compile(
        r"(?P<name>[^\sA-Z]*?)_?(?:(?:LATE|late)_)?(?P<id>(?<=_)\d+|anon_\w{5})_"
        r"(?:(?P<upload>[1-9]\d*)_(?!\d+\.)(?P<rest>.+)|(?:text|link)\.html)"
    ),
}
# Words that pupils put beside their name, in naming a file.
_NO_NAME = re.compile(
    r"(?:war|katas?|my|work|homework|hw|lessons?|week|final|new|old|latest|copy|of|v|python)?\d*"
)
_NO_ACCENT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "\u0131": "i"})


@dataclass(frozen=True)
class Account:
    """A pupil, as a platform names them in its download."""

    platform: str
    id: str
    name: str


@dataclass(frozen=True)
class Label:
    """What a platform has added to a file's name."""

    account: Account
    rest: str  # the name that the pupil gave the file
    upload: int  # Canvas numbers files as they arrive


def label_of(name: str) -> Label | None:
    """Read a platform's label. Google Classroom writes none."""
    for platform, pattern in _PLATFORMS.items():
        if found := pattern.fullmatch(name):
            account = Account(platform, found["id"], one_line(found["name"] or found["id"]))
            return Label(account, found["rest"] or name, int(found.groupdict().get("upload") or 0))
    return None


def own_name(entry: Entry) -> str:
    """Return a file's name as its pupil gave it."""
    return label.rest if (label := label_of(entry.name)) else entry.name


def owner_in(entry: Entry) -> str:
    """Return what is left of a file's name without the course's part, as in `Ann - deck.py`."""
    if entry.is_folder:
        return one_line(entry.name)
    stem = entry.name[: entry.name.lower().rfind(entry.suffix)] if entry.suffix else entry.name
    found = (ZIP_NAME if entry.suffix == ".zip" else _our_part(known_files())).search(stem)
    if found:
        before, after = stem[: found.start()], stem[found.end() :]
        after = re.sub(rf"(?i)(?:{COPY_MARK}| - copy)+$", "", after)
        inside = (found.groupdict().get("name") or "").replace("-", " ")
        stem = f"{before} {after}".strip(" _-") or inside
    return one_line(stem)


@cache
def _our_part(files: frozenset[str]) -> re.Pattern[str]:
    stems = [file.rpartition("/")[2].removesuffix(".py") for file in files]
    stems = sorted([*(lesson.stem for lesson in LESSONS), *stems], key=len, reverse=True)
    titles = "|".join([*map(re.escape, stems), r"untitled\d*"])
    return re.compile(rf"(?i)(?:^copy of )?(?<![^\W_])(?:{titles})(?![^\W_])")


def one_line(name: str) -> str:
    """macOS spells é as two characters, and a file's name can hold a line break."""
    return " ".join(harmless(unicodedata.normalize("NFC", name)).splitlines())


def words(name: str) -> list[str]:
    """Return a name's words, without capitals, accents or punctuation."""
    name = unicodedata.normalize("NFKD", name).casefold().translate(_NO_ACCENT)
    name = re.sub("[\u0300-\u036f'’]", "", name)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name).split()


def telling(name: str) -> list[str]:
    """Return the words of a file's name that may say whose it is."""
    return [word for word in words(name) if not _NO_NAME.fullmatch(word)]


def spellings(name: str) -> set[str]:
    """The surname may come first, and Canvas leaves out the spaces."""
    parts = words(name)
    return {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}
