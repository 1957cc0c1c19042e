"""The shapes of the course's content: lessons, katas, and the mistakes that the coach knows."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, NamedTuple

from war_kata.course.program import Program
from war_kata.course.scene import Scene, unheard
from war_kata.rules.catalogue import kata_files, solutions
from war_kata.rules.rulebook import reference_rules
from war_kata.rules.source import PROGRAMS, Line

Case = tuple[Any, ...]  # the arguments of one call

RANDOM_CASES = 40


@dataclass(frozen=True)
class Trial:
    """What happened when the learner's function was called on one case."""

    args: Case
    expected: Any
    got: Any
    after: Case  # the arguments once the call was over
    error: BaseException | None
    endless: bool
    printed: str
    again: Callable[..., Any]  # calls the function once more, on any arguments
    accident: str = ""  # the name of what stopped it, such as "endless" or "exit"
    lines: Sequence[Line] = ()  # the learner's lines at which it raised, or went round
    inner_call: str = ""  # once it is traced: the call to another kata that its error came out of

    @property
    def changed(self) -> bool:
        """Whether the call changed an argument in place."""
        return self.after != self.args


@dataclass(frozen=True)
class Mistake:
    """A slip that beginners make, recognised by behaviour.

    Give `like`, a wrong function that behaves as the slip does on every case,
    or `when`, a test of the smallest trial that failed. Those show only a symptom. So a message
    that blames some construct needs `evidence` too: a pattern that the line at fault must match.
    """

    name: str
    message: str
    like: Callable[..., Any] | None = None
    when: Callable[[Trial], object] | None = None
    evidence: str = ""


class Idea(NamedTuple):
    """What a kata is there to teach. A right answer that does not match `pattern` gets the tip."""

    pattern: str
    tip: str


@dataclass(frozen=True)
class Kata:
    """All that the coach knows of one kata. Its task and its answer are in `solutions/`.

    An answer must return what the solution does. Where many results are right, `expects`
    describes them, and an answer is right if no mistake's `when` is true of it.

    A kata may be a class. Each case then starts with how it is used, with {} for the
    arguments that follow: ("Thief().top_card({})", ["AS", "3D"]). Steps are parted by "; ".
    A function's cases start with a `Scene`, if it asks, raises or uses a file.

    A kata may be a whole `program`, which has stages and no cases. With `flawed`, the starter has
    that body, which is Marty's, and the kata is to mend it.

    A kata may be a pytest test of the rule named in `tests`. It must then catch each of that
    rule's cheats, and its mistakes are named for those. Its one example is a call that passes.
    """

    name: str
    examples: Sequence[Case]
    hints: tuple[str, ...]
    mistakes: Sequence[Mistake]
    random_case: Callable[[Random], Case] | None = None
    expects: str = ""
    in_order: bool = False  # the examples go from plain to odd, which size would not tell
    tests: str = ""
    idea: Idea | None = None
    program: Program | None = None
    flawed: str = ""

    is_of_the_course: ClassVar[bool] = True  # so it has a solution, and its values are cards

    @property
    def file(self) -> str:
        """The name of the file that holds this kata."""
        if self.program:
            return f"{PROGRAMS}/{self.program.file}"
        return f"{kata_files()[self.name]}.py"

    @property
    def is_class(self) -> bool:
        """Whether the learner writes a class, and not a function."""
        is_loaded = not (self.tests or self.program)
        return is_loaded and isinstance(getattr(reference_rules(), self.name), type)

    @property
    def signature(self) -> inspect.Signature:
        """What an answer takes and returns."""
        return inspect.signature(getattr(reference_rules(), self.name))

    @property
    def model(self) -> str:
        """The file that the search for a line compares an answer with."""
        return solutions().text(self.file)

    @property
    def reference(self) -> Callable[..., Any]:
        """The solution, as a function of a case."""
        function = self.as_function(getattr(reference_rules(), self.name))
        return unheard(function) if self._has_scenes else function

    @property
    def _has_scenes(self) -> bool:
        return isinstance(next(iter(self.examples[0]), None), Scene)

    def includes(self, name: str) -> bool:
        """Say whether a definition is part of this kata, as `test_battle_ties` is of a test."""
        return name == self.name or (bool(self.tests) and name.startswith(f"{self.name}_"))

    def as_function(self, answer: Callable[..., Any]) -> Callable[..., Any]:
        """Return an answer to this kata as a function of a case."""
        if self._has_scenes:
            return lambda scene, *args: scene.play(answer, *args)
        if not self.is_class:
            return answer

        def used(use: str, *args: Any) -> Any:
            *steps, last = use.format("*args").split("; ")
            exec("\n".join(steps), names := {self.name: answer, "args": args})
            return eval(last, names)

        return used

    def cases(self, seed: int) -> list[Case]:
        """Return the examples and some seeded random cases, those with fewest cards first."""
        rng = Random(f"{self.name} {seed}")
        drawn = [self.random_case(rng) for _ in range(RANDOM_CASES)] if self.random_case else []
        cases = [*self.examples, *drawn]
        return cases if self.in_order else sorted(cases, key=_size)


def _size(case: Case) -> int:
    return sum(len(value) for value in case if isinstance(value, list))


@dataclass(frozen=True)
class Prediction:
    """A question to answer before running something. Each choice has its own reply."""

    question: str
    replies: dict[str, str]
    answer: str


@dataclass(frozen=True)
class Lesson:
    """One notebook."""

    stem: str
    title: str
    katas: Sequence[Kata]
    predictions: dict[str, Prediction] = field(default_factory=dict)

    @property
    def number(self) -> str:
        """The two digits that the lesson's name starts with, or P for the primer."""
        return self.stem.partition("-")[0]

    @property
    def notebook(self) -> str:
        """The notebook's file name."""
        return f"{self.stem}.ipynb"


class Part(NamedTuple):
    """Some lessons that are taken in order."""

    title: str
    needs: str
    lessons: Sequence[Lesson]
