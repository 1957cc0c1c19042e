"""Faults that show in where values come from and where they go. The run is the evidence."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.values import same, written
from war_kata.coach.locate.code import Code, bound, reads
from war_kata.coach.locate.kinds import KINDS
from war_kata.coach.locate.recording import Recording
from war_kata.course.scene import file_in
from war_kata.rules.catalogue import kata_files


def changed_argument(run: Recording) -> Finding | None:
    """Find the line that changed a list which was passed in."""
    for before, after in pairwise(run.steps):
        if after.has_changed_arguments and not before.has_changed_arguments:
            return Finding(
                "changed-argument",
                before.line,
                "This line changes something that was passed in, and whoever called may still need "
                "it as it was. Could you work on a copy, or build a new list?",
                is_sure=True,
            )
    return None


def loop_variable_replaced(run: Recording) -> Finding | None:
    """Find a new value for a loop's variable, which nothing reads before the next pass."""
    code = run.code
    for step in code.statements:
        match step, code.parent[step]:
            case ast.Assign([ast.Name(name)]), ast.For(ast.Name(looped)) as loop if name == looped:
                later = (n for n in reads(code.function_of(step) or loop) if n.lineno > step.lineno)
                if run.has_run(step) and name not in {one.id for one in later}:
                    words = (
                        f"This gives `{name}` a new value, but {code.quoted(loop.iter)} stays as "
                        f"it was, and the next pass replaces `{name}`. Where should the value go?"
                    )
                    return Finding("loop-variable-replaced", step.lineno, words, is_sure=True)
    return None


def unread_parameters(code: Code, solution: Code, kata: str) -> list[str]:
    """Return the parameters that the solution needs, and that the learner's code never reads."""
    if not (own := code.function(kata)):
        return []
    read = {name.id for name in reads(own)}
    return [name for name in _needed(own, solution, kata) if name not in read]


def overwritten_parameter(run: Recording, solution: Code, kata: str) -> Finding | None:
    """Find the line that gives a needed parameter a new value, before anything has read it."""
    code = run.code
    if not (own := code.function(kata)):
        return None
    for name in _needed(own, solution, kata):
        uses = (
            n for n in code.nodes if getattr(n, "id", "") == name and code.function_of(n) is own
        )
        first = next(uses, None)
        if not (isinstance(first, ast.Name) and isinstance(first.ctx, ast.Store)):
            continue
        step = code.statement_of(first)
        source = getattr(step, "iter", None) or getattr(step, "value", step)
        is_read = isinstance(step, ast.AugAssign) or name in {n.id for n in reads(source)}
        is_inner = any(isinstance(outer, ast.comprehension) for outer in code.around(first))
        if step in own.body and not is_read and not is_inner:
            question = (
                f"`{name}` is a parameter, so it arrives with a value. This line replaces that "
                "before anything has used it. Where is the value that the caller gave?"
            )
            return Finding("parameter-overwritten", step.lineno, question, is_sure=True)
    return None


def overwritten_answer(run: Recording) -> Finding | None:
    """Find the line that replaces the right answer, which a loop had found before its `break`."""
    code, due = run.code, run.trial.expected
    ran = [run.statement_at(step.line) for step in run.steps]
    breaks = [at for at, step in enumerate(ran) if isinstance(step, ast.Break)]
    if not breaks or not isinstance(found := ran[breaks[-1] - 1], ast.Assign):
        return None
    name, answer = code[found.targets[0]], run.latest.get(found.value)
    parts = due if isinstance(due, tuple) else [due]
    for step in ran[breaks[-1] :] if any(same(answer, part) for part in parts) else ():
        source = getattr(step, "test", None) or getattr(step, "value", None)
        if source and name in {one.id for one in reads(source)}:
            break
        is_set = isinstance(step, ast.Assign) and code[step.targets[0]] == name
        if step and source and is_set and not same(run.latest.get(source), answer):
            question = (
                f"`{name}` was right when the `break` left the loop. But Python goes on below the "
                "loop, and this line replaces it. Should this line run after that `break`?"
            )
            return Finding("answer-overwritten", step.lineno, question, is_sure=True)
    return None


