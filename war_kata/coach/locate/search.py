"""The search for the smallest edit, or the two edits, that make a wrong answer pass."""

import ast
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, islice
from typing import Any, NamedTuple

from war_kata.coach.explain.diagnosis import is_right
from war_kata.coach.explain.values import same
from war_kata.coach.locate.bench import BUDGET, Bench
from war_kata.coach.locate.candidates import candidates, cost
from war_kata.coach.locate.code import Code, bound, reads
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.kinds import KINDS, SURE
from war_kata.coach.locate.lines import removal
from war_kata.coach.locate.recording import Recording
from war_kata.coach.locate.rivals import can_rival, likeliest, repeats_itself
from war_kata.course.kata import Trial
from war_kata.rules.loader import Rule

SLIPS, BORROWED = range(7), range(7, 10)  # costs: edits of the learner's own code, and the others
MOST_LEADS, MOST_RIVALS = 4, 6
_FOR_RIVALS = 0.15  # the share of the budget
_LONG = 10  # statements. In longer code, the search starts where only the failing case goes
_OF_SHAPE = (
    *("indented-too-far", "not-indented", "inside-the-loop", "outside-the-loop"),
    *("too-early", "too-late", "extra-line", "extra-question"),
)
_OF_SEATS = ("other-seat", "other-player", "seat-is-false")
_PER_EDIT = 15  # units of work
_SAMPLE = 14  # cases, by which a lead is judged


class Repair(NamedTuple):
    """An edit, and the text that passes. `more` says that a second edit went into that."""

    edit: Edit
    mended: str
    more: bool = False
    is_telling: bool = True  # the edit by itself puts some case right
    rival: Edit | None = None  # of another line, which passes too and is no less likely


class Lead(NamedTuple):
    """An edit that helps, but is not enough."""

    passes: float  # the share of the sample that it gets right
    closeness: float
    edit: Edit


