"""What some code did on a case: the value of each expression, and the lines that it ran."""

import ast
import builtins
import warnings
from collections import defaultdict
from collections.abc import Sequence
from io import IOBase
from types import FrameType
from typing import Any, NamedTuple

from war_kata.coach.locate.bench import FILE, Bench
from war_kata.coach.locate.code import Code
from war_kata.course.kata import Trial

MOST_VALUES, MOST_STEPS = 40, 400
_LONGEST_KEPT = 300  # items of a list
_A_FILE = object()


class Step(NamedTuple):
    """A line that is about to run, or that has just returned."""

    line: int
    variables: dict[str, Any]
    has_changed_arguments: bool


class Recording:
    """All is of `case`, but for `samples`, which also has what each part was on `others`."""

    def __init__(
        self,
        code: Code,
        bench: Bench,
        case: int,
        others: Sequence[int] = (),
        names: dict[str, Any] | None = None,
    ) -> None:
        self.code, self.case, self.others, self._bench = code, case, others, bench
        self._names = names
        self.samples: dict[ast.AST | str, list[Any]] = defaultdict(list)  # by node, and by name
        program = _instrumented(code)
        for number in (*others, case):
            self.values: dict[ast.AST, list[Any]] = defaultdict(list)
            self.latest: dict[ast.AST, Any] = {}
            self.order: list[ast.AST] = []  # the node of each value, as they came
            self.steps: list[Step] = []
            self._open: list[ast.AST] = []
            self._args = bench.cases[number]
            rule = bench.load(program, **(names or {}), __begin__=self._begin, __end__=self._end)
            self.trial: Trial = bench.trial(rule or _unloadable, number, self._watch)
        self.lines = {step.line for step in self.steps}

    def on(self, case: int) -> "Recording":
        """Record the same code on another case."""
        is_this = case == self.case
        return self if is_this else Recording(self.code, self._bench, case, (), self._names)

    @property
    def raiser(self) -> ast.AST | None:
        """The innermost expression that the error came out of, or else its statement."""
        if self.trial.error is None:
            return None
        stack, line = self.trial.error.__traceback__, 0
        while stack:
            line = stack.tb_lineno if stack.tb_frame.f_code.co_filename == FILE else line
            stack = stack.tb_next
        statement = self.statement_at(line)
        last = self._open[-1] if self._open else None
        return last if last and self.code.statement_of(last) is statement else statement

    def statement_at(self, line: int) -> ast.stmt | None:
        """Return the innermost statement that has a line in it."""
        around = (s for s in self.code.statements if s.lineno <= line <= (s.end_lineno or 0))
        return next(reversed(list(around)), None)

    def has_run(self, node: ast.AST) -> bool:
        """Say whether the case came to a node's statement."""
        statement = self.code.statement_of(node)
        return statement.lineno in self.lines or self.code.function_of(statement) in (
            None,
            statement,
        )

    def names_before(self, statement: ast.stmt) -> set[str]:
        """Return the variables that had values when a statement was first reached."""
        return next((set(s.variables) for s in self.steps if s.line == statement.lineno), set())

    def samples_of(self, node: ast.AST) -> list[Any]:
        """Return some values that an expression has had."""
        if isinstance(node, ast.Constant):
            return [node.value]
        if self.samples[node] or not isinstance(node, ast.Name):
            return self.samples[node]
        return self.samples[node.id] or [
            self._bench.names.get(node.id, vars(builtins).get(node.id))
        ]

    def _begin(self, place: int) -> ast.AST:
        self._open.append(node := self.code.nodes[place])
        return node

    def _end(self, node: ast.AST, value: Any) -> Any:
        while self._open and self._open.pop() is not node:  # an `except` leaves some open
            pass
        self.latest[node] = kept = _kept(value)
        if len(self.values[node]) < MOST_VALUES:
            self.values[node].append(kept)
            self.samples[node].append(kept)
            self.order.append(node)
        return value

    def _watch(self, frame: FrameType, event: str) -> None:
        if event in ("line", "return") and len(self.steps) < MOST_STEPS:
            variables = {name: _kept(value) for name, value in frame.f_locals.items()}
            self.steps.append(Step(frame.f_lineno, variables, self._bench.given != self._args))
            for name, value in variables.items():
                if len(self.steps) < MOST_VALUES * 2:
                    self.samples[name].append(value)


def _kept(value: Any) -> Any:
    """Copy a value as it is now. One that is huge, or is inside itself, is left as it is."""
    if isinstance(value, IOBase):
        return _A_FILE  # to hold on to one would keep it from being closed, and so written
    if type(value) in (list, tuple) and len(value) < _LONGEST_KEPT:
        return type(value)([item[:] if type(item) is list else item for item in value])
    return value.copy() if type(value) in (dict, set) and len(value) < _LONGEST_KEPT else value


def _unloadable(*_args: Any) -> None:
    raise ImportError


def _instrumented(code: Code) -> Any:
    """Compile the code so that each expression `e` is `__end__(__begin__(its place), e)`."""
    copy = Code(code.text)
    places = {node: place for place, node in enumerate(copy.nodes)}

    class Wrapper(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if isinstance(node, ast.pattern):
                return node
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.Name("Exception", ast.Load())
            self.generic_visit(node)
            is_value = isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred)
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if not (is_value and is_read and node in places):
                return node
            begin = ast.Call(ast.Name("__begin__", ast.Load()), [ast.Constant(places[node])], [])
            parts: list[Any] = [begin, node]
            return ast.copy_location(ast.Call(ast.Name("__end__", ast.Load()), parts, []), node)

    with warnings.catch_warnings(action="ignore"):
        tree = ast.fix_missing_locations(Wrapper().visit(copy.tree))
        return compile(tree, FILE, "exec", dont_inherit=True)
