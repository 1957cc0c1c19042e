"""The answers to a choice: a button for each, and a field for any other bet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Box, Button, IntText

from war_kata.engine.choices import Choice, Kind
from war_kata.table.controls.buttons import button, row
from war_kata.table.state.scene import Scene

_TYPED = -1  # the place of the button beside the field


class Answers:
    """Two sets of buttons take turns, so a click that outlives its choice cannot make the next."""

    def __init__(self, choose: Callable[[Any], None]) -> None:
        self.box = row([], "wk-choices")
        self._choose = choose
        self._listed, self._typed = (Box(_dom_classes=["wk-group"]) for _ in range(2))
        self._chips = IntText(step=2, description="or")
        self._buttons: dict[tuple[bool, int], Button] = {}  # by their set and their place
        self._set = False
        self._choice: Choice | None = None
        self._answers: list[Any] = []

    def offer(self, scene: Scene | None) -> None:
        """Offer the answers to a scene's choice, or none."""
        choice = scene.choice if scene else None
        if choice is self._choice:
            return
        self._choice = choice
        if scene is None or choice is None:
            self.box.children = []
            return
        answers, self._set = scene.question.answers, not self._set
        self._answers = list(answers.values())
        self._listed.children = [self._button(*answer) for answer in enumerate(answers)]
        if choice.kind is Kind.BET:
            self._chips.value = max(self._chips.value, choice.options[0])
            self._typed.children = [self._button(_TYPED, "Bet this")]
            self.box.children = [self._listed, self._chips, self._typed]
        else:
            self.box.children = [self._listed]

    def _button(self, place: int, label: str) -> Button:
        key = self._set, place
        if key not in self._buttons:
            looks = "wk-submit" if place == _TYPED else "wk-numbered"
            self._buttons[key] = button(label, partial(self._press, *key), looks)
        self._buttons[key].description = label
        return self._buttons[key]

    def _press(self, of_set: bool, place: int) -> None:
        if self._choice and of_set == self._set and place < len(self._answers):
            self._choose(self._chips.value if place == _TYPED else self._answers[place])
