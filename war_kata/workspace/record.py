"""The record of a learner's tries, and of the help that they were shown. It holds no code.

A try is known by a digest of its code, and help by when it was first shown. So two records merge
in any order, any number of times, with nothing counted twice.
"""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from war_kata.course.kata import Kata
from war_kata.workspace.disk import keep_copy, locked, write_together
from war_kata.workspace.history import History
from war_kata.workspace.location import Workspace, WorkspaceError

FORMAT = 1
RECORD = "record.json"  # in `.war-kata/`, and in the zip
MOST_TRIES = 100  # of one kata. The latest are kept
PASS = "passed"  # where a try that fails has its mistake's name, or "" if that has none
TOLD = (
    "The coach keeps a small record of your tries, their mistakes and the help that you open, so "
    "that a teacher can see where to help. It stays with your work, and travels only in your zip."
)

Help = Literal["mend", "puzzle", "solution"]


@dataclass(frozen=True)
class Effort:
    """What is on record for one kata. Times are in milliseconds since 1970."""

    tries: dict[str, tuple[int, str]] = field(default_factory=dict)  # the oldest first
    hints: int = 0
    first: dict[str, int] = field(default_factory=dict)  # the time of a pass, and of each `Help`

    @property
    def outcomes(self) -> list[str]:
        """What came of each try, the oldest first."""
        return [outcome for _, outcome in self.tries.values()]

    @property
    def saw_solution_first(self) -> bool:
        """Whether the solution was shown before the kata had ever passed."""
        shown = self.first.get("solution")
        return shown is not None and shown < self.first.get(PASS, shown + 1)

    def __or__(self, other: "Effort") -> "Effort":
        tries = sorted([*self.tries.items(), *other.tries.items()], key=lambda one: one[::-1])
        latest = sorted(dict(tries).items(), key=lambda one: one[::-1])[-MOST_TRIES:]
        first = sorted([*self.first.items(), *other.first.items()], reverse=True)
        return Effort(dict(latest), max(self.hints, other.hints), dict(first))


Record = dict[str, Effort]


def key_of(kata: Kata) -> str:
    """Two of a teacher's files may each have a kata of one name."""
    return kata.name if kata.is_of_the_course else f"{kata.file}:{kata.name}"


def merged(one: Record, other: Record) -> Record:
    """Return all that either record has."""
    return {key: one.get(key, Effort()) | other.get(key, Effort()) for key in one | other}


def as_bytes(record: Record) -> bytes:
    """Return a record as it is stored."""
    katas = {key: asdict(effort) for key, effort in record.items()}
    return json.dumps({"format": FORMAT, "katas": katas}).encode()


def from_bytes(data: bytes) -> Record | None:
    """Return a record, or None if it is damaged or in another format."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if (stored := json.loads(data))["format"] == FORMAT:
            return {key: _effort(**parts) for key, parts in stored["katas"].items()}
    return None


def _effort(tries: Any, hints: Any, first: Any) -> Effort:
    tries = {digest: (when, outcome) for digest, (when, outcome) in tries.items()}
    numbers = [hints, *first.values(), *(when for when, _ in tries.values())]
    if hints > 1000 or not all(type(number) is int and number >= 0 for number in numbers):
        raise ValueError
    if any(outcome != _as_name(outcome) for _, outcome in tries.values()):
        raise ValueError
    return Effort(tries, hints, first) | Effort()


def _as_name(outcome: str) -> str:
    return re.sub(r"[^\w-]", "", outcome)[:60]


def peek_record(workspace: Workspace) -> Record | None:
    """Return a workspace's record, or None if it cannot be read."""
    try:
        return from_bytes((workspace.state / RECORD).read_bytes())
    except OSError as error:
        return {} if isinstance(error, FileNotFoundError) else None


def effort_on(workspace: Workspace, kata: Kata) -> Effort:
    """Return what is on record for a kata."""
    return (peek_record(workspace) or {}).get(key_of(kata), Effort())


def record_file(workspace: Workspace, more: Record, *, afresh: bool = False) -> dict[Path, bytes]:
    """Return the record with more in it, ready to be written. Hold the workspace's lock."""
    path, record = workspace.state / RECORD, peek_record(workspace)
    if record is None and not path.is_file():
        return {}
    if record is None or (afresh and record):
        keep_copy(workspace, RECORD, path.read_bytes())
        record = {}
    return {path: as_bytes(merged(record, more))} if more or path.exists() else {}


def note_try(workspace: Workspace, kata: Kata, code: str, outcome: str) -> None:
    """Count a try. To run the same code again is not another."""
    digest = sha256(code.strip().encode(errors="replace")).hexdigest()[:8]

    def news(known: Effort, now: int) -> Effort:
        before = known.tries[digest][1] if digest in known.tries else None
        # A slip elsewhere in its file can fail code that has passed.
        after = PASS if before == PASS else _as_name(outcome)
        if list(known.tries)[-1:] == [digest] and after == before:
            return Effort()
        return Effort({digest: (now, after)}, first={PASS: now} if after == PASS else {})

    _note(workspace, kata, news)


def note_hints(workspace: Workspace, kata: Kata, count: int) -> None:
    """Note how many hints have been shown."""
    _note(workspace, kata, lambda _known, _now: Effort(hints=count))


def note_help(workspace: Workspace, kata: Kata, shown: Help) -> None:
    """Note that some help was shown."""

    def news(_known: Effort, now: int) -> Effort:
        has_passed = History(workspace, kata.name).last_pass()  # perhaps with no try on record
        return Effort(first={shown: now} | ({PASS: now} if has_passed else {}))

    _note(workspace, kata, news)


def _note(workspace: Workspace, kata: Kata, news: Callable[[Effort, int], Effort]) -> None:
    """The record never stands in a learner's way, so a disk that refuses it is let be."""
    known = effort_on(workspace, kata)
    times = [*known.first.values(), *(when for when, _ in known.tries.values())]
    now = max(time.time_ns() // 10**6, max(times, default=0) + 1)  # another clock may be ahead
    if known | (more := news(known, now)) != known:
        with suppress(WorkspaceError), locked(workspace):
            write_together(record_file(workspace, {key_of(kata): more}))