class Search:
    """`run` and `model` record the learner's code and the solution, on a failing case."""

    def __init__(self, bench: Bench, run: Recording, model: Recording) -> None:
        self._bench, self._run, self._model, self._tried = bench, run, model, set[str]()
        count = len(bench.cases)
        spread = range(_SAMPLE // 2, count, max(1, count // _SAMPLE * 2))
        self._sample = [*range(min(count, _SAMPLE // 2)), *spread]
        rule = bench.load(run.code.text)
        self._passing = [
            n for n in self._sample if rule and is_right(bench.kata, bench.trial(rule, n))
        ]
        self.leads: list[Lead] = []

    def slip(self) -> Repair | None:
        """Return the likeliest edit or two of the learner's own code."""
        run = self._run
        if len(run.code.statements) > _LONG and (lines := self._only_when_failing(run)):
            edits = candidates(run, self._model, SLIPS)
            there = (edit for edit in edits if edit.subject.lineno in lines)
            if edit := self._first_that_passes(run, there, 0.25, self.leads):
                return self._among_rivals(edit)
        edit = self._single(SLIPS, 0.5)
        return self._among_rivals(edit) if edit else self._double(range(5), 0.65)

    def by_borrowing(self) -> Repair | None:
        """Return a repair that has a piece of the solution in it."""
        edit = self._single(BORROWED, 0.85)
        return Repair(edit, edit.applied(self._run.code.text)) if edit else None

    def half_way(self) -> Repair | None:
        """Return a well-known slip whose edit puts the failing case right, but not every case.

        A search whose `return` is moved below its loop gives the last item, which is often right.
        """
        edits = (lead.edit for lead in self.leads if lead.closeness == 1 and lead.passes > 0.5)
        slips = (e for e in edits if KINDS[e.kind].cost <= SURE and e.kind != "return-inside-loop")
        return next((Repair(edit, "", more=True) for edit in slips), None)

    def _only_when_failing(self, run: Recording) -> set[int]:
        """Return the lines that the failing case runs, and that the cases before it do not."""
        return (
            run.lines - self._lines_run(run.code.text, range(run.case)[:_SAMPLE])
            if run.case
            else set()
        )

    def _lines_run(
        self, text: str, cases: Iterable[int], enough: set[int] | None = None
    ) -> set[int]:
        lines: set[int] = set()
        if rule := self._bench.load(text):
            for case in cases:
                self._bench.trial(rule, case, lambda frame, _event: lines.add(frame.f_lineno))
                if enough and enough <= lines:
                    break
        return lines

    def _silences(self, edit: Edit, run: Recording) -> bool:
        """Any odd edit can steer every case round a line, and so take out the slip in it."""
        code, text = run.code, edit.applied(run.code.text)
        is_in_line = isinstance(edit.subject, ast.expr) and text.count("\n") == len(code.lines) - 1
        if not is_in_line or cost(edit) < SURE + 1:
            return False
        step = code.statement_of(edit.subject)
        wanted = run.lines & {one.lineno for one in code.statements}
        wanted |= {step.body[0].lineno} if isinstance(step, ast.If) else set()
        return not wanted <= self._lines_run(text, range(len(self._bench.cases)), wanted)

    def _wastes_a_line(self, edit: Edit, run: Recording) -> bool:
        """An edit may do a later line's job for it. Then the slip is likelier to be in that one."""
        code, bench = run.code, self._bench
        if KINDS[edit.kind].cost <= SURE or not isinstance(edit.subject, ast.expr):
            return False
        for step in code.statements:
            is_later = step.lineno > max(
                code.text.count("\n", 0, end) + 1 for _, end, _ in edit.changes
            )
            if is_later and isinstance(step, ast.Assign | ast.Return) and run.has_run(step):
                gone = removal(code, step)
                without = bench.load(
                    replace(edit, changes=(*edit.changes, gone)).applied(code.text)
                )
                if without and bench.passes(without):
                    before = replace(edit, changes=(gone,)).applied(code.text)
                    if self._results(before) != self._results(code.text):
                        return True
        return False

    def _results(self, text: str) -> list[object]:
        rule = self._bench.load(text)
        return [self._bench.trial(rule, case).got for case in self._sample] if rule else []

    def _single(self, costs: range, share: float) -> Edit | None:
        run = self._run
        edit = self._first_that_passes(run, candidates(run, self._model, costs), share, self.leads)
        self.leads.sort(key=lambda lead: (-lead.passes, -lead.closeness, cost(lead.edit)))
        return edit

    def _among_rivals(self, first: Edit) -> Repair:
        """Unless an edit undoes a well-known slip, look a little further for others that pass."""
        run, bench, tier, passing = self._run, self._bench, KINDS[first.kind].cost, [first]
        costs = SLIPS[: tier + 2] if tier > SURE else range(0)
        edits = (edit for edit in candidates(run, self._model, costs) if can_rival(edit, first))
        share = bench.work / BUDGET + _FOR_RIVALS
        while len(passing) <= MOST_RIVALS and (
            edit := self._first_that_passes(run, edits, share, None)
        ):
            passing.append(edit)
        best, rival = likeliest(passing, run, self._model, bench)
        return Repair(best, best.applied(run.code.text), rival=rival)

    def _double(self, costs: range, share: float) -> Repair | None:
        """Follow the best few leads, each of which gives other results than those before it."""
        leads = (lead for lead in self.leads if _can_lead(lead.edit))
        alike = groupby(leads, lambda lead: (lead.passes, lead.closeness))
        for lead in islice((next(group) for _, group in alike), MOST_LEADS):
            text = lead.edit.applied(self._run.code.text)
            if self._bench.has_spent(share) or (case := self._first_failure(text)) is None:
                break
            after = Recording(Code(text), self._bench, case, self._model.others)
            edits = candidates(after, self._model, costs)
            if second := self._first_that_passes(after, edits, share, None):
                return Repair(
                    lead.edit, second.applied(text), more=True, is_telling=lead.closeness == 1
                )
        return None

    def _first_that_passes(
        self, run: Recording, edits: Iterable[Edit], share: float, leads: list[Lead] | None
    ) -> Edit | None:
        bench, closeness = self._bench, _closeness(run.trial)
        self._tried.add(run.code.text)
        for edit in edits:
            bench.work += _PER_EDIT
            if bench.has_spent(share):
                break
            if edit.kind in _OF_SEATS and not bench.kata.is_of_the_course:
                continue
            if (text := edit.applied(run.code.text)) in self._tried:
                continue
            self._tried.add(text)
            if (rule := bench.load(text)) is None:
                continue
            trial = bench.trial(rule, run.case)
            is_mended = is_right(bench.kata, trial)
            if (is_mended or _closeness(trial) > closeness) and _bypasses(edit, run, bench):
                continue
            if is_mended and bench.passes(rule):
                doubts = self._takes_over(edit) or repeats_itself(text, run.code)
                if not (doubts or self._silences(edit, run) or self._wastes_a_line(edit, run)):
                    return edit
                continue
            if leads is not None and (is_mended or _closeness(trial) > closeness):
                leads += filter(None, [self._lead(edit, rule, trial)])
        return None

    def _takes_over(self, edit: Edit) -> bool:
        """An added `if` is no special case if the code without it hardly ever works."""
        return edit.kind == "missing-case" and len(self._passing) <= len(self._sample) / 2

    def _lead(self, edit: Edit, rule: Rule, trial: Trial) -> Lead | None:
        bench, passes = self._bench, 0
        for case in self._sample:
            if is_right(bench.kata, bench.trial(rule, case)):
                passes += 1
            elif case in self._passing:
                return None
            elif not passes and not self._passing:
                break
        closeness = 1 if is_right(bench.kata, trial) else _closeness(trial)
        return Lead(passes / len(self._sample), closeness, edit)

    def _first_failure(self, text: str) -> int | None:
        bench, rule = self._bench, self._bench.load(text)
        cases = range(len(bench.cases)) if rule else ()
        return next(
            (n for n in cases if rule and not is_right(bench.kata, bench.trial(rule, n))), None
        )


def _can_lead(edit: Edit) -> bool:
    """A line that is moved or taken out helps by luck too often to be the first of two edits."""
    return KINDS[edit.kind].cost in SLIPS and edit.kind not in _OF_SHAPE


def _bypasses(edit: Edit, run: Recording, bench: Bench) -> bool:
    """A piece of the solution may do the whole job, and leave the learner's own work unused."""
    if KINDS[edit.kind].cost not in BORROWED:
        return False
    code, edited = run.code, Code(edit.applied(run.code.text))
    bench.work += len(code.text)
    worked_out = {
        name
        for step in code.statements
        if isinstance(step, ast.Assign | ast.AugAssign) and code.function_of(step)
        for name in bound(step)
    }
    lost = Counter(n.id for n in reads(code.tree)) - Counter(n.id for n in reads(edited.tree))
    still_read = {name.id for name in reads(edited.tree)}
    is_returned = isinstance(code.parent[edit.subject], ast.Return | ast.Tuple)
    return any(name in worked_out and (is_returned or name not in still_read) for name in lost)


def _closeness(trial: Trial) -> float:
    """Say how near a call came to being right, from 0 to 1."""
    if trial.error or trial.endless:
        return 0
    return (0.1 + 0.8 * _likeness(trial.got, trial.expected)) + 0.1 * (not trial.changed)


def _likeness(got: Any, due: Any) -> float:
    if same(got, due):
        return 1
    if type(got) is not type(due):
        return 0
    if not isinstance(due, list | tuple | str):
        return 0.2
    parts = (got.split(), due.split()) if isinstance(due, str) else (got, due)
    alike = sum(map(_likeness, *parts)) if " " in due or not isinstance(due, str) else 0
    return 0.2 + 0.7 * alike / max(*map(len, parts), 1)
