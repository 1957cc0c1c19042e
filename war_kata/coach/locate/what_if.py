"""What if one line had given something else? It is at fault only if that would have helped."""

import ast
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import count, islice
from typing import Any

from war_kata.coach.explain.diagnosis import is_right
from war_kata.coach.explain.values import same
from war_kata.coach.locate.bench import Bench
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.recording import Recording
from war_kata.rules.loader import Rule

MOST_FAILING, MOST_PASSING, MOST_CASES = 4, 3, 30
MOST_TURNS = 8  # of one question, that are turned round
_SHARE = 1.6  # of the budget, at which this stops too

Instead = Callable[[int, Any], Any]  # of the number of times so far, and the learner's value


class WhatIf:
    """`run` and `model` record the learner's code and the solution, on a failing case."""

    def __init__(self, run: Recording, model: Recording, bench: Bench) -> None:
        self._run, self._model, self._bench = run, model, bench
        self._instead: Instead = lambda _times, value: value
        self._times = count()

    def is_the_solutions(self, node: ast.AST) -> bool:
        """Say whether some part of the solution gives just what this gives, case after case."""
        own = [run.values[node] for run in self._runs]
        return any(own) and any(
            all(same(mine, its) for mine, its in zip(own, stream, strict=True) if mine)
            for stream in self._streams
        )

    def could_be_answered_otherwise(self, test: ast.expr) -> bool:
        """Say whether each failing case passes, if this question's answer is turned round."""
        rule = self._with_stand_in(test)
        return bool(rule) and all(
            any(self._passes(rule, run.case, way) for way in _turns(len(run.values[test])))
            for run in self._runs[: len(self.failing)]
        )

    @property
    def lines_of_failure(self) -> set[int]:
        """The lines that each failing case runs, if there are passing ones and they do not."""
        lines, failures = [run.lines for run in self._runs], len(self.failing)
        passing = lines[failures:]
        return set.intersection(*lines[:failures]).difference(*passing) if passing else set()

    @cached_property
    def failing(self) -> list[int]:
        """The first few cases that fail."""
        others = (case for case, is_ok in self._outcomes if not is_ok and case != self._run.case)
        return [self._run.case, *islice(others, MOST_FAILING - 1)]

    @cached_property
    def _outcomes(self) -> list[tuple[int, bool]]:
        bench, rule = self._bench, self._bench.load(self._run.code.text)
        total = len(bench.cases)
        cases = [
            *range(min(total, MOST_CASES // 2)),
            *range(MOST_CASES // 2, total, total // 15 + 1),
        ]
        return [(n, is_right(bench.kata, bench.trial(rule, n))) for n in cases if rule]

    @cached_property
    def _cases(self) -> list[int]:
        passing = (case for case, is_ok in self._outcomes if is_ok)
        return [*self.failing, *islice(passing, MOST_PASSING)]

    @cached_property
    def _runs(self) -> list[Recording]:
        return [self._run.on(case) for case in self._cases]

    @cached_property
    def _streams(self) -> list[list[list[Any]]]:
        """For each part of the solution, and for each case, the values that it gave."""
        models = [self._model.on(case) for case in self._cases]
        streams = ([model.values[node] for model in models] for node in self._model.code.nodes)
        return list(
            {repr(s): s for s in streams if any(s) and not any(map(callable, s[0]))}.values()
        )

    def _with_stand_in(self, node: ast.expr) -> Any:
        code = self._run.code
        change = (*code.span(node), f"__instead__(({code[node]}))")
        text = Edit("", node, (change,)).applied(code.text)
        return self._bench.load(text, __instead__=lambda own: self._instead(next(self._times), own))

    def _passes(self, rule: Rule, case: int, instead: Instead) -> bool:
        self._instead, self._times = instead, count()
        bench = self._bench
        return not bench.has_spent(_SHARE) and is_right(bench.kata, bench.trial(rule, case))


def _turns(asked: int) -> Iterator[Instead]:
    """Turn one answer round, or all of them from some point on."""
    half = MOST_TURNS // 2
    for at in sorted({*range(asked)[:half], *range(asked)[-half:]}):
        yield from _turns_at(at)


def _turns_at(at: int) -> Iterator[Instead]:
    yield lambda times, own: bool(own) != (times == at)
    yield lambda times, own: bool(own) and times < at
    yield lambda times, own: bool(own) or times >= at
