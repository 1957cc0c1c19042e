"""Putting a failure into a verdict."""

import inspect
from typing import Any

from war_kata.cards import Seat
from war_kata.coach.exam.errors import ACCIDENTS, error_text
from war_kata.coach.exam.values import written
from war_kata.coach.exam.watch import Watch
from war_kata.coach.verdict import Verdict
from war_kata.course.kata import Case, Kata, Mistake, Trial
from war_kata.engine.rulebook import reference_katas

WAITING = "The other katas in {file} wait on this, because Python runs the whole file."
MUCH_PRINTED = 5000  # characters; a loop that prints more than this is named for it

_UNRECOGNISED = (
    "Work this case out by hand, then follow your code through it, a line at a time. "
    "Where do the two part ways?"
)


def failure(kata: Kata, case: int, trial: Trial, mistake: Mistake | None, mishap: str) -> Verdict:
    """Describe a call that returned the wrong thing, raised an error or met with an accident."""
    verdict = Verdict(kata.name, kata.file, "failed", f"{kata.name} is not right yet.")
    verdict.advice = _UNRECOGNISED
    if mishap:
        verdict = accident(kata, mishap)
    elif trial.error:
        verdict.headline = f"{kata.name} stopped with an error."
        verdict.error = error_text(trial.error)
    add_case(verdict, kata, case, trial.args, trial.expected)
    if not mishap and not trial.error:
        verdict.got = _result(kata, trial.got)
        changes = zip(verdict.args, trial.args, trial.after, strict=True)
        verdict.changed = {name: written(now) for name, was, now in changes if now != was}
    if mistake:
        verdict.mistake, verdict.advice = mistake.name, mistake.message
    verdict.printed = trial.printed
    return verdict


def missing(kata: Kata, place: str) -> Verdict:
    """Describe a file or a cell that does not define the kata."""
    start = f"def {kata.name}({', '.join(_signature(kata).parameters)})"
    return Verdict(
        kata.name,
        kata.file,
        "failed",
        f"There is no function named {kata.name} in {place}.",
        f"Has it been renamed? The game calls it by that name, so it needs a line that begins "
        f"`{start}`, with no spaces in front.",
        "renamed-function",
    )


def accident_in(trial: Trial, watch: Watch) -> str:
    """Name the accident that ended a trial, if one did."""
    if trial.endless:
        return "endless-printing" if watch.printed.size > MUCH_PRINTED else "endless"
    kinds: dict[type, str] = {MemoryError: "memory", SystemExit: "exit"}
    return kinds.get(type(trial.error), "")


def accident(kata: Kata, name: str, subject: str = "") -> Verdict:
    """Describe something that stopped the check itself."""
    what, advice = ACCIDENTS[name]
    headline = f"{subject or kata.name} {what}."
    return Verdict(kata.name, kata.file, "failed", headline, advice, name)


def add_case(verdict: Verdict, kata: Kata, case: int, args: Case, expected: Any) -> None:
    """Say which call a verdict is about."""
    verdict.case = case
    verdict.args = dict(zip(_signature(kata).parameters, map(written, args), strict=False))
    verdict.expected = kata.expects or _result(kata, expected)
    verdict.cards_due = expected if kata.expects else []


def _signature(kata: Kata) -> inspect.Signature:
    return inspect.signature(getattr(reference_katas(), kata.name))


def _result(kata: Kata, value: Any) -> str:
    is_seat = _signature(kata).return_annotation == Seat | None and type(value) is int
    if is_seat and value in (0, 1):
        return f"{value} ({('YOU', 'MARTY')[value]})"
    return written(value)
