"""The table's tabs: Rules, Options, Replay and live code. None costs anything until it is open."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from ipywidgets import HTML, IntSlider, ToggleButton, VBox

from war_kata.table.controls.options_form import Form
from war_kata.table.drawing import code_notes
from war_kata.table.drawing.felt import rules_card
from war_kata.table.state.match import Match

RULES, OPTIONS, REPLAY, CODE = "Rules", "Options", "Replay", "Your code, live"
_KEYS = (
    "<p><i>Click your pile to draw, and a card that glows to choose it. "
    "Or use the keys: Space draws, and a number makes a choice.</i></p>"
)


class Tabs:
    """`buttons` open and shut the tabs, which appear in `box`."""

    def __init__(
        self,
        *,
        has_code: bool,
        repaint: Callable[[], None],
        deal: Callable[[dict[str, Any]], None],
        look_at: Callable[[int | None], None],
    ) -> None:
        names = [RULES, OPTIONS, REPLAY, CODE][: 3 + has_code]
        self.buttons = [ToggleButton(description=name, _dom_classes=["wk-tab"]) for name in names]
        self.box = VBox()
        self._deal, self._look_at = deal, look_at
        self._tabs: dict[str, VBox] = {}
        self._filled_from: Match | None = None
        self._is_painting = False
        for tab in self.buttons:
            is_replay = tab.description == REPLAY  # shutting it goes back to the present
            then = partial(look_at, None) if is_replay else repaint
            tab.observe(lambda _change, then=then: then(), "value")

    def paint(self, match: Match, at: int, options: dict[str, Any]) -> None:
        """Bring the open tabs up to date with a match, dealt with `options`, and a scene of it."""
        names = [tab.description for tab in self.buttons if tab.value]
        for name in names:
            if name not in self._tabs:
                self._tabs[name] = VBox([self._contents(name)], _dom_classes=["wk-fold"])
        if RULES in names:
            self._tabs[RULES].children[0].value = rules_card(match.scene.setting) + _KEYS
        if OPTIONS in names and self._filled_from is not match:
            self._form.show(match.game, options)
            self._filled_from = match
        if REPLAY in names:
            self._slide_to(at, len(match.scenes) - 1)
        if CODE in names:
            self._tabs[CODE].children[0].value = code_notes.live_code(match, match.scenes[at])
        self.box.children = [
            self._tabs[name] for name in (REPLAY, CODE, RULES, OPTIONS) if name in names
        ]

    def _contents(self, name: str) -> Any:
        return self._form.box if name == OPTIONS else self._slider if name == REPLAY else HTML()

    @cached_property
    def _form(self) -> Form:
        return Form(self._deal)

    @cached_property
    def _slider(self) -> IntSlider:
        slider = IntSlider(description="Step")
        slider.observe(lambda change: self._is_painting or self._look_at(change.new), "value")
        return slider

    def _slide_to(self, at: int, last: int) -> None:
        self._is_painting = True
        # The page sends back any value that it has had to clip, so never give it one to clip.
        slider = self._slider
        slider.max = max(slider.max, last)
        slider.value = at
        slider.max, slider.disabled = max(last, 1), not last
        self._is_painting = False
