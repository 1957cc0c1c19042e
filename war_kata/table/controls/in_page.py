"""The parts of the table that work in the page. Each has a script beside this file."""

from collections.abc import Callable
from pathlib import Path

from anywidget import AnyWidget
from ipywidgets import HTML
from traitlets import Unicode


def _script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


class FeltView(AnyWidget, HTML):  # type: ignore[misc]
    """An `HTML` whose page redraws only what has changed. Draw shows `next_lanes` at once."""

    _esm = _script("felt_view.js")
    next_lanes = Unicode().tag(sync=True)


class Keys(AnyWidget):
    """Takes keys and clicks, announces each round, and calls `on_gone` when the table has gone."""

    _esm = _script("keys.js")

    def __init__(self, on_gone: Callable[[], None]) -> None:
        super().__init__()
        self.on_msg(lambda *_: on_gone())


class Sound(AnyWidget):
    """The button that turns the sounds on."""

    _esm = _script("sound.js")
