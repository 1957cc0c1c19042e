"""One class of thirty, downloaded from each platform, and its marks sent back."""

import json
from contextlib import redirect_stdout
from io import StringIO

import pytest

from tests.classroom.school import (
    ALL,
    FIRST,
    HALVES,
    as_csv,
    deck,
    marked,
    notebook,
    rows_of,
    saved,
    totals,
    write,
    zip_of,
)
from tests.command import war_kata
from war_kata.classroom import hand_ins
from war_kata.cli import main

OLD, NEW, LESSON = (
    "war-kata-2025-11-10-0900.zip",
    "war-kata-2025-11-17-0900.zip",
    "02-the-deck.ipynb",
)
OTHERS = [
    f"{first} {last}"
    for first in ("Ida", "Jon", "Kim", "Lou", "Max")
    for last in ("North", "South", "East", "West")
]
# Each pupil's name, files and true total.
CLASS = [
    ("Ann Lee", {LESSON: notebook(ALL)}, "3"),
    ("Bo Chen", {"b.zip": saved(FIRST, "Bo Chen"), "a.zip": saved(ALL, "Bo Chen", 17)}, "3"),
    ("Cy Diaz", {OLD: saved(FIRST, "Cy Diaz"), LESSON: notebook(ALL)}, "3"),
    ("Di Egan", {LESSON: notebook(HALVES), NEW: saved(ALL, "Di Egan", 17, replaced=HALVES)}, "3"),
    ("Ed Fox", {}, ""),
    ("Flo Gray", {"Deck.py": deck(ALL)}, "3"),
    ("Zoë O'Neil", {OLD: saved(FIRST | HALVES, "zoe oneil", file="Deck.py")}, "1"),
    ("Gus Hill", {OLD: b"half a download"}, ""),
    ("Sam Roy", {OLD: saved(ALL, "Sam Roy")}, "3"),
    ("Sam Roy", {OLD: saved({}, "Sam Roy")}, "0"),
    *((name, {OLD: saved(FIRST, name)}, "1") for name in OTHERS),
]
PUPILS = [(101 + at, *pupil) for at, pupil in enumerate(CLASS)]
TOTALS = [total for _name, _files, total in CLASS]


def last_first(name):
    return ", ".join(reversed(name.split()))


def moodle(gap="/"):
    return {
        f"{name}_{number}_assignsubmission_file{gap}{file}": data
        for number, name, files, _ in PUPILS
        for file, data in files.items()
    }


def canvas():
    def label(name, number):
        return "".join(filter(str.isalpha, last_first(name))).lower() + "_LATE" * (number == 103)

    return {
        f"{label(name, number)}_{number}_{number}{at}_{file}": data
        for number, name, files, _ in PUPILS
        for at, (file, data) in enumerate(files.items())
    }


HEADINGS = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments"
)
GERMAN = (
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert "
    "werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar"
)


def worksheet(headings=HEADINGS, who="Participant ", most="10.00"):
    when = "Monday, 17 November 2025, 9:05 AM"
    rows = [
        [f"{who}{number}", name, "", "Submitted", "", most, "Yes", when, "-", ""]
        for number, name, _, _ in PUPILS
    ]
    return [headings.split(","), *rows]


def gradebook():
    headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    return [
        [*headings, "Essay (71)", "War week 3 (72)", "Current Score"],
        ["", "", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "20.00", "6.00", "(read only)"],
        *(
            [last_first(name), str(n), f"00{n}", "", "9B", "17.50", "", "87.5"]
            for n, name, *_ in PUPILS
        ),
        ["Student, Test", "999", "", "", "9B", "", "", ""],
    ]


def filled(tmp_path, files, sheet, *args, delimiter=","):
    write(tmp_path, {"all.zip": zip_of(files), "sheet.csv": "\ufeff" + as_csv(sheet, delimiter)})
    flags = ("--roster", tmp_path / "sheet.csv", "--fill", tmp_path / "upload.csv")
    rows, said = marked(tmp_path / "all.zip", *flags, *args)
    assert rows_of(tmp_path / "sheet.csv", delimiter) == sheet
    return rows, said, rows_of(tmp_path / "upload.csv", delimiter)


def without(rows, *columns):
    return [[cell for at, cell in enumerate(row) if at not in columns] for row in rows]


