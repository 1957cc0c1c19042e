"""The card under a kata's cell: the coach's notes, the verdict and the buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from IPython.display import display
from ipywidgets import HTML, HBox, VBox

from war_kata.coach.explain.verdict import Verdict
from war_kata.coach.notebook import markup
from war_kata.coach.notebook.kata_cell import KataCell
from war_kata.coach.notebook.page import page
from war_kata.coach.notebook.puzzle.board import PuzzlePanel
from war_kata.coach.notebook.puzzle.checking import check_order
from war_kata.coach.notebook.puzzle.pieces import puzzle_of
from war_kata.coach.notebook.stepper import step_through
from war_kata.rules.source import Line
from war_kata.system.screen import harmless
from war_kata.table.controls.panel import Panel
from war_kata.workspace import cells, saving
from war_kata.workspace.blocks import block_round
from war_kata.workspace.history import History
from war_kata.workspace.location import WorkspaceError
from war_kata.workspace.notebooks import source_of
from war_kata.workspace.notes import next_hints, peek_notes
from war_kata.workspace.starters import solution

_ROW = {"flex_flow": "row wrap"}
_OUTDATED = "This was about an earlier version. Run the kata's cell to check it as it is now."
_MOVED = "The buttons are now under this kata's latest verdict."

latest: dict[str, "Buttons"] = {}  # for each kata
pressed: dict[str, KataCell] = {}  # by the cell's id: results that the page has yet to show


def show_card(cell: KataCell) -> None:
    """Show a report under the running cell."""
    *notes, (html, text) = _parts(cell)
    for note in notes:
        markup.publish(*note)
    verdict = display({"text/html": html, "text/plain": text}, raw=True, display_id=True)
    if cell.verdict and cell.verdict.can_explain:
        cell.explain()
        html, text = _parts(cell)[-1]
        verdict.update({"text/html": html, "text/plain": text}, raw=True)
    if not cell.is_only_tried and (cell.verdict is None or cell.verdict.status != "not_checked"):
        display(Buttons(cell, page.running, verdict))


class Buttons(Panel):
    """Help, and ways to change the cell. They go once they are answered, or out of date."""

    def __init__(self, cell: KataCell, cell_id: str, verdict_output: Any) -> None:
        self.cell, self.cell_id, self._verdict_output = cell, cell_id, verdict_output
        self._workspace, self._kata = cell.workspace, cell.kata
        self._version = saving.current_version(cell.workspace, cell.kata)
        self._shown = VBox(self._puzzle_offer())
        buttons = [markup.button(label, partial(self._press, how)) for label, how in self._offers()]
        name = f"Help({cell.kata.name!r})" if cell.verdict else "Which version?"
        still = "<i>Run the cell to get the coach's buttons.</i>"
        super().__init__(name, still, [HBox(buttons, layout=_ROW), self._shown])
        if earlier := latest.get(cell.kata.name):
            earlier.children = [HTML(markup.prose(_MOVED))]
        latest[cell.kata.name] = self

    @property
    def is_outdated(self) -> bool:
        """Whether the kata has changed in its file."""
        return saving.current_version(self._workspace, self._kata) != self._version

    def retire(self) -> None:
        """Take the verdict and the buttons away."""
        self._verdict_output.update({"text/plain": ""}, raw=True)
        self.children = [HTML(markup.prose(_OUTDATED))]

    def _offers(self) -> list[tuple[str, Callable[[], None]]]:
        verdict, kata, body = self.cell.verdict, self._kata, self.cell.body
        if verdict is None:
            return [
                ("Keep the file's version", partial(self._change, KataCell.keep_file)),
                ("Keep this cell's version", partial(self._change, KataCell.keep_cell)),
            ]
        is_pass, has_answer = verdict.status == "passed", cells.has_answer(kata, body)
        restore = partial(self._change, KataCell.restore_pass)
        has_past = has_answer or bool(History(self._workspace, kata.name).versions())
        offers: list[tuple[bool, str, Callable[[], None]]] = [
            (_has_lost_pass(self.cell), "Put back the version that passed", restore),
            (is_pass and kata.is_of_the_course, "Compare with the solution", self._compare),
            (not is_pass and bool(kata.hints), "Hint", self._hint),
            (verdict.case is not None, "Step through", partial(self._step_through, verdict)),
            (bool(verdict.mend), "Show the mend", partial(self._mend, verdict)),
            (not is_pass and kata.is_of_the_course, "Show the solution", self._solution),
            (has_past, "Undo", partial(self._change, KataCell.undo)),
            (has_answer, "Reset", partial(self._change, KataCell.reset)),
        ]
        return [(label, action) for is_offered, label, action in offers if is_offered]

    def _press(self, action: Callable[[], None]) -> None:
        """An error in a button's callback would go to a log that a learner never sees."""
        try:
            if self.is_outdated:
                self.retire()
                page.after_saving(lambda: None)
            else:
                action()
        except WorkspaceError as error:
            self._show(markup.box("failed", markup.prose(str(error))))

    def _show(self, html: str) -> None:
        self._shown.children = [HTML(html), *self._puzzle_offer()]

    def _puzzle_offer(self) -> list[Any]:
        """Return the puzzle's button, once the hints have run out."""
        if not self._kata.is_of_the_course:
            return []
        verdict, given = (
            self.cell.verdict,
            peek_notes(self._workspace).hints.get(self._kata.name, 0),
        )
        if verdict is None or verdict.status == "passed" or given < len(self._kata.hints):
            return []
        button = markup.button("Put the lines in order", partial(self._press, self._open_puzzle))
        return [HBox([button])]

    def _open_puzzle(self) -> None:
        self._shown.children = [self._puzzle]

    @cached_property
    def _puzzle(self) -> PuzzlePanel:
        """There is only one, so that another look at the hints loses no moves."""
        return PuzzlePanel(
            puzzle_of(solution(self._kata)),
            check=partial(check_order, self._workspace, self._kata),
            keep=lambda source: self._change(partial(_take_from_puzzle, source)),
        )

    def _hint(self) -> None:
        given, total = next_hints(self._workspace, self._kata), len(self._kata.hints)
        hints = [(f"Hint {n} of {total}", markup.prose(hint)) for n, hint in enumerate(given, 1)]
        self._show(markup.box("not_started", "".join(f"<b>{n}</b>{h}" for n, h in hints)))

    def _step_through(self, verdict: Verdict) -> None:
        stepper = step_through(verdict, self._workspace.read_katas())
        self._shown.children = [stepper, *self._puzzle_offer()]

    def _mend(self, verdict: Verdict) -> None:
        words = "With this change it passes. Type it in yourself, and say why it works."
        self._show(markup.box("not_started", markup.changes(verdict.mend) + markup.prose(words)))

    def _solution(self) -> None:
        advice = "Read it until each line makes sense. Then try writing it without looking."
        listing = markup.listing(solution(self._kata))
        self._show(markup.box("not_started", listing + markup.prose(advice)))

    def _compare(self) -> None:
        columns = _side_by_side(
            {"Yours, as checked": self._version, "The solution": solution(self._kata)}
        )
        self._show(markup.box("passed", columns + markup.prose("Both are right.")))

    def _change(self, change: Callable[[KataCell], None]) -> None:
        page.after_saving(partial(self._press, partial(self._apply, change)))

    def _apply(self, change: Callable[[KataCell], None]) -> None:
        on_page = page.cells.get(self.cell_id)
        typed = cells.read_cell(source_of(on_page)) if on_page else None
        body = typed[1] if typed and typed[0] is self._kata else None
        change(cell := KataCell(self._workspace, self._kata, body or self.cell.body))
        if body is not None:
            pressed[self.cell_id] = cell
            return
        if cell.body != self.cell.body:  # only the extension can edit a cell from a button
            cell.notes.append(("To work on it here, copy it into the cell:", cell.body))
        self.retire()
        cell.explain()
        buttons = Buttons(cell, self.cell_id, self._verdict_output)
        self.children = [HTML("".join(html for html, _ in _parts(cell))), buttons]


