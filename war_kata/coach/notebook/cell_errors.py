"""Slips in a lesson's ordinary cells, in the coach's words."""

import ast
import linecache
import re
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import Any

from IPython.display import display

from war_kata.cards import CardError
from war_kata.coach.explain.errors import error_text, meaning
from war_kata.coach.explain.verdict import Verdict
from war_kata.coach.notebook import earlier_cells, markup
from war_kata.course.kata import Kata
from war_kata.course.syllabus import ANY_KATA
from war_kata.engine.choices import ChoiceError
from war_kata.engine.options import OptionError
from war_kata.rules.catalogue import PACKAGE
from war_kata.rules.source import Line
from war_kata.workspace.location import WorkspaceError

_SAY_IT_ALL = (CardError, ChoiceError, OptionError, WorkspaceError)
_HERE = "this cell"


def explain(shell: Any, _line: str, cell: str) -> None:
    """Run this cell. If it raises an error, explain that in place of a traceback."""
    source = "\n" + cell  # the %%explain line is line 1
    try:
        body = ast.parse(source, _HERE).body
        last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
        exec(compile(ast.Module(body, []), _HERE, "exec"), shell.user_ns)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), _HERE, "eval"), shell.user_ns)
            if value is not None:
                display(value)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        numbers = [frame.lineno for frame in frames if frame.filename == _HERE]
        numbers = numbers or [getattr(error, "lineno", None)]
        texts = dict(enumerate(source.split("\n"), 1))
        _show(error, [Line(_HERE, n, texts.get(n, "")) for n in numbers[-1:] if n])


def on_error(
    shell: Any, kind: type[Exception], error: Exception, stack: TracebackType, **how: Any
) -> None:
    """Leave Python's traceback as it is, unless it is mostly War Kata's code, or says nothing."""
    frames = list(traceback.walk_tb(stack))
    is_through_us = any(Path(at.f_code.co_filename).is_relative_to(PACKAGE) for at, _ in frames)
    own = [(at.f_code.co_filename, n) for at, n in frames if at.f_globals is shell.user_global_ns]
    sys.last_type, sys.last_value, sys.last_traceback = kind, error, stack  # for `%tb`
    if isinstance(error, _SAY_IT_ALL):
        markup.problem(str(error))
    elif (is_through_us or isinstance(error, MemoryError | RecursionError)) and own:
        file, number = own[-1]
        place = _HERE if file == own[0][0] else "an earlier cell"
        _show(error, [Line(place, number, linecache.getline(file, number).rstrip())])
    else:
        shell.showtraceback((kind, error, stack), **how)
        if advice := _missing_cell(error):
            markup.problem(advice)


def look_for_lost_magic(result: Any) -> None:
    """IPython calls this after each cell."""
    source = result.info.raw_cell if result else ""
    defined = re.findall(r"^(?:def|class) +(\w+)", source, re.MULTILINE)
    if not re.search(r"^\s*%%(kata|explain|practice)", source, re.MULTILINE):
        for name in (name for name in defined if name in ANY_KATA):
            markup.problem(_lost_magic(ANY_KATA[name]))


def _lost_magic(kata: Kata) -> str:
    return (
        f"The coach has not checked this {kata.name}, or put it in {kata.file}. "
        f"If it is your answer to the kata, make `%%kata {kata.name}` the cell's first line, "
        "and run it again."
    )


def _show(error: Exception, lines: list[Line]) -> None:
    text = "".join(line.text for line in lines)
    advice = _missing_cell(error) or _called_too_soon(error, text) or meaning(error, text)
    advice = " ".join([*getattr(error, "__notes__", ()), advice])
    verdict = Verdict("", "", "failed", "Python stopped with an error.", advice)
    verdict.error, verdict.lines = error_text(error), lines
    markup.publish(markup.verdict_html(verdict), verdict.message)


def _missing_cell(error: Exception) -> str:
    return earlier_cells.advice_on(error.name or "") if isinstance(error, NameError) else ""


def _called_too_soon(error: Exception, line: str) -> str:
    called = re.match(r"(\w+)\(\) missing", str(error))
    if not (called and re.search(rf"[(,=]\s*{called[1]}\(\)", line)):
        return ""
    return (
        f"The brackets in `{called[1]}()` call it at once, with nothing to work on. "
        f"To hand over the function itself, leave them off: `{called[1]}`."
    )