def test_moodles_download_and_worksheet(tmp_path):
    sheet = worksheet()
    sheet[7][4], sheet[7][9] = "5.00", "See me."
    rows, said, upload = filled(tmp_path, moodle(), sheet)
    assert list(totals(rows).values()) == TOTALS
    assert list(rows)[8:10] == ["Sam Roy (109)", "Sam Roy (110)"]
    assert [notes for _total, notes in rows.values()][:8] == [
        f"Used {LESSON}.",
        "Used a.zip. No later answer in b.zip.",
        f"Used {LESSON}. No later answer in {OLD}.",
        f"Used {NEW}. No later answer in {LESSON}.",
        "No hand-in.",
        "Used Deck.py.",
        f"Used Deck.py in {OLD}.",
        "Unreadable, so not marked. It is damaged, or it is not a zip.",
    ]
    assert "Marked 28 of 29 hand-ins. Pupils with none: 1 of 30." in said

    assert without(upload, 4, 9) == without(sheet, 4, 9)
    scaled = {"": "", "0": "0.00", "1": "3.33", "3": "10.00"}
    assert [row[4] for row in upload[1:]] == [scaled[total] for total in TOTALS]
    assert "Zoë O'Neil: 5.00 becomes 3.33" in said
    assert upload[7][9].startswith("See me.<br>War Kata: 1 of 3 katas pass.")
    assert "<br>deal is not right yet.<br>" in upload[7][9]
    assert upload[7][9].endswith("No answer handed in: shuffled.")


def test_a_worksheet_in_another_language_with_no_folders(tmp_path):
    sheet = worksheet(GERMAN, "Teilnehmer/in", "100,00")[:8]
    files = {name: data for name, data in moodle("_").items() if "_101_" in name or "_107_" in name}
    _, _, upload = filled(tmp_path, files, sheet, delimiter=";")
    assert [row[4] for row in upload[1:]] == ["100,00", "", "", "", "", "", "33,33"]
    assert without(upload, 4, 9) == without(sheet, 4, 9)


def test_a_worksheet_whose_columns_were_moved_and_annotated(tmp_path):
    headings, ann = (row[::-1] for row in worksheet()[:2])
    sheet = [headings, ["(text)"], ann]
    files = {name: data for name, data in moodle().items() if name.startswith("Ann")}
    upload = filled(tmp_path, files, sheet)[2]
    assert upload[2][5] == "10.00"
    assert upload[2][0].startswith("War Kata: 3 of 3")
    assert without(upload, 0, 5) == without(sheet, 0, 5)


def test_filling_a_filled_worksheet_repeats_no_feedback(tmp_path):
    files = {"Ann Lee_101_assignsubmission_file/a.zip": saved({"deal": "return '<b>'"})}
    sheet = without(worksheet()[:3], 2, 3, 6, 7)
    sheet[2][4] = "Monday, 17 November 2025, 9:05 AM"
    _, _, once = filled(tmp_path, files, sheet)
    assert "&lt;b&gt;" in once[1][5]
    assert filled(tmp_path, files, once)[2] == once


def test_canvass_download_and_gradebook(tmp_path):
    sheet = gradebook()
    sheet[3][6] = "EX"
    rows, said, upload = filled(tmp_path, canvas(), sheet, "--column", "war")
    assert list(totals(rows).values()) == TOTALS
    assert next(iter(rows)) == "Lee, Ann"
    assert without(upload, 6) == without(sheet, 6)
    marks = [total and f"{2 * int(total)}.00" for total in TOTALS[1:]]
    assert [row[6] for row in upload[2:]] == ["6.00", "EX", *marks, ""]
    assert "Lee, Ann: excused, and left so" in said


@pytest.mark.parametrize("download", [moodle, canvas])
@pytest.mark.parametrize("is_zipped", [True, False])
def test_with_no_roster_each_pupil_who_handed_in_has_one_row(tmp_path, download, is_zipped):
    path = tmp_path / "all"
    write(tmp_path, {"all.zip": zip_of(download())}) if is_zipped else write(path, download())
    with hand_ins.find_hand_ins([path.with_suffix(".zip") if is_zipped else path]) as (found, _):
        assert len({one.student for one in found}) == 29
        assert sorted(int(one.account.id) for one in found) == [p[0] for p in PUPILS if p[2]]


def test_google_classrooms_folder_and_a_plain_list(tmp_path):
    files = {
        f"Week 3/{f'{name} - ' * (not file.endswith('.zip'))}{file}".replace(
            ".zip", f"({n}).zip"
        ): data
        for n, name, handed, _ in PUPILS
        for file, data in handed.items()
    }
    names = "Class 9B;\n;\n" + "".join(f"{name};\n" for name, _, _ in CLASS)
    write(tmp_path, {"drive.zip": zip_of(files), "9B.csv": names.encode("cp1252")})
    sams = [OLD.replace(".zip", f"({number}).zip") for number in (109, 110)]
    flags = ("--roster", tmp_path / "9B.csv", "--match", sams[0], "Sam Roy (row 11)")
    rows, said = marked(tmp_path / "drive.zip", *flags)
    assert list(totals(rows).values()) == [*TOTALS[:9], "", *TOTALS[10:], "", "0"]
    assert (
        rows["Sam Roy (row 12)"][1]
        == f"No hand-in. {sams[1]} may be theirs, and is not counted here."
    )
    assert f"Whose is {sams[1]}" in said
    assert "27 of 27 hand-ins. Pupils with none: 3 of 30. Unmatched, and left out of" in said


