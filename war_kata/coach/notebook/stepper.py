"""Step through: a failing case, replayed one line at a time."""

from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, HBox, IntSlider, VBox

from war_kata.coach.check.examiner import LONGEST_REPLAY
from war_kata.coach.check.job import Job
from war_kata.coach.check.runner import run_job
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.verdict import Verdict
from war_kata.coach.notebook import markup
from war_kata.course.syllabus import ASSIGNED
from war_kata.rules.source import KataFiles, Line
from war_kata.workspace.blocks import block_round


def slides(count: int, draw: Callable[[int], str], first: int = 0) -> list[Any]:
    """Return a slider with Back and Next buttons, and the picture that they drive."""
    slider = IntSlider(value=first + 1, min=1, max=count, description="Step")
    picture = HTML(draw(first))

    def move(by: int) -> None:
        slider.value += by  # the slider keeps itself within its ends

    slider.observe(lambda _change: setattr(picture, "value", draw(slider.value - 1)), "value")
    buttons = [markup.button("Back", lambda: move(-1)), markup.button("Next", lambda: move(1))]
    return [HBox([*buttons, slider], layout={"flex_flow": "row wrap"}), picture]


def step_through(verdict: Verdict, files: KataFiles) -> Any:
    """Return a widget that replays a verdict's case. It opens at the line at fault."""
    outcome = run_job(Job("steps", verdict.kata, files, (verdict.case,)))
    if outcome.accident and not GENERAL[outcome.accident].is_verdict:
        return HTML(markup.prose("The replay did not run. If the computer is busy, try again."))
    if not (steps := outcome.result):
        return HTML(markup.prose("This cannot be replayed until the problem above is mended."))
    glance = markup.code if verdict.kata in ASSIGNED else markup.glance

    def draw(at: int) -> str:
        step, line = steps[at], steps[at]["line"]
        facts = [(name, glance(text)) for name, text in step["variables"].items()]
        if step["event"] == "line":
            caption = "The marked line is about to run."
        elif step["event"] == "return":
            caption = "The function has returned."
            facts.append(("returned", glance(step["value"])))
        else:
            caption = "The marked line raised an error."
            facts.append(("error", markup.code(step["value"])))
        if at == LONGEST_REPLAY - 1:
            caption += f" The replay stops here, after {LONGEST_REPLAY} steps."
        columns = {"Your code": _marked(files.text(line.file), line), "Values": markup.rows(facts)}
        return markup.box("not_started", markup.prose(caption) + markup.side_by_side(columns))

    at_fault = (at for at, step in enumerate(steps) if step["line"] == verdict.fault)
    return VBox(slides(len(steps), draw, next(at_fault, 0)))


def _marked(source: str, line: Line) -> str:
    """List the function that a line is in, with that line marked."""
    first, text = block_round(source, line.number)
    texts = text.split("\n")[:-1]
    rows = [escape(f"{'▶' if n == line.number else ' '} {t}") for n, t in enumerate(texts, first)]
    rows[line.number - first] = f'<b style="{markup.MARKED}">{rows[line.number - first]}</b>'
    return '<pre style="margin:2px 0;line-height:1.35">' + "\n".join(rows) + "</pre>"
