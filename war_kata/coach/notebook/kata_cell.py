"""What can happen to a `%%kata` cell, and the report on each. `kata_card.py` shows the report."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from war_kata.coach.check.checker import (
    check_kata,
    check_katas,
    explained,
    in_its_terms,
    marty_going_wrong,
)
from war_kata.coach.check.job import Job
from war_kata.coach.check.runner import run_job
from war_kata.coach.explain import failures
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA
from war_kata.rules.source import KataFiles
from war_kata.workspace import cells, renaming, saving
from war_kata.workspace.blocks import defined_by, definition, join, split_for, syntax_error
from war_kata.workspace.cells import Changed
from war_kata.workspace.location import Workspace
from war_kata.workspace.merging import Blocks, other_katas, separate_try_outs
from war_kata.workspace.notes import peek_notes
from war_kata.workspace.starters import starter

_NOT_SAVED = "Mend it and run the cell again, and then I will put it in {file}."

# The version of each kata that was last checked here.
_checked: dict[tuple[Path, str], str] = {}


@dataclass
class KataCell:
    """A kata's cell, and what there is to say about it.

    `body` is all but the `%%kata` line. It changes when the cell should show something else.
    """

    workspace: Workspace
    kata: Kata
    body: str
    notes: list[tuple[str, str]] = field(default_factory=list)  # words, and any code to list
    verdict: Verdict | None = None  # with none, the learner has to choose between two versions
    files: KataFiles | None = None  # those that the verdict is on
    is_only_tried: bool = False  # so its verdict is not the kata's

    def run(self) -> None:
        """Save the cell and check it, unless it is the file that has the latest code."""
        if self._is_refused():
            return
        changed = self._compare(was_typed=cells.has_answer(self.kata, self.body))
        if changed is Changed.FILE:
            self._catch_up()
            self._say(f"{self.kata.file} has a later version than this cell had:", self._version())
            self._check()
        elif changed is not Changed.BOTH:
            self.keep_cell()

    def run_as_a_second_cell(self) -> None:
        """An old try that is kept in a copy must not replace the kata at each Run All."""
        if self._is_refused():
            return
        cell = separate_try_outs(split_for(self.kata, self.body), self.kata.name)[0]
        self.files = saving.as_if_saved(self.workspace, self.kata, cell)
        self.verdict = check_kata(self.kata, self.files)
        if self.verdict.status == "passed":
            self.keep_cell()
            self._say("This passes, so it is now your answer, and the kata's own cell has it too.")
        else:
            self.is_only_tried = True
            self._say(
                f"{self.kata.name} has a cell of its own, so this one is saved only if it passes."
            )

    def review(self, *, was_typed: bool) -> None:
        """Bring the cell up to date, and give the file's verdict. None of the cell is run."""
        changed = self._compare(was_typed=was_typed)
        if changed is Changed.FILE:
            self._catch_up()
        if changed in (Changed.FILE, Changed.NEITHER):
            self._check()
        elif changed is Changed.CELL and not self._is_refused():
            headline = "This cell has changes that have not been checked."
            if (
                not saving.is_started(saving.read_file(self.workspace, self.kata), self.kata)
                and not was_typed
            ):
                headline = f"This cell's code is not in {self.kata.file}, and has not been checked."
            advice = "Nothing is lost. Click the cell and press Shift+Enter when you are ready."
            self.verdict = Verdict(self.kata.name, self.kata.file, "not_started", headline, advice)
        self._note_any_pass()

    def keep_cell(self) -> None:
        """Save the cell and check it, whatever the file has."""
        if self._is_refused():
            return
        if cells.has_answer(self.kata, self.body):
            self._rename_what_others_need()
            self._change(self._save)
        else:
            if not definition(split_for(self.kata, self.body), self.kata.name):
                self.body = f"{self.body.strip()}\n{self._version() or starter(self.kata)}".lstrip()
            self._check()
        try_outs = separate_try_outs(split_for(self.kata, self.body), self.kata.name)[1]
        if try_outs and self._is_saved():
            self._try_out(try_outs)

    def keep_file(self) -> None:
        """Put the file's version in the cell."""
        self._catch_up()
        self._say(f"This is the version from {self.kata.file}. Undo brings the other one back.")
        self._check()

    def undo(self) -> None:
        """Go back one version."""

        def change() -> None:
            self.body = cells.undo(self.workspace, self.kata, self.body)

        self._change(change)
        self._say("This is the previous version. Undo again to go further back. None is lost.")
        self.review(was_typed=True)

    def reset(self) -> None:
        """Put the starter back."""
        self._replace(saving.reset, "This is the starter again. Undo brings your code back.")

    def restore_pass(self) -> None:
        """Put back the version that last passed."""
        words = "This is the version that passed before. Undo brings the other one back."
        self._replace(saving.restore_pass, words)

    def explain(self) -> None:
        """Look for the line at fault. That takes longer than the verdict, so it comes after."""
        if self.verdict and self.files:
            self.verdict = explained(self.verdict, self.files)

    def _replace(self, how: Callable[[Workspace, Kata], None], words: str) -> None:
        self._change(lambda: how(self.workspace, self.kata))
        self._catch_up()
        self._say(words)
        self._check()

    def _say(self, words: str, code: str = "") -> None:
        self.notes.append((words, code))

    def _compare(self, *, was_typed: bool) -> Changed:
        return cells.compare(self.workspace, self.kata, self.body, was_typed=was_typed)

    def _catch_up(self) -> None:
        self.body = cells.catch_up(self.workspace, self.kata, self.body)

    def _is_refused(self) -> bool:
        self.verdict = _refusal(self.kata, self.body)
        return self.verdict is not None

    def _is_saved(self) -> bool:
        is_checked = self.verdict is not None and self.verdict.status in ("passed", "failed")
        return is_checked and self._compare(was_typed=True) is Changed.NEITHER

    def _rename_what_others_need(self) -> None:
        file, saved = saving.read_file(self.workspace, self.kata), peek_notes(self.workspace).saved
        cell = separate_try_outs(split_for(self.kata, self.body), self.kata.name)[0]
        if names := renaming.new_names(file, self.kata.name, cell, saved):
            self.body = renaming.renamed(self.body, names)
        for old, new in names.items():
            self._say(
                f"The name `{old}` already means something to the other katas in "
                f"{self.kata.file}, so I have called yours `{new}`."
            )

    def _save(self) -> None:
        """Check first, because a faulty line outside the function would stop the whole file."""
        cell = separate_try_outs(split_for(self.kata, self.body), self.kata.name)[0]
        files = self.files = saving.as_if_saved(self.workspace, self.kata, cell)
        self.verdict = check_kata(self.kata, files)
        if refusal := _stops_its_file(self.verdict, cell):
            self.verdict = refusal
        else:
            saving.save(self.workspace, self.kata, cell)
            self._remember(files, self.verdict)

    def _check(self) -> None:
        files = self.files = self.workspace.read_katas()
        self.verdict = marty_going_wrong(self.kata, files, check_kata(self.kata, files))
        self._remember(files, self.verdict)

    def _remember(self, files: KataFiles, verdict: Verdict) -> None:
        if verdict.status == "passed":
            saving.note_passes(self.workspace, files, [self.kata])
        if verdict.status != "not_checked":
            _checked[self.workspace.root, self.kata.name] = self._version()

    def _version(self) -> str:
        return saving.current_version(self.workspace, self.kata)

    def _note_any_pass(self) -> None:
        """The file's version may have come from an editor or a zip, and never been checked here."""
        if _checked.get((self.workspace.root, self.kata.name)) != self._version():
            files = self.workspace.read_katas()
            self._remember(files, check_katas([self.kata], files)[0])

    def _change(self, change: Callable[[], None]) -> None:
        """Change the file, and say if that has broken another kata, as a shared helper can."""

        def shared() -> list[str]:
            blocks = saving.read_file(self.workspace, self.kata)
            return [b.text for b in blocks if not (self.kata.name in b.names or b.is_comment)]

        self._note_any_pass()
        before, files = shared(), self.workspace.read_katas()
        change()
        if shared() == before:
            return
        others = [ANY_KATA[name] for name in sorted(other_katas(self.kata.name))]
        now = check_katas(others, self.workspace.read_katas())
        failing = [ANY_KATA[verdict.kata] for verdict in now if verdict.status == "failed"]
        broken = [ANY_KATA[v.kata] for v in check_katas(failing, files) if v.status == "passed"]
        saving.note_passes(self.workspace, files, broken)
        for kata in broken:
            self._say(
                f"Your {kata.name} passed before this change, and now it does not. It uses "
                "something that this cell defines or imports. Undo takes the change back."
            )

    def _try_out(self, lines: Blocks) -> None:
        words = f"The lines that try your function out do not go into {self.kata.file}."
        if any("input" in block.uses for block in lines):
            self._say(f"{words} They cannot use `input` here, so give them a cell of their own.")
            return
        job = Job("try_out", self.kata.name, self.workspace.read_katas(), (join(lines),))
        outcome = run_job(job)
        gave = f"This {GENERAL[outcome.accident].headline}." if outcome.accident else outcome.result
        self._say(f"{words} They gave:", gave or "(nothing)")


