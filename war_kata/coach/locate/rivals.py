"""Choosing among edits that all pass. One undoes the slip, and the others only make up for it."""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from war_kata.coach.locate.bench import Bench
from war_kata.coach.locate.borrowing import value_key
from war_kata.coach.locate.candidates import cost
from war_kata.coach.locate.code import Code, bound, reads
from war_kata.coach.locate.edit import Edit
from war_kata.coach.locate.recording import Recording

_PASS_ANYWHERE = (  # these try so many values or places that one often passes by luck
    *("wrong-constant", "wrong-number", "fixed-value", "wrong-sign", "wrong-argument-count"),
    *("names-mixed-up", "too-early", "too-late", "inside-the-loop", "outside-the-loop"),
    "only-one-side",
)


class _Mend(NamedTuple):
    """An edit that passes, and how far it leaves the code from the solution."""

    edit: Edit
    idle: int  # variables of a `for` that nothing reads
    values: int  # that only one of the two works out
    words: int  # signs, constants and calls, beyond the solution's

    def beats(self, other: "_Mend") -> bool:
        """Nearer in one way and no further in the other. A dearer edit must have fewer words."""
        if self.idle != other.idle:
            return self.idle < other.idle
        is_as_near = self.values <= other.values and self.words <= other.words
        is_peer = cost(self.edit) <= cost(other.edit)
        return is_as_near and (self.words < other.words or (is_peer and self.values < other.values))


def can_rival(edit: Edit, first: Edit) -> bool:
    """Say whether it would count against the first edit that passed, if this one passed too."""
    if edit.kind == "wrong-function" and edit.subject.lineno == first.subject.lineno:
        return False  # another function may do the very step that the first edit adds
    return edit.places <= first.places and edit.kind not in _PASS_ANYWHERE


def likeliest(
    edits: Sequence[Edit], run: Recording, model: Recording, bench: Bench
) -> tuple[Edit, Edit | None]:
    """Return the best of some edits, and any that is as good and blames another line otherwise."""
    if len(edits) == 1:
        return edits[0], None
    mends = [_measured(edit, run, model, bench) for edit in edits]
    best = first = mends[0]
    for mend in mends:
        best = mend if mend.beats(best) else best
    step = run.code.statement_of(best.edit.subject)
    lead = first.values + first.words - best.values - best.words
    others = (m.edit for m in mends if not best.beats(m) or (m is first and lead <= 1))
    elsewhere = (edit for edit in others if run.code.statement_of(edit.subject) is not step)
    rival = next((edit for edit in elsewhere if edit.kind != best.edit.kind), None)
    is_same_part = best.edit.subject is first.edit.subject  # then the commoner slip is the story
    is_same_part |= best.edit.kind == "not-indented" and step is run.code.statement_of(
        first.edit.subject
    )
    return first.edit if is_same_part else best.edit, rival


def repeats_itself(text: str, code: Code) -> bool:
    """`i - i` and `n / n` pass by cancelling out, and are not what anyone meant to write."""
    return _repeats(Code(text)) > _repeats(code)


def _repeats(code: Code) -> int:
    sums = (node for node in code.nodes if isinstance(node, ast.BinOp))
    return sum(code[n.left].lstrip("-") == code[n.right] and bool(reads(n)) for n in sums)


def _measured(edit: Edit, run: Recording, model: Recording, bench: Bench) -> _Mend:
    code = Code(edit.applied(run.code.text))
    after = Recording(code, bench, run.case, model.others)
    looped = {name for n in code.nodes if isinstance(n, ast.For) for name in bound(n.target)}
    idle = looped - {name.id for name in reads(code.tree)}
    words = _words(code) - _words(model.code)
    return _Mend(edit, len(idle), len(_values(after) ^ _values(model)), words.total())


def _values(run: Recording) -> set[object]:
    return {value_key(value) for values in run.samples.values() for value in values}


def _words(code: Code) -> Counter[str]:
    words = Counter[str]()
    for node in ast.walk(code.tree):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                words[name] += 1
            case ast.Constant() | ast.operator() | ast.cmpop() | ast.unaryop() | ast.boolop():
                words[ast.dump(node)] += 1
    return words
