"""Finding the hand-ins among a teacher's paths, and gathering each pupil's files into one."""

import os
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from war_kata.classroom.entries import Entry, in_zip, on_disk
from war_kata.classroom.names import Account, label_of, one_line, owner_in, telling, words
from war_kata.classroom.versions import ARCHIVES, saved_name
from war_kata.rules.source import PROGRAMS
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.zip_format import MANIFEST, MEGABYTE, PAGES, BadWork, kata_file_of

MOST_CLASS_ZIPPED = 2000 * MEGABYTE
MOST_CLASS_ENTRIES = 20_000

_HANDED_IN = (".zip", ".ipynb", ".py", *ARCHIVES)
_MOST_WRAPPERS = 4  # folders that hold nothing but the next


@dataclass
class HandIn:
    """One row of the gradebook, and the files and folders that count for it."""

    student: str
    entries: list[Entry] = field(default_factory=list)
    account: Account | None = None
    claims: list[str] = field(default_factory=list)  # the names that it goes by
    notes: list[str] = field(default_factory=list)  # on whose it is
    row: int | None = None  # in the roster's sheet


@contextmanager
def find_hand_ins(
    paths: Sequence[Path],
    is_teachers: Callable[[Path], bool] = lambda _path: False,
    *,
    by_name: bool = True,
) -> Iterator[tuple[list[HandIn], list[Entry]]]:
    """Give the hand-ins in the order of their names, and the other files that lay among them.

    With `by_name`, loose files that bear one name are taken for one pupil's. What
    `is_teachers`, such as their file of katas or last week's report, is nobody's hand-in.
    """
    with ExitStack() as zips:
        found: list[Entry] = []
        others: list[Entry] = []
        whole = {Path(os.path.abspath(path.expanduser())): path for path in paths}  # noqa: PTH100
        for path, given in whole.items():  # a link keeps its name
            if not path.exists():
                raise WorkspaceError(f"There is no file or folder named {given}.")
            try:
                entry = on_disk(path)
                is_class = entry.is_folder and not _is_one_pupils(entry)
                inner = entry if is_class else _class_in(entry, zips, is_alone=len(whole) == 1)
                found += _members(inner, zips, others) if inner else [entry]
            except BadWork as error:
                raise WorkspaceError(f"I cannot look in {given}. {error}") from error
        others += [e for e in found if isinstance(e.path, Path) and is_teachers(e.path)]
        found = [entry for entry in found if entry not in others]
        if not found:
            raise WorkspaceError(
                "There are no hand-ins there. Name a platform's download, or zips, notebooks, "
                "folders or a folder of them."
            )
        hand_ins = _gathered(list({_place(entry): entry for entry in found}.values()), by_name)
        _tell_apart(hand_ins)
        yield sorted(hand_ins, key=lambda hand_in: hand_in.student.casefold()), others


def _place(entry: Entry) -> object:
    """A path may be given twice. A zip, though, may hold two files of one name."""
    return entry.path if entry.is_on_disk else id(entry)


def _members(folder: Entry, zips: ExitStack, others: list[Entry]) -> Iterator[Entry]:
    entries = folder.entries()
    has_katas = any(entry.name == "katas" for entry in entries)  # from a zip unpacked here
    for entry in entries:
        if label_of(entry.name):
            yield entry
        elif not _is_handed_in(entry) or (has_katas and entry.name in ("katas", PAGES)):
            others.append(entry)
        elif inner := _class_in(entry, zips):
            yield from _members(inner, zips, others)
        else:
            yield entry


def _is_handed_in(entry: Entry) -> bool:
    return entry.is_folder or entry.suffix in _HANDED_IN


def _class_in(entry: Entry, zips: ExitStack, *, is_alone: bool = False) -> Entry | None:
    """Return the folder of hand-ins in a zip or a folder, unless that is one pupil's."""
    if label_of(entry.name) or (entry.is_link and entry.is_folder):
        return None
    if entry.suffix != ".zip" or not entry.is_on_disk:
        return _class_below(entry, is_alone=False)
    with ExitStack() as opened:
        try:
            archive = opened.enter_context(zipfile.ZipFile(Path(entry.path)))
        except Exception:  # marking it will say what is wrong
            return None
        listed = archive.infolist()
        within = in_zip(entry.path, archive, listed[:MOST_CLASS_ENTRIES])
        if (inner := _class_below(within, is_alone=is_alone)) is None:
            return None
        if entry.size > MOST_CLASS_ZIPPED or len(listed) > MOST_CLASS_ENTRIES:
            raise WorkspaceError(
                f"{one_line(entry.name)} is too big. A class's zip can be up to "
                f"{MOST_CLASS_ZIPPED // MEGABYTE:,} MB, with up to {MOST_CLASS_ENTRIES:,} files. "
                "Download one group at a time."
            )
        zips.push(opened.pop_all())
        return inner


