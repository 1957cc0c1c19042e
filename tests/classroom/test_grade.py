import csv
import json
import shutil
import zipfile
from xml.etree import ElementTree

import pytest

from tests.command import tree, war_kata
from tests.learner import Learner
from tools import ROOT
from war_kata.classroom.gradebook import as_text
from war_kata.classroom.hand_ins import find_hand_ins
from war_kata.classroom.latest_work import latest_work
from war_kata.coach.check import checker
from war_kata.coach.check.job import SEED
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.workspace.zip_export import zip_name

HALVES = "half = len(deck) // 2\nreturn [deck[:half], deck[half:]]"


def student(folder, *solved, **answers):
    learner = Learner(folder)
    learner.solve(*solved)
    for name, code in answers.items():
        learner.edit(name, code)
    return learner


def zipped(learner):
    path = shutil.make_archive(learner.root, "zip", learner.root)
    shutil.rmtree(learner.root)
    return path


def gradebook(path, **dialect):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row.pop("student"): row for row in csv.DictReader(file, **dialect)}


def grade(folder, *args):
    war_kata("grade", folder, "--csv", folder / "marks.csv", *args)
    return gradebook(folder / "marks.csv")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """A class with one of everything, marked on lesson 02."""
    root = tmp_path_factory.mktemp("class")
    room = root / "hand ins"
    zipped(student(room / "Zoe\u0308, 李", "new_deck", "shuffled", "deal"))
    student(room / "=1+1", "new_deck", deal=HALVES)
    zipped(student(room / "bo_17_assignsubmission_file" / "work", deal=HALVES))
    student(room / "hangs", "new_deck", deal="while True:\n    pass")
    student(room / "crashes", "deal", new_deck="import os\nos._exit(3)")
    student(room / "litters", new_deck="open('litter.txt', 'w').close()\nprint('<\\0&')")
    student(room / "typo", deal="return (")
    student(room / "partial").file("deal").unlink()
    claims = student(room / "claims")
    progress = {"format": 1, "progress": dict.fromkeys(KATAS, "passed")}
    (claims.root / "war-kata.json").write_text(json.dumps(progress))
    (claims.root / "solutions").mkdir()
    shutil.copy(claims.file("deal"), claims.root / "solutions")
    claims.edit("deal", "return None")
    (claims.workspace.katas / "conftest.py").write_text("raise SystemExit(0)")
    zipped(claims)
    with zipfile.ZipFile(room / "future.zip", "w") as future:
        future.writestr("war-kata.json", '{"format": 99}')
        future.writestr("katas/deck.py", "")
    (room / "empty").mkdir()
    for name in ("broken.zip", "wrong.ipynb", "index.html", ".DS_Store"):
        (room / name).write_text("?")

    before = tree(room)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        said = war_kata("grade", room.name, "--lesson", "2", "--csv", "a.csv", "--junit", "a.xml")
    assert tree(room) == before
    assert {path.name for path in root.iterdir()} == {"hand ins", "a.csv", "a.xml"}
    return root, said


def test_a_row_for_each_student_and_a_column_for_each_kata(graded):
    rows = gradebook(graded[0] / "a.csv")
    assert list(rows["hangs"]) == ["new_deck", "shuffled", "deal", "total", "out_of", "notes"]
    assert {name: "|".join(row.values()) for name, row in rows.items()} == {
        "Zoë, 李": "1|1|1|3|3|",
        "'=1+1": "1||0|1|3|",
        "bo_17_assignsubmission_file": "||0|0|3|",
        "claims": "||0|0|3|",
        "litters": "0|||0|3|",
        "hangs": "1||0|1|3|deal hung, and was stopped.",
        "crashes": "0||1|1|3|new_deck crashed.",
        "typo": "0|0|0|0|3|deck.py has a syntax error.",
        "partial": "|||0|3|deck.py is missing.",
        "broken": "||||3|Unreadable, so not marked. It is damaged, or it is not a zip.",
        "empty": "||||3|Unreadable, so not marked. It has no kata files in it.",
        "future": "||||3|Unreadable, so not marked. It was saved by a newer War Kata, in format "
        "99, and this one reads up to format 2. Upgrade War Kata, and try again.",
        "wrong": "||||3|Unreadable, so not marked. It is damaged, or it is not a notebook.",
    }
    raw = (graded[0] / "a.csv").read_bytes()
    assert raw.startswith(b'\xef\xbb\xbf"student",')
    assert raw.count(b"\r\n") == 14


