"""The jobs on a learner's kata: check it, replay a case, or run its cell's other lines."""

import ast
import re
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from difflib import unified_diff
from functools import cached_property
from math import inf
from types import FrameType
from typing import Any

from war_kata.coach.check import limits
from war_kata.coach.check.meter import Meter, Printed, Stopped
from war_kata.coach.check.plain_code import is_plain
from war_kata.coach.explain import diagnosis, failures
from war_kata.coach.explain.diagnosis import changed_parameters, is_right
from war_kata.coach.explain.errors import error_text, meaning
from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.values import fresh, shares_a_part, written
from war_kata.coach.explain.verdict import Verdict
from war_kata.coach.locate.bench import LAST_RESORT
from war_kata.coach.locate.code import Code
from war_kata.coach.locate.finder import find_fault
from war_kata.coach.locate.kept_state import kept_between_calls
from war_kata.course.kata import Case, Kata, Trial
from war_kata.course.scene import file_in
from war_kata.rules.catalogue import kata_files
from war_kata.rules.loader import Rule
from war_kata.rules.rulebook import MissingKata, Rulebook
from war_kata.rules.source import KataFiles
from war_kata.rules.steps import EVERY_STEP, compiled
from war_kata.table.drawing.picture import show

REPEATED = 12  # cases
LONGEST_REPLAY = 300  # steps, which is more than anyone would press Next for


