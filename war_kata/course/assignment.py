"""A teacher's own katas, as data: each one's starter, examples, results and hints."""

import ast
import inspect
import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from war_kata.course.kata import Case, Kata, Lesson
from war_kata.course.literals import literal
from war_kata.course.syllabus import ASSIGNED, KATAS, LESSONS
from war_kata.rules.loader import GAME_NAMES
from war_kata.rules.source import KataFiles

WORKED = 2  # the first examples of a kata, which its notebook shows


class Question(NamedTuple):
    """All that a pupil's copy of the course knows of one kata."""

    name: str
    starter: str
    examples: list[tuple[Case, Any]]  # the arguments, and the result
    hints: tuple[str, ...]


@dataclass(frozen=True)
class Assignment:
    """The katas of one file. A pupil's answers go into a kata file of the same name."""

    stem: str
    questions: list[Question]
    given: dict[str, Any]  # the constants that a task names, which every answer may use
    is_test: bool = False
    about: str = ""  # the file's docstring
    teachers_file: KataFiles | None = None  # only ever on the teacher's own computer

    @property
    def file(self) -> str:
        """The name of the teacher's file, and of each pupil's."""
        return f"{self.stem}.py"

    @cached_property
    def katas(self) -> list["AssignedKata"]:
        """Its katas, in the order of the file."""
        return [
            AssignedKata(
                one.name, [args for args, _ in one.examples], one.hints, (), assignment=self
            )
            for one in self.questions
        ]

    @cached_property
    def lesson(self) -> Lesson:
        """Its notebook, as one more lesson."""
        return Lesson(self.stem, self.stem, self.katas)

    def as_test(self) -> "Assignment":
        """Return it with no hints, and only the worked examples."""
        cut = [one._replace(examples=one.examples[:WORKED], hints=()) for one in self.questions]
        return replace(self, questions=cut, is_test=True)

    def enrol(self) -> None:
        """Let this process find its katas by name, in place of any earlier ones of its file."""
        ASSIGNED.update({kata.name: kata for kata in self.katas})
        names = {kata.name for kata in self.katas}
        for name, kata in list(ASSIGNED.items()):
            if kata.file == self.file and name not in names:
                ASSIGNED.pop(name, None)


@dataclass(frozen=True)
class AssignedKata(Kata):
    """A teacher's kata. Its stored results take the place of a solution."""

    assignment: Assignment = field(kw_only=True, compare=False, repr=False)

    is_of_the_course = False

    @cached_property
    def question(self) -> Question:
        """Its part of the assignment."""
        return next(one for one in self.assignment.questions if one.name == self.name)

    @property
    def file(self) -> str:
        return self.assignment.file

    @property
    def is_class(self) -> bool:
        return False

    @property
    def signature(self) -> inspect.Signature:
        kind, taken = inspect.Parameter.POSITIONAL_OR_KEYWORD, self._definition.args
        names = [part.arg for part in (*taken.posonlyargs, *taken.args)]
        return inspect.Signature([inspect.Parameter(name, kind) for name in names])

    @property
    def reference(self) -> Callable[..., Any]:
        results = {literal(args): result for args, result in self.question.examples}
        return lambda *args: deepcopy(results[literal(args)])

    @property
    def model(self) -> str:
        """All that is known of a right answer: its parameters, and some likely constants."""
        task = ast.get_docstring(self._definition) or ""
        numbers = re.findall(r"(?<![\w.])(?:0|[1-9]\d*)(?:\.\d+)?(?!\w)", task, re.ASCII)
        texts = [literal(text) for text in re.findall(r'"([^"\n]*)"', task)]
        names = list(self.signature.parameters)
        return f"def {self.name}({', '.join(names)}):\n    [{', '.join(names + numbers + texts)}]\n"

    def cases(self, seed: int) -> list[Case]:
        return list(self.examples)

    @property
    def _definition(self) -> ast.FunctionDef:
        [node] = ast.parse(self.question.starter).body
        assert isinstance(node, ast.FunctionDef)
        return node


def fault_in_stem(stem: str) -> str:
    """Say why a teacher's file cannot have this name, or nothing if it can."""
    taken = {kata.file.removesuffix(".py") for kata in KATAS.values()}
    if stem.lower() in taken | {lesson.stem.lower() for lesson in LESSONS}:
        return "The course has a file of that name, which a pupil's answers would replace."
    if not re.fullmatch(r"[^\W_][\w -]{0,60}", stem):
        return "Its name must be short, and have only letters, digits, spaces, - and _."
    return ""


def fault_in_name(name: str) -> str:
    """Say why a teacher's kata cannot have this name, or nothing if it can."""
    if name in KATAS:
        return f"The course has a kata named {name}."
    if name in (*GAME_NAMES, "display", "input", "print", "show", "begin_lesson", "save_or_load"):
        return f"A pupil's notebook needs the name {name} for something else."
    return ""