def _class_below(folder: Entry, *, is_alone: bool) -> Entry | None:
    """What the teacher named on its own is likelier to be a class than what lies among others."""
    with suppress(BadWork):
        for _ in range(_MOST_WRAPPERS):
            entries = folder.entries()
            if not entries or _has_katas(folder):
                return None
            if all(label_of(entry.name) for entry in entries):
                return folder
            if len(entries) > 1 or not entries[0].is_folder:
                is_several = sum(map(_is_handed_in, entries)) > 1 and not _is_one_pupils(folder)
                return folder if is_several and (is_alone or _are_many(entries)) else None
            folder = entries[0]
    return None


def _are_many(entries: list[Entry]) -> bool:
    """Say whether some files bear more names than one pupil would give them."""
    accounts = {label.account for entry in entries if (label := label_of(entry.name))}
    files = [entry for entry in entries if entry.suffix in (".zip", ".ipynb")]
    owners = [owner_in(entry) for entry in files]
    saved = [saved_name(entry) for entry in files if entry.suffix == ".zip"]
    first_words = {word.rstrip("0123456789") for owner in owners for word in words(owner)[:1]}
    is_crowd = len(first_words) > 4 or saved.count("") > 9
    return len(accounts) > 1 or len(set(saved) - {""}) > 2 or is_crowd


def _has_katas(folder: Entry) -> bool:
    """Say whether a folder is a workspace, a clone or a saved zip, or the katas of one."""
    entries = {entry.name: entry for entry in folder.entries()}
    clone = entries["war_kata"].entries() if "war_kata" in entries else []
    if folder.name == "katas" or any(entry.name == "katas" for entry in clone):
        return True
    if "katas" not in entries or "lessons" in entries:
        return "katas" in entries
    below = [inner for entry in entries.values() for inner in [entry, *entry.entries()]]
    is_saved = MANIFEST in entries and not folder.is_on_disk
    return is_saved or sum(entry.suffix == ".zip" for entry in below) < 2


def _is_one_pupils(folder: Entry) -> bool:
    """Tell one pupil's folder from a class's, in which someone's files may lie loose."""
    if label_of(folder.name) or _has_katas(folder):
        return True
    entries = [entry for entry in folder.entries() if entry.name != PROGRAMS]
    if any(e.is_folder or e.suffix == ".zip" or label_of(e.name) for e in entries):
        return False
    code = [file for entry in entries if (file := kata_file_of(entry.name))]
    notebooks = [entry for entry in entries if entry.suffix == ".ipynb"]
    lessons = [words(entry.name)[0] for entry in notebooks if not owner_in(entry)]
    ours = [*code, *lessons]
    is_anyone_named = len(notebooks) - len(lessons) > bool(code)
    return bool(ours) and len(set(ours)) == len(ours) and not is_anyone_named


def _gathered(entries: list[Entry], by_name: bool) -> list[HandIn]:
    """A platform's account is sure. A folder is a pupil's whole hand-in, so it joins no other."""
    gathered: dict[object, HandIn] = {}
    for entry in entries:
        one, key = _hand_in(entry), _place(entry)
        if one.account:
            key = one.account
        elif by_name and one.claims and not entry.is_folder:
            key = entry.path.parent, re.sub(r"[\s_-]+", " ", one.student.casefold())
        gathered.setdefault(key, one).entries.append(entry)
    return list(gathered.values())


def _hand_in(entry: Entry) -> HandIn:
    if label := label_of(entry.name):
        account = label.account
        is_folder = entry.is_folder and entry.is_on_disk  # scripts read the ID from its name
        name = one_line(entry.name) if is_folder else account.name
        return HandIn(name, account=account, claims=[account.name])
    owner = one_line(entry.path.parent.name) if entry.name == "katas" else owner_in(entry)
    saved = saved_name(entry) if entry.suffix == ".zip" else ""
    claims = list(dict.fromkeys(filter(None, [owner, saved])))
    # week2.zip says nothing of whose it is, though 1047.zip may.
    named = words(owner) if re.search(r"^\d+$|\d{3}", owner) else telling(owner)
    if saved and set(named) <= set(words(saved)):
        return HandIn(saved, claims=claims)
    if saved and not set(words(saved)) <= set(words(owner)):
        return HandIn(f"{owner} ({saved})", claims=claims)
    stem = entry.name[: -len(".zip")] if entry.suffix == ".zip" else entry.name
    return HandIn(owner or one_line(stem), claims=claims)


def _tell_apart(hand_ins: list[HandIn]) -> None:
    """Where two names agree, add the platform's ID, or else the folders above."""
    deepest = max(len(one.entries[0].path.parts) for one in hand_ins)
    for depth in range(1, deepest + 1):
        counts = Counter(one.student for one in hand_ins)
        for one in (one for one in hand_ins if counts[one.student] > 1):
            place = one_line("/".join(one.entries[0].path.parts[-depth:]))
            one.student = f"{one.account.name} ({one.account.id})" if one.account else place
