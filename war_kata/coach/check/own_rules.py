"""Playing on the learner's code: each kata that passes, and the reference for the rest."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from war_kata.coach.check.meter import Meter
from war_kata.coach.check.own_dice import with_own_dice
from war_kata.coach.check.progress import Progress
from war_kata.coach.explain import failures
from war_kata.coach.explain.values import fresh, same
from war_kata.course.kata import Kata, Trial
from war_kata.course.syllabus import KATAS
from war_kata.rules.loader import Rule
from war_kata.rules.rulebook import Rulebook, RuleError, reference_rules
from war_kata.rules.source import KataFiles
from war_kata.table.state.call_log import noted
from war_kata.workspace.location import find_workspace


@dataclass
class _Watch:
    """Only the outermost call is judged, unless it has failed and the culprit is being sought."""

    is_in_call: bool = False
    is_seeking: bool = False


def my_rules() -> Rulebook:
    """Return a rulebook of the katas that pass. One that goes wrong in play raises RuleError."""
    files = find_workspace().read_katas()
    progress = Progress.of(files, programs=False)
    for name in progress.named("not_checked"):
        print(not_checked_note(name))
    own, meter = progress.named("passed"), Meter(files)
    # A kata that shuffles is judged by what the reference does with the learner's own shuffle.
    free = [name for name in own if KATAS[name].expects]
    judges = Rulebook(
        files, free, partial(_guarded, files, meter, _Watch(), reference_rules()), meter.step
    )
    guard = partial(_guarded, files, meter, _Watch(), judges)
    return Rulebook(files, own, lambda name, rule: noted(name, guard(name, rule)), meter.step)


def not_checked_note(name: str) -> str:
    """Say why a kata that may well be right is not being used."""
    return (
        f"(Your {name} could not be checked, perhaps because the computer was busy, "
        "so the built-in one is standing in. Run this again in a moment.)"
    )


def _guarded(
    files: KataFiles, meter: Meter, watch: _Watch, judges: Rulebook, name: str, rule: Rule
) -> Rule:
    """A real game can find a case that the checks did not, so each call is judged again."""
    kata, rule = KATAS[name], with_own_dice(files, name, rule)
    if kata.is_class:
        return rule

    def guarded(*args: Any, **named: Any) -> Any:
        if named or (watch.is_in_call and not watch.is_seeking):  # one kata is calling another
            return rule(*args, **named)
        try:
            expected = getattr(reference_rules() if kata.expects else judges, name)(*fresh(args))
        except Exception:  # the caller is at fault, and the learner's version may not mind
            return rule(*args)
        was_in_call, watch.is_in_call = watch.is_in_call, True
        was_seeking = watch.is_seeking
        try:
            trial = meter.trial(rule, args, expected)
            if _is_playable(kata, trial):
                return trial.got
            watch.is_seeking = True
            again = trial if was_seeking else meter.trial(rule, args, expected)
            if isinstance(again.error, RuleError):
                raise again.error
            verdict = failures.failure(kata, 0, meter.traced(rule, trial))
        finally:
            watch.is_in_call, watch.is_seeking = was_in_call, was_seeking
        verdict.headline, verdict.advice = f"Your {name} went wrong in this game.", ""
        raise RuleError(name, verdict.message)

    return guarded


def _is_playable(kata: Kata, trial: Trial) -> bool:
    if trial.error or trial.endless or trial.changed:
        return False
    if kata.expects and isinstance(trial.expected, list):  # any order will do
        return isinstance(trial.got, list) and sorted(trial.got, key=str) == sorted(trial.expected)
    return bool(kata.expects) or same(trial.got, trial.expected)
