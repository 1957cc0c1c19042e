"""Loading a zip into a workspace. All that it replaces is kept, and `undo` brings it back."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA, LESSONS
from war_kata.rules.source import UnreadableFile, decoded
from war_kata.system.browser import IN_BROWSER
from war_kata.system.screen import harmless
from war_kata.workspace import zip_pages
from war_kata.workspace.assignments import enrol_all
from war_kata.workspace.blocks import definition, join, split_for
from war_kata.workspace.disk import encoded_like, keep_copy, locked, write_together
from war_kata.workspace.history import History
from war_kata.workspace.location import Workspace, WorkspaceError
from war_kata.workspace.merging import Blocks, clashes, excerpt, merge
from war_kata.workspace.notes import Notes, name_in, notes_file, read_notes
from war_kata.workspace.renewing import fill_kata_cells, renew
from war_kata.workspace.starters import starter_file
from war_kata.workspace.zip_format import BadWork, kata_file_of, read_zip, unpack


@dataclass
class Loaded:
    """What an import did."""

    files: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)  # katas that had other work in them
    kept: list[str] = field(default_factory=list)  # katas begun here, but not in the zip
    has_copies: bool = False
    page_copies: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)  # as in {"Deck.py": "deck.py"}
    spares: list[str] = field(default_factory=list)  # named like a kata file that has other work
    name: str = ""  # the learner's, if the zip has changed it

    @property
    def sentences(self) -> list[str]:
        """The same, for the learner."""
        said = [f"Loaded {harmless(', '.join(self.files))}."]
        if not self.files:
            said = ["Everything in that zip is here already."]
        said += [
            harmless(f"The zip's {old} is called {new} here, which is the name that I check.")
            for old, new in self.renamed.items()
        ]
        said += [
            harmless(f"I do not check {spare}, since its katas are read from {file}.")
            for spare in self.spares
            if (file := kata_file_of(spare))
        ]
        if self.name:
            said.append(f"Your work is now saved under the zip's name, {self.name}.")
        if self.replaced:
            command = "" if IN_BROWSER else f", or run `war-kata undo {self.replaced[0]}`"
            said.append(
                f"That replaced your other version of {', '.join(self.replaced)}. "
                f"For that, press Undo under its cell{command}."
            )
        if self.kept:
            said.append(f"Not started in the zip, so left as you had it: {', '.join(self.kept)}.")
        if self.page_copies:
            names = harmless(", ".join(self.page_copies))
            said.append(f"Some of your typing here was replaced, so I kept a copy: {names}.")
        if self.has_copies:
            said.append("Each replaced kata file is also kept whole, in `.war-kata/replaced`.")
        return said


def load(
    workspace: Workspace,
    name: str,
    source: Path | bytes,
    before: Callable[[Workspace], object] = lambda _workspace: None,
) -> Loaded:
    """Load a zip. One that is refused changes nothing, and `before` is then not called."""
    try:
        work = unpack(read_zip(source) if isinstance(source, Path) else source)
        details = work.details()
        code = _rightly_named(work.files, loaded := Loaded())
        _try_names([*code, *work.pages])
    except BadWork as error:
        raise WorkspaceError(f"I cannot load {name}, so nothing has changed. {error}") from error
    before(workspace)
    with locked(workspace):
        enrol_all(workspace, work.pages.values())
        notes = read_notes(workspace)
        _add_hints(notes, details.get("hints"))
        if (owner := name_in(details)) and owner != notes.name:
            notes.name = loaded.name = owner
        elif notes.name is None:
            notes.name = owner
        pages = zip_pages.loading(workspace, work.pages)
        _add_saved(notes, details.get("saved"), pages.katas)
        _add_history(workspace, work.history)
        files = notes_file(workspace, notes) | pages.files
        for file, data in sorted(code.items()):
            files |= _loading(workspace, file, data, loaded)
        write_together(files)
    loaded.files += pages.loaded
    loaded.page_copies = [path.relative_to(workspace.root).as_posix() for path in pages.copies]
    for lesson in LESSONS:
        with suppress(WorkspaceError):  # opening the lesson tries again
            renew(workspace, lesson)
        fill_kata_cells(workspace, lesson)
    return loaded


def _rightly_named(files: dict[str, bytes], loaded: Loaded) -> dict[str, bytes]:
    """Take `Deck.py` or `deck (1).py` for `deck.py`, unless the zip has work under that name."""
    named = dict(files)
    for name in sorted(files, reverse=True):
        if (file := kata_file_of(name)) is None or file == name:
            continue
        if file in named and _text(named[file], file) != starter_file(file):
            loaded.spares.append(name)
        else:
            named[file], loaded.renamed[name] = named.pop(name), file
    return named


def _try_names(names: Iterable[str]) -> None:
    """Refuse files whose names this system cannot hold, or cannot tell apart."""
    with TemporaryDirectory() as scratch:
        for name in names:
            try:
                Path(scratch, name.replace("/", "-")).touch(exist_ok=False)
            except (OSError, ValueError) as error:
                raise BadWork(f"It has a file whose name cannot be used here: {name}") from error


def _text(data: bytes, name: str) -> str | None:
    try:
        return decoded(data, name)
    except UnreadableFile:
        return None


def _loading(workspace: Workspace, name: str, data: bytes, loaded: Loaded) -> dict[Path, bytes]:
    """Keep what a kata file will lose, and return what to write."""
    path, text = workspace.katas / name, _text(data, name)
    katas = [kata for kata in ANY_KATA.values() if kata.file == name]
    starter = starter_file(name) if katas else None
    before = path.read_bytes() if path.exists() else None
    old_text = starter if before is None else _text(before, name)
    old, new = (split_for(katas[0], one or "") if katas else () for one in (old_text, text))
    if before is not None and starter is not None and text == starter:
        loaded.kept += [kata.name for kata in katas if _is_started(old, kata)]
        return {}
    if text is not None and join(filled := _filled_in(new, old, katas, loaded)) != join(new):
        new, data = tuple(filled), encoded_like(data, join(filled))
    if data == before:
        return {}

    for kata in katas:
        if _version(old, kata) not in ("", _version(new, kata)):
            is_work = _is_started(old, kata)
            history = History(workspace, kata.name)
            history.keep(join(excerpt(old, kata.name)), as_oldest=not is_work)
            loaded.replaced += [kata.name] * is_work
    if before is not None and (starter is None or old_text != starter):
        keep_copy(workspace, name.replace("/", "-"), before)
        loaded.has_copies = True
    loaded.files.append(name)
    return {path: data}


def _filled_in(new: Blocks, old: Blocks, katas: list[Kata], loaded: Loaded) -> Blocks:
    """A starter never replaces work, and a zip from an older course takes no kata away."""
    for kata in katas:
        here = excerpt(old, kata.name)
        is_wanted = _is_started(old, kata) or definition(new, kata.name) is None
        is_free = not _is_started(new, kata) and not clashes(new, here, []) - {kata.name}
        if here and is_wanted and is_free:
            new = merge(new, kata.name, here, [])
            loaded.kept += [kata.name] * _is_started(old, kata)
    return new


def _version(blocks: Blocks, kata: Kata) -> str:
    return "".join(block.text for block in excerpt(blocks, kata.name) if not block.is_import)


def _is_started(blocks: Blocks, kata: Kata) -> bool:
    block = definition(blocks, kata.name)
    is_starter = _version(blocks, kata) == _version(split_for(kata, starter_file(kata.file)), kata)
    return block is not None and not block.is_blank and not is_starter


def _add_hints(notes: Notes, hints: Any) -> None:
    for name, count in hints.items() if isinstance(hints, dict) else ():
        if name in ANY_KATA and type(count) is int:
            notes.hints[name] = max(notes.hints.get(name, 0), min(count, len(ANY_KATA[name].hints)))


def _add_saved(notes: Notes, saved: Any, katas: list[Kata]) -> None:
    """A cell that comes from the zip is compared with what it last saved there."""
    for kata in katas if isinstance(saved, dict) else ():
        notes.saved[kata.name] = str(saved.get(kata.name, ""))


def _add_history(workspace: Workspace, data: bytes) -> None:
    """The zip's versions count as older than those here, so that undo first takes back the load."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        for name, stored in json.loads(data).items():
            if name in ANY_KATA:
                history = History(workspace, name)
                history.adopt(stored["versions"])
                if stored["passed"] and not history.last_pass():
                    history.note_pass(stored["passed"])
