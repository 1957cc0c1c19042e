"""Buttons, and rows of them."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Button, HBox


def button(label: str, action: Callable[[], object], *classes: str) -> Button:
    """Make a button."""
    made = Button(description=label, _dom_classes=classes)
    made.on_click(lambda _button: action())
    return made


def row(children: list[Any], *classes: str) -> HBox:
    """Put controls in a row that wraps."""
    return HBox(children, _dom_classes=("wk-controls", *classes))


def show_if(widget: Any, is_shown: object) -> None:
    """Show a widget or hide it."""
    widget.layout.display = None if is_shown else "none"
