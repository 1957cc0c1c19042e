"""A lesson's notebook, assembled from its text and its recorded outputs.

In a lesson's text, these fences make cells, and all else is prose:

    ```setup        the set-up cell. It may name one widget to open with
    ```python       an ordinary cell
    ```explain      a cell that may fail, under %%explain
    ```kata NAME    the kata's starter, under %%kata
    ```practice NAME    a practice step, under %%practice
    ```ask A | B    a cell that asks, or varies. It is stored unrun, and tested with these replies

Text inside <computer> tags is not on the static site, and inside <browser> tags is only there.

A cell's id is made from its text, or its kata's name, so it tells which cell of the course it is,
and whether the learner has changed it.
"""

import json
import re
from collections import Counter
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

from war_kata.course.kata import Lesson
from war_kata.course.practice import PRACTICE
from war_kata.course.syllabus import GAME, IN_ORDER, KATAS, PARTS, folder_of
from war_kata.system.browser import IN_BROWSER
from war_kata.workspace.starters import solution, starter

Notebook = dict[str, Any]
Cell = dict[str, Any]

_SET_UP = "%reload_ext war_kata\nbegin_lesson({})"
STANDING_IN = "does not pass yet, so the built-in one is standing in"

FENCE = re.compile(r"(?ms)^```(setup|python|explain|kata|practice|ask) ?([^\n]*)\n(.*?)^```$")
_LINK_TO_SOURCE = re.compile(r"\[([^\]\n]*)\]\(\.\./(?!katas\b|lessons\b)([^)#\n]*)[^)\n]*\)")
_ONLY_FOR = re.compile(r"<(computer|browser)>(.*?)</\1>", re.DOTALL)
KERNELS = {
    "computer": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "browser": {"display_name": "Python (Pyodide)", "language": "python", "name": "python"},
}
_DIFFERS = re.compile(r"\bplt\.|^run\b|^record\b", re.MULTILINE)
BINDER_FORGETS = "after about ten idle minutes"
_SAVE_OR_LOAD = f"""## Keep your work

<computer>On your own computer, all that you type is saved already. **On Binder, files are \
dropped** {BINDER_FORGETS}, so press **Save my work**.</computer><browser>All that you type is \
kept, but **only in this browser, on this computer**. School computers are often wiped, so press \
**Save my work** before you leave.</browser> It downloads one zip, which you can load on any \
computer, or hand in to a teacher.

```python
save_or_load()
```
"""


def blank_notebook(lesson: Lesson, *, solved: bool, in_browser: bool = IN_BROWSER) -> Notebook:
    """Return a lesson with no outputs, its kata cells holding starters or solutions."""
    text = (folder_of(lesson) / "text.md").read_text(encoding="utf-8")
    text = f"# {lesson.number} · {lesson.title}\n\n{text}\n{_SAVE_OR_LOAD}\n{_footer(lesson)}"
    place = "browser" if in_browser else "computer"
    text = _ONLY_FOR.sub(lambda part: part[2] * (part[1] == place), text)
    cells: list[Cell] = []
    position = 0
    for fence in FENCE.finditer(text):
        prose = text[position : fence.start()]
        cells += _prose_cells(prose)
        kind, name, body = fence.groups()
        if kind == "kata":
            body = f"%%kata {name}\n{(solution if solved else starter)(KATAS[name])}"
        elif kind == "practice":
            body = f"%%practice {name}\n{PRACTICE[name].answer if solved else PRACTICE[name].start}"
        elif kind == "setup":
            body = _SET_UP.format(body.strip())
        elif kind == "explain":
            body = f"%%explain\n{body}"
        cells.append(new_cell("code", body) | {"execution_count": None, "outputs": []})
        if kind == "ask":
            cells[-1]["metadata"] = {"tags": ["nbval-skip", "skip-execution"]}
        position = fence.end()
    cells += _prose_cells(text[position:])
    name_cells(cells, [fingerprint(source_of(cell)) for cell in cells])
    edition = {"edition": fingerprint("".join(map(source_of, cells)))}
    metadata = {
        "kernelspec": KERNELS[place],
        "language_info": {"name": "python"},
        "war_kata": edition,
    }
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def name_cells(cells: list[Cell], fingerprints: list[str]) -> None:
    """Give each cell its id. Two that have the same text are numbered."""
    seen = Counter[str]()
    for cell, mark in zip(cells, fingerprints, strict=True):
        seen[mark] += 1
        cell["id"] = mark if mark.startswith("kata-") else f"text-{mark}-{seen[mark]}"


