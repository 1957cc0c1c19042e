"""Putting a failure into a verdict."""

import ast
import inspect
import re
from typing import Any, get_args, get_origin

from war_kata.cards import MARTY, YOU, Seat
from war_kata.coach.explain import characters
from war_kata.coach.explain.errors import error_text, meaning
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.values import MOST_ITEMS, Name, written
from war_kata.coach.explain.verdict import Status, Verdict
from war_kata.course.kata import Case, Kata, Trial
from war_kata.course.scene import Scene
from war_kata.rules.catalogue import kata_files, solutions
from war_kata.rules.rulebook import reference_rules
from war_kata.rules.source import Line

WAITING = "The other katas in {file} wait on this, because Python runs the whole file."

_INNER_CALL = (
    "It happened inside another kata, which works, so look at the values that your line gave it."
)
_APART = " Where should it get its value? A kata cannot see the variables of another cell."
_TYPES = {
    "Card": 'A Card is one string, with a rank and a suit, such as "10H".',
    "Pile": "A Pile is a list of cards.",
}


def waiting(kata: Kata) -> str:
    """Say what else is held up by a file that will not run."""
    return "" if kata.program else WAITING.format(file=kata.file)


def failure(kata: Kata, case: int, trial: Trial) -> Verdict:
    """Describe a trial: a wrong result, an error or an accident."""
    verdict = Verdict(kata.name, kata.file, "failed", f"{kata.name} is not right yet.")
    if trial.accident:
        verdict = accident(kata, trial.accident)
    elif trial.error:
        verdict.headline = f"{kata.name} stopped with an error."
        verdict.error, verdict.inner_call = error_text(trial.error), trial.inner_call
        verdict.mistake = type(trial.error).__name__
        verdict.advice = meaning(trial.error, may_guess=False)
        verdict.advice += _APART * (type(trial.error) is NameError)
    got = add_case(verdict, kata, case, trial.args, trial.expected, trial.got)
    if not trial.accident and not trial.error:
        verdict.got = got
        start = len(trial.args) - len(verdict.args)  # a class's case starts with how it is used
        changes = zip(verdict.args, trial.args[start:], trial.after[start:], strict=True)
        verdict.changed = {name: written(now) for name, was, now in changes if now != was}
    verdict.lines, verdict.printed = list(trial.lines), trial.printed
    return verdict


def left_behind(kata: Kata, case: int, trial: Trial, *, is_shared: bool) -> Verdict:
    """Describe a call that was right the first time, but was affected by the one before."""
    verdict = failure(kata, case, trial)
    verdict.advice = "This same call was right the first time, and went wrong when I made it again."
    if is_shared:
        verdict.got = verdict.expected = ""
        verdict.advice = (
            "I made this call twice, and got the very same list both times. "
            "So a change to one answer, such as taking a card from it, changes the other."
        )
    return verdict


def inner_advice(verdict: Verdict) -> str:
    """Explain an error inside another kata. Python's words are about a line that nobody sees."""
    if re.search("IndexError|NoneType|RecursionError", verdict.error):  # these help all the same
        return f"{verdict.advice} {_INNER_CALL}"
    name = verdict.inner_call.partition("(")[0]
    parts = ast.parse(solutions().text(f"{kata_files()[name]}.py")).body
    takes = "".join(
        ast.unparse(part.args)
        for part in parts
        if isinstance(part, ast.FunctionDef) and part.name == name
    )
    notes = [note for word, note in _TYPES.items() if word in takes]
    return " ".join([_INNER_CALL, f"It takes `{takes}`.", *notes])


def missing(kata: Kata, place: str) -> Verdict:
    """Describe a file or a cell that does not define the kata."""
    what, start = "function", f"def {kata.name}({', '.join(kata.signature.parameters)})"
    if kata.tests:
        start = f"def {kata.name}("
    if kata.is_class:
        what, start = "class", f"class {kata.name}"
    headline = f"There is no {what} named {kata.name} in {place}."
    advice = (
        "Has it been renamed? The game calls it by that name, so it needs a line that begins "
        f"`{start}`, with no spaces in front."
    )
    return Verdict(kata.name, kata.file, "failed", headline, advice, "renamed-function")


