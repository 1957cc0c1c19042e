"""The jobs of the checking process: check a kata, replay a case, or run a cell's other lines."""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any

from war_kata.coach.exam import report
from war_kata.coach.exam.diagnosis import diagnose, is_right
from war_kata.coach.exam.errors import ACCIDENTS, error_text, meaning
from war_kata.coach.exam.values import fresh, written
from war_kata.coach.exam.watch import Watch, line_at
from war_kata.coach.verdict import Verdict
from war_kata.course.kata import Case, Kata, Trial
from war_kata.engine.loader import Rule
from war_kata.engine.rulebook import Katas, MissingKata

MOST_STEPS = 300


class Examiner:
    """Examines one kata from one folder, with the reference in place of every other."""

    def __init__(self, kata: Kata, folder: Path, seed: int, begin: Callable[[int], None]) -> None:
        self.kata = kata
        self.folder = folder
        self.cases = kata.cases(seed)
        self.watch = Watch(folder, watches_repeats=not kata.expects)
        self._begin = begin  # told of each case, in case the process does not outlive it

    def check(self) -> Verdict:
        """Try every case, and explain the smallest that fails."""
        loading = self._load()
        if loading.got is None:
            return self._load_failure(loading)
        verdict = self._check(self._rule(loading.got))
        verdict.files_run = loading.got.files_run
        return verdict

    def steps(self, case: int) -> list[dict[str, Any]]:
        """Replay one case, noting the variables before each line and at each return."""
        steps: list[dict[str, Any]] = []
        katas = self._load().got
        if katas is None:
            return steps

        def note(frame: FrameType, event: str, value: Any) -> None:
            is_named = frame.f_code.co_name.isidentifier()  # not a comprehension's own frame
            has_raised = steps and steps[-1]["event"] == "exception"
            if len(steps) >= MOST_STEPS or not is_named or (has_raised and event == "return"):
                return
            local = frame.f_locals.items()
            steps.append(
                {
                    "event": event,
                    "line": line_at(frame.f_code.co_filename, frame.f_lineno),
                    "variables": {name: written(value) for name, value in local},
                    "value": error_text(value[1]) if event == "exception" else written(value),
                }
            )
            if len(steps) == MOST_STEPS:
                raise Enough

        with suppress(Enough):
            self.watch.trial(*self._replay(katas, case), None, note)
        return steps

    def try_out(self, code: str) -> str:
        """Run lines that try the kata out, and return what they print."""
        katas = self._load().got
        if katas is None:
            return ""
        from war_kata.table.picture import show

        names = {"show": show} | vars(sys.modules[getattr(katas, self.kata.name).__module__])

        def run() -> None:
            for statement in ast.parse(code).body:
                if not isinstance(statement, ast.Expr):
                    exec(ast.unparse(statement), names)
                elif (value := eval(ast.unparse(statement), names)) is not None:
                    print(written(value))

        trial = self.watch.trial(run, (), None)
        accident = report.accident_in(trial, self.watch)
        ending = f"This {ACCIDENTS[accident][0]}." if accident else ""
        ending = ending or (error_text(trial.error) if trial.error else "")
        return f"{trial.printed}\n{ending}".strip()

    def _load(self) -> Trial:
        return self.watch.trial(lambda: Katas(self.folder, [self.kata.name]), (), None)

    def _rule(self, katas: Katas) -> Rule:
        return self.kata.as_function(getattr(katas, self.kata.name))

    def _replay(self, katas: Katas, case: int) -> tuple[Rule, Case]:
        return self._rule(katas), self.cases[case]

    def _check(self, rule: Rule) -> Verdict:
        kata, reference = self.kata, self.kata.reference
        trials: list[Trial] = []
        first: tuple[Trial, Verdict] | None = None
        for case, args in enumerate(self.cases):
            self._begin(case)
            trial = self.watch.trial(rule, args, reference(*fresh(args)))
            trials.append(trial)
            accident = report.accident_in(trial, self.watch)
            if first is None and not is_right(kata, trial):
                first = trial, report.failure(kata, case, trial, self.watch)
            if accident or (first and kata.expects):
                break  # the later cases only help to recognise a mistake

        if first is None:
            headline = f"{kata.name} passes all {len(trials)} checks."
            return Verdict(kata.name, kata.file, "passed", headline, printed=trials[0].printed)
        trial, verdict = first
        if verdict.mistake in ("", "endless"):
            self._begin(verdict.case or 0)
            if mistake := diagnose(kata, rule, trial, trials, self.watch):
                verdict.mistake, verdict.advice = mistake.name, mistake.message
                if verdict.inner_call and mistake.name == type(trial.error).__name__:
                    verdict.advice = report.inner_advice(verdict)
        return verdict

    def _load_failure(self, loading: Trial) -> Verdict:
        if isinstance(loading.error, MissingKata):
            return report.missing(self.kata, self.kata.file)
        headline = f"{self.kata.file} stopped with an error before {self.kata.name} could be tried."
        verdict = Verdict(self.kata.name, self.kata.file, "failed", headline)
        if accident := report.accident_in(loading, self.watch):
            verdict = report.accident(self.kata, accident, subject=self.kata.file)
        elif loading.error:
            verdict.error, verdict.advice = error_text(loading.error), meaning(loading.error)
            verdict.mistake = "error-in-file"
        verdict.advice += " " + report.WAITING.format(file=self.kata.file)
        verdict.lines, verdict.printed = self.watch.lines(loading), loading.printed
        return verdict


class Enough(BaseException):
    """Ends a replay that has gone on for longer than anyone would step."""
