"""Where things are in Moodle's grading worksheet, and in Canvas's gradebook export."""

import re
from dataclasses import dataclass, field

Rows = dict[int, list[str]]  # by their places in the sheet
Places = tuple[int | None, int | None, int | None]  # the columns of grade, maximum and feedback

_PARTICIPANT = re.compile(r"(\D+)(\d+)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_TIME = re.compile(r"-|.*\d{4}.*\d\s?[:.h]\s?\d\d.*")
_ASSIGNMENT = re.compile(r".* \(\d+\)")


@dataclass(frozen=True)
class Column:
    """A column for marks."""

    at: int
    title: str
    most: str  # as the sheet writes it, such as "100,00"

    @property
    def maximum(self) -> float:
        """The full mark, or 0 if the sheet gives none."""
        return float(self.most.replace(",", ".")) if _NUMBER.fullmatch(self.most) else 0


@dataclass(frozen=True)
class Layout:
    """A platform's sheet."""

    platform: str
    heading: int  # the row
    ids: dict[int, str]  # for each pupil's row, the number that is in their files' names
    name: int  # the column, if its heading does not say
    marks: list[Column] = field(default_factory=list)
    feedback: int | None = None


def layout_of(rows: Rows) -> Layout | None:
    """Recognise a platform's sheet."""
    return _canvas(rows) or _moodle(rows)


def _canvas(rows: Rows) -> Layout | None:
    """Canvas imports only English headings, and gives each assignment's points in a row."""
    tops = [at for at, row in list(rows.items())[:5] if _canvas_id(row) and "Section" in row]
    if not tops:
        return None
    top, headings, key = tops[0], rows[tops[0]], _canvas_id(rows[tops[0]])
    below = {at: row for at, row in rows.items() if at > top}
    points = next((r for r in below.values() if "Points Possible" in r[0]), [""] * len(headings))
    ids = {
        at: row[key]
        for at, row in below.items()
        if row[key].isdecimal() and ", ".join(row[:key]) != "Student, Test"  # its Student View
    }
    marks = [
        Column(at, title, points[at])
        for at, title in enumerate(headings)
        if _NUMBER.fullmatch(points[at]) or (_ASSIGNMENT.fullmatch(title) and not points[at])
    ]
    return Layout("Canvas", top, ids, 0, marks)


def _canvas_id(headings: list[str]) -> int:
    """Return the column of IDs, which follows the names, or else 0."""
    starts = (["Student", "ID"], ["LastName", "FirstName", "ID"])
    return next((len(start) - 1 for start in starts if headings[: len(start)] == start), 0)


def _moodle(rows: Rows) -> Layout | None:
    """Each pupil's row begins with a word and a number, as in "Participant 17"."""
    found = {at: m for at, row in rows.items() if (m := _PARTICIPANT.fullmatch(row[0]))}
    found = {at: m for at, m in found.items() if any(rows[at][1:])}
    above = [at for at in rows if at < min(found, default=0)]
    if not above or len({match[1] for match in found.values()}) > 1:
        return None
    headings = rows[above[-1]]
    columns = list(zip(*(rows[at] for at in found), strict=True))
    if not (places := _by_heading(headings) or _by_order(headings, columns)):
        return None
    grade, most, feedback = places
    marks = [Column(grade, headings[grade], columns[most][0])] if grade and most else []
    is_anonymous = grade == 2 and headings[1] != "Full name"
    ids = {at: match[2] for at, match in found.items()}
    return Layout("Moodle", above[-1], ids, 0 if is_anonymous else 1, marks, feedback)


def _by_heading(headings: list[str]) -> Places | None:
    places = {heading.lower(): at for at, heading in enumerate(headings)}
    if not {"identifier", "grade"} <= places.keys():
        return None
    return places["grade"], places.get("maximum grade"), places.get("feedback comments")


def _by_order(headings: list[str], columns: list[tuple[str, ...]]) -> Places | None:
    """Moodle's headings are in the site's language, but its columns keep their order.

    Identifier, name, ..., grade, maximum, yes or no, ..., when it was graded, feedback.
    """
    times = [
        at
        for at, cells in enumerate(columns)
        if at > 3 and all(_TIME.fullmatch(c) or (not c and ")" in headings[at]) for c in cells)
    ]
    if not times:
        return None
    maxima = [
        at
        for at in range(3, times[-1])
        if len(set(columns[at])) == 1
        and _NUMBER.fullmatch(columns[at][0])
        and all(not cell or _NUMBER.fullmatch(cell) for cell in columns[at - 1])
        and (at + 1 in times or all(re.fullmatch(r"\D+", cell) for cell in columns[at + 1]))
    ]
    feedback = times[-1] + 1 if any(headings[times[-1] + 1 :][:1]) else None
    return (maxima[-1] - 1, maxima[-1], feedback) if maxima else (None, None, feedback)
