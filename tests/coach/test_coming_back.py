"""What a lesson shows when it is opened again, and what its buttons do to its cells."""

import builtins
import shutil

import pytest
from ipywidgets import Button

from tests import widgets
from tests.notebook import notebook as notebook
from tests.tab import open_lesson as open_lesson
from war_kata.coach.notebook import earlier_cells
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.workspace import notebooks
from war_kata.workspace.cells import cell_source
from war_kata.workspace.starters import solution, starter

RANK_OF = "%%kata rank_of"
RIGHT, WRONG, OTHER = (
    f"{RANK_OF}\ndef rank_of(card):\n    return {value}" for value in ("card[:-1]", "card[0]", "2")
)
PUT_BACK = "Put back the version that passed"


def buttons(panel):
    return [one.description for one in widgets.descendants(panel) if isinstance(one, Button)]


def test_a_notebook_that_was_not_saved_catches_up_with_the_pass(open_lesson, learner):
    tab = open_lesson(1)
    tab.run(RANK_OF, WRONG)
    old = tab.path.read_bytes()
    tab.run(RANK_OF, RIGHT)
    tab.path.write_bytes(old)

    tab = open_lesson(1)
    assert tab.source(RANK_OF) == RIGHT
    assert "rank_of passes" in tab.text(RANK_OF)


def test_an_old_version_that_is_typed_again_is_meant(open_lesson):
    tab = open_lesson(1)
    tab.run(RANK_OF, WRONG)
    tab.run(RANK_OF, RIGHT)
    tab.type(RANK_OF, WRONG)

    tab = open_lesson(1)
    assert tab.source(RANK_OF) == WRONG
    assert "changes that have not been checked" in tab.text(RANK_OF)
    assert "An earlier version of yours passed." in tab.run(RANK_OF)


@pytest.mark.parametrize(
    ("in_cell", "in_file", "shown", "words"),
    [
        (WRONG, None, WRONG, "rank_of is not right yet"),
        (WRONG, RIGHT, RIGHT, "rank_of passes"),
        (RIGHT, RIGHT, RIGHT, "rank_of passes"),
        (OTHER, None, OTHER, "changes that have not been checked"),
        (OTHER, RIGHT, OTHER, "Which do you want to keep?"),
    ],
)
def test_it_asks_only_when_both_have_changed(open_lesson, learner, in_cell, in_file, shown, words):
    tab = open_lesson(1)
    tab.run(RANK_OF, WRONG)
    if in_cell != WRONG:
        tab.type(RANK_OF, in_cell)
    if in_file:
        learner.edit("rank_of", in_file.removeprefix(RANK_OF))

    tab = open_lesson(1)
    assert tab.source(RANK_OF) == shown
    assert words in tab.text(RANK_OF)


@pytest.mark.parametrize(("kept", "other"), [("the file's", OTHER), ("this cell's", RIGHT)])
def test_undo_brings_back_the_version_that_was_not_kept(open_lesson, learner, kept, other):
    tab = open_lesson(1)
    learner.edit("rank_of", RIGHT.removeprefix(RANK_OF))
    tab.run(RANK_OF, OTHER)
    tab.press(RANK_OF, f"Keep {kept} version")
    assert tab.source(RANK_OF) != other
    tab.press(RANK_OF, "Undo")
    assert tab.source(RANK_OF) == other


def test_pasting_the_files_own_answer_asks_nothing(open_lesson, learner):
    tab = open_lesson(1)
    learner.edit("rank_of", RIGHT.removeprefix(RANK_OF))
    assert "rank_of passes" in tab.run(RANK_OF, RIGHT)


def test_a_lost_file_is_made_again_from_its_cell(open_lesson, learner):
    open_lesson(1).run(RANK_OF, RIGHT)
    learner.file("rank_of").unlink()
    tab = open_lesson(1)
    assert tab.source(RANK_OF) == RIGHT
    assert "rank_of passes" in tab.run(RANK_OF)


def test_a_pass_that_an_editor_spoilt_can_be_put_back(open_lesson, learner):
    learner.edit("rank_of", RIGHT.removeprefix(RANK_OF))
    open_lesson(1)
    learner.edit("rank_of", "return 2")
    tab = open_lesson(1)
    assert "An earlier version of yours passed." in tab.text(RANK_OF)
    tab.press(RANK_OF, PUT_BACK)
    assert tab.source(RANK_OF) == RIGHT
    assert PUT_BACK not in buttons(tab.panel(RANK_OF))


@pytest.mark.parametrize("unrun", [OTHER, OTHER + " + ("])
@pytest.mark.parametrize("button", ["Reset", "Undo", PUT_BACK])
def test_no_button_loses_typing_that_was_never_run(open_lesson, learner, button, unrun):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    tab.run(RANK_OF, WRONG)
    tab.type(RANK_OF, unrun)
    tab.press(RANK_OF, button)
    seen = set()
    for _ in range(6):
        tab.press(RANK_OF, "Undo")
        seen.add(tab.source(RANK_OF))
        assert learner.check("beats").status == "not_started"
    assert seen >= {RIGHT, WRONG, unrun}