class Examiner:
    """Examines one kata from some files, with the reference in place of every other."""

    def __init__(
        self, kata: Kata, files: KataFiles, seed: int, begin: Callable[[int], None]
    ) -> None:
        self.kata, self.files, self.cases = kata, files, kata.cases(seed)
        self.meter = Meter(files, limits.CHECK_SECONDS)
        self.meter.repeats_count = bool(kata.expects)
        self._explains = False
        self._begin = begin  # told of each case, in case the check does not outlive it

    def check(self) -> Verdict:
        """Try the cases, and describe the smallest that fails."""
        loading = self._load()
        if loading.got is None:
            return self._load_failure(loading)
        verdict = self._check(loading.got)
        verdict.files_run = loading.got.files_run
        return verdict

    def explain(self) -> Verdict:
        """Check, and then look for the cause of a failure. That takes up to about a second."""
        self._explains = True
        self.meter.allow(LAST_RESORT)
        return self.check()

    def steps(self, case: int) -> list[dict[str, Any]]:
        """Replay one case, noting the variables before each line and at each return."""
        steps: list[dict[str, Any]] = []
        rules = self._load().got
        if rules is None:
            return steps

        def note(frame: FrameType, event: str, value: Any) -> None:
            if event == "leave" or not frame.f_code.co_name.isidentifier():  # as a comprehension's
                return
            line = self.files.line(frame.f_code.co_filename, frame.f_lineno)
            is_header = line.text.lstrip().startswith(f"def {frame.f_code.co_name}(")
            has_body = any((at or 0) > line.number for *_, at in frame.f_code.co_lines())
            is_entry = event == "line" and is_header and has_body
            if is_entry or (event == "return" and steps and steps[-1]["event"] == "exception"):
                return
            shown = error_text(value[1]) if event == "exception" else written(value)
            variables = {name: written(value) for name, value in frame.f_locals.items()}
            steps.append({"event": event, "line": line, "variables": variables, "value": shown})
            if len(steps) == LONGEST_REPLAY:
                raise Stopped

        self.meter.trial(*self._replay(rules, case), None, note)
        return steps

    def try_out(self, code: str) -> str:
        """Run lines that try the kata out, and return what they print."""
        rules = self._load().got
        if rules is None:
            return ""
        body = ast.parse(code).body
        used = {node.id for part in body for node in ast.walk(part) if isinstance(node, ast.Name)}
        names = {name: getattr(rules, name) for name in used & kata_files().keys()}
        names |= {"show": show} | rules.names_beside(self.kata.name)

        def run() -> None:
            for statement in body:
                is_value = isinstance(statement, ast.Expr)
                source = "__value__ = " * is_value + ast.unparse(statement)
                exec(compiled(source, "<cell>", EVERY_STEP), names)
                if is_value and names["__value__"] is not None:
                    print(written(names["__value__"]))

        self.meter.most_steps = inf  # these lines may call the kata as often as time allows
        trial = self.meter.trial(run, ())
        ending = f"This {GENERAL[trial.accident].headline}." if trial.accident else ""
        ending = ending or (error_text(trial.error) if trial.error else "")
        return f"{trial.printed}\n{ending}".strip()

    def _load(self) -> Trial:
        return self.meter.trial(self._rules, ())

    def _rules(self) -> Rulebook:
        rules = Rulebook(self.files, [self.kata.name], step=self.meter.step)
        getattr(rules, self.kata.name)
        return rules

    def _rule(self, rules: Rulebook) -> Rule:
        return self.kata.as_function(getattr(rules, self.kata.name))

    def _replay(self, rules: Rulebook, case: int) -> tuple[Rule, Case]:
        return self._rule(rules), self.cases[case]

    def _check(self, rules: Rulebook) -> Verdict:
        kata, rule, reference = self.kata, self._rule(rules), self.kata.reference
        trials: list[Trial] = []
        first: int | None = None
        for case, args in enumerate(self.cases):
            self._begin(case)
            trials.append(trial := self.meter.trial(rule, args, reference(*fresh(args))))
            if first is None and not is_right(kata, trial):
                first = case
                verdict = failures.failure(kata, case, trial)  # before a later call can spoil it
            if trial.accident or (first is not None and (kata.expects or not self._explains)):
                break  # the later cases only help to recognise a mistake

        if first is None:
            return self._leftover(rule, trials) or self._pass(trials)
        self._begin(first)
        verdict.can_explain = verdict.mistake not in ("exit", "memory")
        if self._explains and verdict.can_explain:
            failed = self.meter.traced(rule, trials[first])
            if failed.inner_call:
                verdict.inner_call = failed.inner_call
                verdict.advice = failures.inner_advice(verdict)
            found = changed_parameters(kata, rule) or self._find(rules, first, failed)
            self._point(verdict, found)
            diagnosis.explain(verdict, kata, failed, trials, found)
        return verdict

    def _pass(self, trials: list[Trial]) -> Verdict:
        kata, headline = self.kata, f"{self.kata.name} passes all {len(trials)} checks."
        verdict = Verdict(kata.name, kata.file, "passed", headline, printed=trials[0].printed)
        if kata.idea and not re.search(kata.idea.pattern, ast.unparse(self._code.tree)):
            verdict.advice = f"A tip: {kata.idea.tip}"
        return verdict

    def _leftover(self, rule: Rule, trials: list[Trial]) -> Verdict | None:
        """Make some calls again, to see that none leaves anything behind for the next."""
        for case, earlier in enumerate(trials[:REPEATED]):
            self._begin(case)
            trial = self.meter.trial(rule, earlier.args, earlier.expected)
            is_shared = shares_a_part(trial.got, earlier.got) and not self.kata.is_class
            if is_shared or not (self.kata.expects or is_right(self.kata, trial)):
                verdict = failures.left_behind(self.kata, case, trial, is_shared=is_shared)
                self._point(verdict, found := kept_between_calls(self._code))
                verdict.mistake, verdict.question = found.kind, found.question
                return verdict
        return None

    def _find(self, rules: Rulebook, case: int, failed: Trial) -> Finding:
        kata = self.kata
        if case and (again := self._load().got) and not kata.expects:
            alone = self.meter.trial(self._rule(again), failed.args, failed.expected)
            if is_right(kata, alone):
                return kept_between_calls(self._code)
        # The search gives the kata's own file an `open` that reaches only its scene's file.
        allowed = {kata.file: "open"} if file_in(failed.args) else {}
        if not all(is_plain(self.files.text(f), allowed.get(f, "")) for f in rules.files_run):
            return Finding()  # an edited version of it could do anything
        with warnings.catch_warnings(action="ignore"), redirect_stdout(Printed()):
            return find_fault(kata, self._code, rules, self.cases, case)

    def _point(self, verdict: Verdict, found: Finding) -> None:
        verdict.can_explain = False
        verdict.fault = self.files.line(self.kata.file, found.line) if found.line else None
        verdict.mend = _changes(self._code.text, found.mended) if found.mended else ""

    @cached_property
    def _code(self) -> Code:
        return Code.of(self.files.text(self.kata.file), self.kata.name)

    def _load_failure(self, loading: Trial) -> Verdict:
        if isinstance(loading.error, MissingKata):
            return failures.missing(self.kata, self.kata.file)
        headline = f"{self.kata.file} stopped with an error before {self.kata.name} could be tried."
        verdict = Verdict(self.kata.name, self.kata.file, "failed", headline)
        if loading.accident:
            verdict = failures.accident(self.kata, loading.accident, subject=self.kata.file)
        elif loading.error:
            verdict.error, verdict.advice = error_text(loading.error), meaning(loading.error)
            verdict.mistake = "error-in-file"
        verdict.advice += " " + failures.WAITING.format(file=self.kata.file)
        verdict.lines, verdict.printed = list(loading.lines), loading.printed
        return verdict


def _changes(old: str, new: str) -> str:
    rows = list(unified_diff(old.split("\n"), new.split("\n"), n=1, lineterm=""))[3:]
    return "\n".join("  ..." if r[0] == "@" else f"{r[0]} {r[1:]}" for r in rows if r.strip())
