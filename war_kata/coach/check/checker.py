"""Checking katas: the one way in for the notebook, pytest, the command line and grading."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from threading import Lock

from war_kata.coach.check.assigned_examiner import plainly
from war_kata.coach.check.job import SEED, Job, Outcome
from war_kata.coach.check.runner import run_job, supervisors
from war_kata.coach.explain import failures
from war_kata.coach.explain.values import fresh
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.course.syllabus import KATAS
from war_kata.rules.source import KataFiles, UnreadableFile
from war_kata.system.browser import IN_BROWSER
from war_kata.system.cores import usable_cores
from war_kata.workspace.blocks import definition, split_for, syntax_error
from war_kata.workspace.location import Workspace
from war_kata.workspace.making import is_yet_to_come

MOST_AT_ONCE = 4
_PARSING = Lock()  # in Python 3.11, `ast.parse` can fail if two threads are in it at once

# Each kata's latest verdict, and the files that it rests on.
_known: dict[tuple[Path, str], tuple[dict[str, bytes], Verdict]] = {}


def check_kata(
    kata: Kata, files: KataFiles, seed: int = SEED, *, in_process: bool = False
) -> Verdict:
    """Check one kata. `run_job` says what `in_process` gains and gives up."""
    with _PARSING:
        if isinstance(kata, AssignedKata):
            kata.assignment.enrol()
        if verdict := _without_running(kata, files):
            return in_its_terms(verdict)
    outcome = run_job(Job("check", kata.name, files, seed=seed), in_process=in_process)
    verdict = _accident(kata, outcome, seed) if outcome.accident else outcome.result
    _known.pop((files.folder, kata.name), None)
    if verdict.status != "not_checked" and seed == SEED and kata.is_of_the_course:
        _known[files.folder, kata.name] = _resting_on(verdict, files), verdict
    return in_its_terms(verdict)


def explained(
    verdict: Verdict, files: KataFiles, seed: int = SEED, *, in_process: bool = False
) -> Verdict:
    """Add the cause of a failure, and its line. If that comes to nothing, the verdict stands."""
    if not verdict.can_explain:
        return verdict
    outcome = run_job(Job("explain", verdict.kata, files, seed=seed), in_process=in_process)
    is_same = not outcome.accident and outcome.result.status == verdict.status
    better: Verdict = outcome.result if is_same else replace(verdict, can_explain=False)
    used, known = _known.get(key := (files.folder, verdict.kata), ({}, None))
    if known is verdict:
        _known[key] = used, better
    return in_its_terms(better)


def in_its_terms(verdict: Verdict) -> Verdict:
    """A teacher's kata may be on any subject, so its verdict says nothing of the game."""
    if verdict.kata in KATAS:
        return verdict
    return replace(verdict, advice=plainly(verdict.advice), question=plainly(verdict.question))


def marty_going_wrong(kata: Kata, files: KataFiles, verdict: Verdict) -> Verdict:
    """Show the case that a kata's flawed starter fails. To find the line is the learner's task."""
    if not (kata.flawed and verdict.status == "not_started"):
        return verdict
    if (outcome := run_job(Job("check", kata.name, files))).accident:
        return verdict
    shown: Verdict = replace(outcome.result, status="not_started", can_explain=False)
    return replace(shown, headline=verdict.headline, advice=verdict.advice)


def check_katas(katas: Iterable[Kata], files: KataFiles) -> list[Verdict]:
    """Check many katas, but not again where a verdict is known and its files have not changed."""

    def check(kata: Kata) -> Verdict:
        used, verdict = _known.get((files.folder, kata.name), ({}, None))
        is_known = verdict and used == _resting_on(verdict, files)
        return verdict if verdict and is_known else check_kata(kata, files)

    if IN_BROWSER:
        return list(map(check, katas))
    # A file's katas go together, so that one process compiles it, and imports what it needs.
    groups = [list(group) for _, group in groupby(katas, lambda kata: kata.file)]
    with ThreadPoolExecutor(min(MOST_AT_ONCE, usable_cores())) as pool:
        try:
            return list(chain(*pool.map(lambda group: list(map(check, group)), groups)))
        except KeyboardInterrupt:
            for group in groups:
                group.clear()
            supervisors.interrupt()
            raise
        finally:
            supervisors.trim(keep=1)


def _resting_on(verdict: Verdict, files: KataFiles) -> dict[str, bytes]:
    """Return the files that a check ran, and any file of helpers, which it may have looked for."""
    unused = {kata.file for kata in KATAS.values()} - {verdict.file, *verdict.files_run}
    return {name: data for name, data in files.contents.items() if name not in unused}


def _without_running(kata: Kata, files: KataFiles) -> Verdict | None:
    if isinstance(kata, AssignedKata) and _is_yet_to_be_saved(kata, files):
        advice = "Replace the line `raise NotImplementedError` with your own code."
        return Verdict(kata.name, kata.file, "not_started", f"{kata.name} is not started.", advice)
    try:
        source = files.text(kata.file)
    except UnreadableFile as error:
        is_there = (files.folder / kata.file).exists()
        if not is_there and is_yet_to_come(Workspace(files.folder.parent), kata.file):
            advice = "It is newer than this workspace. `war-kata start FOLDER` adds its lesson."
            return Verdict(
                kata.name, kata.file, "not_started", f"{kata.name} is not started.", advice
            )
        reset = (
            f"A cell with `%reset_kata {kata.name}`"
            if IN_BROWSER
            else f"`war-kata reset {kata.name}`"
        )
        advice = "" if is_there else f"{reset} makes a new one."
        return Verdict(kata.name, kata.file, "failed", str(error), advice, "unreadable-file")
    if found := syntax_error(source, kata.file):
        return failures.unreadable_line(kata, *found, failures.waiting(kata))
    block = definition(split_for(kata, source), kata.name)
    if kata.program and (block is None or block.is_blank):
        advice = f"Write your program here. It is kept as `{kata.file}`, among your katas."
        return Verdict(kata.name, kata.file, "not_started", f"{kata.name} is not started.", advice)
    if block is None:
        return failures.missing(kata, kata.file)
    if block.is_blank:
        blank = "raise NotImplementedError" if "NotImplementedError" in block.text else "..."
        which = "each" if block.text.count(blank) > 1 else "the"
        advice = f"Replace {which} line `{blank}` with your own code."
        advice = "This is Marty's code, and it has a bug. Mend it." if kata.flawed else advice
        return Verdict(kata.name, kata.file, "not_started", f"{kata.name} is not started.", advice)
    return None


def _is_yet_to_be_saved(kata: AssignedKata, files: KataFiles) -> bool:
    """A pupil's file is made by their first answer, and a later handout may have more katas."""
    if kata.file not in files.contents:
        return True
    with suppress(UnreadableFile):
        return not kata.assignment.teachers_file and kata.name not in files.text(kata.file)
    return False


def _accident(kata: Kata, outcome: Outcome, seed: int) -> Verdict:
    verdict = failures.accident(kata, outcome.accident)
    if verdict.status == "not_checked" or kata.program:
        return verdict
    if outcome.case is None:
        verdict = failures.accident(kata, outcome.accident, subject=kata.file)
        verdict.advice += " " + failures.WAITING.format(file=kata.file)
    elif (
        outcome.case >= 0 and not kata.tests
    ):  # whose cases are the learner's own, and were lost with the process
        args = kata.cases(seed)[outcome.case]
        failures.add_case(verdict, kata, outcome.case, args, kata.reference(*fresh(args)))
    verdict.lines, verdict.printed = outcome.lines, outcome.printed
    return verdict
