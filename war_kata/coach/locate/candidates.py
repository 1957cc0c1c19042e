"""Every edit that could change a failing case, the likeliest first."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import Any

from war_kata.coach.explain.values import wrong_kind
from war_kata.coach.locate import additions, moves
from war_kata.coach.locate.borrowing import Borrower
from war_kata.coach.locate.choices import Choices
from war_kata.coach.locate.code import Code
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.kinds import KINDS, SURE
from war_kata.coach.locate.recording import Recording
from war_kata.coach.locate.rewrites import rewrites
from war_kata.rules.catalogue import kata_files

_IN_PLACE = ("add", "append", "extend", "insert", "remove")


def candidates(run: Recording, model: Recording, costs: range) -> Iterator[Edit]:
    """Yield the edits that have these costs. `model` is a recording of the solution."""
    choices, makers = Choices(run, model.code), (additions, moves)
    borrower = Borrower(run, model)
    for tier in costs:
        if run.trial.changed and tier > 3:  # an odder edit would only hide that change
            return
        edits: list[Edit] = []
        for name, kind in KINDS.items():
            if kind.cost == tier:
                edits += rewrites(name, kind.edits, kind.place, run, choices)
                for maker in (vars(m)[kind.made_by] for m in makers if kind.made_by in vars(m)):
                    edits += maker(run)
                edits += getattr(borrower, kind.made_by, list)()
        edits = [edit for edit in edits if tier <= SURE or not _undoes_a_step(edit, run.code)]
        singles = (edit for edit in edits if _can_matter(edit, run))
        # An odd edit can be made at any step of a sum. The last is nearest to the wrong result.
        # A slip of Python can be made up for further down, as by `t()` after `t = t.upper`.
        way = -1 if tier in (5, 6) else int(tier == 1)
        both = chain(map(_dearer_at_a_name, singles), _together(edits, run))
        yield from sorted(both, key=lambda edit: (cost(edit), way * edit.subject.lineno))


def cost(edit: Edit) -> float:
    """Say how unlikely it is that an edit undoes the learner's slip."""
    return KINDS[edit.kind].cost + edit.extra_cost


def _dearer_at_a_name(edit: Edit) -> Edit:
    """A term that is added to a bare name more likely belongs where that name is worked out."""
    is_late = edit.kind in ("one-out", "missing-term") and isinstance(edit.subject, ast.Name)
    return replace(edit, extra_cost=edit.extra_cost + 0.1) if is_late else edit


def _can_matter(edit: Edit, run: Recording) -> bool:
    is_right_kind = not run.trial.error and not wrong_kind(run.trial.got, run.trial.expected)
    if edit.kind == "wrong-kind-of-name" and is_right_kind:
        return False
    if edit.kind == "too-much" and run.code.text.endswith(
        "len(", 0, run.code.span(edit.subject)[0]
    ):
        return False  # that only makes a count one less
    if edit.kind == "key-for-value" and isinstance(edit.subject, ast.Constant):
        return False  # `low = 0` is a poor start, and no position
    if edit.kind == "missing-term" and run.code.text.startswith(
        "[", run.code.span(edit.subject)[1]
    ):
        return False  # that only moves the items along
    if edit.kind == "print-for-return" and run.trial.got is not None:
        return False
    return run.has_run(edit.subject) or bool(KINDS[edit.kind].made_by) or edit.family is None


def _undoes_a_step(edit: Edit, code: Code) -> bool:
    """`(pile + won).append(card)` changes a list that is thrown away, so it says nothing of why."""
    parent = code.parent[edit.subject]
    is_altered = isinstance(parent, ast.Attribute) and parent.attr in _IN_PLACE
    return is_altered and not all(re.fullmatch(r"\w+(\[.*\])?", new) for *_, new in edit.changes)


def _together(edits: Iterable[Edit], run: Recording) -> Iterator[Edit]:
    """A slip is often made twice, once for each player. Join the edits of look-alike parts."""
    code, groups = run.code, defaultdict(list)
    for edit in edits:
        if edit.family is not None:
            parent = code.parent[edit.subject]
            context = "" if isinstance(edit.subject, ast.stmt) else _shape(code, parent)
            for key in ((), (code[edit.subject],), (_shape(code, edit.subject), context)):
                groups[edit.family, key].append(edit)
    for (_, key), group in groups.items():
        pairs = pairwise(group) if len(key) == 2 and len(group) > 2 else ()
        for some in (group, *pairs):
            changes = sorted(change for edit in some for change in edit.changes)
            is_apart = all(one[1] <= other[0] for one, other in pairwise(changes))
            first = next((edit for edit in some if run.has_run(edit.subject)), None)
            if len(some) > 1 and is_apart and first:
                yield replace(first, changes=tuple(changes), extra_cost=0.5, places=len(some))


def _shape(code: Code, node: Any) -> str:
    """Return a node's first line, without the names that tell one player's from the other's."""
    text = code[node].split("\n")[0].removeprefix("el") if hasattr(node, "lineno") else ""
    return re.sub(r"\w+", lambda word: word[0] if word[0] in kata_files() else "", text)