def _take_from_puzzle(source: str, cell: KataCell) -> None:
    """Catching up keeps what was typed in the history, even if it was never run."""
    typed, cell.body = cell.body, source
    cell.notes.append(("These are the lines in your order. Undo brings your own code back.", ""))
    cell.keep_cell()
    cell.body = cells.catch_up(cell.workspace, cell.kata, typed)


def _parts(cell: KataCell) -> list[tuple[str, str]]:
    """Return each note, and then the verdict or the question, as HTML and as text."""
    parts = [
        (markup.prose(words) + markup.listing(code) * bool(code), harmless(f"{words}\n{code}"))
        for words, code in cell.notes
    ]
    if cell.verdict is None:
        return [*parts, _question(cell)]
    verdict = cell.verdict
    if verdict.can_explain:
        verdict = replace(verdict, advice="I am looking for the cause…")
    here = replace(verdict, lines=[_in_cell(line, cell) for line in verdict.lines])
    here.fault = verdict.fault and _in_cell(verdict.fault, cell)
    after = "An earlier version of yours passed." * _has_lost_pass(cell)
    return [*parts, (markup.verdict_html(here, after), f"{verdict.message}\n{after}".rstrip())]


def _question(cell: KataCell) -> tuple[str, str]:
    question = (
        f"Your {cell.kata.name} has been changed in {cell.kata.file}, and in this cell too. "
        "Which do you want to keep? Undo can bring the other one back."
    )
    in_file = saving.current_version(cell.workspace, cell.kata)
    columns = _side_by_side({"In the file": in_file, "In this cell": cell.body})
    text = f"{question}\n\nIn the file:\n{in_file}\nIn this cell:\n{cell.body}"
    return markup.box("not_started", markup.prose(question) + columns), harmless(text)


def _side_by_side(versions: dict[str, str]) -> str:
    return markup.side_by_side({name: markup.listing(text) for name, text in versions.items()})


def _has_lost_pass(cell: KataCell) -> bool:
    is_short = (
        cell.verdict is not None
        and not cell.is_only_tried
        and cell.verdict.status in ("failed", "not_started")
    )
    return is_short and cells.has_lost_pass(cell.workspace, cell.kata, cell.body)


def _in_cell(line: Line, cell: KataCell) -> Line:
    """Number a line as the cell does, since that is what the learner is looking at."""
    if cell.files is None or line.file != cell.kata.file:
        return line
    first, text = block_round(cell.files.text(line.file), line.number)
    if (start := f"\n{cell.body}\n".find(f"\n{text}")) < 0:
        return line
    return Line("this cell", cell.body.count("\n", 0, start) + 2 + line.number - first, line.text)
