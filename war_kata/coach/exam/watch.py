"""Calling a learner's function while watching its lines, so that an endless loop is stopped."""

import io
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

from war_kata.coach.exam.limits import MOST_LINES, MOST_PRINTED, MOST_SECONDS
from war_kata.coach.exam.values import fresh, written
from war_kata.coach.verdict import Line
from war_kata.course.kata import Case, Trial
from war_kata.engine.rulebook import kata_files
from war_kata.engine.source import read_source

LAST_LAP = 300  # lines watched after a limit is hit, to see which loop is going round

Observer = Callable[[FrameType, str, Any], None]


class Runaway(BaseException):
    """Stops a call that will not end. `except Exception` does not catch it."""


class Printed(io.TextIOBase):
    """Stands in for the screen, and keeps the start of what is printed."""

    KEPT_CHARACTERS, KEPT_LINES = 4000, 25

    def __init__(self) -> None:
        self.size = 0
        self._kept = ""

    def write(self, text: str) -> int:
        self._kept += text[: self.KEPT_CHARACTERS - len(self._kept)]
        self.size += len(text)
        return len(text)

    def text(self) -> str:
        """Return what was kept, with a mark if there was more."""
        lines = self._kept.splitlines()
        is_cut = self.size > len(self._kept) or len(lines) > self.KEPT_LINES
        return "\n".join(lines[: self.KEPT_LINES] + ["... and more"] * is_cut)


class Watch:
    """Runs code from one folder of kata files.

    Watching is slow, so a check that repeats a call hundreds of times may leave those unwatched.
    """

    def __init__(self, folder: Path, *, watches_repeats: bool = True) -> None:
        self._watches_repeats = watches_repeats
        self._prefix = f"{folder}{os.sep}"
        self._patience = 1.0  # the share of the limits that a call is given
        self.printed = Printed()
        self.loop: tuple[str, int] | None = None  # where the last call was going round
        self._last_call: tuple[FrameType, list[Any]] | None = None  # out of the learner's code

    def trial(
        self, rule: Callable[..., Any], args: Case, expected: Any, observer: Observer | None = None
    ) -> Trial:
        """Call `rule` on a copy of `args`, and record all that happened."""
        given = fresh(args)
        got, error = None, None
        self.printed, self.loop = (printed := Printed()), None
        outer = sys.gettrace()
        with redirect_stdout(printed), redirect_stderr(printed):
            sys.settrace(self._tracer(printed, observer))
            try:
                got = rule(*given)
            except Runaway:
                pass
            except (Exception, SystemExit) as raised:
                error = raised
            finally:
                sys.settrace(outer)

        def again(*other: Any) -> Any:
            if not self._watches_repeats:
                return rule(*fresh(other))
            repeat = self.trial(rule, other, None)
            if repeat.error or repeat.endless:
                raise repeat.error or TimeoutError
            return repeat.got

        endless = self.loop is not None
        if endless:  # any further call only helps to name the mistake, and time is short
            self._patience = 0.1
        return Trial(args, expected, got, given, error, endless, printed.text(), again)

    def lines(self, trial: Trial) -> list[Line]:
        """Return the learner's lines at which the latest trial raised, or went round."""
        stack = traceback.walk_tb(trial.error.__traceback__ if trial.error else None)
        return self.loop_lines() or self.own_lines(stack)

    def inner_call(self, trial: Trial) -> str:
        """Return the call to another kata that the latest trial's error came out of, if any."""
        stack = traceback.walk_tb(trial.error.__traceback__ if trial.error else None)
        for frame, _ in stack:
            name = frame.f_code.co_name
            if self._last_call and frame is self._last_call[0]:
                return f"{name}({', '.join(map(written, self._last_call[1]))})"
        return ""

    def loop_lines(self) -> list[Line]:
        """Return the first line of the loop that the latest trial was stopped in, if it was."""
        return [line_at(*self.loop)] if self.loop else []

    def own_lines(self, stack: Iterable[tuple[FrameType, int]]) -> list[Line]:
        """Return the innermost few of the learner's lines in a stack, outermost first."""
        places = dict.fromkeys((frame.f_code.co_filename, number) for frame, number in stack)
        lines = [line_at(*place) for place in places if place[0].startswith(self._prefix)]
        # Endless recursion ends on the way into a call, but the call itself is what matters.
        return ([line for line in lines if not line.text.startswith("def ")] or lines)[-3:]

    def _tracer(self, printed: Printed, observer: Observer | None) -> Any:
        count, stop_at, katas = 0, 0, kata_files()
        deadline = time.monotonic() + MOST_SECONDS * self._patience
        first_lines: dict[FrameType, int] = {}

        def on_call(frame: FrameType, _event: str, _value: Any) -> Any:
            if frame.f_code.co_filename.startswith(self._prefix):
                return on_line
            if frame.f_back and frame.f_back.f_trace is on_line and frame.f_code.co_name in katas:
                self._last_call = frame, list(frame.f_locals.values())
            return None

        def on_line(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal count, stop_at
            if observer:
                observer(frame, event, value)
            count += 1
            if stop_at:
                first_lines[frame] = min(frame.f_lineno, first_lines.get(frame, frame.f_lineno))
                if count >= stop_at:
                    moving = [
                        live for live, _ in traceback.walk_stack(frame) if live in first_lines
                    ]
                    self.loop = moving[-1].f_code.co_filename, first_lines[moving[-1]]
                    raise Runaway
            elif count > MOST_LINES or printed.size > MOST_PRINTED or time.monotonic() > deadline:
                stop_at = count + LAST_LAP
            return on_line

        return on_call


def line_at(file: str, number: int) -> Line:
    """Look up a line of a kata file."""
    lines = read_source(Path(file)).split("\n")
    return Line(Path(file).name, number, lines[number - 1] if 0 < number <= len(lines) else "")
