"""Calling a learner's function while counting its work, so that an endless loop is stopped."""

import io
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import inf
from time import monotonic, process_time
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any, NoReturn

from war_kata.coach.check import limits
from war_kata.coach.explain.values import fresh, written
from war_kata.course.kata import Case, Trial
from war_kata.rules.catalogue import kata_files
from war_kata.rules.loader import Rule
from war_kata.rules.source import KataFiles, Line

# How long a call goes on after it has hit a limit, to see which of its loops is going round.
LAST_STEPS, LAST_SECONDS = 1000, 0.2
MUCH_PRINTED = 5000  # characters; a loop that prints more than this is named for it

_ACCIDENTS: dict[type, str] = {MemoryError: "memory", SystemExit: "exit"}

Observer = Callable[[FrameType, str, Any], None]


class Stopped(BaseException):
    """Ends a call. Code that catches it gets another at its next step."""


class Halted(BaseException):
    """Ends a whole check. Its arguments are the accident, the lines and what was printed."""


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


@dataclass(slots=True)
class _Call:
    """The account of one call. As it stands, it is of no call, and has no limits."""

    steps_left: float = inf
    deadline: float = inf  # in the processor's time
    next_look: float = inf  # on the clock, which is cheaper to read: the soonest that can come
    printed: Printed = field(default_factory=Printed)
    last_lap: dict[FrameType, int] | None = None  # each frame's first line that is still running
    accident: str = ""
    lines: list[Line] = field(default_factory=list)


