"""The jobs on a teacher's own kata, which has stored results and no solution."""

import re
import sys
from contextlib import chdir, suppress
from copy import deepcopy
from types import ModuleType
from typing import Any

from war_kata.coach.check.examiner import Examiner
from war_kata.coach.check.meter import Halted
from war_kata.coach.explain.diagnosis import is_right
from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Trial
from war_kata.rules.loader import Rule, Step
from war_kata.rules.rulebook import MissingKata, Rulebook
from war_kata.rules.source import KataFiles
from war_kata.rules.steps import EVERY_STEP, STEP, compiled
from war_kata.system.patching import patched
from war_kata.workspace.blocks import split
from war_kata.workspace.merging import excerpt

_MOST_SEARCHED = 2000  # steps. The search would take a longer call for an endless one

# What the coach says of any kata in the course's terms, and the same for another subject.
_PLAINLY = {
    r"\b([Tt])he game (needs|calls)": r"\1he check \2",
    r"\bthe card `": "a string, `",
    r"\ba card from it": "an item from it",
    r"\b([Oo]ne) card\b": r"\1 item",
    r"\ban empty pile": "an empty list",
    r" The (first item is the top of a pile|table sets the pace)\.": "",
    r"its values, as in `pile\[": "its values, as in `items[",
    r'brackets: `", "\.join\(pile': 'brackets: `", ".join(items',
    r"as in `deck\.": "as in `items.",
    r"a seat as if it were True or False\. But YOU is 0, and": "a number for True or False. But",
}


class AssignedRules(Rulebook):
    """A pupil's file, whose katas call one another, unless `stand_ins` has the teacher's."""

    def __init__(
        self, kata: AssignedKata, files: KataFiles, step: Step | None, stand_ins: dict[str, Rule]
    ) -> None:
        super().__init__(files, [kata.name], step=step)
        self._learner.given = deepcopy(kata.assignment.given)
        self._names = vars(self._learner.module(kata.assignment.stem))
        if not callable(self._names.get(kata.name)):
            raise MissingKata(kata.name)
        self._names |= stand_ins
        vars(self)[kata.name] = self._names[kata.name]

    def names_beside(self, kata: str) -> dict[str, Any]:
        return self._names if kata in self.own else super().names_beside(kata)


class AssignedExaminer(Examiner):
    """With the teacher's file at hand, a slip in one kata does not fail another that calls it."""

    kata: AssignedKata
    _has_stand_ins = True
    _steps = 0

    def check(self) -> Verdict:
        verdict = super().check()
        if verdict.status == "failed" and self.kata.assignment.teachers_file and self._called():
            self._has_stand_ins = self._explains = False
            with suppress(Halted):  # what passed in the pupil's notebook passes here too
                if (as_it_is := super().check()).status == "passed":
                    return as_it_is
        if self.kata.assignment.is_test:
            verdict.can_explain, verdict.fault, verdict.question = False, None, ""
        return verdict

    def _rules(self) -> Rulebook:
        assignment, stand_ins = self.kata.assignment, {}
        if self._has_stand_ins and assignment.teachers_file and (called := self._called()):
            names = run_teachers_file(assignment.teachers_file, self._step)
            stand_ins = {kata.name: names[kata.name] for kata in called}
        return AssignedRules(self.kata, self.files, self._step, stand_ins)

    def _step(self) -> bool:
        self._steps += 1
        return self.meter.step(depth=2)

    def _check(self, rules: Rulebook) -> Verdict:
        verdict = super()._check(rules)
        names = rules.names_beside(self.kata.name)
        called = self._called() if verdict.can_explain else []
        if wrong := [kata.name for kata in called if not self._passes(kata, names.get(kata.name))]:
            verdict.can_explain = False
            verdict.advice = f"It calls `{wrong[0]}`, which does not pass yet. Do that one first."
        return verdict

    def _pass(self, trials: list[Trial]) -> Verdict:
        verdict = super()._pass(trials)
        if len(trials) == 1:
            verdict.headline = f"{self.kata.name} passes its check."
        if self.kata.assignment.is_test:
            verdict.headline = (
                f"{self.kata.name} passes the worked example{'s' * (len(trials) > 1)}."
            )
            verdict.advice = "That is all that is checked here. It may be marked on others too."
        return verdict

    def _find(self, rules: Rulebook, case: int, failed: Trial) -> Finding:
        self._steps = 0
        self.meter.trial(self._rule(rules), failed.args)
        is_long = self._steps > _MOST_SEARCHED and not (failed.endless or failed.error)
        return Finding() if is_long else super()._find(rules, case, failed)

    def _called(self) -> list[AssignedKata]:
        blocks = excerpt(split(self.files.text(self.kata.file)), self.kata.name)
        used = {name for block in blocks for name in block.uses} - {self.kata.name}
        return [kata for kata in self.kata.assignment.katas if kata.name in used]

    def _passes(self, kata: AssignedKata, rule: Any) -> bool:
        trials = (self.meter.trial(rule, args, due) for args, due in kata.question.examples)
        return all(is_right(kata, trial) for trial in trials)


def run_teachers_file(files: KataFiles, step: Step) -> dict[str, Any]:
    """Import a teacher's file from its own folder, and return its names."""
    [name] = files.contents
    module = sys.modules["_teachers_file"] = ModuleType("_teachers_file")
    vars(module).update({STEP: step, "__file__": (path := str(files.folder / name))})
    beside = [*sys.path, str(files.folder)]
    with chdir(files.folder), patched([(vars(sys), "path", beside)]):
        exec(compiled(files.text(name), path, EVERY_STEP), vars(module))
    return vars(module)


def plainly(words: str) -> str:
    """Take the card game out of the coach's words."""
    for pattern, plain in _PLAINLY.items():
        words = re.sub(pattern, plain, words)
    return words
