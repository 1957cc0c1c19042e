"""Choosing, kata by kata, which of a pupil's versions is marked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cmp_to_key, reduce

from war_kata.classroom.entries import Entry
from war_kata.classroom.notebook_answers import as_file
from war_kata.classroom.versions import Reading, Version, no_katas_in
from war_kata.course.kata import Kata
from war_kata.course.syllabus import KATAS
from war_kata.workspace.blocks import definition, join, split_for
from war_kata.workspace.merging import excerpt
from war_kata.workspace.record import Record, merged
from war_kata.workspace.starters import starter_file
from war_kata.workspace.zip_format import BadWork

SAME_DOWNLOAD = 120  # seconds. Files whose times are this close may only have been fetched together


@dataclass(frozen=True)
class Answer:
    """What is marked for one kata."""

    kata: Kata
    version: Version
    files: dict[str, bytes]  # all that its check may read

    @property
    def code(self) -> str:
        """The pupil's cell, or else the kata as its file has it, with its helpers."""
        if self.kata.name in self.version.cells:
            return self.version.cells[self.kata.name]
        text = self.version.text(self.kata)
        return join(excerpt(split_for(self.kata, text), self.kata.name)) or text


@dataclass(frozen=True)
class LatestWork:
    """A pupil's answers, by kata. One that they handed in nothing for has none."""

    answers: dict[str, Answer] = field(default_factory=dict)
    versions: list[Version] = field(default_factory=list)  # the oldest first
    used: str = ""  # in words, unless it was simply one set of kata files

    @property
    def record(self) -> Record | None:
        """All that their zips have on record, or None if none has a record that can be read."""
        records = [version.record for version in self.versions if version.record is not None]
        return reduce(merged, records) if records else None


def latest_work(entries: Sequence[Entry], katas: Sequence[Kata]) -> LatestWork:
    """Read a pupil's files, and take the latest answer to each kata. A starter is no answer."""
    reading = Reading(entries, katas)
    versions = sorted(reading.versions, key=cmp_to_key(_later))
    if all(version.is_spare and version.is_plain for version in versions):  # helpers at most
        faults = [f"{name}: {fault}" for name, fault in reading.faults.items()]
        said = " ".join(faults if len(faults) > 1 else reading.faults.values())
        raise BadWork(said or no_katas_in([version.source for version in versions]))
    known = list((KATAS | {kata.name: kata for kata in katas}).values())
    shared = _starters() | {name: data for v in versions for name, data in v.files.items()}
    for kata in (kata for kata in known if kata.program):  # one program may import another
        if version := _latest(versions, kata):
            shared[kata.file] = _file(version, kata, known)
    answers = {
        kata.name: Answer(kata, version, shared | version.files | {kata.file: file})
        for kata in katas
        if (version := _latest(versions, kata))
        for file in [_file(version, kata, known)]
    }
    faults = [f"Not used: {name}. {fault}" for name, fault in reading.faults.items()]
    return LatestWork(answers, versions, " ".join([*_used(answers, versions, faults), *faults]))


def _starters() -> dict[str, bytes]:
    """One lesson's file imports from the others, which a pupil need not have handed in."""
    return {k.file: starter_file(k.file).encode() for k in KATAS.values() if not k.program}


def _later(one: Version, other: Version) -> int:
    """Compare by time where that can be trusted, and else by how the files were numbered."""
    is_clear = (one.is_dated and other.is_dated) or abs(one.time - other.time) > SAME_DOWNLOAD
    first, second = (
        (not v.is_spare, v.time * is_clear, v.order[0], not v.is_dated, v.order[1], v.time)
        for v in (one, other)
    )
    return (first > second) - (first < second)


def _latest(versions: list[Version], kata: Kata) -> Version | None:
    having = [v for v in versions if kata.name in v.cells or kata.file in v.files]
    if len(having) < 2:
        return next(iter(having), None)
    started = [version for version in having if version.is_started(kata)]
    current = [one for one in started if not any(_replaces(v, one, kata) for v in started)]
    return (current or started or having)[-1]


def _replaces(saved: Version, loose: Version, kata: Kata) -> bool:
    """A loose file has no date of its own, but a zip may show that its answer was since changed."""
    if loose.is_dated or not saved.is_dated:
        return False
    answer = _own_lines(kata, loose.text(kata))
    is_old = any(answer == _own_lines(kata, text) for text in saved.replaced(kata))
    return is_old and answer != _own_lines(kata, saved.text(kata))


def _own_lines(kata: Kata, text: str) -> str:
    block = definition(split_for(kata, text), kata.name)
    return (block.text if block else text).strip()


def _file(version: Version, kata: Kata, known: Sequence[Kata]) -> bytes:
    if kata.name not in version.cells:
        return version.files[kata.file]
    return as_file(kata, version.cells, [one for one in known if one.file == kata.file]).encode()


def _used(answers: dict[str, Answer], versions: list[Version], faults: list[str]) -> list[str]:
    rivals = [version for version in versions if not (version.is_spare and version.is_plain)]
    names = [name for version in rivals for name in version.files]
    if all(v.is_plain for v in rivals) and len(set(names)) == len(names) and not faults:
        return []
    given = [
        (version, [name for name, answer in answers.items() if answer.version is version])
        for version in rivals
    ]
    given = [(v, [n for n in katas if v.is_started(answers[n].kata)]) for v, katas in given]
    used = [(version, katas) for version, katas in given if katas]
    said = [
        f"Used {version.source}" + f" for {', '.join(katas)}" * (len(used) > 1) + "."
        for version, katas in reversed(used)
    ]
    chosen = [version.source for version, _ in used]
    unused = [
        version.source
        for version, katas in given
        if not katas and not any(name.endswith(f" in {version.source}") for name in chosen)
    ]
    why = "No later answer" if used else "No answer to these katas"
    return said + [f"{why} in {', '.join(unused)}."] * bool(unused)
