"""Faults in which a name does not mean what the learner takes it to mean."""

import ast

from war_kata.coach.explain.finding import Finding
from war_kata.coach.locate.code import bound
from war_kata.coach.locate.recording import Recording
from war_kata.rules.catalogue import kata_files

_BUILT_IN = ("len", "list", "max", "min", "range", "set", "sorted", "str", "sum", "tuple", "int")


def hidden_kata(run: Recording) -> Finding | None:
    """Find a variable that has the name of a function which the code then fails to call."""
    raiser = run.raiser
    called = raiser.func if isinstance(raiser, ast.Call) else raiser
    if not isinstance(called, ast.Name) or not (function := run.code.function_of(called)):
        return None
    is_call = called is getattr(run.code.parent[called], "func", None)
    is_function = any(map(callable, run.values[called]))
    if not is_call or is_function or called.id not in (*kata_files(), *_BUILT_IN):
        return None
    stores = (s for s in run.code.statements if isinstance(s, ast.Assign | ast.For))
    own = (s for s in stores if run.code.function_of(s) is function)
    targets = ((s, s.target if isinstance(s, ast.For) else s.targets[0]) for s in own)
    line = next((step.lineno for step, target in targets if called.id in bound(target)), 0)
    words = (
        f"This line makes `{called.id}` a variable, so inside this function that name no longer "
        "means the function that you call. What else could the variable be called?"
    )
    return Finding("variable-hides-function", line, words, is_sure=True) if line else None


def hidden_method(run: Recording) -> Finding | None:
    """Find a value that is stored on an object under the name of one of its methods."""
    methods = {function.name for function in run.code.functions}
    for node in run.code.nodes if isinstance(run.trial.error, TypeError) else ():
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name in methods:
                words = (
                    f"This line stores a value as `self.{name}`, so that name no longer means the "
                    f"method `{name}`. What else could the value be called?"
                )
                return Finding("variable-hides-function", node.lineno, words, is_sure=True)
    return None


def type_for_value(run: Recording) -> Finding | None:
    """Find a word from the `def` line's annotations, used as if it were the parameter."""
    parts = (
        ast.iter_child_nodes(run.raiser)
        if isinstance(run.raiser, ast.BinOp | ast.Subscript)
        else ()
    )
    for part in (part for part in parts if isinstance(part, ast.Name)):
        function = run.code.function_of(part)
        typed = [one for one in function.args.args if one.annotation] if function else []
        if names := [one.arg for one in typed if getattr(one.annotation, "id", "") == part.id]:
            words = (
                f"On the `def` line, `{part.id}` only says what kind of value comes in. "
                f"The value itself has the name before the colon, `{names[0]}`."
            )
            return Finding("type-for-value", part.lineno, words, is_sure=True)
    return None
