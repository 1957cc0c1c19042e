"""Notebooks as hand-ins."""

import json

import pytest

from tests.classroom.school import ALL, FIRST, LESSON, marked, notebook, saved, totals, write
from tests.command import war_kata
from war_kata.classroom.entries import on_disk
from war_kata.classroom.latest_work import latest_work
from war_kata.coach.check.checker import check_kata
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.rules.catalogue import SOLUTIONS
from war_kata.rules.source import KataFiles
from war_kata.workspace.starters import solution


def test_only_kata_cells_count_and_no_other_is_run(tmp_path):
    trace = f"open({str(tmp_path / 'ran')!r}, 'w')"
    tried_out = ALL | {"deal": f"{ALL['deal']}\nprint(deal([]), {trace})"}
    helped = "def deal(deck):\n    return [every_other(deck), every_other(deck[1:])]"
    helper = f"{ALL['new_deck']}\n\ndef every_other(cards):\n    return cards[::2]"
    files = {
        "cells.ipynb": notebook(tried_out, trace, "!touch ran"),
        "typo.ipynb": notebook(ALL | {"deal": "return ("}),
        "second.ipynb": notebook(FIRST, f"%%kata deal\n{ALL['deal']}"),
        "helper.ipynb": notebook({"new_deck": helper, "deal": helped}),
        "blank.ipynb": notebook({}),
    }
    rows, _ = marked(write(tmp_path / "in", files))
    assert totals(rows) == {"cells": "3", "typo": "2", "second": "2", "helper": "2", "blank": "0"}
    assert "The cell for deal has a syntax error." in rows["typo"][1]
    assert not list(tmp_path.rglob("ran"))


@pytest.mark.parametrize(
    "lesson", [LESSONS[at] for at in (4, 8, 19, 20)], ids=lambda lesson: lesson.number
)
def test_a_lessons_notebook_passes_with_nothing_beside_it(tmp_path, lesson):
    shipped = json.loads((LESSON.parent / lesson.notebook).read_bytes())
    for cell in shipped["cells"]:
        if kata := KATAS.get(cell["id"].partition("kata-")[2]):
            cell["source"] = f"%%kata {kata.name}\n{solution(kata)}"
    path = write(tmp_path, {"ann.ipynb": json.dumps(shipped)}) / "ann.ipynb"
    last = lesson.katas[-1]
    files = KataFiles(tmp_path, latest_work([on_disk(path)], [last]).answers[last.name].files)
    assert check_kata(last, files).status == "passed"


def test_a_loose_kata_file_needs_no_other(tmp_path):
    write(tmp_path, {"Battle.py": (SOLUTIONS / "battle.py").read_bytes()})
    assert ": 4 of 4." in war_kata("grade", tmp_path / "Battle.py", "--lesson", "3")


def test_a_starter_never_hides_an_earlier_answer(tmp_path):
    files = {"ann/a.zip": saved(FIRST), "ann/b.ipynb": notebook({"deal": ALL["deal"]})}
    rows, _ = marked(write(tmp_path / "in", files))
    assert rows == {"ann": ("2", "Used b.ipynb for deal. Used a.zip for new_deck.")}


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: bytes(8_000_001), "It is over 8 MB"),
        (lambda: notebook({}, *["%%kata deal\npass"] * 200), "over 200 kata cells"),
        (lambda: notebook({"deal": "pass\n" * 1001}), "cells have over 1,000 lines"),
        (lambda: b"[" * 100_000, "it is not a notebook"),
    ],
)
def test_a_notebook_past_a_limit_is_named_and_the_zip_beside_it_counts(tmp_path, make, words):
    rows, _ = marked(write(tmp_path / "in", {"ann/a.zip": saved({}), "ann/b.ipynb": make()}))
    assert rows["ann"][0] == "0"
    assert "Not used: b.ipynb. " in rows["ann"][1]
    assert words in rows["ann"][1]