class Meter:
    """Runs the katas of a rulebook that was given its `step`, for `seconds` of work in all."""

    repeats_count = False  # whether a call made `again` is part of the check, and not only a clue

    def __init__(self, files: KataFiles, seconds: float = inf) -> None:
        self._files, self._prefix = files, f"{files.folder}{os.sep}"
        self._end = process_time() + seconds
        self._call = _Call()
        self.most_steps: float = limits.MOST_STEPS

    def allow(self, seconds: float) -> None:
        """Add to the time for all the calls together."""
        self._end += seconds

    def step(self, depth: int = 1) -> bool:
        """Count one step of the running call, whose frame is so far up the stack."""
        call = self._call
        call.steps_left -= 1
        if (
            call.steps_left < 0
            or call.printed.size > limits.MOST_PRINTED
            or monotonic() > call.next_look
        ):
            self._look(call, sys._getframe(depth))
        return True

    def forbid(self, accident: str) -> NoReturn:
        """End the check, because the running call has done what no kata may."""
        stack = list(walk_stack(sys._getframe()))[::-1]
        self._stop(self._call, accident, self._own_lines(stack)[-1:])

    def end_call(self) -> NoReturn:
        """End the running call here, whatever it may catch. The check goes on."""
        self._stop(self._call, "endless", [])

    def trial(
        self, rule: Rule, args: Case, expected: Any = None, observer: Observer | None = None
    ) -> Trial:
        """Call `rule` on a copy of `args`, and record all that happened."""
        given = fresh(args)
        got, error, call = self._run(rule, given, 1, observer)
        endless = bool(call.accident)

        def again(*other: Any) -> Any:
            # After an endless call, another only helps to name the mistake, and time is short.
            result, raised, repeat = self._run(rule, fresh(other), 0.1 if endless else 1, None)
            if repeat.accident and self.repeats_count and not endless:
                raise Halted(repeat.accident, repeat.lines, repeat.printed.text())
            if raised or repeat.accident:
                raise raised if isinstance(raised, Exception) else TimeoutError
            return result

        accident = call.accident or _ACCIDENTS.get(type(error), "")
        lines = call.lines or self._own_lines(walk_tb(error.__traceback__ if error else None))
        printed = call.printed.text()
        return Trial(args, expected, got, given, error, endless, printed, again, accident, lines)

    def traced(self, rule: Rule, failed: Trial) -> Trial:
        """Make a call that raised again, under a tracer, to see if it was inside another kata."""
        if failed.accident or not failed.error:
            return failed
        inner = None

        def note(frame: FrameType, event: str, _value: Any) -> None:
            nonlocal inner
            if event == "leave" and frame.f_code.co_name in kata_files():
                inner = frame, list(frame.f_locals.values())

        error = self.trial(rule, failed.args, None, note).error
        if error and inner and inner[0] in dict(walk_tb(error.__traceback__)):
            given = ", ".join(map(written, inner[1]))
            return replace(failed, inner_call=f"{inner[0].f_code.co_name}({given})")
        return failed

    def _run(
        self, rule: Rule, args: Case, share: float, observer: Observer | None
    ) -> tuple[Any, BaseException | None, _Call]:
        got, error = None, None
        deadline = min((now := process_time()) + limits.MOST_SECONDS * share, self._end)
        call = _Call(self.most_steps * share, deadline, monotonic() + deadline - now)
        outer = self._call, sys.stdout, sys.stderr, sys.gettrace()
        self._call, sys.stdout, sys.stderr = call, call.printed, call.printed
        try:
            if observer:
                sys.settrace(self._tracer(observer))
            got = rule(*args)
        except Stopped:
            pass
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        finally:
            if observer:
                sys.settrace(outer[3])
            self._call, sys.stdout, sys.stderr = outer[:3]
        is_endless = call.accident.startswith("endless")
        if (call.accident and not is_endless) or process_time() > self._end:
            raise Halted(call.accident or "endless", call.lines, call.printed.text())
        return (None, None, call) if is_endless else (got, error, call)

    def _look(self, call: _Call, frame: FrameType) -> None:
        """See whether a limit has really been hit. If so, watch a last lap, and stop the call."""
        if call.accident:
            raise Stopped
        spare = call.deadline - process_time()
        if call.last_lap is None:
            if call.steps_left >= 0 and spare > 0 and call.printed.size <= limits.MOST_PRINTED:
                call.next_look = monotonic() + spare
                return
            call.last_lap, call.steps_left = {}, -1
        lap = call.last_lap
        if self._is_own(frame):
            lap[frame] = min(frame.f_lineno, lap.get(frame, frame.f_lineno))
        if call.steps_left < -LAST_STEPS or spare < -LAST_SECONDS:
            stack = list(walk_stack(frame))[::-1]
            laps = [self._own_lines([(live, lap[live])]) for live, _ in stack if live in lap]
            loops = [line for [line] in laps if not _is_entry(line)]
            name = "endless-printing" if call.printed.size > MUCH_PRINTED else "endless"
            self._stop(call, name, loops[:1] or self._own_lines(stack)[-1:])

    def _stop(self, call: _Call, accident: str, lines: list[Line]) -> NoReturn:
        if not call.accident:
            call.accident, call.lines, call.steps_left = accident, lines, -1
        raise Stopped

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.startswith(self._prefix)

    def _own_lines(self, stack: Iterable[tuple[FrameType, int]]) -> list[Line]:
        """Return the innermost few of the learner's lines in a stack, outermost first."""
        places = {(at.f_code.co_filename, line): None for at, line in stack if self._is_own(at)}
        lines = [self._files.line(*place) for place in places]
        # Endless recursion ends on the way into a call, but the call itself is what matters.
        return ([line for line in lines if not _is_entry(line)] or lines)[-3:]

    def _tracer(self, observer: Observer) -> Any:
        """Tell the observer of the learner's lines, and of each call that "leave"s their code."""

        def on_line(frame: FrameType, event: str, value: Any) -> Any:
            observer(frame, event, value)
            return on_line

        def on_call(frame: FrameType, _event: str, _value: Any) -> Any:
            if self._is_own(frame):
                return on_line
            if frame.f_back and self._is_own(frame.f_back):
                observer(frame, "leave", None)
            return None

        return on_call


def _is_entry(line: Line) -> bool:
    return line.text.lstrip().startswith("def ")
