"""Putting a repair into words: the question for its kind, and the values that show the fault."""

import ast
import re
from typing import Any

from war_kata.coach.explain.finding import Finding
from war_kata.coach.explain.values import same, written
from war_kata.coach.locate.bench import Bench
from war_kata.coach.locate.code import Code, reads
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.kinds import KINDS, SURE, UNLIKELY
from war_kata.coach.locate.recording import Recording
from war_kata.coach.locate.search import BORROWED, Repair
from war_kata.coach.locate.tracing_back import only_source
from war_kata.rules.catalogue import kata_files

LONGEST_VALUE = 90  # characters


def about(repair: Repair, run: Recording, bench: Bench) -> Finding:
    """Ask about the line that a repair changes."""
    edit, code = repair.edit, run.code
    if repair.rival:
        return _undecided(repair, repair.rival, code)
    is_shared = edit.kind == "position-one-out" and 1 < edit.places == sum(
        name.id == code[edit.subject] for name in reads(code.tree)
    )
    if (
        is_shared
        and isinstance(edit.subject, ast.Name)
        and (source := only_source(edit.subject, code))
    ):
        question = KINDS["one-out"].ask.format(it=code.quoted(source))  # for every use of it
        return Finding("one-out", source.lineno, question, mended=repair.mended, is_guess=True)
    parent = code.parent[edit.subject]
    around = code.parent[parent] if isinstance(parent, ast.Slice) else parent
    words: dict[str, str] = {}
    for name, part in {"it": edit.subject, "around": around, **edit.parts}.items():
        if isinstance(part, str):
            words[name] = part
        elif hasattr(part, "lineno"):
            words[name] = code.quoted(part)
            words[f"{name}_was"] = written(
                next(iter(run.values[part] or run.samples_of(part)), None)
            )
    name, kind = edit.kind, KINDS[edit.kind]
    is_sure = kind.cost <= SURE
    is_vague = isinstance(edit.subject, ast.expr) and not (is_sure or repair.is_telling)
    if is_vague:  # two unlikely edits may cancel out, so the first may be no cause at all
        name = "wrong-value"
    if name == "wrong-value" and isinstance(edit.subject, ast.Constant):
        name = "wrong-constant"
    facts = [_difference(edit, run, bench)] * (kind.shows_value and repair.is_telling)
    facts += [_kata_left_out(edit, code)] * (kind.cost in BORROWED and name != "wrong-constant")
    after = " The same goes for another place in your code." * (edit.places > 1)
    after += " This is not the only change that is needed." * repair.more
    question = KINDS[name].ask.format_map(words) + after
    if name == "missing-term" and run.trial.error:  # a longer list only puts an IndexError off
        name, question = "", ""
    line = 0 if name == "missing-case" else edit.subject.lineno  # an `if` fits in many places
    told = " ".join(filter(None, facts))
    if is_guess := _may_make_up_for_the_slip(
        edit, bench
    ):  # and then so may the value that it "needs"
        told, question = "", f"{told} {question}".strip()
    return Finding(name, line, question, told, is_sure, repair.mended, is_guess)


def _undecided(repair: Repair, rival: Edit, code: Code) -> Finding:
    """Two edits tell different stories, so give both lines and neither cause."""
    other = code.lines[rival.subject.lineno - 1].strip().replace("`", "'")
    question = (
        f"This line and `{other}` do not fit together, and a change to either would put that "
        "right. Which of the two does not do what you meant?"
    )
    line = repair.edit.subject.lineno
    return Finding(
        "wrong-value", line, question, mended=repair.mended, is_guess=True, is_undecided=True
    )


def _may_make_up_for_the_slip(edit: Edit, bench: Bench) -> bool:
    """Say whether an edit is of a sort that often passes without being the cause."""
    cost = KINDS[edit.kind].cost
    if bench.kata.expects or isinstance(edit.subject, ast.Name | ast.Constant):
        return cost > SURE
    return cost >= UNLIKELY and not edit.kind.startswith("not-")  # those add a missing step


def _kata_left_out(edit: Edit, code: Code) -> str:
    """Name a kata that the repair calls, and that the learner's code never does."""
    added = (name for *_, text in edit.changes for name in re.findall(r"(\w+)\(", text))
    used = {name.id for name in reads(code.tree)}
    unused = [name for name in added if name in kata_files() and name not in {*used, "rank_of"}]
    return f"Your code never calls `{unused[0]}`, which may help." if unused else ""


def _difference(edit: Edit, run: Recording, bench: Bench) -> str:
    """Say what the part at fault gave, and what it gives once it is mended."""
    code, node = run.code, edit.subject
    if not isinstance(node, ast.expr) or code[node] in ("YOU", "MARTY"):
        return ""
    after = Recording(Code(edit.applied(code.text)), bench, run.case)
    for part in code.around(node):
        if not isinstance(part, ast.expr):
            break
        is_bound = isinstance(code.parent[part], ast.Slice) or isinstance(part, ast.Slice)
        twin = _after_the_edit(part, edit, code, after.code)
        if is_bound or isinstance(part, ast.Constant) or twin is None:
            continue
        for times, (was, due) in enumerate(zip(run.values[part], after.values[twin], strict=False)):
            if not same(was, due) and not callable(was):
                when = "In this case" if len(run.values[part]) == 1 else _on_pass(times)
                return _gave(when, code.quoted(part), was, due)
    return ""


def _on_pass(times: int) -> str:
    order = ("first", "second", "third", "fourth")
    return f"The {order[times]} time here," if times < len(order) else "At one point in this case,"


def _gave(when: str, text: str, was: Any, due: Any) -> str:
    values = [written(list(v) if isinstance(v, range) else v) for v in (was, due)]
    if max(map(len, values)) > LONGEST_VALUE or isinstance(was, dict):
        return ""
    was_text, due_text = (value.replace("`", "'") for value in values)
    return f"{when} {text} was `{was_text}`, where `{due_text}` is needed."


def _after_the_edit(node: ast.expr, edit: Edit, code: Code, edited: Code) -> ast.expr | None:
    start, end = code.span(node)
    start += sum(len(new) - (to - at) for at, to, new in edit.changes if to <= start)
    end += sum(len(new) - (to - at) for at, to, new in edit.changes if to <= end)
    places = ((start, end), (start + 1, end - 1))
    found = (
        one for one in edited.nodes if isinstance(one, ast.expr) and edited.span(one) in places
    )
    return next(found, None)
