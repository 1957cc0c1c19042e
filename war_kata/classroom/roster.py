"""The class list: Moodle's grading worksheet, Canvas's gradebook export, or a teacher's own."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from pathlib import Path

from war_kata.classroom.names import one_line, words
from war_kata.classroom.platform_sheets import Layout, Rows, layout_of
from war_kata.classroom.sheet import Sheet, read_sheet
from war_kata.workspace.location import WorkspaceError

# Headings, as `words` leaves them, with no spaces.
_WHO = "(?:student|pupil|learner|candidate|child|legal|preferred)?s?"
_FIRST = re.compile(rf"{_WHO}(?:first(?:name)?|forename|givenname|vorname|prenom|voornaam|imie)s?")
_LAST = re.compile(
    rf"{_WHO}(?:last(?:name)?|surname|familyname|nachname|familienname|nomdefamille|apellido"
    r"|cognome|sobrenome|achternaam|nazwisko)s?"
)
_WHOLE = re.compile(
    rf"{_WHO}(?:full)?names?|(?:nameof)?(?:student|pupil|learner)s?|nom(?:complet|prenom|etprenom)?"
    r"|nombre(?:completo)?|nome|naam|namn|navn|vollstandigername|schuler(?:in)?|eleves?|alumnos?"
)
_TITLE = re.compile(
    r"(?i)^#|^```|:|^(?:list|form|year)\b|\b(?:(?-i:list)|(?:form|year|week|term) \d\w*|class"
    r"|roster|register|period|group|total|students?|pupils?|school|computing|computer|python"
    r"|programming|exported|report|with|klasse|klassenliste|classe|clase)\b"
)
_NUMBERING = re.compile(r"^\d+[.)]\s+|^[-•*]\s+")
_MOST_ABOVE = 10  # rows of titles, above the headings


@dataclass(frozen=True)
class Pupil:
    """One row of the roster."""

    name: str
    row: int
    id: str = ""  # the platform's
    keys: tuple[str, ...] = ()  # an email address or a number, which no other pupil has
    label: str = ""  # the name, and if another pupil has it too, what tells them apart


@dataclass(frozen=True)
class Roster:
    """The pupils, in the sheet's order."""

    sheet: Sheet
    pupils: list[Pupil]
    layout: Layout | None = None
    passed_over: list[str] = field(default_factory=list)  # rows that were taken for no pupil's


def read_roster(path: Path) -> Roster:
    """Read a class list, or say why it cannot be read."""
    sheet = read_sheet(path)
    filled = sheet.filled()
    if layout := layout_of(filled):
        ids, rows = layout.ids, {at: filled[at] for at in layout.ids}
        names = _named_columns(filled[layout.heading]) or [layout.name]
    else:
        ids, (rows, names) = {}, _plain(sheet, filled)
    cells = Counter(cell for row in rows.values() for cell in row)
    pupils = []
    for at, row in rows.items():
        parts = [cell for column in names if (cell := row[column])]
        has_comma = len(names) == 2 and sheet.rows[at][names[1] :][:1] == [f" {row[names[1]]}"]
        is_last_first = has_comma and sheet.delimiter == "," and len(row) == 2  # as in Lee, Ann
        name = one_line(_NUMBERING.sub("", (", " if is_last_first else " ").join(parts)))
        keys = [one_line(c) for c in row if cells[c] == 1 and _is_key(c) and c not in parts]
        if words(name):  # and not a ruled line
            pupils.append(Pupil(name, at, ids.get(at, ""), tuple(keys)))
    if not pupils:
        their_id = f", and the ID just as {layout.platform} gave it" if layout else ""
        raise WorkspaceError(
            f"I found no pupils in {sheet.name}. It needs a name on each row{their_id}."
        )
    taken = {pupil.row for pupil in pupils}
    others = [
        one_line(" ".join(filter(None, row))) for at, row in filled.items() if at not in taken
    ]
    return Roster(sheet, _labelled(pupils), layout, [] if layout else others)


