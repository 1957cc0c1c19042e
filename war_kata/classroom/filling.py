"""Filling in a platform's own sheet, as a new file for it to import."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from war_kata.classroom.gradebook import Writer, opened
from war_kata.classroom.marking import Marks
from war_kata.classroom.platform_sheets import Column
from war_kata.classroom.roster import Roster
from war_kata.system.screen import harmless
from war_kata.workspace.location import WorkspaceError

OURS = "War Kata:"  # feedback from here on is replaced, and a teacher's own before it is kept
MOST_EXPLAINED = 5  # katas, in one pupil's feedback


def column_for_marks(roster: Roster, wanted: str | None) -> Column:
    """Return the column to fill in: the only one, or the one that the teacher has named."""
    name = roster.sheet.name
    if roster.layout is None:
        raise WorkspaceError(
            f"{name} is neither Moodle's grading worksheet nor Canvas's gradebook export, so "
            "there is nothing to fill in. --csv writes a gradebook for any list."
        )
    columns = roster.layout.marks
    if not columns:
        raise WorkspaceError(f"{name} has no assignment that is marked in points.")
    text = (wanted or "").casefold()
    exact = [c for c in columns if text in (c.title.casefold(), *_title_and_number(c))]
    chosen = exact or [column for column in columns if text in column.title.casefold()]
    if len(chosen) != 1:
        titles = harmless(", ".join(f'"{column.title}"' for column in chosen or columns))
        raise WorkspaceError(f"Say which assignment of {name} to fill in, with --column: {titles}.")
    if not chosen[0].maximum:
        title = harmless(chosen[0].title)
        raise WorkspaceError(
            f"{name} gives no number of points that {title} is out of. Set one, and download it."
        )
    return chosen[0]


def _title_and_number(column: Column) -> list[str]:
    return [part for part in column.title.casefold().removesuffix(")").rsplit(" (", 1) if part]


@contextmanager
def sheet_writer(
    path: Path, roster: Roster, column: Column, changes: list[str]
) -> Iterator[Writer]:
    """Write each total, scaled. `changes` gets a line for each mark that was there already."""
    sheet, written = roster.sheet, 0
    feedback = roster.layout.feedback if roster.layout else None
    with opened(path, "utf-8-sig" if sheet.has_mark else "utf-8") as file:
        rows = csv.writer(file, delimiter=sheet.delimiter)

        def write(marks: Marks) -> None:
            nonlocal written
            if marks.row is None or marks.mark is None:
                return
            row = list(sheet.rows[marks.row])
            row += [""] * (max(column.at, feedback or 0) + 1 - len(row))
            old, new = row[column.at].strip(), _scaled(marks.mark / len(marks.verdicts), column)
            if old.upper() == "EX":
                changes.append(f"{marks.student}: excused, and left so")
                return
            if old and _digits(old) != _digits(new):
                changes.append(f"{marks.student}: {harmless(old)} becomes {new}")
            row[column.at] = new
            if feedback is not None:
                theirs = row[feedback].partition(OURS)[0].removesuffix("<br>")
                row[feedback] = f"{theirs}<br>" * bool(theirs.strip()) + _feedback(marks)
            rows.writerows([*sheet.rows[written : marks.row], row])
            written = marks.row + 1

        yield write
        rows.writerows(sheet.rows[written:])


def _scaled(share: float, column: Column) -> str:
    text = f"{min(round(share * column.maximum, 2), column.maximum):.2f}"
    return text.replace(".", ",") if "," in column.most else text


def _digits(mark: str) -> tuple[str, str]:
    whole, _, part = mark.replace(",", ".").partition(".")
    return whole, part.rstrip("0")


def _feedback(marks: Marks) -> str:
    """Moodle shows this as HTML. It says nothing of any other pupil."""
    lines = [f"{OURS} {marks.total} of {len(marks.verdicts)} katas pass.", marks.work.used]
    failed = [verdict for verdict in marks.verdicts if verdict.status == "failed"]
    for verdict in failed[:MOST_EXPLAINED]:
        subject = "" if verdict.message.startswith(verdict.kata) else f"{verdict.kata}: "
        lines += f"{subject}{verdict.message}".splitlines()
    rest = {
        "Also failing": [verdict.kata for verdict in failed[MOST_EXPLAINED:]],
        "Not started": [v.kata for v in marks.verdicts if v.status == "not_started"],
    }
    lines += [f"{heading}: {', '.join(katas)}." for heading, katas in rest.items() if katas]
    return "<br>".join(escape(line.strip(), quote=False) for line in lines if line)
