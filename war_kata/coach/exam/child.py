"""The checking process: it sets its limits, does one job, and reports in lines of JSON.

Each line has one key: "case" as a case begins, then "result" or "accident" to finish.
This guards against accidents. It is not a sandbox.
"""

import builtins
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from war_kata.coach.exam.examiner import Examiner
from war_kata.coach.exam.limits import MOST_MEMORY, WATCHDOG_SECONDS
from war_kata.coach.exam.report import MUCH_PRINTED
from war_kata.engine.rulebook import kata_files


def main() -> NoReturn:
    """Do the job that is described on standard input."""
    job = json.loads(sys.stdin.buffer.read())
    send = _take_standard_output()
    lesson = import_module(f"war_kata.course.{kata_files()[job['kata']]}").LESSON
    kata = next(kata for kata in lesson.katas if kata.name == job["kata"])
    kind = Examiner
    if kata.tests:
        from war_kata.coach.exam.hearing import Hearing

        kind = Hearing
    examiner = kind(kata, Path(job["folder"]), job["seed"], lambda case: send(case=case))
    _guard(examiner, send)
    result = getattr(examiner, job["task"])(*job["args"])
    send(result=result)
    os._exit(0)  # without waiting for any thread that the learner started


def _take_standard_output() -> Callable[..., None]:
    """Keep the real output for reports, where nothing that a learner writes can reach it."""
    reports = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def send(**report: Any) -> None:
        reports.write(json.dumps(report, default=vars) + "\n")
        reports.flush()

    return send


def _guard(examiner: Examiner, send: Callable[..., None]) -> None:
    """Make each kind of accident end the process at once, where no `except` can catch it."""
    main_thread = threading.get_ident()
    watch = examiner.watch

    def abort(name: str) -> NoReturn:
        stack = list(traceback.walk_stack(sys._current_frames()[main_thread]))
        lines = watch.loop_lines() or watch.own_lines(reversed(stack))[-1:]
        if name == "endless" and watch.printed.size > MUCH_PRINTED:
            name = "endless-printing"
        send(accident={"name": name, "lines": lines, "printed": watch.printed.text()})
        os._exit(0)

    # The watch cannot stop a loop that catches everything, or one that is slow on each pass.
    watchdog = threading.Timer(WATCHDOG_SECONDS, abort, ["endless"])
    watchdog.daemon = True
    watchdog.start()
    vars(builtins)["input"] = lambda *_: abort("input")
    vars(time)["sleep"] = lambda *_: abort("sleep")
    if sys.platform != "win32":
        import resource

        # The last limit ends a process whose parent has gone. macOS refuses the first.
        limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: 10}
        for kind, most in limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