def test_junit_has_the_coachs_messages(graded):
    suites = {s.get("name"): s for s in ElementTree.parse(graded[0] / "a.xml").getroot()}
    counts = ("tests", "failures", "errors", "skipped")
    assert len(suites) == 13
    assert [suites["=1+1"].get(key) for key in counts] == ["3", "1", "0", "1"]
    assert [suites["broken"].get(key) for key in counts] == ["1", "0", "1", "0"]
    assert suites["=1+1"].find("*[@name='deal']/failure").get("type") == "halves"
    assert "<\\x00&" in suites["litters"].find("*/failure").text


def test_the_report_says_what_to_teach_again(graded):
    said = graded[1]
    assert "Hardest katas\n  deal (lesson 02): fails for 5 of 7 who tried it\n" in said
    advice = next(m.message for m in KATAS["deal"].mistakes if m.name == "halves")
    assert f"Most common mistakes\n  halves, in deal: 2 students\n    {advice}\n" in said
    assert "nobody's hand-in\n  index.html\n" in said
    assert "Marked 9 of 13 hand-ins." in said


def test_one_slip_in_several_katas_counts_once(tmp_path):
    student(tmp_path / "ann", deal="return (")
    said = war_kata("grade", tmp_path, "--lesson", "2")
    assert "syntax-error, in new_deck, shuffled, deal: 1 student\n    Python cannot read" in said


def test_a_mark_lost_to_a_files_top_or_to_a_name_has_a_note(tmp_path):
    file = student(tmp_path / "gus", "new_deck", "shuffled", "deal").file("deal")
    file.write_text(f"import pandaz\n{file.read_text()}")
    student(tmp_path / "hal", deal="def Deal(deck):\n    return [deck[::2], deck[1::2]]")
    assert [row["notes"] for row in grade(tmp_path, "--lesson", "2").values()] == [
        "deck.py has an error outside its functions.",
        "deal is missing, or has another name.",
    ]


def test_a_zip_of_the_first_course_is_not_said_to_have_lost_files(tmp_path):
    shutil.copy(ROOT / "tests/workspace/format-1.zip", tmp_path)
    [row] = grade(tmp_path, "--lesson", "16").values()
    assert row["notes"] == (
        "The zip is from an earlier, shorter course, and has no file for 6 of these katas."
    )


def test_a_zip_unpacked_among_the_others_hides_nobody(tmp_path):
    zipped(student(tmp_path / "ann", "martys_cards"))
    shutil.unpack_archive(zipped(student(tmp_path / "eve")), tmp_path)
    (tmp_path / "lessons").rmdir()  # an export has none
    rows = grade(tmp_path, "--lesson", "0")
    assert {name: row["total"] for name, row in rows.items()} == {"ann": "1", "eve": "0"}


def test_a_loose_file_does_not_hide_a_students_zip(tmp_path):
    zipped(student(tmp_path / "ann" / "work", "martys_cards"))
    (tmp_path / "ann" / "deck.py").touch()
    assert grade(tmp_path, "--lesson", "0")["ann"]["total"] == "1"


def test_a_class_that_has_neither_begun_nor_named_its_zips(tmp_path):
    zipped(student(tmp_path / zip_name().replace(".zip", " (1)")))
    said = war_kata("grade", tmp_path, "--lesson", "0")
    assert "With no name, so the student is unknown\n  war-kata-" in said
    assert "No answer was handed in." in said


def test_the_seed_reaches_the_random_cases(tmp_path):
    known = [case[0] for case in KATAS["deal"].cases(SEED)]
    student(tmp_path / "by rote", deal=f"assert deck in {known}\nreturn [deck[::2], deck[1::2]]")
    assert grade(tmp_path, "--lesson", "2")["by rote"]["deal"] == "1"
    assert grade(tmp_path, "--lesson", "2", "--seed", "8")["by rote"]["deal"] == "0"


