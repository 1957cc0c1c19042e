"""A CSV file as a teacher has it, and enough of its form to write it again."""

import codecs
import csv
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.zip_format import MEGABYTE

MOST_SHEET = 8 * MEGABYTE
MOST_ROWS = 5000
MOST_CELLS = 500_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Sheet:
    """Every row, with its cells as they were."""

    name: str
    rows: list[list[str]]
    delimiter: str
    has_mark: bool  # the byte order mark, by which Excel knows UTF-8

    def filled(self) -> dict[int, list[str]]:
        """Return the rows that have anything in them, by place, tidied and all of one width."""
        rows = {at: [" ".join(cell.split()) for cell in row] for at, row in enumerate(self.rows)}
        rows = {at: row for at, row in rows.items() if any(row) and row[0][:4] != "sep="}
        width = max(map(len, rows.values()), default=0)
        return {at: row + [""] * (width - len(row)) for at, row in rows.items()}


def read_sheet(path: Path) -> Sheet:
    """Read a sheet whose cells are parted by tabs, semicolons or commas."""
    from bs4.dammit import UnicodeDammit  # only a roster needs it

    try:
        with path.open("rb") as file:
            data = file.read(MOST_SHEET + 1)
    except OSError as error:
        raise WorkspaceError(f"I cannot read {path}: {error.strerror}.") from error
    if data.startswith(_WORKBOOKS):
        raise WorkspaceError(f"{path.name} is a workbook or a zip. Save the list as CSV UTF-8.")
    too_big = WorkspaceError(
        f"{path.name} is too big. A roster can be up to {MOST_SHEET // MEGABYTE} MB, "
        f"with up to {MOST_ROWS:,} rows and {MOST_CELLS:,} cells."
    )
    if len(data) > MOST_SHEET:
        raise too_big
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise WorkspaceError(f"{path.name} is not plain text. Save the list as CSV UTF-8.")
    try:
        readings = {
            mark: list(csv.reader(StringIO(text, newline=""), delimiter=mark)) for mark in "\t;,"
        }
    except csv.Error as error:
        raise WorkspaceError(f"I cannot read {path.name} as CSV: {error}.") from error
    # A name such as "Lee, Ann" has a comma in it, so that is the last to be believed.
    parted = {mark: sum(len(row) > 1 for row in rows) for mark, rows in readings.items()}
    mark = next(mark for mark in readings if parted[mark] > parted[","] / 2 or mark == ",")
    rows = [row for row in readings[mark] if any(row)]
    width = max(map(len, readings[mark]), default=0)
    if len(rows) > MOST_ROWS or len(rows) * width > MOST_CELLS:
        raise too_big
    return Sheet(path.name, readings[mark], mark, data.startswith(codecs.BOM_UTF8))
