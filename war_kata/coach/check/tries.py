"""Putting a learner's verdicts into their record."""

from collections.abc import Iterable
from contextlib import suppress

from war_kata.coach.explain.verdict import Verdict
from war_kata.course.syllabus import ANY_KATA
from war_kata.workspace import record, saving
from war_kata.workspace.location import Workspace, WorkspaceError


def note_verdict(workspace: Workspace, verdict: Verdict, code: str) -> None:
    """Count some code as a try, if it came to a pass or a failure."""
    if verdict.status in ("passed", "failed"):
        outcome = record.PASS if verdict.status == "passed" else verdict.mistake
        record.note_try(workspace, ANY_KATA[verdict.kata], code, outcome)


def note_verdicts(workspace: Workspace, verdicts: Iterable[Verdict]) -> None:
    """Count what the files have. A starter is no try, even if a fault in its file fails it."""
    for verdict in (verdict for verdict in verdicts if verdict.status != "not_started"):
        kata = ANY_KATA[verdict.kata]
        with suppress(WorkspaceError):
            if saving.is_started(saving.read_file(workspace, kata), kata):
                note_verdict(workspace, verdict, saving.current_version(workspace, kata))
