"""Work is never lost."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.learner import answer
from war_kata.course.syllabus import KATAS
from war_kata.workspace import cells, saving
from war_kata.workspace.blocks import join, split
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.starters import solution, starter, starter_file

RANK_OF = KATAS["rank_of"]


def save(learner, code, name="rank_of"):
    saving.save(learner.workspace, KATAS[name], split(answer(name, code)))


def compare(learner, code):
    return cells.compare(learner.workspace, RANK_OF, answer("rank_of", code), was_typed=True)


@pytest.mark.parametrize(
    "text",
    [
        starter_file("war.py"),
        "a = 1; b = 2\n# note\n\n\n@cache\ndef f():\n    pass\n\n    # end\n# b\nx = (1,\n\n2)\n",
        "def broken(:\n    pass\n\n\n# next\ndef fine():\n    return '\x0c\u2028'\n",
    ],
)
def test_blocks_join_up_to_the_same_text(text):
    assert join(split(text)) == text


def test_saving_changes_only_the_kata(learner):
    before = learner.text("rank_of").replace(
        "def beats", "# Mine\ndef helper():\n    pass\n\n\ndef beats"
    )
    learner.file("rank_of").write_text(before + "# The end\n", encoding="utf-8")
    save(learner, "return card[:-1]")
    expected = before.replace(starter(RANK_OF), answer("rank_of", "return card[:-1]"))
    assert learner.text("rank_of") == expected + "# The end\n"


def test_a_cells_helpers_imports_and_comments_are_saved_once(learner):
    cell = "import re\n# Suits\nS = {}\nS['all'] = '[SHDC]'\ndef rank_of(card):\n    return %s\n"
    for body in ("card", "re.sub(S['all'], '', card)", "re.sub(S['all'], '', card)"):
        save(learner, cell % body)
    for line in ("import re\n", "# Suits\n", "S = {}\n", "S['all'] = "):
        assert learner.text("rank_of").count(line) == 1
    assert learner.check("rank_of").status == "passed"


@pytest.mark.parametrize(
    "faulty", ["import randon", "oops = nothing", "from cards import rank_value"]
)
def test_a_faulty_line_can_be_taken_out_from_the_cell(learner, faulty):
    good = "def rank_of(card):\n    return card[:-1]"
    save(learner, f"{faulty}\n{good}")
    assert "wait on this" in learner.check("rank_of").message
    save(learner, good)
    assert learner.check("rank_of").status == "passed"


def test_a_helper_that_another_kata_uses_stays(learner):
    save(learner, "END = -1\ndef rank_of(card):\n    return card[:END]")
    save(learner, "return rank_value(card[:END]) > rank_value(other[:END])", "beats")
    save(learner, "return card[:-1]")
    assert learner.check("beats").status == "passed"


def test_a_saved_file_imports_what_it_uses(learner):
    save(learner, "return rank_of(yours[0]) and MARTY", "count_wars")
    assert "from .cards import rank_of\n" in learner.text("count_wars")
    assert "from war_kata.cards import MARTY\n" in learner.text("count_wars")


def test_every_solution_saved_from_its_cell_passes(learner):
    for name, kata in KATAS.items():
        save(learner, solution(kata), name)
    assert {learner.check(name).status for name in KATAS} == {"passed"}


def test_undo_visits_every_version_with_its_helpers(learner):
    for number in (1, 2, 3):
        save(learner, f"N = {number}\ndef rank_of(card):\n    return N")
    saving.reset(learner.workspace, RANK_OF)
    assert learner.check("rank_of").status == "not_started"
    seen = []
    for _ in range(5):
        saving.undo(learner.workspace, RANK_OF)
        seen.append(saving.current_version(learner.workspace, RANK_OF)[:5])
    assert seen == ["N = 3", "N = 2", "N = 1", "def r", "N = 3"]


def test_undo_with_no_history_changes_nothing(learner):
    with pytest.raises(WorkspaceError, match="no earlier version of rank_of"):
        saving.undo(learner.workspace, RANK_OF)
    assert learner.text("rank_of") == starter_file("cards.py")


def test_reset_mends_a_broken_file_and_keeps_the_other_katas(learner):
    learner.solve("beats")
    learner.edit("rank_of", "return (card[")
    saving.reset(learner.workspace, RANK_OF)
    assert learner.check("beats").status == "passed"
    saving.undo(learner.workspace, RANK_OF)
    assert "return (card[" in learner.text("rank_of")


def test_reset_makes_a_missing_file(learner):
    learner.file("rank_of").unlink()
    saving.reset(learner.workspace, RANK_OF)
    assert learner.text("rank_of") == starter_file("cards.py")


@pytest.mark.parametrize(
    "damage", [b"", b"[1]", b'{"format": 1, "saved": 3, "hints": {}}', b"\xff"]
)
def test_damaged_notes_cost_no_code(learner, damage):
    save(learner, "return 1")
    save(learner, "return 2")
    (learner.workspace.state / "notes.json").write_bytes(damage)
    assert compare(learner, "return 3") is cells.Changed.BOTH
    saving.undo(learner.workspace, RANK_OF)
    assert "return 1" in learner.text("rank_of")


def test_notes_from_a_newer_version_are_left_alone(learner):
    save(learner, "return 1")
    notes = learner.workspace.state / "notes.json"
    notes.write_text(json.dumps({"format": 2}))
    with pytest.raises(WorkspaceError, match="newer War Kata"):
        save(learner, "return 2")
    assert json.loads(notes.read_text()) == {"format": 2}


def test_notes_of_format_1_are_read(learner):
    learner.edit("rank_of", "def rank_of(card):\n    return 1")
    learner.workspace.state.mkdir()
    stored = {"format": 1, "saved": {"rank_of": "def rank_of(card):\n    return 1\n"}, "hints": {}}
    (learner.workspace.state / "notes.json").write_text(json.dumps(stored))
    assert compare(learner, "return 2") is cells.Changed.CELL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_accents_and_line_ends(learner, encoding):
    header = "# coding: cp1252\n" * (encoding == "cp1252") + "# Déjà vu\n"
    text = (header + learner.text("martys_cards")).replace("\n", "\r\n")
    learner.file("martys_cards").write_bytes(text.encode(encoding))
    save(learner, "return '♠'", "martys_cards")
    data = learner.file("martys_cards").read_bytes()
    assert "# Déjà vu\r\n".encode() in data
    assert runpy.run_path(str(learner.file("martys_cards")))["martys_cards"](0) == "♠"


def test_a_failed_write_leaves_the_file_whole(learner, monkeypatch):
    def full_disk(_self, _target):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(WorkspaceError, match="No space left"):
        save(learner, "return 1")
    assert learner.text("rank_of") == starter_file("cards.py")
    assert not list(learner.root.rglob("*.tmp"))


def test_notebooks_that_save_at_once_all_land(learner):
    script = """if True:
        import sys
        from war_kata.workspace import blocks
        from war_kata.workspace import saving
        from war_kata.workspace import location
        from war_kata.course.syllabus import KATAS
        name = input()
        for n in range(20):
            cell = blocks.split(f"def {name}():\\n    return {n}")
            saving.save(location.find_workspace(), KATAS[name], cell)
    """
    names = ["rank_of", "rank_value", "beats"]
    savers = [
        subprocess.Popen([sys.executable, "-P", "-c", script], stdin=subprocess.PIPE) for _ in names
    ]
    for name, saver in zip(names, savers, strict=True):
        with saver.stdin:
            saver.stdin.write(name.encode())
    assert [saver.wait() for saver in savers] == [0, 0, 0]
    assert learner.text("rank_of").count("return 19") == 3
