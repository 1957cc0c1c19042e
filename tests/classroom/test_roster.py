"""Class lists as teachers save them, and whose each hand-in is."""

from io import StringIO

import pytest

from tests.classroom.school import FIRST, marked, saved, totals, write
from war_kata.classroom.hand_ins import find_hand_ins
from war_kata.classroom.matching import Index, match
from war_kata.classroom.roster import read_roster
from war_kata.cli.whose import Questions
from war_kata.workspace.location import WorkspaceError

NAMES = ["Zoë Müller", "Ann Lee", "José Díaz"]


def roster(folder, text):
    return read_roster(write(folder, {"list.csv": text}) / "list.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller\nAnn Lee\nJosé Díaz",
        "Name\r\n\r\n Zoë  Müller \r\nAnn Lee\r\n\r\nJosé Díaz\r\n\r\n",
        "9B Computing;;\n;;\nSurname;First name;Set\nMüller;Zoë;1\nLee;Ann;1\n;;\nDíaz;José;2\n",
        "Name\n-----\nZoë Müller\nAnn Lee\nJosé Díaz\n*****\n",
        "Class 9B\nZoë Müller\nAnn Lee\nJosé Díaz\nTotal: 3\n",
        "9B Computing\nZoë Müller\nAnn Lee\nJosé Díaz\n",
        "Computing with Mr Hill\n\nZoë Müller\nAnn Lee\nJosé Díaz\n",
        "Spring marks\nZoë Müller\nAnn Lee\nJosé Díaz\n",
        "sep=;\nNr;Name;Vorname\n1;Müller;Zoë\n2;Lee;Ann\n3;Díaz;José\n",
        "1\tZoë Müller\t9B\n2\tAnn Lee\t9B\n3\tJosé Díaz\t9B\n",
        "```text\nZoë Müller\nAnn Lee\nJosé Díaz\n```\n",
        "1. Zoë Müller\n2. Ann Lee\n3. José Díaz\n",
    ],
)
def test_a_list_as_it_is_really_saved(tmp_path, text, encoding):
    assert [pupil.label for pupil in roster(tmp_path, text.encode(encoding)).pupils] == NAMES


def test_a_surname_is_not_taken_for_a_title(tmp_path):
    found = roster(tmp_path, "Student List\nAnn List\nBo Form\nCy Year\n")
    assert [pupil.name for pupil in found.pupils] == ["Ann List", "Bo Form", "Cy Year"]
    assert found.passed_over == ["Student List"]


def test_canvass_row_of_points_is_no_pupil_wherever_its_columns_are_moved(tmp_path):
    found = roster(tmp_path, 'Week 3 (8),ID,Student\n20,,  Points Possible\n,7,"Lee, Ann"\n')
    assert [pupil.name for pupil in found.pupils] == ["Lee, Ann"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n;;\n", "no pupils"),
        (b"PK\x03\x04", "Save the list as CSV"),
        ("Ann,Lee,Red\nBo,Chen,Blue\n", "cannot tell which column"),
        pytest.param("Ann Lee\n" * 5001, "up to 5,000 rows", id="long"),
    ],
)
def test_a_list_that_cannot_be_used(tmp_path, text, words):
    with pytest.raises(WorkspaceError, match=words):
        roster(tmp_path, text)


def owners(tmp_path, file, name, *, can_ask=False):
    """Return whose row a zip is put in, and else whose it is said that it may be."""
    index = Index(roster(tmp_path, "\n".join([*NAMES, "Ann Leeson", "Sam Roy", "Sam Roy"])))
    with find_hand_ins([write(tmp_path, {file: saved({}, name)}) / file]) as (found, _):
        matched = match(found, index, {}, Questions(index, can_ask).ask)
    sure = [one.student for one in matched.hand_ins if one.entries and one.row is not None]
    return sure[0] if sure else [pupil.label for pupil in matched.doubts[0].likely]


@pytest.mark.parametrize(
    ("file", "name", "expected"),
    [
        ("work.zip", "zoe muller", "Zoë Müller"),
        ("Lee, Ann.zip", None, "Ann Lee"),
        ("ann_lee homework (2).zip", None, "Ann Lee"),
        ("work.zip", "Ann", ["Ann Lee", "Ann Leeson"]),
        ("work.zip", "Jose Dias", ["José Díaz"]),
        ("Ann Lee.zip", "José Díaz", ["Ann Lee", "José Díaz"]),
        ("work.zip", "Sam Roy", ["Sam Roy (row 5)", "Sam Roy (row 6)"]),
        ("war-kata-2025-11-10-0900.zip", None, []),
    ],
)
def test_only_a_whole_name_is_sure(tmp_path, file, name, expected):
    assert owners(tmp_path, file, name) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2\n", "Ann Leeson"),
        ("nobody\nsam roy\n2\n", "Sam Roy (row 6)"),
        ("", ["Ann Lee", "Ann Leeson"]),
    ],
)
def test_a_teacher_at_a_terminal_is_asked(tmp_path, monkeypatch, typed, expected):
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    assert owners(tmp_path, "work.zip", "Ann", can_ask=True) == expected


def test_zips_that_were_not_renamed_go_by_the_name_inside(tmp_path):
    files = {
        "war-kata-2025-11-10-0900.zip": saved({}, "Ann Lee"),
        "war-kata-2025-11-17-0900.zip": saved(FIRST, "Ann Lee", 17),
        "war-kata-2025-11-10-0900 (1).zip": saved({}, "Ann Lée"),
    }
    assert totals(marked(write(tmp_path / "in", files))[0]) == {"Ann Lee": "1", "Ann Lée": "0"}
