"""What the table says about the learner's code: its parts, its calls and its faults."""

from collections.abc import Iterable
from html import escape

from war_kata.rules.loader import is_from_the_solutions
from war_kata.table.state.call_log import UNNOTED, written
from war_kata.table.state.match import STRATEGY, Match
from war_kata.table.state.scene import Scene

MOST_CALLS = 60


def warning(html: str) -> str:
    """Box something that has gone wrong."""
    return f'<div class="wk-fault" role="alert">{html}</div>'


def fault(match: Match) -> str:
    """Say what went wrong, if anything has, and how to go on."""
    if match.is_cut_off:
        return warning(
            "Python was stopped in the middle of a step, so this game cannot go on. "
            "Press <b>New game</b>."
        )
    if match.fault is None:
        return ""
    stand_in = f"the reference <code>{escape(match.fault.kata)}</code>"
    if match.fault.kata == STRATEGY:
        stand_in = "Marty's strategy as the reference"
    return warning(
        f"<pre>{escape(str(match.fault))}</pre>"
        f"You can go on with {stand_in}, and mend yours afterwards."
    )


def note(summary: str, stand_ins: Iterable[str]) -> str:
    """Say whose code is playing, and which of the learner's katas are not."""
    lines = [f"<b>{escape(summary)}</b>"] * bool(summary) + [
        f"The built-in <code>{escape(name)}</code> is standing in for yours. "
        "When yours passes, start a new game."
        for name in stand_ins
    ]
    return f'<div class="wk-parts">{"<br>".join(lines)}</div>' if lines else ""


def built_in_players(match: Match) -> str:
    """Say if a strategy that is a kata is not the learner's own."""
    names = {type(one).__name__ for one in match.strategies if is_from_the_solutions(one)}
    return note("", sorted(names))


def parts(match: Match) -> str:
    """List the rules of this game, and mark those that are the learner's."""
    names = (*match.game.kind.RULES, "card_name")
    own = [name for name in names if name in match.referee.rules.own]
    chips = [f'<code class="wk-yours">✓ {name}</code>' for name in own]
    chips += [f"<code>{name}</code>" for name in names if name not in own]
    if len(own) == len(names):
        summary = f"All {len(names)} rules at this table are yours."
    else:
        summary = f"Your code runs {len(own)} of the {len(names)} rules at this table."
    return f'<div class="wk-parts"><b>{summary}</b><br>{"".join(chips)}</div>'


def live_code(match: Match, scene: Scene) -> str:
    """List the calls to the learner's katas that led to a scene."""
    if any(call is UNNOTED for call in scene.calls):
        return "This far into a skipped game, the calls are not listed."
    lines = written(scene.calls, match.referee.rules.own, scene.on_show())
    if not lines:
        return "None of your functions was called in this step, except on hidden cards."
    if len(lines) > MOST_CALLS:
        lines[MOST_CALLS:] = [f"… and {len(lines) - MOST_CALLS} more"]
    listing = escape("\n".join(lines))
    return (
        '<div class="wk-calls" tabindex="0" role="group" aria-label="Calls to your functions">'
        f"<b>In this step, the table called your functions:</b><pre>{listing}</pre></div>"
    )