def test_nothing_of_one_hand_in_serves_the_next(tmp_path):
    for name, cards in {"a": 52, "b": 51, "c": None, "d": 52}.items():
        one = student(tmp_path / name, martys_cards="from .mine import ALL\nreturn ALL - yours")
        if cards:
            (one.workspace.katas / "mine.py").write_text(f"ALL = {cards}")
    remembered = len(checker._known)
    rows = grade(tmp_path, "--lesson", "00", "--workers", "1")
    assert [row["total"] for row in rows.values()] == ["1", "0", "0", "1"]
    assert len(checker._known) <= remembered + 1


def test_every_kata_is_marked_unless_lessons_are_named(tmp_path):
    student(tmp_path / "ann", "deal")
    assert f"ann: 1 of {len(KATAS)}." in war_kata("grade", tmp_path / "ann")
    marks = tmp_path / "marks.csv"
    lessons = ("--lesson", "0-1", "--lesson", "2,1")
    war_kata("grade", tmp_path, *lessons, "--delimiter", ";", "--csv", marks)
    columns = list(gradebook(marks, delimiter=";")["ann"])[:-3]
    assert columns == [kata.name for lesson in LESSONS[:3] for kata in lesson.katas]


def test_hand_ins_of_each_shape_are_found_and_told_apart(tmp_path):
    ann = student(tmp_path / "a" / "ann", "deal")
    shutil.copytree(ann.workspace.katas, tmp_path / "a/clone/war_kata/katas")
    shutil.copytree(ann.workspace.katas, tmp_path / "a/clone/solutions")
    shutil.copytree(ann.workspace.katas, tmp_path / "a/loose")
    shutil.copytree(ann.root, tmp_path / "b/ann/course")
    shutil.make_archive(tmp_path / "b/ann", "zip", ann.workspace.katas)
    with find_hand_ins([tmp_path / "a", tmp_path / "b", tmp_path / "a/loose"]) as (found, _):
        works = [latest_work(one.entries, [KATAS["deal"]]) for one in found]
    assert [one.student for one in found] == ["a/ann", "ann.zip", "b/ann", "clone", "loose"]
    assert {w.answers["deal"].files["deck.py"] for w in works} == {ann.file("deal").read_bytes()}


@pytest.mark.parametrize("name", ["=A1", "+1", "-x", "@a", " =1", "\t=1", "\uff1d1", "007", "3-4"])
def test_no_name_becomes_a_formula_or_a_date(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann-Marie", "O'Neil", "20260117", "a=b"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["nobody"], "no file or folder named nobody"),
        (["ann/lessons"], "no hand-ins there"),
        (["ann", "--lesson", "99"], "'99' is not a lesson"),
        (["ann", "--workers", "0"], "1 or more"),
        (["ann", "--csv", "nowhere/marks.csv"], "cannot write to"),
        (["--csv", "bo.zip", "ann"], "will not replace it"),
        (["ann", "--csv", "marks.xlsx"], "Name it marks.csv"),
        (["ann", "--csv", "x", "--junit", "x"], "different files"),
    ],
)
def test_a_wrong_call_gets_one_line_and_changes_nothing(tmp_path, monkeypatch, args, words):
    student(tmp_path / "ann")
    zipped(student(tmp_path / "bo"))
    monkeypatch.chdir(tmp_path)
    before = tree(tmp_path)
    assert words in war_kata("grade", *args, status=2)
    assert tree(tmp_path) == before


def test_mistakes_lists_what_the_coach_says():
    said = war_kata("mistakes", "--lesson", "2")
    assert all(f"{m.name}: {m.message}" in said for m in KATAS["deal"].mistakes)
    assert "rank_of\n" not in said
    accidents = [name for name, known in GENERAL.items() if known.headline and known.is_verdict]
    assert "endless" in accidents
    assert all(f"\n  {name}: " in said for name in ("print-for-return", *accidents))
