"""The lesson that is open in the browser, as far as JupyterLab's extension has told this kernel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from IPython.display import display

from war_kata.course.kata import Kata, Lesson
from war_kata.workspace.cells import read_cell
from war_kata.workspace.notebooks import Cell, source_of

MIME = "application/vnd.war-kata+json"  # `extension/coach.ts` listens for this


@dataclass
class Page:
    """With no extension, or in a notebook that is not a lesson, `lesson` stays None."""

    lesson: Lesson | None = None
    name: str = ""  # of its file, from `lessons/`. The learner may have renamed or copied it
    cells: dict[str, Cell] = field(default_factory=dict)
    unsaved: dict[str, bytes] = field(default_factory=dict)  # notebooks that the disk refused
    running: str = ""  # the id of the cell that is running, or that ran last
    source: str = ""  # and its text
    waiting: list[Callable[[], None]] = field(default_factory=list)

    def begin_cell(self, info: Any) -> None:
        """IPython calls this before it runs a cell."""
        self.running, self.source = info.cell_id or "", info.raw_cell

    def after_saving(self, action: Callable[[], None]) -> None:
        """Do something once the page has saved its typing, and then bring the page up to date."""
        if self.lesson is None:
            action()
        else:
            self.waiting.append(action)
            send({"call": True})

    def do_what_waits(self) -> None:
        """Go on with whatever was waiting for the page."""
        while self.waiting:
            self.waiting.pop(0)()

    def is_second_cell(self, kata: Kata) -> bool:
        """Say whether the running cell is a further one, for a kata that has its own here."""
        own = self.cells.get(f"kata-{kata.name}") if self.lesson else None
        found = read_cell(source_of(own)) if own else None
        return bool(own and found and found[0] is kata and own["id"] != self.running)


def send(message: dict[str, Any]) -> None:
    """Tell the extension something."""
    display({MIME: message}, raw=True)


page = Page()
