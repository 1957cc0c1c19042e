"""Checking katas: the one way in for the notebook, pytest and the command line."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from war_kata.coach.exam import report
from war_kata.coach.exam.errors import error_text, meaning
from war_kata.coach.exam.values import fresh
from war_kata.coach.files.blocks import definition, split, syntax_error
from war_kata.coach.runner import Outcome, run_job
from war_kata.coach.verdict import Line, Verdict
from war_kata.course.kata import Kata
from war_kata.engine.source import UnreadableFile, read_source

SEED = 0  # of the random cases; fixed, so that every way of checking says the same

_latest: dict[tuple[Path, str], tuple[dict[str, bytes], Verdict]] = {}


def check_kata(kata: Kata, folder: Path, seed: int = SEED) -> Verdict:
    """Check one kata, as its file stands now."""
    before = snapshot(folder)
    verdict = _without_running(kata, folder) or _by_running(kata, folder, seed)
    files = {name: before.get(name, b"") for name in (kata.file, *verdict.files_run)}
    _latest[folder, kata.name] = files, verdict
    return verdict


def check_katas(katas: Iterable[Kata], folder: Path) -> list[Verdict]:
    """Check many katas, but not again where a pass is known and its files have not changed."""
    now = snapshot(folder)

    def check(kata: Kata) -> Verdict:
        files, verdict = _latest.get((folder, kata.name), ({}, None))
        if verdict and verdict.status != "failed" and files.items() <= now.items():
            return verdict
        return check_kata(kata, folder)

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        return list(pool.map(check, katas))


def snapshot(folder: Path) -> dict[str, bytes]:
    """Read every kata file. Contents show an edit where a network folder's times do not."""
    files = {}
    for path in folder.glob("*.py"):
        try:
            files[path.name] = path.read_bytes()
        except OSError:  # an editor is replacing it, or it is unreadable; a check will say which
            continue
    return files


def syntax_verdict(kata: Kata, error: SyntaxError, line: Line, consequence: str) -> Verdict:
    """Explain text that Python cannot read."""
    headline = f"Python cannot read line {line.number} of {line.file}."
    advice = f"{meaning(error, line.text)} {consequence}"
    verdict = Verdict(kata.name, kata.file, "failed", headline, advice)
    verdict.mistake, verdict.error, verdict.lines = "syntax-error", error_text(error), [line]
    return verdict


def _without_running(kata: Kata, folder: Path) -> Verdict | None:
    path = folder / kata.file
    try:
        source = read_source(path)
    except UnreadableFile as error:
        advice = "" if path.exists() else f"`war-kata reset {kata.name}` makes a new one."
        return Verdict(kata.name, kata.file, "failed", str(error), advice, "unreadable-file")
    if found := syntax_error(source, kata.file):
        return syntax_verdict(kata, *found, report.WAITING.format(file=kata.file))
    block = definition(split(source), kata.name)
    if block is None:
        return report.missing(kata, kata.file)
    if block.is_blank:
        blank = "raise NotImplementedError" if "NotImplementedError" in block.text else "..."
        which = "each" if block.text.count(blank) > 1 else "the"
        advice = f"Replace {which} line `{blank}` with your own code."
        return Verdict(kata.name, kata.file, "not_started", f"{kata.name} is not started.", advice)
    return None


def _by_running(kata: Kata, folder: Path, seed: int) -> Verdict:
    outcome = run_job("check", kata.name, folder, seed)
    if outcome.accident:
        return _accident(kata, outcome, seed)
    verdict = Verdict(**outcome.result)
    verdict.lines = [Line(*line) for line in verdict.lines]
    return verdict


def _accident(kata: Kata, outcome: Outcome, seed: int) -> Verdict:
    if outcome.case is None:
        verdict = report.accident(kata, outcome.accident, subject=kata.file)
        verdict.advice += " " + report.WAITING.format(file=kata.file)
    elif kata.tests:  # its cases are the learner's own, and were lost with the process
        verdict = report.accident(kata, outcome.accident)
    else:
        verdict = report.accident(kata, outcome.accident)
        args = kata.cases(seed)[outcome.case]
        expected = kata.reference(*fresh(args))
        report.add_case(verdict, kata, outcome.case, args, expected)
    verdict.lines, verdict.printed = outcome.lines, outcome.printed
    return verdict