def _is_key(cell: str) -> bool:
    return bool(re.fullmatch(r"\S+@\S+|[^\W\d]*\d{3,}[^\W\d]*|[^\W\d]{2,}\d+", cell))


def _labelled(pupils: list[Pupil]) -> list[Pupil]:
    counts = Counter(pupil.name for pupil in pupils)

    def label(pupil: Pupil) -> str:
        mark = pupil.id or next(iter(pupil.keys), f"row {pupil.row + 1}")
        return pupil.name if counts[pupil.name] == 1 else f"{pupil.name} ({mark})"

    return [replace(pupil, label=label(pupil)) for pupil in pupils]


def _named_columns(headings: list[str]) -> list[int]:
    """Return the columns that make up a name. Beside "Vorname", "Name" is the surname."""
    keys = ["".join(words(heading)) for heading in headings]
    first, last, whole = (
        [at for at, key in enumerate(keys) if kind.fullmatch(key)][:1]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    if first and last:
        return first + last
    return first + whole if first else whole + last


def _plain(sheet: Sheet, filled: Rows) -> tuple[Rows, list[int]]:
    """Return the rows that are pupils', and the columns of their names."""
    above = list(filled.items())[:_MOST_ABOVE]
    headed = [(at, row) for at, row in above if _named_columns(row)]
    if headed:  # a title may be "Students", above the true headings
        top, headings = max(headed, key=lambda found: sum(map(bool, found[1])))
        rows = {at: row for at, row in filled.items() if at > top and row != headings}
        names = _named_columns(headings)
        # A name that is typed as Lee, Ann, under one heading, has been cut at its comma.
        if sheet.delimiter == "," and len(sheet.rows[top]) == 1 < len(headings) == 2:
            names = [0, 1]
        return {at: row for at, row in rows.items() if not _is_title(row)}, names
    rows = {at: row for at, row in filled.items() if not _is_title(row)}
    rows = dict(dropwhile(lambda item: _stands_out(item[0], rows), rows.items()))
    names = [at for at, cells in enumerate(zip(*rows.values(), strict=True)) if _are_names(cells)]
    if len(next(iter(rows.values()), [""])) == 1:
        return rows, [0]
    if len(names) not in (1, 2):
        raise WorkspaceError(
            f"I cannot tell which column of {sheet.name} has the names. "
            'Put "Name" above it, or "First name" and "Last name" above two.'
        )
    return rows, names


def _is_title(row: list[str]) -> bool:
    """A title or a total, such as "Class 7B", or "Total" and a number."""
    first, *rest = filter(None, row)
    is_alone = not rest or first.lower().startswith("total") or first.endswith(":")
    return "Points Possible" in row or (is_alone and bool(_TITLE.search(first)))


def _stands_out(place: int, rows: Rows) -> bool:
    """Say whether a row at the top is unlike the rest, as a title or unknown headings are."""
    row, later = rows[place], [cells for at, cells in rows.items() if at > place][:20]
    if len(later) < 2:
        return False
    later = later[len(later) > 3 :]  # which may be a second title

    def has_sign(cell: str) -> bool:
        return bool(re.search(r"[\d@]", cell))

    def is_phrase(cell: str) -> bool:  # such as "Spring marks"
        return cell[:1].isupper() and cell.split()[-1].islower()

    if is_phrase(row[0]) and not any(row[1:]) and not any(is_phrase(cells[0]) for cells in later):
        return True
    is_short = sum(map(bool, row)) == 1 and all(sum(map(bool, cells)) > 1 for cells in later)
    return is_short or any(
        cell and all(cells[at] and has_sign(cells[at]) != has_sign(cell) for cells in later)
        for at, cell in enumerate(row)
    )


def _are_names(cells: tuple[str, ...]) -> bool:
    """Names have letters and no digits, and mostly differ, unlike a class or a set."""
    plain = [cell for cell in cells if re.fullmatch(r"[^\d@]*[^\W\d][^\d@]*", cell)]
    is_long = any(len(cell) > 1 or not cell.isascii() for cell in plain)
    return is_long and 2 * len(set(plain)) > len(cells)
