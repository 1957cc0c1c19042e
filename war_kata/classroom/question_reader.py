"""Running a teacher's file to learn its katas' results, and naming any fault at its line."""

import ast
import builtins
import inspect
import random
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from war_kata.coach.check import limits
from war_kata.coach.check.assigned_examiner import run_teachers_file
from war_kata.coach.check.meter import Meter
from war_kata.coach.explain.errors import error_text
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.values import same, written
from war_kata.course.assignment import Assignment, Question, fault_in_name
from war_kata.course.decorator import MARK
from war_kata.course.kata import Case, Trial
from war_kata.course.literals import NotALiteral, literal
from war_kata.rules.source import KataFiles

MOST_EXAMPLES = 200  # of one kata

_STORED = "Use numbers, strings, True, False, None, lists, tuples, dicts and sets."
_VARIES = (
    "Pupils could not match that. Does it depend on chance, the time, an earlier call, "
    "or the order of a set?"
)


class Fault(Exception):
    """Its arguments are the line, or 0 for the whole file, and the words."""


class Reading(NamedTuple):
    """What one run of a file found."""

    assignment: Assignment
    lines: dict[str, list[int]]  # of each kata's examples
    notes: list[str]  # for the teacher, on what is no fault

    def compare(self, other: "Reading") -> None:
        """Raise the fault, if another run found something else."""
        for one, its in zip(self.assignment.questions, other.assignment.questions, strict=False):
            pairs = zip(self.lines[one.name], one.examples, its.examples, strict=False)
            for line, (args, result), (its_args, its_result) in pairs:
                if args != its_args:
                    raise Fault(
                        line, "This example is not the same each time that the file is run."
                    )
                _must_repeat(line, call_text(one.name, args), result, its_result)


class QuestionReader:
    """Does a job's task `read`. It tells `begin` of each line, in case that ends the process."""

    def __init__(self, files: KataFiles, begin: Callable[[int], None]) -> None:
        self.meter = Meter(files, limits.CHECK_SECONDS)
        self._files, self._begin = files, begin
        [self._file] = files.contents
        self._text = files.text(self._file)
        self._tree = ast.parse(self._text)
        self._lines: dict[str, list[int]] = {}

    def read(self, seed: int) -> Reading | Fault:
        """Return the file's katas, or its first fault."""
        try:
            loading = self.meter.trial(lambda: run_teachers_file(self._files, self.meter.step), ())
            if isinstance(loading.error, NameError) and loading.error.name == "kata":
                words = "Put the line `from war_kata import kata` above this one."
                raise Fault(loading.lines[-1].number, words)
            names = _result(loading, 0, "The file")
            random.seed(seed)
            nodes = self._marked(names)
            questions = [self._question(node, names[node.name]) for node in nodes]
        except Fault as fault:
            return fault
        about = ast.get_docstring(self._tree) or ""
        tasks = [ast.get_docstring(node) or "" for node in nodes]
        told = " ".join([about, *tasks, *(hint for one in questions for hint in one.hints)])
        given, notes = _given(told, names, {node.name for node in nodes})
        stem = self._file.rpartition(".")[0]
        return Reading(Assignment(stem, questions, given, about=about), self._lines, notes)

    def _marked(self, names: dict[str, Any]) -> list[ast.FunctionDef]:
        kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
        found: dict[str, ast.FunctionDef] = {}
        for node in (node for node in ast.walk(self._tree) if isinstance(node, kinds)):
            is_top = node in self._tree.body
            if is_top and node.name in found:
                first = found[node.name].lineno
                raise Fault(node.lineno, f"There is a kata named {node.name} at line {first} too.")
            is_marked = is_top and hasattr(names.get(node.name), MARK)
            if not (_kata_call(node) or (is_marked and node.decorator_list)):
                continue
            if not (is_top and isinstance(node, ast.FunctionDef)):
                raise Fault(node.lineno, "A kata must be a plain function, with no indent.")
            found[node.name] = node
        for name, node in found.items():
            if not hasattr(names.get(name), MARK):
                raise Fault(
                    node.lineno, f"Something else has taken the name {name} from this kata."
                )
        if not found:
            raise Fault(0, "It has no katas. Put @kata(examples=[...]) above a function.")
        return list(found.values())

    def _question(self, node: ast.FunctionDef, function: Any) -> Question:
        name, taken, call = node.name, node.args, _kata_call(node)
        if words := fault_in_name(name):
            raise Fault(node.lineno, f"{words} Rename this one.")
        if not ast.get_docstring(node):
            raise Fault(node.lineno, f"{name} has no docstring, which is the pupils' task.")
        if taken.vararg or taken.kwarg or taken.kwonlyargs:
            raise Fault(node.lineno, f"{name} must take plain parameters, with no * or **.")
        top = (call or node.decorator_list[0]).lineno
        examples, hints = getattr(function, MARK)
        hints = [hints] if isinstance(hints, str) else self._listed(hints or (), top, "hints")
        if not all(isinstance(hint, str) for hint in hints):
            raise Fault(top, "Each hint must be a string.")
        examples = self._listed(examples, top, "examples")
        if not 0 < len(examples) <= MOST_EXAMPLES:
            raise Fault(
                top, f"{name} has {len(examples)} examples, and needs 1 to {MOST_EXAMPLES}."
            )
        lines = self._lines[name] = _lines_of(call, len(examples)) or [top] * len(examples)
        cases = [_case(name, function, *pair) for pair in zip(lines, examples, strict=True)]
        calls = list(zip(lines, cases, strict=True))
        results = [self._call(name, function, *pair) for pair in calls]
        for (line, args), result in reversed(list(zip(calls, results, strict=True))):
            again = self._call(name, function, line, args)
            _must_repeat(line, call_text(name, args), result, again)
        if all(result is None for result in results):
            words = f"{name} gives None for every example. A kata must return its answer."
            raise Fault(node.lineno, words)
        pairs = list(zip(cases, results, strict=True))
        return Question(name, self._starter(node, function), pairs, tuple(hints))

    def _listed(self, values: Any, line: int, what: str) -> list[Any]:
        if isinstance(values, str | set | dict) or not isinstance(values, Iterable):
            raise Fault(line, f"The {what} must be a list, in square brackets.")
        self._begin(line)
        listed: list[Any] = _result(self.meter.trial(lambda: list(values), ()), line, "This")
        return listed

    def _call(self, name: str, function: Any, line: int, args: Case) -> Any:
        self._begin(line)
        trial, call = self.meter.trial(function, args), call_text(name, args)
        result = _result(trial, line, call)
        if trial.changed:
            raise Fault(line, f"{call} changes its argument, which no kata may. Work on a copy.")
        return _stored(result, line, f"The result of {call}")

    def _starter(self, node: ast.FunctionDef, function: Any) -> str:
        """Keep only what needs nothing else in the file: a default's value, and built-in types."""
        taken = deepcopy(node.args)
        for part in (*taken.posonlyargs, *taken.args):
            part.annotation = _if_built_in(part.annotation)
        defaults = _stored(inspect.unwrap(function).__defaults__ or (), node.lineno, "A default")
        taken.defaults = [ast.Name(literal(value)) for value in defaults]
        returns = f" -> {ast.unparse(kind)}" if (kind := _if_built_in(node.returns)) else ""
        first, *rest = (ast.get_docstring(node) or "").split("\n")
        task = "\n".join([first, *(f"    {line}".rstrip() for line in rest)])
        task = task.replace("\\", "\\\\").replace('"""', r"\"\"\"")
        task += "\n    " if rest or task.endswith('"') else ""
        header = f"def {node.name}({ast.unparse(taken)}){returns}:"
        return f'{header}\n    """{task}"""\n    raise NotImplementedError\n'


