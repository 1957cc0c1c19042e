"""Marks as CSV, JSON and JUnit XML. Each is written a student at a time."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from war_kata.classroom.marking import Marks
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.kata import Kata
from war_kata.system.screen import harmless
from war_kata.workspace.disk import replacing
from war_kata.workspace.location import WorkspaceError

Writer = Callable[[Marks], object]

_CELLS = {"passed": 1, "failed": 0}
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/%-]+|\d+e\d+|true|false", re.IGNORECASE)
_SAFE_NUMBER = re.compile(r"[1-9]\d{0,10}")  # Excel shows a longer one as 1.23E+11
_NOT_XML = re.compile("[\ufffe\uffff]")


@contextmanager
def csv_writer(path: Path, katas: Sequence[Kata], delimiter: str) -> Iterator[Writer]:
    """Write a row for each student: 1 for a pass, 0 for a failure, and otherwise nothing."""
    with opened(path, "utf-8-sig") as file:  # without the mark, Excel garbles accents
        rows = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        rows.writerow(["student", *(kata.name for kata in katas), "total", "out_of", "notes"])

        def write(marks: Marks) -> None:
            cells = [*(_CELLS.get(verdict.status) for verdict in marks.verdicts), marks.mark]
            cells = [None] * (len(katas) + 1) if marks.problem else cells
            rows.writerow([as_text(marks.student), *cells, len(katas), as_text(marks.notes)])

        yield write


def as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a date or the like."""
    plain = unicodedata.normalize("NFKC", cell).strip()
    is_altered = _NUMBER_OR_DATE.fullmatch(plain) and not _SAFE_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_altered or plain.startswith(("=", "+", "-", "@")) else cell


@contextmanager
def json_writer(file: IO[str], katas: Sequence[Kata]) -> Iterator[Writer]:
    """Write one list. With nothing to mark there is no total, and each kata's message says why."""
    gap = ""

    def write(marks: Marks) -> None:
        nonlocal gap
        unmarked = (Verdict(kata.name, kata.file, "not_started", marks.notes) for kata in katas)
        verdicts = [verdict.as_json() for verdict in marks.verdicts or unmarked]
        row = {"student": marks.student, "total": marks.mark, "out_of": len(katas)}
        file.write(gap + json.dumps(row | {"katas": verdicts}))
        gap = ",\n"

    file.write("[")
    yield write
    file.write("]\n")


@contextmanager
def junit_writer(path: Path) -> Iterator[Writer]:
    """Write a suite for each student, with a case for each kata."""
    with opened(path, "utf-8") as file:
        file.write('<?xml version="1.0" encoding="utf-8"?>\n<testsuites name="War Kata">\n')
        yield lambda marks: file.write(_NOT_XML.sub("?", tostring(_suite(marks), "unicode")) + "\n")
        file.write("</testsuites>\n")


def _suite(marks: Marks) -> Element:
    suite = Element("testsuite", name=marks.student)
    if marks.problem:
        case = SubElement(suite, "testcase", classname=marks.student, name="hand-in")
        SubElement(case, "error", message=harmless(marks.notes))
    for verdict in marks.verdicts:
        case = SubElement(suite, "testcase", classname=marks.student, name=verdict.kata)
        headline = harmless(verdict.headline)
        if verdict.status == "not_started":
            SubElement(case, "skipped", message=headline)
        elif verdict.status == "not_checked":
            SubElement(case, "error", message=headline)
        elif verdict.status == "failed":
            kind = harmless(verdict.mistake) or "wrong-answer"
            SubElement(case, "failure", message=headline, type=kind).text = verdict.message
    found = Counter(element.tag for element in suite.iter())
    counts = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    suite.attrib |= {name: str(found[tag]) for name, tag in counts.items()}
    indent(suite)
    return suite


@contextmanager
def opened(path: Path, encoding: str) -> Iterator[IO[str]]:
    """Refuse a bad path before any marking, and keep the old file until the new one is whole."""
    if path.is_dir() or (path.exists() and path.suffix.lower() in (".zip", ".py", ".ipynb")):
        raise WorkspaceError(f"{path} is not a gradebook, so I will not replace it.")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise WorkspaceError(f"I cannot write a workbook. Name it {path.stem}.csv instead.")
    try:
        if path.exists():
            path.open("ab").close()  # on Windows this fails while Excel has the file open
        with replacing(path, "w", encoding=encoding, newline="") as file:
            yield file
    except OSError as error:
        advice = " If it is open in a spreadsheet, close it." * isinstance(error, PermissionError)
        raise WorkspaceError(f"I cannot write to {path}: {error.strerror}.{advice}") from error
