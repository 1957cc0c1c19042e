"""Your code, live: a log of the calls to a learner's katas, written without any hidden card."""

from collections.abc import Collection, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from inspect import get_annotations
from itertools import chain, repeat
from typing import Any
from weakref import WeakSet

from war_kata.cards import MARTY, RANKS, YOU, Card, Seat, cards_in, is_card, rank_part
from war_kata.rules.loader import Rule
from war_kata.rules.rulebook import reference_rules


@dataclass(slots=True)
class Call:
    """One call to a rule, and the noted calls that it made in its turn."""

    name: str
    title: str  # what the learner calls it, or nothing if it is not theirs after all
    args: tuple[Any, ...]
    returned: Any = None
    inner: list["Call"] = field(default_factory=list)


UNNOTED = Call("", "", ())  # stands for the calls that were made while nobody was noting them

_SEATS = {YOU: "YOU", MARTY: "MARTY"}
_NESTS = frozenset((list, tuple))
_noted: WeakSet[Rule] = WeakSet()  # a rulebook replaces any mark on the function itself
_log: ContextVar[list[Call] | None] = ContextVar("log", default=None)


def noting(log: list[Call], action: Rule, /, *args: Any, **named: Any) -> Any:
    """Call `action`, and add to `log` each call that it makes to a `noted` rule."""
    token = _log.set(log)
    try:
        return action(*args, **named)
    finally:
        _log.reset(token)


def noted(name: str, rule: Rule, title: str | None = None) -> Rule:
    """Return the same rule, but one that logs its calls whenever a table is `noting` them."""
    if rule in _noted:
        return rule

    def call(*args: Any, **named: Any) -> Any:
        log = _log.get()
        if log is None:
            return rule(*args, **named)
        entry = Call(name, name if title is None else title, _copied((*args, *named.values())))
        returned = noting(entry.inner, rule, *args, **named)
        entry.returned = _copied(returned)
        log.append(entry)
        return returned

    _noted.add(call)
    call.__name__ = name
    return call


def _copied(value: Any) -> Any:
    """The game goes on changing its lists, and the log must not change with them."""
    if type(value) not in _NESTS:
        return value
    return value[:] if _NESTS.isdisjoint(map(type, value)) else type(value)(map(_copied, value))


def written(calls: Sequence[Call], own: Collection[str], seen: Collection[Card]) -> list[str]:
    """Write the calls to `own` katas, each under its caller, naming only the cards in `seen`."""
    ranks = set(map(rank_part, seen))
    lines: list[str] = []
    is_shuffled = False  # from then on, even the order of cards that are on show is a secret

    def is_secret(value: Any) -> bool:
        return value not in seen if is_card(value) else value in RANKS and value not in ranks

    def write(value: Any, annotation: object = None) -> str:
        if annotation in (Seat, Seat | None) and type(value) is int:
            return _SEATS.get(value, str(value))
        if isinstance(value, str):
            return "a hidden card" if is_secret(value) else f'"{value}"'
        if not isinstance(value, list | tuple):
            return getattr(value, "__name__", None) or repr(value)
        cards = cards_in(value)
        if cards and cards == value and (is_shuffled or any(map(is_secret, cards))):
            return f"[{len(cards)} hidden card{'s' * (len(cards) > 1)}]"
        inside = ", ".join(
            write(item, Seat if annotation == list[Seat] else None) for item in value
        )
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"

    def add(call: Call, depth: int) -> None:
        nonlocal is_shuffled
        if any(map(is_secret, call.args)):  # whatever came back would give the card away
            return
        is_shuffled |= call.name == "shuffled"
        is_own = call.name in own and bool(call.title)
        if is_own:
            *takes, gives = get_annotations(getattr(reference_rules(), call.name)).values()
            args = ", ".join(map(write, call.args, chain(takes, repeat(None))))
            lines.append(f"{'    ' * depth}{call.title}({args}) → {write(call.returned, gives)}")
        for inner in call.inner:
            add(inner, depth + is_own)

    for call in calls:
        add(call, 0)
    return lines