def call_text(name: str, args: Case) -> str:
    """Write a call as it would be typed."""
    return f"{name}({', '.join(map(written, args))})"


def _kata_call(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> ast.Call | None:
    calls = (one for one in node.decorator_list if isinstance(one, ast.Call))
    return next((one for one in calls if ast.unparse(one.func).split(".")[-1] == "kata"), None)


def _lines_of(call: ast.Call | None, count: int) -> list[int]:
    """Return each example's own line, if they are written out one by one."""
    given = [*call.args, *(k.value for k in call.keywords if k.arg == "examples")] if call else []
    items: list[ast.expr] = getattr(given[0], "elts", []) if given else []
    return [item.lineno for item in items] if len(items) == count else []


def _case(name: str, function: Any, line: int, example: Any) -> Case:
    if not isinstance(example, tuple):
        words = "An example is a tuple of arguments. A single one needs a comma"
        raise Fault(line, f"{words}: ({written(example)},)")
    signature = inspect.signature(function)
    try:
        signature.bind(*example)
    except TypeError as error:
        takes = f"{name}({', '.join(signature.parameters)})"
        raise Fault(
            line, f"The example {written(example)} does not fit {takes}: {error}."
        ) from None
    case: Case = _stored(example, line, "This example")
    return case


def _result(trial: Trial, line: int, subject: str) -> Any:
    """Return what a call gave. If it went wrong, blame the line at which it did."""
    if not (trial.accident or trial.error):
        return trial.got
    at = trial.lines[-1].number if trial.lines else line
    if line and at != line:
        subject += f", the example at line {line},"
    if trial.error and not trial.accident:
        raise Fault(at, f"{subject} stopped with an error. {error_text(trial.error)}")
    raise Fault(at, f"{subject} {GENERAL[trial.accident].headline}.")


def _stored(value: Any, line: int, subject: str) -> Any:
    """Return a value just as a pupil's notebook will have it."""
    try:
        return ast.literal_eval(literal(value))
    except NotALiteral as error:
        raise Fault(line, f"{subject} cannot be stored: it has {error}. {_STORED}") from None
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        raise Fault(line, f"{subject} is too big or too deeply nested to be stored.") from None


def _must_repeat(line: int, call: str, result: Any, again: Any) -> None:
    if not same(again, result):
        raise Fault(line, f"{call} gave {written(result)}, and then {written(again)}. {_VARIES}")


def _if_built_in(annotation: ast.expr | None) -> ast.expr | None:
    parts = list(ast.walk(annotation)) if annotation else []
    is_own = any(isinstance(part, ast.Name) and part.id not in vars(builtins) for part in parts)
    is_odd = any(
        isinstance(part, ast.Call) or type(getattr(part, "value", 0)) is str for part in parts
    )
    return None if is_own or is_odd else annotation


def _given(told: str, names: dict[str, Any], katas: set[str]) -> tuple[dict[str, Any], list[str]]:
    """Return the constants that pupils are told of, and a note of any name that they will lack."""
    found = re.findall(r"`(\w+)|\b(?![AI]\b)([A-Z][A-Z\d_]*)\b|\b(\w+)\(", told)  # not "A card"
    given, notes = {}, []
    for name in dict.fromkeys(map("".join, found)):
        if name in names and name not in katas and not inspect.ismodule(names[name]):
            with suppress(Fault):
                if not name.startswith("_"):
                    given[name] = _stored(names[name], 0, name)
                    continue
            notes.append(f"A task or a hint names {name}, which pupils are not given.")
    return given, notes
