"""The report: a page for the class and one for each pupil, which need no script and no network."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from itertools import count, groupby
from pathlib import Path
from secrets import token_hex
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from war_kata.classroom.common_mistakes import summary_of
from war_kata.classroom.gradebook import Writer
from war_kata.classroom.marking import Marks
from war_kata.classroom.names import words
from war_kata.classroom.review import MOST_SHOWN, Review, title_of
from war_kata.classroom.standing import HELP, Standing, counted
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.course.syllabus import lesson_of
from war_kata.system.screen import harmless
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.starters import starter

CLASS_PAGE = "index.html"
PUPILS = "pupils"
MOST_COLUMNS = 27  # of katas, across one sheet of paper
MOST_CODE = 20_000  # characters of one answer

_OURS = b'<meta name="generator" content="War Kata">'
_DOCSTRING = re.compile(r'(?ms)^ +""".*?"""\n')
_OUR_IMPORT = re.compile(r"(?m)^from war_kata\.cards import [\w, ]+\n")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # which no file on Windows may be called


@dataclass(frozen=True)
class Row:
    """A pupil's row in the class's grid."""

    student: str
    link: str
    mark: int | None
    standings: list[Standing]
    has_record: bool
    problem: str
    remarks: str
    is_in_roster: bool


@contextmanager
def report_writer(folder: Path, review: Review) -> Iterator[Writer]:
    """Write each pupil's page as they are marked. An earlier report stays until this is whole."""
    rows: list[Row] = []
    pages = _environment(review.katas)
    # Not `tempfile`: on Windows, in a folder that denies writes, it tries other names for hours.
    drafts = folder / f".draft-{token_hex(4)}"

    def write(marks: Marks) -> None:
        with _writing(folder):
            name = _free_name(marks.student, drafts / PUPILS, folder / PUPILS)
            _render(pages, "pupil.html", drafts / PUPILS / name, marks=marks)
        remarks = " ".join([*marks.whose, marks.work.used]).strip()
        facts = marks.mark, marks.standings, marks.has_record, marks.problem, remarks
        rows.append(Row(marks.student, f"{PUPILS}/{name}", *facts, marks.row is not None))

    with _writing(folder):
        _make_room(folder)
        (drafts / PUPILS).mkdir(parents=True)
    try:
        yield write
        with _writing(folder):
            _render(pages, "class.html", drafts / CLASS_PAGE, **_of_the_class(review, rows))
            for old in filter(_is_ours, list((folder / PUPILS).glob("*.html"))):
                old.unlink()
            for draft in list(drafts.rglob("*.html")):
                draft.replace(folder / draft.relative_to(drafts))
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WorkspaceError(f"I cannot write the report in {folder}: {error.strerror}.") from error


def _make_room(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise WorkspaceError(f"{folder} is a file. Name a folder, which need not exist yet.")
    if (page := folder / CLASS_PAGE).exists() and not _is_ours(page):
        raise WorkspaceError(
            f"{page} is not a report, so I will not replace it. Name a new folder."
        )
    (folder / PUPILS).mkdir(parents=True, exist_ok=True)


def is_report(folder: Path) -> bool:
    """Say whether a folder is one that `report_writer` has written, or its folder of pupils."""
    folder = folder.parent if folder.name == PUPILS else folder
    return _is_ours(folder / CLASS_PAGE) and (folder / PUPILS).is_dir()


def _is_ours(page: Path) -> bool:
    with suppress(OSError), page.open("rb") as file:
        return _OURS in file.read(300)
    return False


def _free_name(student: str, drafts: Path, final: Path) -> str:
    stem = "-".join(words(student)).encode()[:120].decode(errors="ignore") or "pupil"
    stem += "-page" * bool(_DEVICE.fullmatch(stem))
    names = (f"{stem}{f'-{number}' * (number > 1)}.html" for number in count(1))
    free = (name for name in names if not (drafts / name).exists())
    return next(name for name in free if _is_ours(final / name) or not (final / name).exists())


def _of_the_class(review: Review, rows: list[Row]) -> dict[str, Any]:
    """The grid leaves out the katas that nobody has reached, and is cut to fit the paper."""
    reached = {
        at
        for row in rows
        for at, one in enumerate(row.standings)
        if one.status != "not_started" or one.tries or one.help
    }
    columns = [(at, kata) for at, kata in enumerate(review.katas) if at in reached]
    columns = columns or list(enumerate(review.katas))[:1]
    grids = [columns[at : at + MOST_COLUMNS] for at in range(0, len(columns), MOST_COLUMNS)]
    found = review.mistakes.commonest()
    chief = [one for at, one in enumerate(found) if len(one.now) > (at >= MOST_SHOWN)]
    lesser = [one for one in found[len(chief) :] if len(one.now) + len(one.earlier) > 1]
    listed = sum(row.is_in_roster for row in rows) or len(rows)
    return {
        "review": review,
        "rows": rows,
        "links": {row.student: row.link for row in rows},
        "grids": [(grid, _lessons([kata for _, kata in grid])) for grid in grids],
        "left_out": len(review.katas) - len(columns),
        "mistakes": chief,
        "lesser_mistakes": lesser,
        "listed": listed,
    }


def _lessons(katas: Sequence[Kata]) -> list[tuple[str, int]]:
    return [(title, len(list(group))) for title, group in groupby(katas, title_of)]


def _notebook_of(kata: Kata) -> str:
    return (kata.assignment.lesson if isinstance(kata, AssignedKata) else lesson_of(kata)).notebook


def _prose(text: str) -> Markup:
    """In the coach's words, `backticks` mark code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(harmless(text)))))


def _brief(code: str, kata: Kata) -> str:
    """Leave out the task and our imports, which every pupil has alike."""
    if not kata.program and (task := _DOCSTRING.search(starter(kata))):
        code = code.replace(task[0], "", 1)
    return re.sub(r"\n{3,}", "\n\n", _OUR_IMPORT.sub("", code))


def _environment(katas: Sequence[Kata]) -> Environment:
    """Every value is escaped, so that names and code stay text."""
    pages = Environment(
        loader=PackageLoader(__package__, "pages"),
        autoescape=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    titles = [title for title, _ in _lessons(katas)]
    if len(titles) > 3:
        titles = [f"{len(titles)} lessons, from {titles[0]} to {titles[-1]}"]
    today = date.today()
    pages.filters |= {"prose": _prose, "brief": _brief, "counted": counted}
    pages.globals |= {"subject": ", ".join(titles), "today": f"{today.day} {today:%B %Y}"}
    pages.globals |= {"HELP": HELP, "MOST_CODE": MOST_CODE, "summary_of": summary_of}
    pages.globals |= {"notebook_of": _notebook_of, "title_of": title_of}
    return pages


def _render(pages: Environment, template: str, path: Path, **values: object) -> None:
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(pages.get_template(template).generate(values))
