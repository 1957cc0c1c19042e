"""Who needs the teacher: the summary, and the pages of `grade --report`."""

import json

import pytest
from bs4 import BeautifulSoup

from tests.classroom.school import ALL, FIRST, HALVES, deck, notebook, write, zip_of
from tests.command import tree, war_kata
from war_kata.workspace.record import PASS, RECORD, Effort, as_bytes
from war_kata.workspace.zip_format import pack

TAGS = "<b>Eve</b> & Co"
UNREADABLE = {"deal": "return [deck[0::2], deck[1::2]"}
SHUFFLES = {"shuffled": "return random.shuffle(deck.copy())  # <script>alert(1)</script>"}


def tried(*outcomes, **more):
    return Effort({str(at): (at, outcome) for at, outcome in enumerate(outcomes)}, **more)


def saved(answers, record, name=None, **others):
    data = record if isinstance(record, bytes) else as_bytes(record)
    return pack({"deck.py": deck(answers)}, {"name": name}, {RECORD: data} | others)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    fight, page = {"deal": tried(*["syntax-error"] * 9)}, "pages/lessons/02-the-deck.ipynb"
    pasted = {"new_deck": tried("", PASS, first={"solution": 0, PASS: 1})}
    files = {
        "Ann.zip": saved({}, fight, **{page: notebook(UNREADABLE)}),
        "Bo.zip": saved({}, {}),
        "Cy.zip": saved(FIRST, pasted),
        "Di/monday.zip": saved({}, {"deal": tried("halves")}),
        "Di/friday.zip": saved(HALVES, {"deal": tried("halves", "halves", hints=2)}),
        "Ed.ipynb": notebook(HALVES),
        "Flo.zip": saved(ALL, b'{"format": 1, "kat'),
        "war-kata-2025-11-10-0900.zip": saved(SHUFFLES, {}, TAGS),
    }
    folder = write(tmp_path_factory.mktemp("class"), files)
    said = war_kata("grade", folder, "--lesson", "2", "--report", folder / "report")
    pages = {
        path.stem: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        for path in folder.rglob("*.html")
    }
    return said, pages


def text(element):
    return " ".join(element.text.split())


def rows(table):
    return {text(row.th): [text(cell) for cell in row("td")] for row in table.tbody("tr")}


def test_the_summary_tells_a_struggle_from_no_work(graded):
    said, _ = graded
    assert "Who is stuck\n  Ann: deal, with syntax-error (9 tries)\n" in said
    assert "  Di: deal, with halves (2 tries, 2 hints)\n" in said
    assert "  Bo: 0 of 3.\n" in said
    assert "Saw a solution before passing\n  Cy: new_deck\n\n" in said
    assert "No record came with 2 of 7 hand-ins" in said


def test_the_grid_has_each_pupil_against_each_kata(graded):
    assert rows(graded[1]["index"].table) == {
        TAGS: ["0", "·", "✗", "·"],
        "Ann": ["0", "·", "·", "✗9"],
        "Bo": ["0", "·", "·", "·"],
        "Cy": ["1", "✓2S", "·", "·"],
        "Di": ["0", "·", "·", "✗2H"],
        "Ed no record": ["0", "·", "·", "✗"],
        "Flo no record": ["3", "✓", "✓", "✓"],
        "Pupils who pass": ["", "2", "1", "1"],
    }


def test_a_common_mistake_has_its_pupils_and_an_example(graded):
    commonest = graded[1]["index"].find(class_="mistake")
    assert text(commonest.h3) == "halves in deal"
    assert "2 pupils now: Di; Ed." in text(commonest)
    assert text(commonest.mark) == "return [deck[:half], deck[half:]]"
    assert '["AS", "KH"]' in map(text, commonest("code"))
    assert "<code>" not in text(commonest)


def test_a_pupils_page_is_about_that_pupil_alone(graded):
    pages = graded[1]
    assert "go back to deal" in text(pages["ann"].ol)
    assert UNREADABLE["deal"] in text(pages["ann"])
    assert "No record of your tries" in text(pages["flo"])
    assert not {"Ann", "Bo", "Cy", "Ed", "Flo"} & set(text(pages["di"]).replace(".", " ").split())
    assert not pages["di"]("a")


def test_names_and_code_stay_text(graded):
    [page] = [page for page in graded[1].values() if text(page.h1) == TAGS]
    assert "<script>alert(1)</script>" in text(page.pre)
    assert not any(page("script") for page in graded[1].values())


def test_a_notebooks_lines_are_numbered_as_in_its_cell(tmp_path):
    answers = {
        "new_deck": "def new_deck():\n    return [",
        "deal": "def deal(deck):\n    return [deck[0::2], dekc[1::2]]",
    }
    path = write(tmp_path, {"Ed.ipynb": notebook(answers)})
    [row] = json.loads(war_kata("grade", path, "--lesson", "2", "--json"))
    assert row["katas"][0]["message"].startswith("Python cannot read line 3 of the cell.")
    assert "deck.py" not in row["katas"][0]["message"]
    assert "Look at line 3 of the cell:" in row["katas"][2]["message"]


@pytest.mark.parametrize("place", ["report", ""])
def test_a_report_replaces_only_an_earlier_report(tmp_path, place):
    report, work = tmp_path / place, zip_of({"katas/deck.py": deck({})})
    write(tmp_path, {"Ann.zip": work, "Bo.zip": work})
    flags = ("--lesson", "2", "--report", report)
    war_kata("grade", tmp_path, *flags)
    write(report, {"pupils/mine.html": "notes"})
    (tmp_path / "Bo.zip").unlink()
    assert "Marked 1 of 1 hand-ins" in war_kata("grade", tmp_path, *flags)
    assert {path.name for path in report.rglob("*.html")} == {"index.html", "ann.html", "mine.html"}
    before = tree(write(report, {"index.html": "the school's home page"}))
    assert "is not a report" in war_kata("grade", tmp_path / "Ann.zip", *flags, status=2)
    assert tree(report) == before


def test_who_is_stuck_has_the_line_and_says_that_it_once_passed(tmp_path):
    slip = {"deal": "return [deck[0::2], deck[2::2]]"}
    write(tmp_path, {"Ann.zip": saved(slip, {"deal": tried(PASS, "")})})
    said = war_kata("grade", tmp_path, "--lesson", "2", "--report", report := tmp_path / "report")
    page = BeautifulSoup((report / "index.html").read_bytes(), "html.parser")
    _, so_far, wrong = rows(page.find(class_="list"))["Ann"]
    assert so_far == "2 tries, passed at an earlier try"
    assert wrong.startswith(slip["deal"])
    assert "Is 2 the right position in deck[2::2]?" in wrong
    assert "…" not in said + page.text
    assert "Put back the version that passed" in (report / "pupils/ann.html").read_text("utf-8")