def test_json_has_the_objects_of_check(tmp_path, learner):
    learner.file("deal").write_bytes(deck(FIRST | HALVES))
    with redirect_stdout(StringIO()) as checked:
        main(["check", "--lesson", "2", "--json"])
    war_kata("export", write(tmp_path, {"in/.keep": ""}) / "in", "--name", "Ann Lee")
    write(tmp_path, {"list.csv": "Ann Lee\nBo Chen\n"})
    flags = ("--lesson", "2", "--json", "--roster", tmp_path / "list.csv")
    ann, bo = json.loads(war_kata("grade", tmp_path / "in", *flags))
    katas = json.loads(checked.getvalue())
    assert ann == {"student": "Ann Lee", "total": 1, "out_of": 3, "katas": katas}
    assert (bo["student"], bo["total"], bo["out_of"]) == ("Bo Chen", None, 3)
    assert [list(kata) for kata in bo["katas"]] == [list(kata) for kata in katas]


@pytest.mark.parametrize("limit", ["MOST_CLASS_ZIPPED", "MOST_CLASS_ENTRIES"])
def test_a_download_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(hand_ins, limit, 20)
    write(tmp_path, {"all.zip": zip_of(moodle())})
    assert "all.zip is too big" in war_kata("grade", tmp_path / "all.zip", status=2)


@pytest.mark.parametrize(
    ("sheet", "args", "words"),
    [
        (gradebook(), [], 'with --column: "Essay (71)", "War week 3 (72)".'),
        ([["Ann Lee"]], [], "nothing to fill in"),
        (worksheet(most="0.00"), [], "no number of points"),
        (worksheet(), ["--fill", "sheet.csv"], "different files"),
    ],
)
def test_a_sheet_that_cannot_be_filled(tmp_path, monkeypatch, sheet, args, words):
    monkeypatch.chdir(write(tmp_path, {"a.zip": saved({}), "sheet.csv": as_csv(sheet)}))
    flags = ("--roster", "sheet.csv", "--fill", "upload.csv", *args)
    assert words in war_kata("grade", "a.zip", *flags, status=2)
    assert not (tmp_path / "upload.csv").exists()


def test_notes_say_what_a_teacher_would_otherwise_look_for(tmp_path):
    files = {
        "Ann Lee_1_assignsubmission_file/work.zip": (anns := saved({}, "Ann Lee")),
        "Bo Lee_2_assignsubmission_file/work.zip": anns,
        "Cy Day_3_assignsubmission_file/essay.docx": b"",
        "Flo Ng_6_assignsubmission_file/mine.py": b"print(1)",
        "Di Fox_4_assignsubmission_file/work.zip": saved({}, "Dizzy"),
        f"Ed Orr_5_assignsubmission_file/{LESSON}": notebook({}),
    }
    download = write(tmp_path, {"class.zip": zip_of(files)}) / "class.zip"
    rows, _ = marked(download, "--lesson", "1-2", "--report", tmp_path / "report")
    assert rows["Bo Lee"][1].startswith("work.zip was saved under the name Ann Lee.")
    assert "saved under" not in rows["Ann Lee"][1] + rows["Di Fox"][1]
    assert "Ann Lee" not in (tmp_path / "report/pupils/bo-lee.html").read_text("utf-8")
    assert rows["Cy Day"][1].endswith("It has no kata files in it. It has essay.docx.")
    assert rows["Flo Ng"][1].endswith("It has no kata files in it. It has mine.py.")
    assert rows["Ed Orr"][1].endswith("Nothing was handed in for lesson 01.")


def test_zips_named_for_their_week_go_by_the_name_inside(tmp_path):
    files = {"week1.zip": saved({}, "Ann Lee"), "Homework 2.zip": saved(FIRST, "Ann Lee", 17)}
    files |= {"1047.zip": saved({}, "Bo Day"), "1048.zip": saved({}, "Bo Day")}
    rows, _ = marked(write(tmp_path / "class", files))
    assert totals(rows) == {"1047 (Bo Day)": "0", "1048 (Bo Day)": "0", "Ann Lee": "1"}
