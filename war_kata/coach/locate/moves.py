"""Edits of a function's shape. `edits.toml` names each function, as a kind's `made_by`."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise
from textwrap import indent

from war_kata.coach.locate.code import Code, Loop, bound, last_line, reads
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.lines import (
    Gap,
    gaps,
    is_elif,
    margin,
    removal,
    starts_its_line,
    unindented,
)
from war_kata.coach.locate.recording import Recording

_FEW_VALUES = 5  # in a longer table, only neighbours are swapped


def indented_too_far(run: Recording) -> Iterator[Edit]:
    """The end of a block belongs after the statement that it is in."""
    code = run.code
    for block in filter(lambda block: starts_its_line(code, block[0]), code.blocks):
        for at, first in enumerate(block[1:], 1):
            for outer in code.around(code.parent[first]):
                if not isinstance(outer, Loop | ast.If) or last_line(outer) != last_line(block[-1]):
                    break
                if not is_elif(code, outer):
                    text = indent(unindented(code, first, block[-1]), margin(code, outer))
                    is_early = isinstance(first, ast.Return) and isinstance(outer, Loop)
                    kind = "return-inside-loop" if is_early else "indented-too-far"
                    change = (*code.whole_lines(block[at], block[-1]), text)
                    keyword = "else" if block is outer.orelse else _keyword(outer)
                    yield Edit(kind, first, (change,), {"OUTER": keyword})


def return_inside_loop(run: Recording) -> Iterator[Edit]:
    """A `return` in a loop belongs after it."""
    code = run.code
    for step in code.statements:
        for loop in code.loops_round(step) if isinstance(step, ast.Return) else ():
            after = Gap(code.whole_lines(loop)[1], loop, False).filled(code, f"{code[step]}\n")
            yield Edit("return-inside-loop", step, (removal(code, step), after))


def not_indented(run: Recording) -> Iterator[Edit]:
    """Some statements belong inside the one above them."""
    code = run.code
    for block in code.blocks:
        for at, (above, first) in enumerate(pairwise(block), 1):
            while isinstance(above, Loop | ast.If) and not getattr(first, "orelse", None):
                outer, above = above, (above.orelse or above.body)[-1]
                for last in block[at : at + 5]:
                    ends_the_loop = isinstance(outer, Loop) and isinstance(last, ast.Return)
                    if ends_the_loop or isinstance(above, ast.Return):
                        break  # there would be no loop at all, or these lines would never run
                    text = indent(unindented(code, first, last), margin(code, above))
                    change = (*code.whole_lines(first, last), text)
                    yield Edit("not-indented", first, (change,), {"OUTER": _keyword(outer)})


def separate_ifs(run: Recording) -> Iterator[Edit]:
    """An `if` should be an `elif` of the one above."""
    for block in run.code.blocks:
        for above, step in pairwise(block):
            if isinstance(above, ast.If) and isinstance(step, ast.If):
                yield _reworded("separate-ifs", run.code, step, "if", "elif", family="elif")


def elif_for_if(run: Recording) -> Iterator[Edit]:
    """An `elif` should be asked whatever the answer above."""
    for step in run.code.statements:
        if is_elif(run.code, step):
            yield _reworded("elif-for-if", run.code, step, "elif", "if", family="if")


def elif_for_else(run: Recording) -> Iterator[Edit]:
    """The last `elif` should take every case that is left."""
    code = run.code
    for step in code.statements:
        if isinstance(step, ast.If) and is_elif(code, step) and not step.orelse:
            change = code.span(step)[0], code.span(step.test)[1], "else"
            yield Edit("elif-for-else", step, (change,))


def no_else(run: Recording) -> Iterator[Edit]:
    """An assignment should be the `else` of the `if` above, which sets the same name."""
    code = run.code
    for above, step in (pair for block in code.blocks for pair in pairwise(block)):
        is_open = isinstance(above, ast.If) and isinstance(step, ast.Assign)
        if is_open and set(bound(step)) & set(bound(above)):
            yield Edit("no-else", step, ((code.span(step)[0], code.span(step)[0], "else: "),))


def else_undoes(run: Recording) -> Iterator[Edit]:
    """In a loop, an `else` should not set again what its `if` has set."""
    code = run.code
    for step in code.statements:
        match step:
            case ast.If(orelse=[ast.Assign() as undoing]) if code.loops_round(step):
                if set(bound(undoing)) & {name for part in step.body for name in bound(part)}:
                    yield Edit("else-undoes", undoing, (removal(code, undoing),))


def if_for_while(run: Recording) -> Iterator[Edit]:
    """An `if` should be a loop."""
    for step in run.code.statements:
        leaves = any(isinstance(n, ast.Break) for n in ast.walk(step))  # and would leave it instead
        if isinstance(step, ast.If) and not (step.orelse or leaves or is_elif(run.code, step)):
            yield _reworded("if-for-while", run.code, step, "if", "while")


def while_for_if(run: Recording) -> Iterator[Edit]:
    """A loop should run just once."""
    for step in run.code.statements:
        if isinstance(step, ast.While):
            yield _reworded("while-for-if", run.code, step, "while", "if")


def branches_out_of_order(run: Recording) -> Iterator[Edit]:
    """An `elif` should be asked first."""
    code = run.code
    for step in code.statements:
        if isinstance(step, ast.If) and is_elif(code, step):
            choices = (outer for outer in code.around(step) if isinstance(outer, ast.If))
            top = next(outer for outer in choices if not is_elif(code, outer))
            span = code.starts[step.lineno], code.whole_lines(step.body[-1])[1]
            branch = code.text[slice(*span)].replace("elif", "if", 1)
            above = code.starts[top.lineno], code.span(top)[0], f"{branch}{margin(code, top)}el"
            yield Edit("asked-too-late", step, (above, (*span, "")))


def extra_line(run: Recording) -> Iterator[Edit]:
    """A statement should not be there."""
    code = run.code
    for step in code.statements:
        if code.function_of(step) and not is_elif(code, step):
            yield Edit("extra-line", step, (removal(code, step),), family="gone")
        if isinstance(step, ast.If) and not step.orelse and not is_elif(code, step):
            text = indent(unindented(code, step.body[0], step.body[-1]), margin(code, step))
            yield Edit("extra-question", step, ((*code.whole_lines(step), text),))


def line_out_of_place(run: Recording) -> Iterator[Edit]:
    """A statement belongs somewhere else, perhaps with an `if` that asks about it."""
    code = run.code
    for block in code.blocks:
        for step, below in zip(block, [*block[1:], None], strict=True):
            if not (is_elif(code, step) or isinstance(step, Loop | ast.FunctionDef)):
                yield from _moved(run, step, step)
            is_pair = isinstance(step, ast.Assign) and isinstance(below, ast.If)
            asked = {name.id for name in reads(below.test)} if isinstance(below, ast.If) else set()
            if below and is_pair and asked & set(bound(step)):
                yield from _moved(run, step, below)


def _moved(run: Recording, first: ast.stmt, last: ast.stmt) -> Iterator[Edit]:
    code = run.code
    start, end = code.whole_lines(first, last)
    taken_out = removal(code, first) if first is last else (start, end, "")
    for gap in (gap for gap in gaps(run, first) if not start <= gap.at <= end):
        loops, new_loops = code.loops_round(first), code.loops_round(gap.neighbour)
        kind = "too-early" if gap.at > start else "too-late"
        if len(new_loops) != len(loops):
            kind = "inside-the-loop" if len(new_loops) < len(loops) else "outside-the-loop"
        if kind == "outside-the-loop" and run.raiser and code.statement_of(run.raiser) is first:
            continue  # a loop with no passes would only keep it from running
        if kind == "outside-the-loop" and isinstance(last, ast.Return):
            continue  # more likely, the loop lacks a way out
        if kind == "outside-the-loop" and isinstance(last, ast.Assign):
            is_stale = {name.id for name in reads(last)} & set(bound(new_loops[0]))
            if is_stale or gap.neighbour is not new_loops[0].body[0] or not gap.is_first:
                continue  # more likely, it is needed there as well
        between = range(gap.at, start) if gap.at < start else range(end, gap.at)
        passed = [step for step in code.statements if code.span(step)[0] in between]
        other = passed[0 if gap.at < start else -1] if passed else gap.neighbour
        changes = taken_out, gap.filled(code, unindented(code, first, last))
        parts = {"OTHER": f"`{code.lines[other.lineno - 1].strip()}`"}
        yield Edit(kind, first, changes, parts, extra_cost=min(len(passed), 9) / 20)


def two_returns(run: Recording) -> Iterator[Edit]:
    """Returns in a row should be one."""
    code = run.code
    for block in code.blocks:
        returns = [step for step in block if isinstance(step, ast.Return)]
        if len(values := [code[step.value] for step in returns if step.value]) > 1:
            joined = (*code.span(returns[-1]), f"return {', '.join(values)}")
            changes = (*(removal(code, step) for step in returns[:-1]), joined)
            yield Edit("two-returns", returns[0], changes)


def names_mixed_up(run: Recording) -> Iterator[Edit]:
    """Two variables each stand where the other should, in every place or in all the later ones."""
    code = run.code
    for function in code.functions:
        for pair in combinations(bound(function), 2):
            types, other_types = (set(map(type, run.samples[name])) for name in pair)
            places = [name for name in reads(function) if name.id in pair]
            for first in range(len(places) - 1) if types == other_types else ():
                chosen = places[first:]
                subject = next((name for name in chosen if run.has_run(name)), None)
                if subject and len({name.id for name in chosen}) == 2 and first in (0, 2):
                    changes = tuple((*code.span(n), pair[n.id == pair[0]]) for n in chosen)
                    parts = {"ONE": pair[0], "OTHER": pair[1]}
                    yield Edit("names-mixed-up", subject, changes, parts, extra_cost=0.8)


def items_swapped(run: Recording) -> Iterator[Edit]:
    """Two values of a table that is written out should change places."""
    code = run.code
    for node in code.nodes:
        if isinstance(node, ast.List | ast.Tuple | ast.Dict):
            items = node.values if isinstance(node, ast.Dict) else node.elts
            values = [item for item in items if isinstance(item, ast.Constant)]
            pairs = combinations(values, 2) if len(values) <= _FEW_VALUES else pairwise(values)
            for one, other in pairs if len(values) > 2 else ():
                changes = (*code.span(one), code[other]), (*code.span(other), code[one])
                yield Edit("items-swapped", one, changes)


def name_used_twice(run: Recording) -> Iterator[Edit]:
    """A name is given a new meaning while its old one is still needed."""
    code = run.code
    for function in code.functions:
        names = [
            n for n in code.nodes if isinstance(n, ast.Name) and code.function_of(n) is function
        ]
        for store in (name for name in names if isinstance(name.ctx, ast.Store)):
            step = code.statement_of(store)
            begins = step.lineno if isinstance(step, ast.For) else last_line(step)
            later = [n for n in names if n.id == store.id and n.lineno > begins][:7]
            is_second = store.id in run.names_before(step)
            for count in range(1, 4) if is_second else ():
                for chosen in combinations(later, count):
                    changes = tuple((*code.span(n), f"new_{n.id}") for n in (store, *chosen))
                    yield Edit("name-used-twice", step, changes, {"VAR": store})


def backwards(run: Recording) -> Iterator[Edit]:
    """A loop that puts each item at the front should start from the other end."""
    code = run.code
    for node in code.nodes:
        match node:
            case (
                ast.Expr(ast.Call(ast.Attribute(attr="insert"), [ast.Constant(0), _]))
                | ast.Assign(value=ast.BinOp(ast.List(), ast.Add()))
            ):
                for loop in code.loops_round(node)[:1]:
                    if isinstance(loop, ast.For):
                        change = (*code.span(loop.iter), f"list({code[loop.iter]})[::-1]")
                        yield Edit("backwards", node, (change,))


def starts_unbeatable(run: Recording) -> Iterator[Edit]:
    """The best so far should start at a value that any item beats."""
    code = run.code
    comparisons = (node for node in code.nodes if isinstance(node, ast.Compare))
    compared = {name.id for node in comparisons if code.loops_round(node) for name in reads(node)}
    replaced = (s for s in code.statements if isinstance(s, ast.Assign) and code.loops_round(s))
    bests = compared & {name for step in replaced for name in bound(step)}
    for step in code.statements:
        match step:
            case ast.Assign([ast.Name(name)], ast.Constant(int()) as start) if name in bests:
                for text in ("10**9", "-10**9"):
                    change = (*code.span(start), text)
                    yield Edit("starts-unbeatable", start, (change,), {"NAME": name}, text)


def _reworded(
    kind: str, code: Code, step: ast.stmt, old: str, new: str, family: str | None = None
) -> Edit:
    start = code.span(step)[0]
    return Edit(kind, step, ((start, start + len(old), new),), family=family)


def _keyword(step: ast.stmt) -> str:
    return type(step).__name__.lower()