def test_a_card_that_is_out_of_date_stops_offering(notebook):
    notebook.run(RIGHT)
    first = notebook.panel
    notebook.run(RIGHT)
    second = notebook.panel
    assert buttons(first) == []
    notebook.run("%reset_kata rank_of")
    assert buttons(second) == []


def test_a_starter_is_never_said_to_be_right(notebook, learner):
    notebook.run(RIGHT)
    learner.edit("rank_of", starter(KATAS["rank_of"]))
    widgets.press(notebook.panel, "Compare with the solution")
    assert "Both are right" not in widgets.text(notebook.panel)
    assert "about an earlier version" in widgets.text(notebook.panel)


def test_the_undo_magic_acts_once_however_often_its_cell_is_run(open_lesson):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    tab.run(RANK_OF, WRONG)
    assert "rank_of passes" in tab.run('"10" > "9"', "%undo_kata rank_of")
    tab.run("undo_kata")
    assert tab.source(RANK_OF) == RIGHT


@pytest.mark.parametrize("left", [OTHER.removeprefix(RANK_OF).strip(), "return card[0]"])
def test_a_cell_that_is_typed_over_gets_its_first_line_back_and_the_pass(open_lesson, left):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    assert "I put that back" in tab.run(RANK_OF, left)
    assert tab.source(RANK_OF) == f"{RANK_OF}\n{left}"
    tab.press(RANK_OF, PUT_BACK)
    assert tab.source(RANK_OF) == RIGHT


def test_an_answer_in_a_cell_of_their_own_gets_a_word(open_lesson):
    said = open_lesson(1).run('"10" > "9"', RIGHT.removeprefix(RANK_OF))
    assert "make `%%kata rank_of` the cell's first line" in said


@pytest.mark.parametrize("accident", [{"source": ""}, {"cell_type": "markdown"}])
def test_a_cell_that_is_emptied_or_turned_to_text_comes_back(open_lesson, accident):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    tab.type(RANK_OF, RIGHT).update(accident)
    tab.update()
    tab = open_lesson(1)
    assert tab.source(RANK_OF) == RIGHT
    assert "rank_of passes" in tab.text(RANK_OF)


def test_an_old_try_in_a_second_cell_does_not_replace_the_pass(open_lesson, learner):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    assert "saved only if it passes" in tab.run("%%kata beats", WRONG)
    assert tab.source(RANK_OF) == RIGHT
    assert learner.check("rank_of").status == "passed"


@pytest.mark.parametrize(("how", "shown"), [(shutil.move, RIGHT), (shutil.copy, WRONG)])
def test_a_renamed_lesson_is_the_lesson_and_a_copy_keeps_its_code(open_lesson, learner, how, shown):
    tab = open_lesson(1)
    tab.run(RANK_OF, WRONG)
    how(tab.path, tab.path.with_name("mine.ipynb"))
    learner.edit("rank_of", RIGHT.removeprefix(RANK_OF))
    tab = open_lesson(1, "mine.ipynb")
    assert tab.source(RANK_OF) == shown
    assert "Save my work" in buttons(tab.panel("begin_lesson"))
    tab.run(RANK_OF, OTHER + "  # again")
    assert buttons(tab.panel(RANK_OF))


def test_a_deleted_kata_cell_comes_back_with_its_answer(open_lesson):
    tab = open_lesson(1)
    tab.run(RANK_OF, RIGHT)
    tab.json["cells"].remove(tab.cell(RANK_OF))
    tab.update()
    assert open_lesson(1).source(RANK_OF) == RIGHT


def test_a_note_that_a_kata_stood_in_goes_when_it_passes(open_lesson):
    tab, call = open_lesson(1), 'beats("9S", "10H")'
    assert "standing in" in tab.run(call)
    tab.run("%%kata beats", cell_source(KATAS["beats"], solution(KATAS["beats"])))
    assert tab.text(call) == ""


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_no_cell_has_to_be_run_first(open_lesson, notebook, lesson):
    open_lesson(LESSONS.index(lesson))
    start = vars(builtins) | notebook.shell.user_ns
    for cell in notebooks.code_cells(notebooks.recorded_notebook(lesson, solved=False)):
        source = notebooks.source_of(cell)
        if "%%kata" in source or not earlier_cells.needs(source) - start.keys():
            continue
        notebook.shell.user_ns.clear()
        notebook.shell.user_ns.update(start)
        notebook.run(source, cell["id"])
        for output in cell["outputs"]:
            recorded = "".join(output.get("text") or output["data"].get("text/plain", ""))
            recorded = recorded.partition("  Error  ")[0]  # whose words vary between Pythons
            assert recorded.strip() in notebook.text or recorded.startswith("<Figure"), source


def test_earlier_cells_are_known_while_the_file_is_being_saved(open_lesson, notebook):
    tab = open_lesson(0)
    tab.path.write_text('{"cells": [')
    assert notebook.run("medals(10)", tab.cell("medals(10)")["id"]) == 20
