"""Faults that show as a line which cannot do its job where it stands."""

import ast
import builtins
from itertools import pairwise

from war_kata.coach.explain.finding import Finding
from war_kata.coach.locate.code import reads
from war_kata.coach.locate.recording import Recording


def after_return(run: Recording) -> Finding | None:
    """Find a `return` that ended the failing case, with work still to do right under it."""
    for above, below in (pair for block in run.code.blocks for pair in pairwise(block)):
        is_work = isinstance(below, ast.Assign | ast.AugAssign | ast.Delete | ast.Expr)
        is_idle = run.code[below].startswith(("print(", "...", "'", '"'))
        is_last = isinstance(above, ast.Return) and not run.code.loops_round(above)
        if is_last and run.has_run(above) and is_work and not is_idle:
            words = (
                f"A function ends at its `return`, so {run.code.quoted(below)}, under this line, "
                "never runs. How can it be done first?"
            )
            return Finding("after-return", above.lineno, words, is_sure=True)
    return None


def replaced_unread(run: Recording) -> Finding | None:
    """Find a line that works out a variable afresh, just after another has worked it out."""
    for above, below in (pair for block in run.code.blocks for pair in pairwise(block)):
        match above, below:
            case ast.Assign([ast.Name(name)], first), ast.Assign([ast.Name(again)], second):
                sources = {one.id for one in reads(second)}
                is_from_the_start = sources & {one.id for one in reads(first)}
                if name == again and name not in sources and is_from_the_start:
                    words = (
                        f"This line does not use `{name}`, but replaces it, so the work of the "
                        "line above is lost. Which value should this line start from?"
                    )
                    return Finding("replaced-unread", below.lineno, words, is_sure=True)
    return None


def added_to_a_copy(run: Recording) -> Finding | None:
    """Find a number that is taken from a list or a dict, changed, and never read again."""
    code = run.code
    for above, below in (pair for block in code.blocks for pair in pairwise(block)):
        match above, below:
            case ast.Assign([ast.Name(name)], ast.Subscript(held)), ast.AugAssign(ast.Name(again)):
                is_read = name in {one.id for one in reads(code.tree)}
                if name == again and not is_read and type(run.latest.get(above.value)) is int:
                    words = (
                        f"This changes `{name}`, which is a number of its own, and "
                        f"{code.quoted(held)} stays as it was. How does the new value get back in?"
                    )
                    return Finding("added-to-a-copy", below.lineno, words, is_sure=True)
    return None


def outside_the_try(run: Recording) -> Finding | None:
    """Find the line that raised an error which an `except` is there to catch, further on."""
    code, raiser = run.code, run.raiser
    if not raiser or any(isinstance(outer, ast.Try) for outer in code.around(raiser)):
        return None
    handlers = (node for node in code.nodes if isinstance(node, ast.ExceptHandler))
    own = (one for one in handlers if code.function_of(one) is code.function_of(raiser))
    names = (getattr(handler.type, "id", "") for handler in own)
    if not any(getattr(builtins, name, None) is type(run.trial.error) for name in names):
        return None
    words = (
        "An `except` catches only the errors of the lines under its `try`. Where is this line, "
        "which raised the error?"
    )
    return Finding("outside-the-try", code.statement_of(raiser).lineno, words, is_sure=True)
