"""Playing on the learner's code: each kata that passes, and the reference for the rest."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from war_kata.coach.checking import check_katas
from war_kata.coach.exam import report
from war_kata.coach.exam.values import fresh, same
from war_kata.coach.exam.watch import Watch
from war_kata.coach.files.workspace import find_workspace
from war_kata.course.kata import Kata, Trial
from war_kata.course.syllabus import KATAS
from war_kata.engine.loader import Rule
from war_kata.engine.rulebook import Katas, Rulebook, RuleError, load_rulebook, reference_katas
from war_kata.table.calls import noted

if TYPE_CHECKING:
    from war_kata.table.widget import Table


def my_table(variant: str = "classic", **options: Any) -> "Table":
    """Return a table that plays by your katas wherever they pass. It takes `Table`'s options."""
    from war_kata.table.widget import Table

    return Table(variant, rules=my_rules(), **options)


def my_rules() -> Rulebook:
    """Return a rulebook of the katas that pass. One that goes wrong in play raises RuleError."""
    folder = find_workspace().katas
    own = passing(folder)
    # A kata that shuffles is judged by what the reference does with the learner's own shuffle.
    free = [name for name in own if KATAS[name].expects]
    judges = Katas(folder, free, partial(_guarded, folder, reference_katas()))
    guard = partial(_guarded, folder, judges)
    return load_rulebook(folder, own, lambda name, rule: noted(name, guard(name, rule)))


def passing(folder: Path) -> list[str]:
    """Return the katas that pass now."""
    verdicts = check_katas(KATAS.values(), folder)
    return [verdict.kata for verdict in verdicts if verdict.status == "passed"]


def _guarded(folder: Path, judges: Katas, name: str, rule: Rule) -> Rule:
    """A real game can find a case that the checks did not, so each call is judged again."""
    kata, reference = (
        KATAS[name],
        getattr(reference_katas() if KATAS[name].expects else judges, name),
    )

    if kata.is_class:
        return rule

    def guarded(*args: Any, **named: Any) -> Any:
        if named:  # one kata is calling another; the outer call is still judged
            return rule(*args, **named)
        try:
            expected = reference(*fresh(args))
        except Exception:  # the caller is at fault, and the learner's version may not mind
            return rule(*args)
        watch = Watch(folder)
        trial = watch.trial(rule, args, expected)
        if isinstance(trial.error, RuleError):
            raise trial.error
        if not _is_playable(kata, trial):
            verdict = report.failure(kata, 0, trial, watch)
            verdict.headline = f"Your {name} went wrong in this game."
            verdict.advice = ""
            raise RuleError(name, verdict.message)
        return trial.got

    return guarded


def _is_playable(kata: Kata, trial: Trial) -> bool:
    if trial.error or trial.endless or trial.changed:
        return False
    if kata.expects and isinstance(trial.expected, list):  # any order will do
        return isinstance(trial.got, list) and sorted(trial.got, key=str) == sorted(trial.expected)
    return bool(kata.expects) or same(trial.got, trial.expected)
