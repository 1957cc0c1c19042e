"""`Table`: a game against General Marty, in a notebook."""

import asyncio
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Button, HBox, ToggleButtons

from war_kata.engine.events import Result
from war_kata.engine.game import VARIANTS
from war_kata.engine.rulebook import Rulebook
from war_kata.table.felt import STYLE, felt
from war_kata.table.match import Match
from war_kata.table.panel import Panel, invitation
from war_kata.table.picture import as_html

AUTO_PLAY_SECONDS = 0.9


class Table(Panel):
    """Play Marty. The options are those of `Game`.

    `seed` deals the first game, and "New game" deals afresh. Given `piles` are used every time.
    """

    def __init__(
        self, variant: str = "classic", *, rules: Rulebook | None = None, **options: Any
    ) -> None:
        self.match = Match(variant, rules, **options)
        self._shows_parts = rules is not None
        self._options = {name: value for name, value in options.items() if name != "seed"}
        self._task: asyncio.Task[None] | None = None

        labels = {"Classic": "classic", f"Points ({self.match.game.options.target})": "points"}
        self._mode = ToggleButtons(options=labels, value=variant)
        self._mode.observe(lambda _change: self.new_game(), "value")
        self._draw = self._button("Draw", self.draw, button_style="success")
        self._auto = self._button("Auto-play", self.toggle_auto_play)
        self._skip = self._button("Skip to end", self.skip_to_end)
        self._go_on = self._button("Go on with the reference", self.use_reference)
        self._felt, self._note = HTML(), HTML()
        new_game = self._button("New game", self.new_game)
        controls = HBox([self._draw, self._auto, self._skip, new_game, self._mode, self._go_on])
        controls.add_class("wk-controls")

        still = invitation(as_html(["AS", "KH", "QD", "JC"]), "General Marty is waiting to play.")
        super().__init__(
            f"Table({variant!r})", still, [HTML(STYLE), self._felt, controls, self._note]
        )
        self.add_class("wk-table")
        self._paint()

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return self.match.scene.result

    def draw(self) -> None:
        """Play a battle, or the next step of a war."""
        self.match.step()
        self._paint()

    def skip_to_end(self) -> None:
        """Play the rest of the game at once."""
        self.match.finish()
        self._paint()

    def new_game(self) -> None:
        """Deal again, in the mode that is chosen."""
        self._stop()
        variant = self._mode.value
        allowed = (*VARIANTS[variant].OPTIONS, "piles")
        options = {name: value for name, value in self._options.items() if name in allowed}
        self.match = Match(variant, self.match.referee.rules, **options)
        self._paint()

    def toggle_auto_play(self) -> None:
        """Start drawing automatically, or stop."""
        if self._task:
            self._stop()
        else:
            # A task, because a loop would block the Stop button and a thread's updates get lost.
            self._task = asyncio.get_running_loop().create_task(self._auto_play())
        self._paint_controls()

    def use_reference(self) -> None:
        """Go on after a kata has gone wrong, with the reference in its place."""
        self.match.use_reference()
        self._paint()

    async def _auto_play(self) -> None:
        while self.match.can_step:
            self.draw()
            is_war = len(self.match.scene.layers) > 1 or self.match.scene.winner is None
            await asyncio.sleep(AUTO_PLAY_SECONDS * (2 if is_war else 1))

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def _button(self, label: str, action: Callable[[], None], **style: str) -> Button:
        button = Button(description=label, **style)
        button.on_click(lambda _button: action())
        return button

    def _paint(self) -> None:
        self._felt.value = felt(self.match.scene)
        self._note.value = self._fault() + self._parts()
        self._paint_controls()

    def _paint_controls(self) -> None:
        if not self.match.can_step:
            self._stop()
        for button in (self._draw, self._auto, self._skip):
            button.disabled = not self.match.can_step
        self._auto.description = "Stop" if self._task else "Auto-play"
        self._go_on.layout.display = None if self.match.referee.fault else "none"

    def _fault(self) -> str:
        fault = self.match.referee.fault
        if fault is None:
            return ""
        return (
            f'<div class="wk-fault"><pre>{escape(str(fault))}</pre>You can go on with the '
            f"reference <code>{escape(fault.kata)}</code>, and mend yours afterwards.</div>"
        )

    def _parts(self) -> str:
        if not self._shows_parts:
            return ""
        parts = (*VARIANTS[self.match.game.variant].RULES, "card_name")
        own = [part for part in parts if part in self.match.referee.rules.own]
        chips = [f'<code class="wk-own">✓ {part}</code>' for part in own]
        chips += [f"<code>{part}</code>" for part in parts if part not in own]
        if len(own) == len(parts):
            summary = f"All {len(parts)} rules at this table are yours."
        else:
            summary = f"Your code runs {len(own)} of the {len(parts)} rules at this table."
        return f'<div class="wk-parts"><b>{summary}</b><br>{"".join(chips)}</div>'
