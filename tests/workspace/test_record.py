"""The record of tries and help: what goes into it, who is told, and how it travels."""

import zipfile

import pytest

from tests import widgets
from tests.command import war_kata
from tests.learner import Learner
from tests.notebook import notebook  # noqa: F401
from war_kata.course.syllabus import KATAS
from war_kata.workspace import record
from war_kata.workspace.location import VARIABLE
from war_kata.workspace.record import MOST_TRIES, PASS, RECORD, TOLD

RANK_OF = KATAS["rank_of"]
DAMAGED = [
    b"",
    b'{"format": 1, "katas": {"rank_of": {"tri',
    b"[]",
    b'{"format": 99, "katas": {}}',
    b'{"format": 1, "katas": {"rank_of": {"tries": {}, "hints": "two", "first": {}}}}',
]


def effort(learner):
    return record.effort_on(learner.workspace, RANK_OF)


def tries(learner, *outcomes):
    for outcome in outcomes:
        record.note_try(learner.workspace, RANK_OF, f"code with {outcome}", outcome)


@pytest.fixture
def move_to(monkeypatch):
    return lambda learner: monkeypatch.setenv(VARIABLE, str(learner.root))


def test_each_new_answer_is_a_try_even_if_python_cannot_read_it(notebook, learner):  # noqa: F811
    notebook.kata("rank_of", "raise NotImplementedError")
    assert effort(learner).outcomes == []
    for code in ("return card[:-1", "return card[:-1", "print(card[:-1])", "return card[:-1]"):
        notebook.kata("rank_of", code)
    war_kata("check", "rank_of")
    assert effort(learner).outcomes == ["syntax-error", "print-for-return", PASS]
    assert b"card[" not in (learner.workspace.state / RECORD).read_bytes()


def test_the_learner_is_told_at_their_first_kata(notebook):  # noqa: F811
    notebook.kata("rank_of", "return card[:-1]")
    assert TOLD in widgets.text(notebook.panel)
    notebook.kata("rank_value", "return 0")
    assert TOLD not in widgets.text(notebook.panel)


def test_the_solution_waits_for_one_try(notebook, learner):  # noqa: F811
    notebook.kata("rank_of", "raise NotImplementedError")
    widgets.press(notebook.panel, "Show the solution")
    assert "Have one try first" in widgets.text(notebook.panel)
    assert "card[:-1]" not in widgets.text(notebook.panel)
    assert not effort(learner).saw_solution_first

    notebook.kata("rank_of", "return (")
    panel = notebook.panel
    for label in ("Hint", "Hint", "Hint", "Put the lines in order", "Show the solution"):
        widgets.press(panel, label)
    assert "card[:-1]" in widgets.text(panel)
    notebook.kata("rank_of", "return card[:-1]")
    assert (effort(learner).hints, effort(learner).saw_solution_first) == (3, True)
    assert "puzzle" in effort(learner).first


def test_a_solution_that_is_read_after_a_pass_is_not_seen_first(learner):
    learner.solve("rank_of")
    war_kata("check", "rank_of")
    war_kata("reset", "rank_of")
    war_kata("solution", "rank_of")
    assert "solution" in effort(learner).first
    assert not effort(learner).saw_solution_first


def test_to_and_fro_between_two_computers_counts_nothing_twice(learner, tmp_path, move_to):
    home, there, back = Learner(tmp_path / "home"), tmp_path / "there.zip", tmp_path / "back.zip"
    tries(learner, "first", "second")
    war_kata("hint", "rank_of")
    assert "record of your tries" in war_kata("export", there, "--name", "Ann Lee")
    move_to(home)
    tries(home, "at-home")
    war_kata("import", there)
    war_kata("export", back)
    move_to(learner)
    for saved in (back, back, there):
        war_kata("import", saved)
    assert effort(learner) == effort(home)
    assert (sorted(effort(home).outcomes), effort(home).hints) == (
        ["at-home", "first", "second"],
        1,
    )


def test_on_a_shared_computer_nobody_gets_anothers_tries(learner, tmp_path, move_to):
    tries(learner, "anns")
    war_kata("export", anns := tmp_path / "ann.zip", "--name", "Ann Lee")
    move_to(shared := Learner(tmp_path / "shared"))
    tries(shared, "bos")
    war_kata("export", tmp_path / "bo.zip", "--name", "Bo Chen")
    assert "set it aside" in war_kata("import", anns)
    assert effort(shared).outcomes == ["anns"]


def test_only_the_latest_tries_are_kept():
    many = record.Effort({str(at): (at, f"slip-{at}") for at in range(MOST_TRIES)})
    outcomes = (many | record.Effort({"last": (MOST_TRIES, PASS)})).outcomes
    assert (len(outcomes), outcomes[0], outcomes[-1]) == (MOST_TRIES, "slip-1", PASS)


@pytest.mark.parametrize("data", DAMAGED)
def test_a_damaged_record_stops_nothing(learner, tmp_path, data):
    tries(learner, "lost")
    (learner.workspace.state / RECORD).write_bytes(data)
    war_kata("export", saved := tmp_path / "work.zip")
    with zipfile.ZipFile(saved, "a") as archive:
        assert RECORD not in archive.namelist()
        archive.writestr(RECORD, data)
    tries(learner, "afresh")
    war_kata("import", saved)
    assert effort(learner).outcomes == ["afresh"]