def fingerprint(source: str) -> str:
    """Sum a cell up, in the same way for a checkout and a workspace."""
    if kata := re.match(r"%%kata (\w+)", source):
        return f"kata-{kata[1]}"
    return sha256(for_a_workspace(source.strip()).encode(errors="replace")).hexdigest()[:10]


def source_of(cell: Cell) -> str:
    """Return a cell's text, which a file may hold as one string or as a list of lines."""
    return "".join(cell["source"])


def for_a_workspace(prose: str) -> str:
    """Lessons are written for a checkout, which has the katas elsewhere and the source at hand."""
    prose = prose.replace("war_kata/katas", "katas")
    return _LINK_TO_SOURCE.sub(r"\1 (`\2` in War Kata's source)", prose)


def recorded_notebook(lesson: Lesson, *, solved: bool, in_browser: bool = IN_BROWSER) -> Notebook:
    """Return a lesson with the outputs that it is known to give. A cell with none is unrun."""
    notebook = blank_notebook(lesson, solved=solved, in_browser=in_browser)
    recording = json.loads(recording_path(lesson, solved=solved).read_text(encoding="utf-8"))
    recorded = blank_notebook(lesson, solved=solved, in_browser=False) if in_browser else notebook
    cells = zip(code_cells(notebook), code_cells(recorded), recording, strict=True)
    for count, (cell, original, outputs) in enumerate(cells, 1):
        is_untrue = cell != original or (in_browser and _differs(cell, outputs))
        if outputs is not None and not is_untrue:
            cell.update(execution_count=count, outputs=outputs)
    return notebook


def _differs(cell: Cell, outputs: object) -> bool:
    """Say whether a cell shows something else in a browser, where a table names no terminal."""
    return bool(_DIFFERS.search(source_of(cell))) or "war-kata play" in json.dumps(outputs)


def shipped_notebook(
    lesson: Lesson, *, in_checkout: bool = True, in_browser: bool = IN_BROWSER
) -> Notebook:
    """Return a lesson as a learner first opens it.

    A cell is left unrun if its output would answer the question just above it, or would say
    of a kata that it does not pass, which by then may be untrue.
    """
    notebook = recorded_notebook(lesson, solved=False, in_browser=in_browser)
    for above, cell in pairwise(notebook["cells"]):
        is_answer = above["source"][0].startswith("predict(")
        if "outputs" in cell and (is_answer or STANDING_IN in as_text(cell["outputs"])):
            cell.update(execution_count=None, outputs=[])
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and not in_checkout:
            cell["source"] = list(map(for_a_workspace, cell["source"]))
    return notebook


def recording_path(lesson: Lesson, *, solved: bool) -> Path:
    """Return the file that holds a lesson's outputs, cell by cell."""
    return folder_of(lesson) / ("solved.json" if solved else "shipped.json")


def code_cells(notebook: Notebook) -> list[Cell]:
    """Return the cells that run."""
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def as_text(value: object) -> str:
    """Write JSON as Jupyter does."""
    return json.dumps(value, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def new_cell(kind: str, source: str) -> Cell:
    """Return a cell, which has no id yet."""
    lines = source.strip().splitlines(keepends=True)
    return {"cell_type": kind, "metadata": {}, "source": lines}


def _prose_cells(prose: str) -> list[Cell]:
    return [new_cell("markdown", part) for part in re.split(r"\n(?=## )", prose) if part.strip()]


def _footer(lesson: Lesson) -> str:
    def link(one: Lesson) -> str:
        return f"[{one.number} · {one.title}]({one.notebook})"

    if lesson is GAME.lessons[-1]:
        roads = (part for part in PARTS[PARTS.index(GAME) + 1 :] if part.lessons)
        rows = "".join(f"- *{part.title}* starts at {link(part.lessons[0])}\n" for part in roads)
        return f"**Next,** choose your road. You can take them in any order.\n\n{rows}"
    if later := IN_ORDER[IN_ORDER.index(lesson) + 1 :]:
        return f"**Next:** {link(later[0])}"
    return (
        "**That is the last lesson.** Your rules are in `war_kata/katas`, where the table imports "
        "them. To see how it drives them, read on in [the engine](../war_kata/engine/play.py)."
    )
