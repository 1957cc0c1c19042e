"""A workspace that release 3857298 made works on today's code, just as it stands.

In the zip, lessons 00 to 14 are solved, with deck.py in UTF-16. `tie_chance` is wrong, `house_edge`
has had a hint, and `martys_cards` has a wrong version in its history. Never make the zip again.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import tree, war_kata
from tests.notebook import notebook as notebook
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.workspace.location import VARIABLE
from war_kata.workspace.record import RECORD

RELEASED = LESSONS[:16]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(Path(__file__).with_name("workspace-3857298.zip"), root)
    return root


@pytest.fixture
def root(original, tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.chdir(shutil.copytree(original, tmp_path / "my course") / "lessons")
    return tmp_path / "my course"


def run_pytest(*args):
    command = [sys.executable, "-m", "pytest", "-q", *args]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8").stdout


def test_its_conftest_and_test_file_give_each_kata_its_verdict(root):
    said = run_pytest("-k", "test_yours")
    assert f"Your katas: 62 of {len(KATAS)} pass, 1 not right yet" in said
    assert "tie_chance is not right yet" in said
    assert "Reference solutions: 1 of 1 pass." in run_pytest("-k", "test_reference and new_deck")


def test_its_tests_of_martys_rules_run_under_pytest_itself(root, monkeypatch):
    assert "from war_kata.lab.martys_rules import" in (root / "katas/cheats.py").read_text()
    monkeypatch.setenv("MARTY_CHEAT", "wins-ties")
    assert "1 failed, 5 passed" in run_pytest("../katas/cheats.py")


@pytest.mark.parametrize("lesson", RELEASED, ids=lambda lesson: lesson.stem)
def test_every_cell_of_its_notebooks_runs(notebook, original, monkeypatch, lesson):
    monkeypatch.setenv(VARIABLE, str(original))
    notebook.shell.reset()  # so that its own first cell must do all the setting up
    notebook.shell.magics_manager.magics["cell"].pop("kata")
    before, shown = tree(original), ""
    before.pop(original / ".war-kata" / RECORD, None)  # which grows with each lesson
    for cell in json.loads((original / "lessons" / lesson.notebook).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            notebook.run("".join(cell["source"]))
            shown += notebook.text
    passes = shown.count(" passes all ")
    assert passes == (0 if lesson is RELEASED[-1] else len(lesson.katas))
    assert tree(original).items() >= before.items()


def test_its_history_and_hints_go_on_from_where_they_were(root):
    assert "Hint 2 of 3" in war_kata("hint", "house_edge")
    assert "return yours - 52" in war_kata("undo", "martys_cards")


def test_an_upgrade_keeps_its_work_and_its_marks(root):
    work = tree(root / "katas")
    war_kata("start", root)
    assert tree(root / "katas").items() >= work.items()
    assert "my course: 27 of 27." in war_kata("grade", root, "--lesson", "0-7")
