"""nbval, in strict mode, on every lesson as shipped and as solved.

The notebooks are assembled afresh, since those in lessons/ may be full of a learner's work.
`python -m tools.build_course --check` proves that the shipped ones are the same.
"""

import json
import subprocess
import sys

import pytest

from war_kata.course.syllabus import LESSONS
from war_kata.lab.batches import numba_works
from war_kata.workspace import notebooks


def nbval(learner):
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", "lessons"]
    command += ["-p", "war_kata.coach.pytest_plugin"]  # as a workspace's conftest.py does
    return subprocess.run(
        command, cwd=learner.root, capture_output=True, text=True, errors="replace"
    )


def write(learner, lesson, notebook):
    path = learner.workspace.lessons / lesson.notebook
    path.write_text(notebooks.as_text(notebook), encoding="utf-8")


@pytest.mark.parametrize("solved", [False, True], ids=["shipped", "solved"])
def test_every_cell_gives_its_recorded_output(learner, solved):
    cells = 0
    for lesson in LESSONS:
        notebook = notebooks.recorded_notebook(lesson, solved=solved)
        if "plenty_of_games()" in json.dumps(notebook) and not numba_works():
            notebook = notebooks.blank_notebook(lesson, solved=solved)  # fewer games: only run it
        write(learner, lesson, notebook)
        cells += sum(not cell["metadata"] for cell in notebooks.code_cells(notebook))
    run = nbval(learner)
    assert run.returncode == 0, run.stdout[-5000:]
    assert f"{cells} passed" in run.stdout


def test_nbval_notices_a_wrong_output_but_not_an_errors_words_or_binder(learner, monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/OWNER/NAME/HEAD")
    text = json.dumps(notebooks.recorded_notebook(LESSONS[0], solved=False))
    for old, new in [
        ("26 + 26", "26 + 27"),
        ("NameError: name", "KeyError: name"),
        ("TypeError: unsupported operand", "TypeError: other words for an operand"),
    ]:
        assert old in text
        text = text.replace(old, new)
    write(learner, LESSONS[0], json.loads(text))
    assert "\n2 failed" in nbval(learner).stdout


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lesson_has_its_frame_and_its_katas(lesson):
    notebook = notebooks.recorded_notebook(lesson, solved=True)
    whole = "\n".join("".join(cell["source"]) for cell in notebook["cells"])
    for part in (
        "**Our estimate: ",
        " minutes.** You will",
        "## Stretch",
        *["## A minute's recall"] * (lesson.number not in ("P", "00")),
        "## Key points",
        *map('predict("{}")'.format, lesson.predictions),
    ):
        assert part in whole
    outputs = [
        cell["outputs"] for cell in notebooks.code_cells(notebook) if "%%kata" in cell["source"][0]
    ]
    verdicts = [first["data"]["text/plain"].split()[:2] for first, *_ in outputs]
    assert verdicts == [[kata.name, "passes"] for kata in lesson.katas]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_shipped_lesson_has_nothing_that_an_untrusted_notebook_hides(lesson):
    stored = notebooks.as_text(notebooks.recorded_notebook(lesson, solved=False))
    for hidden in ("<svg", "<style", "widget-view", '"output_type": "error"'):
        assert hidden not in stored


def test_a_shipped_lesson_gives_no_prediction_away_and_judges_no_kata():
    cells = notebooks.code_cells(notebooks.shipped_notebook(LESSONS[1]))
    outputs = {"".join(cell["source"]): cell["outputs"] for cell in cells}
    assert outputs['"10" > "9"'] == outputs['beats("9S", "10H")'] == []
    assert outputs['int("10") > int("9")'][0]["data"]["text/plain"] == "True"


def test_no_stored_output_depends_on_the_rest_of_the_course():
    stored = [notebooks.recorded_notebook(one, solved=s) for one in LESSONS for s in (False, True)]
    cells = [cell for notebook in stored for cell in notebooks.code_cells(notebook)]
    maps = [cell["outputs"] for cell in cells if cell["source"] == ["course_map()"]]
    assert maps == [[]] * len(maps) != []
    assert "Your katas:" not in notebooks.as_text([cell["outputs"] for cell in cells])
