"""Judging a function's trials, and naming the mistake behind the first that failed."""

import inspect
import re
from collections.abc import Callable, Sequence

from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.symptoms import symptom
from war_kata.coach.explain.values import fresh, same, wrong_kind
from war_kata.coach.explain.verdict import Verdict
from war_kata.course.kata import Kata, Mistake, Trial
from war_kata.rules.loader import Rule

_OF_FORM = ("changed-parameters", "print-for-return", "return-inside-loop")  # no symptom is theirs
_MAKE_UP_ANY_SUM = (
    "missing-term",
    "missing-call",
    "wrong-operator",
    "not-in-a-list",
    "names-mixed-up",
)
_UNRECOGNISED = (
    "Work this case out by hand, then follow your code through it, a line at a time. "
    "Where do the two part ways?"
)


def is_right(kata: Kata, trial: Trial) -> bool:
    """Say whether one call did all that the kata asks."""
    if trial.error or trial.endless or trial.changed:
        return False
    if not kata.expects:
        return same(trial.got, trial.expected)
    if (trial.got is None and isinstance(trial.expected, list)) or wrong_kind(
        trial.got, trial.expected
    ):
        return False
    return not any(_holds(mistake.when, trial, unsure=True) for mistake in kata.mistakes)


def explain(
    verdict: Verdict, kata: Kata, failed: Trial, trials: Sequence[Trial], found: Finding
) -> None:
    """Give a failure its words. Beside a sure finding, a symptom could only mislead."""
    line = verdict.fault.text if verdict.fault else ""
    known = next((one for one in kata.mistakes if _is_made(one, failed, trials, line)), None)
    seen = symptom(failed, has_cards=kata.is_of_the_course)
    is_open = kata.expects and not isinstance(failed.expected, list)  # so many edits pass
    question = "" if is_open and found.is_guess else found.question
    if found.is_sure:
        name, verdict.advice = (
            known.name if known and found.kind not in _OF_FORM else found.kind,
            "",
        )
    elif known:
        name, verdict.advice = known.name, known.message
        adds_little = (
            (found.is_vague and not found.is_undecided)
            or found.kind in _MAKE_UP_ANY_SUM
            or not found.line
        )
        question = "" if adds_little or _tells_the_cause(known) else question
    elif failed.error or failed.endless:
        name, verdict.advice = (
            (verdict.mistake, verdict.advice) if found.is_vague else (found.kind, "")
        )
    else:
        name = seen.name if found.is_vague and seen.name else found.kind
        verdict.advice = seen.message
        verdict.advice += f" {_UNRECOGNISED}" * (not found.line)
    verdict.mistake = verdict.mistake if failed.accident and not known else name
    verdict.advice = verdict.advice.strip()
    verdict.question = f"{found.facts} {question}".strip()


def _tells_the_cause(mistake: Mistake) -> bool:
    """A message that quotes code does, and so does one that goes on to explain a known slip."""
    return bool(
        mistake.evidence or "`" in mistake.message or (mistake.like and ". " in mistake.message)
    )


def _holds(test: Callable[[Trial], object] | None, trial: Trial, unsure: bool = False) -> bool:
    try:
        return bool(test and test(trial))
    except Exception:  # the test was written for one shape of answer, and this is another
        return unsure


def _is_made(mistake: Mistake, failed: Trial, trials: Sequence[Trial], line: str) -> bool:
    if mistake.evidence and not re.search(mistake.evidence, line):
        return False
    if mistake.like:
        return all(_behaves_like(mistake.like, trial) for trial in trials)
    return _holds(mistake.when, failed)


def _behaves_like(model: Rule, trial: Trial) -> bool:
    try:
        return same(trial.got, model(*fresh(trial.args))) and not (trial.error or trial.endless)
    except Exception:
        return trial.error is not None


def changed_parameters(kata: Kata, rule: Rule) -> Finding | None:
    """Find a `def` line that no longer takes what the game gives."""
    if kata.is_class:
        return None
    wanted = list(kata.signature.parameters)
    try:
        signature = inspect.signature(rule)
        signature.bind(*wanted)
        names = list(signature.parameters)
        if sorted(names) != sorted(wanted) or names == wanted:
            return None
    except TypeError:
        pass
    except ValueError:  # a built-in function, which may have no signature to read
        return None
    return Finding(
        "changed-parameters",
        getattr(getattr(rule, "__code__", None), "co_firstlineno", 0),
        f"The parameters have changed. The game calls `{kata.name}({', '.join(wanted)})`, "
        "with those values in that order, so the `def` line must stay as it was.",
        is_sure=True,
    )
