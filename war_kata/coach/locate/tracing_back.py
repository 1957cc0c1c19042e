"""When no edit mends a kata: following the failure back to where it began."""

import ast
from typing import Any

from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.values import same, written
from war_kata.coach.locate.bench import Bench
from war_kata.coach.locate.code import Code, bound, reads
from war_kata.coach.locate.kinds import KINDS
from war_kata.coach.locate.recording import Recording

MOST_CASES = 60


def question_with_one_answer(failed: Recording, bench: Bench) -> Finding | None:
    """Find a comparison that is false in every check, so that the lines under it never run."""
    cases = range(0, len(bench.cases), -(-len(bench.cases) // MOST_CASES))
    code, run = failed.code, Recording(failed.code, bench, failed.case, cases)
    for step in code.statements:
        if isinstance(step, ast.If) and isinstance(test := step.test, ast.Compare):
            answers = run.samples[test]
            has_text = any(isinstance(getattr(n, "value", 0), str) for n in ast.walk(test))
            if len(answers) > 5 and not any(answers) and has_text and run.values[test]:
                left, right = (
                    f"{code.quoted(side)} was `{written(run.values[side][0])}`"
                    * (not isinstance(side, ast.Constant))
                    for side in (test.left, test.comparators[0])
                )
                words = (
                    f"{code.quoted(test)} was false every time that I tried it, so the lines under "
                    f"it never ran. In this case, {left or right}. Could it ever be true?"
                )
                return Finding("never-true", step.lineno, words)
    return None


def where_it_was_not_set(run: Recording) -> Finding | None:
    """Find the `if` under which a variable gets its value, if it was read without one."""
    if not isinstance(run.trial.error, UnboundLocalError) or not isinstance(run.raiser, ast.Name):
        return None
    steps = (step for step in run.code.statements if isinstance(step, ast.Assign))
    setters = [step for step in steps if run.raiser.id in bound(step)]
    if len(setters) != 1 or not isinstance(choice := run.code.parent[setters[0]], ast.If):
        return None
    question = f"`{run.raiser.id}` gets a value only under this `if`. What should it be otherwise?"
    return Finding("sometimes-unset", choice.lineno, question, is_sure=True)


def where_it_was_refused(run: Recording, kata: str) -> Finding | None:
    """Take the `def` line, if the call failed before any line had run."""
    is_refused = isinstance(run.trial.error, TypeError) and not run.steps
    return Finding("", own.lineno) if is_refused and (own := run.code.function(kata)) else None


def where_it_was_raised(run: Recording) -> Finding | None:
    """Take the error's own line, unless a loop has only run on too far."""
    error, raiser = run.trial.error, run.raiser
    if not isinstance(raiser, ast.expr | ast.stmt) or isinstance(error, RecursionError):
        return None
    in_while = any(isinstance(loop, ast.While) for loop in run.code.loops_round(raiser))
    return None if in_while and isinstance(error, IndexError) else Finding("", raiser.lineno)


def where_it_was_worked_out(run: Recording, model: Recording) -> Finding | None:
    """Find the line that makes the wrong result out of values that the solution has too."""
    last = run.statement_at(run.steps[-1].line) if run.steps else None
    if not isinstance(last, ast.Return) or not last.value or run.trial.error or run.trial.endless:
        return None
    code, node, due = run.code, last.value, run.trial.expected
    if isinstance(node, ast.Tuple | ast.List) and isinstance(due, tuple | list):
        pairs = zip(node.elts, due, strict=False)
        wrong = (pair for pair in pairs if not same(run.latest.get(pair[0]), pair[1]))
        node, due = next(wrong, (node, due)) if len(node.elts) == len(due) else (node, due)
    while isinstance(node, ast.Name) and (source := only_source(node, code)):
        node = source
    known = _known_to(model)
    inputs = [name for name in reads(node) if name.id in code.names_at(node)]
    helpers = {function.name for function in code.functions} & {name.id for name in reads(node)}
    is_sound = not helpers and all(_is_sound(name, run, known) for name in inputs)
    is_computed = inputs and not isinstance(node, ast.Name) and not code.loops_round(node)
    has_rival = any(isinstance(step, ast.Return) and step is not last for step in code.statements)
    is_under_if = any(isinstance(outer, ast.If) for outer in code.around(last))
    if due is None or is_under_if or (has_rival and node is not last.value):
        return None  # it may be the right answer to another case, which a question has let in
    has_loop = any(isinstance(step, ast.For | ast.While) for step in code.statements)
    if has_loop and due is not run.trial.expected and not isinstance(due, list):
        return None  # one of several small totals is like one of the solution's by chance
    if not (is_computed and is_sound) or node not in run.latest:
        return None
    was, needed = written(run.latest[node]), written(due)
    facts = f"In this case it was `{was}`, where `{needed}` is needed." * (len(was + needed) < 150)
    question = KINDS["wrong-value"].ask.format(it=code.quoted(node))
    if not all(_is_known(name, run, known) for name in inputs):  # the others may match by chance
        names = dict.fromkeys(f"`{name.id}`" for name in inputs if only_source(name, code))
        question = f"Is the slip in this line, or further up, in {' or '.join(names)}?"
    return Finding(
        "wrong-value", node.lineno, question, facts.replace("it was", f"{code.quoted(node)} was", 1)
    )


def where_the_wrong_kind_was_returned(run: Recording) -> Finding | None:
    """Take the `return` that gave a result of the wrong type."""
    got, due = run.trial.got, run.trial.expected
    last = run.statement_at(run.steps[-1].line) if run.steps else None
    if not isinstance(last, ast.Return) or not last.value or None in (got, due):
        return None
    if type(got) is type(due) or not same(run.latest.get(last.value), got):
        return None
    question = (
        f"This line gives the answer. Is {run.code.quoted(last.value)} the right kind of thing?"
    )
    return Finding("wrong-type", last.lineno, question)


def _known_to(model: Recording) -> list[Any]:
    variables = [value for step in model.steps for value in step.variables.values()]
    return variables + [value for values in model.values.values() for value in values]


def only_source(name: ast.Name, code: Code) -> ast.expr | None:
    """Return the expression that a variable stands for, if nothing else changes it."""
    function = code.function_of(name)
    uses = [
        n for n in code.nodes if getattr(n, "id", "") == name.id and code.function_of(n) is function
    ]
    stores = [n for n in uses if isinstance(getattr(n, "ctx", None), ast.Store)]
    is_altered = any(
        isinstance(code.parent[n], ast.Attribute)
        or isinstance(getattr(code.parent[n], "ctx", None), ast.Store)
        for n in uses
    )
    if len(stores) != 1 or is_altered or (function and name.id in bound(function.args)):
        return None
    step = code.parent[stores[0]]
    return step.value if isinstance(step, ast.Assign) and step.lineno < name.lineno else None


def _is_known(name: ast.Name, run: Recording, known: list[Any]) -> bool:
    return any(same(run.latest.get(name), other) for other in known)


def _is_sound(name: ast.Name, run: Recording, known: list[Any]) -> bool:
    """A value is sound if the solution has it too, or if it is a plain sum of sound ones."""
    if _is_known(name, run, known):
        return True
    source = only_source(name, run.code)
    if source is None or isinstance(source, ast.Dict) or isinstance(run.latest.get(name), list):
        return False
    inputs = (inner for inner in reads(source) if inner.id in run.code.names_at(source))
    return all(_is_sound(inner, run, known) for inner in inputs)
