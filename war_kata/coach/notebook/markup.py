"""The coach's HTML. Styles are inline and see-through, to suit any theme and a saved notebook.

All text passes through `escape` here, so a learner's text is never taken for markup.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable
from html import escape
from typing import Any

from IPython.display import display
from ipywidgets import Button

from war_kata.cards import Pile, cards_in
from war_kata.coach.check.progress import MARKS
from war_kata.coach.explain.verdict import Status, Verdict
from war_kata.course.syllabus import ASSIGNED
from war_kata.rules.cheats import CHEATS
from war_kata.system.screen import harmless
from war_kata.table.drawing.picture import as_html

_COLOURS: dict[Status, str] = {
    "passed": "46,139,87",
    "failed": "217,107,0",
    "not_started": "90,130,190",
    "not_checked": "128,128,128",
}
_MARKS: dict[Status, str] = MARKS | {"not_started": "○"}
_CELL = "text-align:left;vertical-align:top;padding:3px 14px 3px 0;border:0"
_MONO = "font-family:monospace;background-color:transparent;white-space:pre-wrap"
MARKED = "background-color:rgba(255,190,0,0.35)"


def publish(html: str, text: str) -> None:
    """Show something under the cell, with a plain-text twin."""
    display({"text/html": html, "text/plain": text}, raw=True)


def problem(words: str) -> None:
    """Show something that has gone wrong, under the cell."""
    publish(box("failed", prose(words)), words)


def button(label: str, action: Callable[[], None]) -> Button:
    """Return a button that is as wide as its label."""
    widget = Button(description=label, layout={"width": "auto"})
    widget.on_click(lambda _button: action())
    return widget


def box(status: Status, inside: str) -> str:
    """Frame some HTML in a status's colour."""
    colour = _COLOURS[status]
    return (
        f'<div style="border-left:5px solid rgb({colour});background-color:rgba({colour},0.09);'
        f'padding:8px 14px;margin:4px 0;line-height:1.5;max-width:860px">{inside}</div>'
    )


def prose(text: str) -> str:
    """Render a paragraph of the coach's words, in which `backticks` mark code."""
    words = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
    return f'<div style="margin:4px 0">{words}</div>' if text else ""


def code(text: str) -> str:
    """Render a value or a line."""
    return f'<code style="{_MONO};padding:0">{escape(harmless(text))}</code>'


def listing(text: str) -> str:
    """Render lines of code."""
    return f'<pre style="{_MONO};margin:2px 0;line-height:1.35">{escape(harmless(text))}</pre>'


def changes(text: str) -> str:
    """Render lines that begin with `-` or `+` as taken out, or put in."""
    styles = {"-": "text-decoration:line-through;opacity:0.75", "+": f"font-weight:bold;{MARKED}"}
    lines = (
        f'<span style="{styles.get(line[:1], "")}">{escape(harmless(line))}</span>'
        for line in text.split("\n")
    )
    return f'<pre style="{_MONO};margin:2px 0;line-height:1.35">' + "\n".join(lines) + "</pre>"


def side_by_side(columns: dict[str, str]) -> str:
    """Put pieces of HTML next to one another, under headings, wrapping if there is no room."""
    style = "display:inline-block;vertical-align:top;margin:4px 28px 4px 0;max-width:100%"
    return "".join(
        f'<div style="{style}"><b>{escape(title)}</b><div>{html}</div></div>'
        for title, html in columns.items()
    )


def rows(facts: list[tuple[str, str]]) -> str:
    """Lay out labelled pieces of HTML, leaving out the empty ones."""
    body = "".join(
        f'<tr style="background-color:transparent"><td style="{_CELL};width:80px">'
        f'<b>{escape(label)}</b></td><td style="{_CELL}">{html}</td></tr>'
        for label, html in facts
        if html
    )
    return (
        f'<table style="margin:2px 0;font-size:100%;table-layout:auto">{body}</table>'
        if body
        else ""
    )


def value(text: str, lacking: Pile | None = None, mark: str = "") -> str:
    """Draw a value's cards, above its Python text. Cards that are not in `lacking` are marked."""
    parsed = _parsed(text)
    cards = cards_in(parsed)
    if not cards:
        return code(text)
    marked = [] if lacking is None else _unmatched(cards, lacking)
    return f"<div>{as_html(parsed, marked, mark, scale=0.46)}</div>{code(text)}"


def glance(text: str) -> str:
    """Draw a value small: its cards if it has any, and otherwise its text."""
    parsed = _parsed(text)
    return as_html(parsed, scale=0.34) if cards_in(parsed) else code(text)


def posters(caught: dict[str, bool]) -> str:
    """Draw a poster for each cheat. Words and borders tell them apart, as well as colour."""
    drawn = []
    for name, is_caught in caught.items():
        cheat, colour = CHEATS[name], _COLOURS["passed" if is_caught else "failed"]
        style = (
            "text-align:left;vertical-align:top;padding:6px 10px;line-height:1.4;"
            f"border:2px {'solid' if is_caught else 'dashed'} rgb({colour})"
        )
        drawn.append(
            f'<td style="{style}"><div>{"✓ CAUGHT" if is_caught else "AT LARGE"}</div>'
            f"<b>{escape(cheat.alias)}</b>"
            f"{prose(cheat.confession if is_caught else cheat.rumour)}</td>"
        )
    style = "width:100%;table-layout:fixed;border-collapse:separate;border-spacing:6px;margin:0"
    row = f'<tr style="background-color:transparent">{"".join(drawn)}</tr>'
    return f'<table style="{style};font-size:100%">{row}</table>' if drawn else ""


