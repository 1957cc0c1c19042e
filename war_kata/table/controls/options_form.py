"""The tab "Options": a variant's options, a seed and piles, and a button that deals them."""

import re
from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Checkbox, Dropdown, HBox, IntText, Text, VBox

from war_kata.cards import CardError
from war_kata.engine.game import Game, as_meant
from war_kata.engine.options import OptionError
from war_kata.engine.strategies import PERSON
from war_kata.engine.variants import VARIANTS
from war_kata.table.controls.buttons import button, row
from war_kata.table.drawing.code_notes import warning
from war_kata.table.words.narration import capital, whose

_NUMBERS = {
    "face_down": "Cards down in a war",
    "target": "Points to win",
    "decks": "Decks in the shoe",
    "hands": "Hands to play",
    "chips": "Chips to start with",
    "bet": "Least bet",
}
_LISTS: dict[str, tuple[str, dict[str, Any]]] = {
    "players": ("Players", {}),
    "pickup": (
        "Pick-up order",
        {
            "As usual": "",
            "Winner's cards first": "winner",
            "Loser's cards first": "loser",
            "In seat order": "seat",
            "Shuffled": "shuffled",
        },
    ),
    "goal": ("Goal", {"Collect cards": "collect", "Shed them": "shed"}),
    "surrender": ("A surrender loses", {"The whole bet": "all", "Half the bet": "half"}),
    "strategy": (
        "Your choices",
        {"I make them": PERSON, "Never": "never", "Always": "always", "As Marty would": "marty"},
    ),
}
_LABELS = _NUMBERS | {name: label for name, (label, _) in _LISTS.items()} | {"seed": "Seed"}
_HELP = (
    "The same seed deals the same game. Clear it for a new one. "
    "To stage a game, type each pile top card first, such as <code>A 10 7</code>."
)


class Form:
    """`deal` is given the options that were filled in, and raises if they will not do."""

    def __init__(self, deal: Callable[[dict[str, Any]], None]) -> None:
        self._deal = deal
        self._fields: dict[str, Any] = {
            **{name: IntText(description=label) for name, label in _NUMBERS.items()},
            **{name: Dropdown(description=label) for name, (label, _) in _LISTS.items()},
            "bonus": Checkbox(description="A tied war wins bet and raise", indent=False),
        }
        self._seed = _text("Seed", placeholder="any")
        self._piles = [_text(capital(f"{whose(seat)} pile")) for seat in range(4)]
        self._names: list[str] = []
        self._variant = ""
        self._options, self._deck = (HBox(_dom_classes=["wk-form"]) for _ in range(2))
        self._problem = HTML()
        self._fields["players"].observe(lambda _change: self._show_piles(), "value")
        self._help = HTML(_HELP, layout={"margin": "8px 0 4px"})
        go = row([button("Deal", self._submit, "wk-submit")])
        self.box = VBox([self._options, self._help, self._deck, go, self._problem])

    def show(self, game: Game, given: dict[str, Any]) -> None:
        """Fill in a game's options. Its piles are left out, because they are hidden cards."""
        kind = game.kind
        self._variant, given = game.variant, as_meant(given)
        self._names = [n for n in kind.OPTIONS if n != "players" or len(kind.PLAYERS) > 1]
        for name in self._names:
            value = (given.get(name) or "") if name == "pickup" else getattr(game.options, name)
            if name in _LISTS:
                labels = _LISTS[name][1] or {str(players): players for players in kind.PLAYERS}
                is_listed = any(value == option for option in labels.values())
                self._fields[name].options = labels | ({} if is_listed else {"My strategy": value})
            self._fields[name].value = value
        self._options.children = [self._fields[name] for name in self._names]
        self._seed.value, self._problem.value = str(game.seed), ""
        for pile in self._piles:
            pile.value, pile.placeholder = "", "as staged" if given.get("piles") else "shuffled"
        self._show_piles()

    def _show_piles(self) -> None:
        seats = self._fields["players"].value if "players" in self._names else 2
        has_piles = VARIANTS[self._variant].PLAYERS[-1] > 1
        self._deck.children = [*self._piles[: seats if has_piles else 0], self._seed]
        self._help.value = _HELP if has_piles else _HELP.partition(" To stage")[0]

    def _submit(self) -> None:
        options = {name: self._fields[name].value for name in self._names}
        if options.get("pickup") == "":  # in a list, None would mean that nothing is picked
            options["pickup"] = None
        if seed := self._seed.value.strip():
            options["seed"] = int(seed) if seed.isdecimal() and len(seed) < 99 else seed
        try:
            self._deal(options | self._typed_piles())
        except (OptionError, CardError) as error:
            # The engine's message begins with the option's name in Python.
            words = re.sub(r"^\w+", lambda name: _LABELS.get(name[0], name[0]), str(error))
            self._problem.value = warning(f"{escape(words)} Nothing has been dealt.")

    def _typed_piles(self) -> dict[str, list[str]]:
        fields = self._deck.children[:-1]
        empty = [field.description for field in fields if not field.value.strip(" ,;\t\xa0")]
        if len(empty) == len(fields):
            return {}
        if empty:
            raise OptionError(f"{empty[0]} is empty. Type a pile for every player, or for none.")
        return {"piles": [field.value for field in fields]}


def _text(label: str, **traits: str) -> Text:
    # Sent whole, once it is typed: a press of Deal can overtake letters that are sent one by one.
    return Text(description=label, continuous_update=False, **traits)
