import os
import subprocess
import sys

import pytest

from tests.command import war_kata
from tools import ROOT
from war_kata.course.syllabus import KATAS
from war_kata.workspace.location import VARIABLE


def run_pytest(*args, cwd=ROOT):
    command = [sys.executable, "-P", "-m", "pytest", "-q", "-p", "no:cacheprovider", *args]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def test_a_fresh_start_is_green_and_names_the_next_kata(learner):
    run, total = run_pytest(), len(KATAS)
    assert run.returncode == 0
    assert f"Reference solutions: {total} of {total} pass." in run.stdout
    assert f"Your katas: 0 of {total} pass, {total} not started." in run.stdout
    assert "Next: martys_cards, in lessons/00-meet-marty.ipynb" in run.stdout


@pytest.mark.parametrize("folder", [".", "lessons"])
def test_a_wrong_kata_fails_in_the_coachs_words(learner, folder):
    learner.solve("new_deck")
    message = learner.check("deal", "return [deck, deck]").message
    run = run_pytest("-k", "deck.py", cwd=ROOT / folder)
    assert run.returncode == 1
    assert message in run.stdout
    assert "Your katas: 1 of 3 pass, 1 not right yet, 1 not started." in run.stdout
    assert len(run.stdout.splitlines()) < 20


def test_all_ignores_the_learners_work(learner):
    learner.edit("deal", "return None")
    assert run_pytest("--all", "tests/katas", "-k", "deal").returncode == 0


def test_a_folder_may_have_brackets_in_its_name(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    war_kata("start", root := tmp_path / "course [2026]")
    run = run_pytest("-k", "martys_cards", cwd=root / "lessons")
    assert "Reference solutions: 1 of 1 pass." in run.stdout
