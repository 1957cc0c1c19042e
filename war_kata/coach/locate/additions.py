"""Edits that add what is missing. `edits.toml` names each function, as a kind's `made_by`."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from war_kata.coach.explain.values import written
from war_kata.coach.locate.code import Code, bound, reads
from war_kata.coach.locate.edit import Change, Edit
from war_kata.coach.locate.lines import (
    Gap,
    gaps,
    unindented,
)
from war_kata.coach.locate.recording import Recording


def not_brought_up_to_date(run: Recording) -> Iterator[Edit]:
    """An assignment is needed again, further down."""
    code = run.code
    for step in code.statements:
        if isinstance(step, ast.Assign) and isinstance(name := step.targets[0], ast.Name):
            is_start = not reads(step.value)
            for gap in gaps(run, step):
                if gap.at > code.span(step)[1] and not gap.is_first:
                    kind = "not-started-again" if is_start else "not-brought-up-to-date"
                    change = gap.filled(code, unindented(code, step))
                    yield _addition(kind, code, gap, change, name.id)


def not_kept_up(run: Recording) -> Iterator[Edit]:
    """A loop should count, or keep a value for its next pass."""
    code = run.code
    for gap in gaps(run):
        if (loops := code.loops_round(gap.neighbour)) and not gap.is_first:
            inside = bound(loops[-1])
            for name in code.names_at(gap.neighbour):
                types = set(map(type, run.samples[name]))
                texts = [f"{name} + 1", f"{name} - 1"] * (int in types)
                if name not in inside:
                    parts = (n for n in ast.walk(loops[0]) if isinstance(n, ast.Name | ast.Call))
                    alike = (n for n in parts if types & set(map(type, run.samples[n])))
                    texts += dict.fromkeys(code[node] for node in alike)
                for text in texts:
                    change = gap.filled(code, f"{name} = {text}\n")
                    edit = _addition("not-kept-up", code, gap, change, name)
                    yield replace(edit, extra_cost=edit.extra_cost + text.endswith("- 1") / 2)


def no_way_out(run: Recording) -> Iterator[Edit]:
    """A loop should stop here."""
    for gap in gaps(run):
        if run.code.loops_round(gap.neighbour) and not gap.is_first:
            yield _addition("no-way-out", run.code, gap, gap.filled(run.code, "break\n"), "")


def no_return(run: Recording) -> Iterator[Edit]:
    """The function should end with a `return`."""
    code = run.code
    for function in code.functions:
        if not isinstance(last := function.body[-1], ast.Return):
            gap = Gap(code.whole_lines(last)[1], last, False)
            values = [*code.names_at(last), "False", "True", "[]", "0", "YOU", "MARTY"]
            ran = [step for step in code.statements if run.has_run(step)]
            tail = next((s for s in reversed(ran) if code.function_of(s) is function), last)
            for value in values:
                yield Edit("no-return", tail, (gap.filled(code, f"return {value}\n"),))


def no_self(run: Recording) -> Iterator[Edit]:
    """A method lacks its first parameter."""
    for method in run.code.functions:
        if isinstance(run.code.parent[method], ast.ClassDef):
            at = run.code.text.index("(", run.code.span(method)[0]) + 1
            yield Edit("no-self", method, ((at, at, "self, "),), family="self")


def self_left_out(run: Recording) -> Iterator[Edit]:
    """A method's plain name should be the object's own."""
    code = run.code
    attributes = (node for node in code.nodes if isinstance(node, ast.Attribute))
    own = {node.attr for node in attributes if code[node.value] == "self"}
    for method in code.functions:
        for name in sorted(own - set(bound(method.args))):
            uses = [n for n in ast.walk(method) if isinstance(n, ast.Name) and n.id == name]
            if uses and isinstance(code.parent[method], ast.ClassDef):
                changes = tuple((*code.span(use), f"self.{name}") for use in uses)
                yield Edit("self-left-out", min(uses, key=code.span), changes, family="self.")


def field_not_seen(run: Recording) -> Iterator[Edit]:
    """A dataclass's field lacks its type."""
    for step in run.code.statements:
        if isinstance(step, ast.Assign) and isinstance(run.code.parent[step], ast.ClassDef):
            end = run.code.span(step.targets[0])[1]
            yield Edit("field-not-seen", step, ((end, end, ": int"),), family="field")


def key_missing(run: Recording) -> Iterator[Edit]:
    """A dict lacks the key that was looked for."""
    error, code = run.trial.error, run.code
    for node in code.nodes if isinstance(error, KeyError) else ():
        if isinstance(node, ast.Dict) and error and error.args:
            at, key = code.span(node)[0] + 1, error.args[0]
            for value in (run.trial.expected, key, *str(run.trial.expected).split()):
                entry = f"{written(key)}: {written(value)}, "
                yield Edit("key-missing", node, ((at, at, entry),))


def _addition(kind: str, code: Code, gap: Gap, change: Change, name: str) -> Edit:
    is_last = any(gap.neighbour is block[-1] for block in code.blocks)
    return Edit(kind, gap.neighbour, (change,), {"NAME": name}, extra_cost=0 if is_last else 0.2)
