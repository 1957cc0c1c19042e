"""Running a job on a learner's code in a fresh process, under limits."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from war_kata.coach.exam.limits import KILL_SECONDS, MOST_MEMORY
from war_kata.coach.verdict import Line
from war_kata.fresh_python import command_to_call


@dataclass
class Outcome:
    """What a job returned, or else the accident that ended it and the case that it was on."""

    result: Any = None
    accident: str = ""
    case: int | None = None
    lines: list[Line] = field(default_factory=list)
    printed: str = ""


def run_job(task: str, kata: str, folder: Path, seed: int, *args: object) -> Outcome:
    """Call the `Examiner` method named `task`. All learner code that has not passed runs here."""
    job = {"task": task, "kata": kata, "folder": str(folder.resolve()), "seed": seed, "args": args}
    with subprocess.Popen(
        command_to_call("war_kata.coach.exam.child", "main"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as child:
        try:
            output, killed_for = _collect(child, json.dumps(job).encode())
        finally:
            _kill(child)

    outcome = Outcome(accident=killed_for or "crash")
    for row in output.split(b"\n")[:-1]:
        report = json.loads(row)
        if "result" in report:
            return Outcome(report["result"])
        if accident := report.get("accident"):
            lines = [Line(*line) for line in accident["lines"]]
            return Outcome(None, accident["name"], outcome.case, lines, accident["printed"])
        outcome.case = report["case"]
    return outcome


def _collect(child: "subprocess.Popen[bytes]", job: bytes) -> tuple[bytes, str]:
    """Wait for the child's output, and say which limit it was killed for, if any."""
    deadline = time.monotonic() + KILL_SECONDS
    unsent: bytes | None = job
    reason = ""
    while True:
        try:
            return child.communicate(unsent, timeout=0.2)[0], reason
        except subprocess.TimeoutExpired as waiting:
            if reason:  # something that the child started has escaped, and holds the pipe open
                return waiting.output or b"", reason
        unsent = None
        if child.poll() is not None:
            reason = "crash"
        elif time.monotonic() > deadline:
            reason = "endless"
        elif _memory(child) > MOST_MEMORY:  # for systems on which the child cannot limit itself
            reason = "memory"
        if reason:
            _kill(child)


def _family(child: "subprocess.Popen[bytes]") -> list[Any]:
    import psutil  # here, because a check that ends promptly never needs it

    with suppress(psutil.Error):
        process = psutil.Process(child.pid)
        return [process, *process.children(recursive=True)]
    return []


def _memory(child: "subprocess.Popen[bytes]") -> int:
    with suppress(Exception):  # a process may end while it is being measured
        return sum(process.memory_info().rss for process in _family(child))
    return 0


def _kill(child: "subprocess.Popen[bytes]") -> None:
    """End the child, and anything that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    elif child.poll() is None:
        for process in _family(child):
            with suppress(Exception):
                process.kill()
