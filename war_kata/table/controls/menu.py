"""Picking a game: a few in plain sight, and all of them in a gallery."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, ToggleButton, ToggleButtons

from war_kata.engine.play import Play
from war_kata.engine.variants import VARIANTS
from war_kata.table.controls.buttons import button, show_if
from war_kata.table.drawing.picture import as_html

_FEATURED = [kind for kind in VARIANTS.values() if vars(kind).get("IS_FEATURED")]


class Menu:
    """`buttons` go in a row, and `gallery` under it. Only a press picks a game."""

    def __init__(self, label: Callable[[type[Play]], str], on_pick: Callable[[str], None]) -> None:
        self._featured = ToggleButtons()
        self._opener = ToggleButton(description="All games", _dom_classes=["wk-menu"])
        self.buttons = [self._featured, self._opener]
        self.gallery = Box(_dom_classes=["wk-gallery"])
        show_if(self.gallery, False)
        self._label, self._on_pick, self._is_showing = label, on_pick, False
        self._tiles: dict[str, Box] = {}  # made when the gallery is first opened
        self._variant = ""
        self._featured.observe(self._picked, "value")
        self._opener.observe(lambda _change: self._paint_gallery(), "value")

    def show(self, variant: str) -> None:
        """Mark the game that is being played, and shut the gallery."""
        self._variant, self._is_showing = variant, True
        featured = tuple((self._label(kind), kind.NAME) for kind in _FEATURED)
        if self._featured.options != featured:
            self._featured.options = featured
        self._featured.value = variant if VARIANTS[variant] in _FEATURED else None
        self._opener.value = self._is_showing = False

    def _picked(self, change: Any) -> None:
        if change.new and not self._is_showing:
            self._on_pick(change.new)

    def _paint_gallery(self) -> None:
        if not self._tiles:
            kinds = dict.fromkeys([*_FEATURED, *VARIANTS.values()])
            self._tiles = {kind.NAME: self._tile(kind) for kind in kinds}
        for name, tile in self._tiles.items():
            tile._dom_classes = ("wk-tile", *["wk-current"] * (name == self._variant))
        self.gallery.children = list(self._tiles.values()) if self._opener.value else []
        show_if(self.gallery, self._opener.value)

    def _tile(self, kind: type[Play]) -> Box:
        pick = button(kind.TITLE, partial(self._on_pick, kind.NAME))
        pick.tooltip = kind.PITCH
        cards = "".join(as_html(card, scale=0.34) for card in kind.EMBLEM)
        emblem = f'<span class="wk-emblem" aria-hidden="true">{cards}</span>'
        return Box([pick, HTML(f"{emblem}{escape(kind.PITCH)}")])