def unreadable_line(kata: Kata, error: SyntaxError, line: Line, consequence: str) -> Verdict:
    """Explain text that Python cannot read."""
    headline = f"Python cannot read line {line.number} of {line.file}."
    advice = f"{characters.in_code(line.text) or meaning(error, line.text)} {consequence}"
    verdict = Verdict(kata.name, kata.file, "failed", headline, advice)
    verdict.mistake, verdict.error, verdict.lines = "syntax-error", error_text(error), [line]
    verdict.fault = line
    return verdict


def accident(kata: Kata, name: str, subject: str = "") -> Verdict:
    """Describe something that stopped the check itself."""
    known = GENERAL[name]
    headline = f"{subject or kata.name} {known.headline}."
    status: Status = "failed" if known.is_verdict else "not_checked"
    return Verdict(kata.name, kata.file, status, headline, known.advice, name)


def add_case(
    verdict: Verdict, kata: Kata, case: int, args: Case, expected: Any, got: Any = None
) -> str:
    """Say which call a verdict is about, and return `got` in the same notation."""
    verdict.case, signature = case, kata.signature
    kinds = {name: part.annotation for name, part in signature.parameters.items()}
    if args and isinstance(scene := args[0], Scene):
        args = args[1:]
        _add_scene(verdict, scene)
    if kata.is_class:
        verdict.use, args = args[0], args[1:]
        kinds = dict.fromkeys(_class_parameters(kata, verdict.use))
    results = [(value, signature.return_annotation) for value in (got, expected)]
    got_text, due, *given = _in_one_notation([*results, *zip(args, kinds.values(), strict=False)])
    verdict.args, verdict.expected = dict(zip(kinds, given, strict=False)), kata.expects or due
    verdict.cards_due = expected if kata.expects and isinstance(expected, list) else []
    return got_text


def _add_scene(verdict: Verdict, scene: Scene) -> None:
    if scene.typed:
        verdict.scene["Typed"] = ", then ".join(map(written, scene.typed))
    if scene.file:
        was = "is not there" if scene.text is None else f"has {written(scene.text)}"
        verdict.scene["Before"] = f"{scene.file} {was}"
    if scene.is_writing:
        verdict.got_label = "The file then had"
    if scene.may_refuse:
        verdict.got_label = "Yours gave"


def _class_parameters(kata: Kata, use: str) -> list[str]:
    """Name the parameters of the method that a case calls, or else of the class itself."""
    made = getattr(reference_rules(), kata.name)
    method = re.search(r"\.(\w+)\(\{\}", use)
    return list(inspect.signature(getattr(made(), method[1]) if method else made).parameters)


def result_text(kata: Kata, value: Any) -> str:
    """Write what a kata returned, with its seats by name."""
    return _in_one_notation([(value, kata.signature.return_annotation)])[0]


def _in_one_notation(values: list[tuple[Any, Any]]) -> list[str]:
    """Write annotated values. Seats have names, unless there is a third or a fourth among them."""
    seats: set[int] = set()
    named = [written(_with_seat_names(value, annotation, seats)) for value, annotation in values]
    return named if seats.isdisjoint((2, 3)) else [written(value) for value, _ in values]


def _with_seat_names(value: Any, annotation: Any, seats: set[int]) -> Any:
    """Replace 0 and 1 by YOU and MARTY wherever they are seats, and gather all the `seats`."""
    parts = get_args(annotation)
    if annotation in (Seat, Seat | None) and type(value) is int:
        seats.add(value)
        return Name(("YOU", "MARTY")[value]) if value in (YOU, MARTY) else value
    if type(value) is get_origin(annotation) is list:
        return [_with_seat_names(item, parts[0], seats) for item in value[: MOST_ITEMS + 1]]
    if type(value) is get_origin(annotation) is tuple and len(value) == len(parts):
        return tuple(_with_seat_names(*pair, seats) for pair in zip(value, parts, strict=True))
    return value
