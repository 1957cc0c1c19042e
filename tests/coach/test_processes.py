"""A verdict does not depend on the clock or the machine, and no process outlives its parent."""

import csv
import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from xml.etree import ElementTree

import psutil
import pytest

from tests.command import war_kata
from war_kata import my_rules
from war_kata.coach.check import limits, runner
from war_kata.coach.notebook import current_katas
from war_kata.system.workers import Workers

RIGHT = "def martys_cards(yours):\n    return 52 - yours\n"


@contextmanager
def supervised_by(module):
    with closing(Workers(module)) as workers, pytest.MonkeyPatch.context() as patch:
        patch.setattr(runner, "supervisors", workers)
        yield


@pytest.fixture
def crowd(learner):
    """A right answer that gets no work done for as long as this file is there."""
    (flag := learner.root / "crowd").touch()
    wait = (
        f"import os, threading\nif os.path.exists({str(flag)!a}):\n    threading.Event().wait()\n"
    )
    learner.edit("martys_cards", wait + RIGHT)
    with supervised_by("tests.coach.supervisors.impatient"):
        yield flag


def test_time_spent_waiting_for_a_turn_is_not_counted(learner):
    wait = f"import threading\nthreading.Event().wait({limits.KILL_SECONDS + 1})\n"
    assert learner.check("martys_cards", wait + RIGHT).status == "passed"


def test_the_last_resort_says_that_the_computer_was_busy_and_is_not_remembered(crowd):
    [row] = json.loads(war_kata("check", "martys_cards", "--json", status=1))
    assert (row["status"], row["mistake"]) == ("not_checked", "busy")
    assert "the computer was busy" in row["message"]
    assert "1 could not be checked" in war_kata("progress")
    crowd.unlink()
    assert "1 of 1 pass" in war_kata("check", "martys_cards")


def test_the_table_and_the_lessons_say_so_and_ask_again(crowd, capsys):
    current = current_katas.Current()
    assert my_rules().own == set()
    current.rule("martys_cards")
    assert capsys.readouterr().out.count("martys_cards could not be checked") == 2
    crowd.unlink()
    current.begin_cell()
    assert current.rule("martys_cards").__code__.co_filename.startswith(str(crowd.parent.resolve()))
    assert my_rules().own == {"martys_cards"}
    assert capsys.readouterr().out == ""


def test_it_never_becomes_a_mark(crowd, tmp_path):
    sheet, xml = tmp_path / "marks.csv", tmp_path / "marks.xml"
    said = war_kata("grade", crowd.parent, "--lesson", "0", "--csv", sheet, "--junit", xml)
    [row] = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert (row["martys_cards"], row["total"]) == ("", "")
    assert "the computer was busy" in row["notes"]
    assert "Marked 0 of 1 hand-ins." in said
    [suite] = ElementTree.parse(xml).getroot()
    assert (suite.get("failures"), suite.get("errors")) == ("0", "1")


def test_a_checker_that_cannot_start_gives_no_verdict(learner):
    with supervised_by("nothing_of_this_name"):
        verdict = learner.check("martys_cards", RIGHT)
    assert (verdict.status, verdict.mistake) == ("not_checked", "checker-stopped")


def test_numpy_takes_memory_for_one_core_however_many_there_are(learner, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "64")
    code = "import numpy, psutil\nprint(psutil.Process().num_threads())\nreturn 52 - yours"
    with supervised_by("war_kata.coach.check.supervisor"):
        verdict = learner.check("martys_cards", code)
    assert verdict.status == "passed"
    assert verdict.printed == "1" or sys.platform != "linux"  # others add threads of their own


def test_processes_can_be_started_as_on_windows(learner):
    answers = {RIGHT: "", "while True: pass": "endless", "import os\nos._exit(1)": "crash"}
    with supervised_by("tests.coach.supervisors.spawning"):
        found = {code: learner.check("martys_cards", code).mistake for code in answers}
    assert found == answers


@pytest.mark.parametrize("then", ["pass", "threading.Event().wait()", "sum(range(10**15))"])
def test_no_process_outlives_a_parent_that_is_killed(learner, then):
    begun = learner.root / "begun"
    learner.edit("martys_cards", f"import threading\nopen({str(begun)!a}, 'w').close()\n{then}")
    command = [sys.executable, "-P", "-m", "war_kata", "check", "martys_cards", "--watch"]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as parent:
        while not begun.exists():
            assert not psutil.wait_procs([parent], timeout=0.05)[0]
        family = parent.children(recursive=True)
        parent.kill()
    assert family
    for _ in range(100):
        if not (family := [process for process in family if is_alive(process)]):
            break
        psutil.wait_procs(family, timeout=0.05)
    assert family == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(sys.platform == "win32", reason="a launcher stands between the processes")
def test_idle_processes_that_the_system_has_killed_are_replaced(learner):
    before = set(psutil.Process().children())
    with supervised_by("war_kata.coach.check.supervisor"):
        learner.check("martys_cards", RIGHT)
        [supervisor] = set(psutil.Process().children()) - before
        while len(idle := supervisor.children()) < 2:
            psutil.wait_procs([supervisor], timeout=0.01)
        for process in idle:
            process.kill()
        while any(map(is_alive, idle)):
            psutil.wait_procs(idle, timeout=0.01)
        assert learner.check("martys_cards").status == "passed"


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_does_not_wait_for_the_katas_that_are_left(learner):
    begun = learner.root / "begun"
    for name in ("rank_of", "card_name", "rank_value", "beats"):
        learner.edit(name, f"open({str(begun)!a}, 'a').write('.')\nsum(range(10**15))")
    with psutil.Popen([sys.executable, "-P", "-m", "war_kata", "check"]) as parent:
        while not begun.exists():
            assert not psutil.wait_procs([parent], timeout=0.05)[0]
        parent.send_signal(signal.SIGINT)
    assert begun.read_text() in ("", ".")


@pytest.mark.skipif(sys.platform == "win32", reason="a folder that is in use cannot be deleted")
def test_a_check_needs_no_working_folder(learner, tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert learner.check("martys_cards", RIGHT).status == "passed"