def verdict_html(verdict: Verdict, last_words: str = "") -> str:
    """Draw a verdict: the call, expected beside actual, and what to do next."""
    has_cards = verdict.kata not in ASSIGNED  # in a teacher's kata, "AS" is only a string
    draw = value if has_cards else code
    drawn = {name: _parsed(text) for name, text in verdict.args.items() if has_cards}
    given = {name: as_html(arg, scale=0.46) for name, arg in drawn.items() if cards_in(arg)}
    tried = verdict.call and code(verdict.call) + f"<div>{side_by_side(given)}</div>"
    places = "".join(
        f"<div>{escape(line.file)}, line {line.number}:{listing(line.text)}</div>"
        for line in verdict.stops
    )
    outcome = ("Expected", verdict.expected and draw(verdict.expected))
    scene = [(label, code(text)) for label, text in verdict.scene.items()]
    if verdict.got:
        as_text = {verdict.got_label: code(verdict.got), "Expected": code(verdict.expected)}
        outcome = ("Result", _comparison(verdict) if has_cards else side_by_side(as_text))
    after = [(f"{name} is now", draw(text)) for name, text in verdict.changed.items()]
    after += [("At", places), ("Calling", verdict.inner_call and code(verdict.inner_call))]
    after += [("Error", verdict.error and code(verdict.error))]
    after += [("Printed", verdict.printed and listing(verdict.printed))]
    return box(
        verdict.status,
        f"<div><b>{_MARKS[verdict.status]} {escape(verdict.headline)}</b></div>"
        + _stages(verdict.stages)
        + rows([("Tried", tried), *scene, ("Screen", _screen(verdict)), outcome, *after])
        + posters(verdict.cheats)
        + prose(verdict.advice)
        + _pointer(verdict)
        + prose(verdict.question)
        + prose(last_words),
    )


def _stages(stages: dict[str, bool]) -> str:
    style = "display:inline-block;margin:2px 4px 2px 0;padding:0 8px;border-radius:9px"
    chips = []
    for title, is_done in stages.items():
        status: Status = "passed" if is_done else "not_started"
        fill = f"background-color:rgba({_COLOURS[status]},0.25)"
        chips.append(f'<span style="{style};{fill}">{_MARKS[status]} {escape(title)}</span>')
    return "".join(chips)


def _screen(verdict: Verdict) -> str:
    """Draw a program's run, with the replies in bold, and the place where it went wrong marked."""
    lines = []
    for at, row in enumerate(verdict.screen):
        typed = "" if row.typed is None else f"<b>{escape(harmless(row.typed))}⏎</b>"
        line = escape(harmless(row.printed)) + typed
        lines.append(f'<span style="{MARKED}">{line}</span>' if at == verdict.parting else line)
    style = f"{_MONO};margin:2px 0;line-height:1.35"
    return f'<pre style="{style}">' + "\n".join(lines) + "</pre>" if lines else ""


def _pointer(verdict: Verdict) -> str:
    if not (verdict.is_pointing and (line := verdict.fault)):
        return ""
    text = f'<code style="{_MONO};{MARKED}">{escape(harmless(line.text.strip()))}</code>'
    place = f"Look at line {line.number} of {escape(line.file)}:"
    return f'<div style="margin:8px 0 4px"><b>{place}</b> {text}</div>'


def _comparison(verdict: Verdict) -> str:
    got, expected = _parsed(verdict.got), _parsed(verdict.expected)
    if verdict.cards_due:  # many results are right, so only the missing cards can be drawn
        due = verdict.cards_due
        missing = [due[place] for place in _unmatched(due, cards_in(got))] if cards_in(got) else []
        picture = as_html(missing, range(len(missing)), "missing", scale=0.46) if missing else ""
        wanted = f"<div>{picture}</div>{escape(verdict.expected)}"
        return side_by_side(
            {verdict.got_label: value(verdict.got, due, "extra"), "Expected": wanted}
        )
    is_comparable = bool(cards_in(got) and cards_in(expected))
    return side_by_side(
        {
            verdict.got_label: value(
                verdict.got, cards_in(expected) if is_comparable else None, "extra"
            ),
            "Expected": value(
                verdict.expected, cards_in(got) if is_comparable else None, "missing"
            ),
        }
    )


def _unmatched(cards: Pile, others: Pile) -> list[int]:
    """Return the places of the cards for which `others` has no copy left."""
    spare = Counter(others)
    places = []
    for place, card in enumerate(cards):
        spare[card] -= 1
        if spare[card] < 0:
            places.append(place)
    return places


def _parsed(text: str) -> Any:
    try:
        return ast.literal_eval(re.sub(r"(?<![\w\"'])(YOU|MARTY)\b(?![\"'])", r"'\1'", text))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