def changed_while_looping(run: Recording) -> Finding | None:
    """Find a `for` whose list was not the same from one pass to the next."""
    for loop in run.code.statements:
        if isinstance(loop, ast.For) and isinstance(loop.iter, ast.Name):
            name = loop.iter.id
            lists = [step.variables.get(name) for step in run.steps if step.line == loop.lineno]
            sizes = {len(one) for one in lists if isinstance(one, list)}
            if len(sizes) > 1 and name not in bound(loop) and len(run.values[loop.iter]) == 1:
                words = (
                    f"This loop goes over `{name}` while its own lines add to that list or take "
                    "from it, so it skips items, or never ends. What else could it go over?"
                )
                return Finding("changed-while-looping", loop.lineno, words, is_sure=True)
    return None


def loop_of_one_pass(run: Recording) -> Finding | None:
    """Find the `return` that ended a call, in a loop that has no way to reach a second pass."""
    last = run.statement_at(run.steps[-1].line) if run.steps and not run.trial.error else None
    for loop in run.code.loops_round(last) if isinstance(last, ast.Return) else ():
        can_skip = any(isinstance(inner, ast.Continue) for inner in ast.walk(loop))
        if last and _always_returns(loop.body) and not can_skip:
            ask = KINDS["return-inside-loop"].ask
            return Finding("return-inside-loop", last.lineno, ask, is_sure=True)
    return None


def first_equal_item(run: Recording) -> Finding | None:
    """Find a loop that asks `index` where its item is, in a list that has that item twice."""
    for node in run.code.nodes:
        match node:
            case ast.Call(ast.Attribute(items, "index"), [ast.Name() as item]):
                loops = (loop for loop in run.code.loops_round(node) if isinstance(loop, ast.For))
                looped = [(run.code[loop.target], run.code[loop.iter]) for loop in loops]
                places = run.values[node]
                if (item.id, run.code[items]) in looped and places != sorted(set(places)):
                    question = (
                        f"{run.code.quoted(node)} finds the first equal item, and in this case two "
                        "are equal. How can a loop know which position it has come to?"
                    )
                    return Finding("first-equal-item", node.lineno, question, is_sure=True)
    return None


def printed_for_returned(run: Recording) -> Finding | None:
    """Find the last `print` of a function that has no `return` at all."""
    returns = [step for step in run.code.statements if isinstance(step, ast.Return)]
    prints = [node for node in run.order if getattr(node, "id", "") == "print"]
    if returns or not prints or run.trial.error or run.trial.endless or file_in(run.trial.args):
        return None
    line = run.code.statement_of(prints[-1]).lineno
    return Finding("print-for-return", line, KINDS["print-for-return"].ask, is_sure=True)


def never_returns(run: Recording, kata: str) -> Finding | None:
    """Find the end of a function that has no `return` at all, and has had to give something."""
    trial, function = run.trial, run.code.function(kata)
    if function is None or any(isinstance(node, ast.Return) for node in ast.walk(function)):
        return None
    if trial.error or trial.endless or trial.got is not None or trial.expected is None:
        return None
    return Finding("no-return", function.body[-1].lineno, KINDS["no-return"].ask, is_sure=True)


def odd_call(run: Recording, model: Recording) -> str:
    """Tell of the first call to a kata whose values the solution never gives it."""
    wanted = list(_calls(model))
    for name, args in _calls(run):
        others = [its for other, its in wanted if other == name]
        if others and not any(same(args, its) or same(args[::-1], its) for its in others):
            call = f"{name}({', '.join(map(written, args))})".replace("`", "'")
            words = f"The first call that surprises me is `{call}`."
            return words if len(call) < 150 else ""
    return ""


def _needed(own: ast.FunctionDef, solution: Code, kata: str) -> list[str]:
    """Return the learner's names for the parameters that the solution reads."""
    if not (model := solution.function(kata)):
        return []
    read = {name.id for name in reads(model)}
    pairs = zip(own.args.args, model.args.args, strict=False)
    return [mine.arg for mine, its in pairs if its.arg in read]


def _always_returns(body: list[ast.stmt]) -> bool:
    choices = (step for step in body if isinstance(step, ast.If))
    return any(isinstance(step, ast.Return) for step in body) or any(
        _always_returns(step.body) and _always_returns(step.orelse) for step in choices
    )


def _calls(run: Recording) -> Iterator[tuple[str, list[object]]]:
    times = Counter[ast.AST]()
    for node in run.order:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in kata_files():
            at, times[node] = times[node], times[node] + 1
            if all(len(run.values[arg]) > at for arg in node.args) and not node.keywords:
                yield run.code[node.func], [run.values[arg][at] for arg in node.args]