def _refusal(kata: Kata, body: str) -> Verdict | None:
    """Return why the cell must not be saved, if that can be seen without running it."""
    not_saved = _NOT_SAVED.format(file=kata.file)
    if found := syntax_error("\n" + body, "this cell"):  # the %%kata line is line 1
        return failures.unreadable_line(kata, *found, not_saved)
    blocks = [block for block in split_for(kata, body) if not block.is_import]
    if any(not block.is_comment for block in blocks) and not definition(blocks, kata.name):
        verdict = failures.missing(kata, "this cell")
        verdict.advice += f" {not_saved}"
        return in_its_terms(verdict)
    if others := other_katas(kata.name) & defined_by(blocks):
        headline = f"This cell also defines {min(others)}, which is a kata with a cell of its own."
        advice = "You can call it here without copying it. Take it out, or rename it."
        return Verdict(kata.name, kata.file, "failed", headline, f"{advice} {not_saved}")
    tests = {name for name in defined_by(blocks) if name.startswith("test_")}
    if kata.tests and (strays := [name for name in sorted(tests) if not kata.includes(name)]):
        headline = f"I cannot tell that {strays[0]} belongs to this kata."
        advice = f"You may have as many tests as you like, if their names begin `{kata.name}_`."
        return Verdict(kata.name, kata.file, "failed", headline, f"{advice} {not_saved}")
    return None


def _stops_its_file(verdict: Verdict, cell: Blocks) -> Verdict | None:
    """Reword the verdict on a file that will not load, if this cell is the cause."""
    waiting = failures.WAITING.format(file=verdict.file)
    if waiting not in verdict.advice or verdict.mistake == "syntax-error":
        return None
    is_here = not all(block.is_definition or block.is_comment for block in cell)
    if verdict.lines:
        is_here = verdict.lines[0].text in join(cell).split("\n")
    advice = verdict.advice.replace(waiting, _NOT_SAVED.format(file=verdict.file))
    headline = verdict.headline.replace(verdict.file, "This cell")
    return replace(verdict, headline=headline, advice=advice) if is_here else None
