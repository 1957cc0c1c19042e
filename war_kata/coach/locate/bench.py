"""Running many versions of a kata, quickly, within one budget of work."""

import ast
import gc
import marshal
import re
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from inspect import isfunction
from pathlib import Path
from time import monotonic, process_time
from types import CodeType, FrameType
from typing import Any

from war_kata.coach.explain.diagnosis import is_right
from war_kata.coach.explain.values import fresh
from war_kata.coach.locate.code import Code
from war_kata.course.kata import Case, Kata, Trial
from war_kata.course.scene import file_in
from war_kata.rules.catalogue import SOLUTIONS, kata_files
from war_kata.rules.loader import Rule

# Work is counted, so that every computer finds the same line. A unit is about a microsecond.
BUDGET = 1_200_000
_PER_VERSION, _PER_CHARACTER, _PER_CALL, _PER_EVENT, _PER_FILE = 30, 0.35, 8, 0.35, 500
LAST_RESORT = 5.0  # seconds of the processor's time, for a slow computer

FILE = "<version>"
_LEAST_EVENTS, _TIMES_THE_REFERENCE = 1500, 8  # how long a call may go on
_WITH_NO_REFERENCE = 15_000
_BARE_EXCEPT = re.compile(r"\bexcept\s*:")

Watcher = Callable[[FrameType, str], None]


class TooLong(BaseException):
    """Ends a call that has used up its share."""


class Bench:
    """`names` are those of the kata's own module, in which each version is run."""

    def __init__(self, kata: Kata, cases: Sequence[Case], names: dict[str, Any]) -> None:
        self.kata, self.cases = kata, cases
        others = (name for name in names.keys() & kata_files() if isfunction(names[name]))
        self.names = names | {name: _remembering(names[name]) for name in others}
        self.names |= {"print": _print_to_files, "open": self._open}
        self.work, self._end = 0.0, process_time() + LAST_RESORT
        self._reference = kata.reference
        self._due: dict[int, tuple[Any, int]] = {}  # by case: the result, and the events allowed
        self._order = list(range(len(cases)))
        self._left, self._deadline, self._next_look = 0, 0.0, 0.0
        self._watcher: Watcher | None = None
        self.given: Case = ()  # the arguments of the latest call, as they are now

    def has_spent(self, share: float = 1) -> bool:
        """Say whether so much of the budget has gone."""
        return self.work > BUDGET * share or process_time() > self._end

    def load(self, version: str | CodeType, /, **names: Any) -> Rule | None:
        """Return the kata that a version defines, if it can be run at all."""
        names, self.given = self.names | names, ()
        try:
            if isinstance(version, str):
                self.work += _PER_VERSION + _PER_CHARACTER * len(version.replace("\n", ""))
                with warnings.catch_warnings(action="ignore"):
                    version = compile(stoppable(version), FILE, "exec", dont_inherit=True)
            self._call(exec, (version, names), _LEAST_EVENTS * 10)
            return self.kata.as_function(names[self.kata.name])
        except (Exception, TooLong, SystemExit):
            return None

    def trial(self, rule: Rule, case: int, watcher: Watcher | None = None) -> Trial:
        """Call a version on one case. A watcher is told of each of its lines and returns."""
        args, (expected, events) = self.cases[case], self.due(case)
        self.given = given = fresh(args)
        got, error, is_endless = None, None, False
        self._watcher = watcher
        self.work += _PER_FILE * bool(file_in(args))
        try:
            got = self._call(rule, given, events * (4 if watcher else 1))
        except TooLong:
            is_endless = True
        except (Exception, SystemExit) as raised:
            error = raised
        self._watcher = None

        def again(*other: Any) -> Any:
            try:
                return self._call(rule, fresh(other), events)
            except TooLong:
                raise TimeoutError from None

        return Trial(args, expected, got, given, error, is_endless, "", again)

    def passes(self, rule: Rule) -> bool:
        """Try every case, and first those that have shown up other versions."""
        for case in self._order:
            if not is_right(self.kata, self.trial(rule, case)):
                self._order.remove(case)
                self._order.insert(0, case)
                return False
        return True

    def due(self, case: int) -> tuple[Any, int]:
        """Return a case's right result, and the number of events that a version may take."""
        if case not in self._due:
            result = self._call(self._reference, fresh(self.cases[case]), most := 10**7)
            least = _LEAST_EVENTS if self.kata.is_of_the_course else _WITH_NO_REFERENCE
            self._due[case] = result, least + _TIMES_THE_REFERENCE * (most - self._left)
        return self._due[case]

    def _open(self, file: object, *how: Any, **named: Any) -> Any:
        """A version may open only the file of the running call's scene, in that scene's folder."""
        if not (own := file_in(self.given)) or file != own:
            raise FileNotFoundError(file)
        return Path(own).open(*how, **named)

    def _call(self, function: Rule, args: Case, events: int) -> Any:
        """A tracer counts the work, since to compile steps into each version costs far more."""
        seconds = 0.02 + events * 8e-6  # which stops a list that doubles on each pass
        self._left, self._next_look = events, monotonic() + seconds
        self._deadline, outer = process_time() + seconds, sys.gettrace()
        was_collecting = gc.isenabled()
        gc.disable()  # one collection can take longer than that
        sys.settrace(self._on_event)
        try:
            return function(*args)
        finally:
            sys.settrace(outer)
            if was_collecting:
                gc.enable()
            self.work += _PER_CALL + _PER_EVENT * (events - self._left)

    def _on_event(self, frame: FrameType, event: str, _value: Any) -> Any:
        self._left -= 1
        file = frame.f_code.co_filename
        if self._left < 0 or (monotonic() > self._next_look and process_time() > self._deadline):
            # What is raised in a finalizer is lost, and takes the tracer with it.
            is_solutions = file.startswith(str(SOLUTIONS)) and frame.f_code.co_name[0] != "<"
            if event == "line" or is_solutions or frame.f_code.co_name == "step":  # `Meter`'s
                raise TooLong
        if file != FILE:
            return None
        if self._watcher:
            self._watcher(frame, event)
        return self._on_event


def _print_to_files(*values: Any, file: Any = None, **how: Any) -> None:
    if file is not None:
        print(*values, file=file, **how)


def _remembering(rule: Rule) -> Rule:
    """Version after version makes the same calls to the other katas, which have no state."""
    results: dict[bytes, bytes] = {}

    @wraps(rule)
    def remembering(*args: Any, **named: Any) -> Any:
        try:
            key = marshal.dumps((args, named), 4)
        except ValueError:  # such as a function
            return rule(*args, **named)
        if key not in results:
            result = rule(*args, **named)
            try:
                results[key] = marshal.dumps(result)
            except ValueError:
                return result
        return marshal.loads(results[key])

    return remembering


def can_be_stopped(code: Code) -> bool:
    """Say whether a tracer could stop every version of some code."""
    for node in code.nodes:
        is_tight = isinstance(node, ast.While) and node.lineno == node.body[0].lineno
        name = getattr(node, "id", "") or getattr(node, "attr", "")
        is_counting = isinstance(node, ast.Call) and code[node.func] in ("count", "itertools.count")
        is_endless = is_counting or name in ("cycle", "repeat")
        if is_tight or is_endless or name == "BaseException" or getattr(node, "finalbody", None):
            return False
    return True


def stoppable(text: str) -> str:
    """A bare `except` would catch `TooLong`, and a tracer can raise only once."""
    return _BARE_EXCEPT.sub("except Exception:", text)
