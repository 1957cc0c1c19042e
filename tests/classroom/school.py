"""A class's hand-ins for lesson 02, in the shapes that the learning platforms give."""

import csv
import json
import zipfile
from io import BytesIO, StringIO
from pathlib import Path

from tests.command import war_kata
from tests.learner import answer
from war_kata.course.syllabus import KATAS
from war_kata.workspace.blocks import definition, join, split_for
from war_kata.workspace.starters import solution, starter_file
from war_kata.workspace.zip_format import HISTORY, pack

LESSON = Path(__file__).parents[2] / "lessons/02-the-deck.ipynb"
ALL = {name: solution(KATAS[name]) for name in ("new_deck", "shuffled", "deal")}
FIRST = {"new_deck": ALL["new_deck"]}
HALVES = {"deal": "half = len(deck) // 2\nreturn [deck[:half], deck[half:]]"}


def deck(answers):
    text = starter_file("deck.py")
    for name, code in answers.items():
        blocks = split_for(KATAS[name], text)
        text = join(blocks).replace(definition(blocks, name).text, answer(name, code))
    return text.encode()


def saved(answers, name=None, day=10, *, file="deck.py", replaced=()):
    """A zip from "Save my work", on some day of one month."""
    history = {kata: {"versions": [answer(kata, code)]} for kata, code in dict(replaced).items()}
    details = {"name": name, "time": f"2025-11-{day}T09:00:00+00:00"}
    return pack({file: deck(answers)}, details, {HISTORY: json.dumps(history).encode()})


def notebook(answers, *more):
    lesson = json.loads(LESSON.read_bytes())
    for cell in lesson["cells"]:
        if (name := cell["id"].removeprefix("kata-")) in answers:
            cell["source"] = f"%%kata {name}\n{answer(name, answers[name])}"
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    lesson["cells"] += [code | {"id": f"own-{at}", "source": text} for at, text in enumerate(more)]
    return json.dumps(lesson).encode()


def zip_of(files):
    with zipfile.ZipFile(buffer := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def as_csv(rows, delimiter=","):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def rows_of(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def marked(path, *args):
    """Return each row's total and notes by its name, and what the command said."""
    marks = path.parent / "marks.csv"
    said = war_kata("grade", path, "--lesson", "2", "--csv", marks, *args)
    rows = {row[0]: (row[-3], row[-1]) for row in rows_of(marks)[1:]}
    assert len(rows) == len(rows_of(marks)) - 1
    return rows, said


def totals(rows):
    return {name: total for name, (total, _notes) in rows.items()}
