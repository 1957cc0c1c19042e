"""A scene: all that is on show at one moment. The felt and the terminal both draw from it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal

from war_kata.cards import Card, Seat
from war_kata.engine.choices import Choice
from war_kata.engine.events import Cards, Position, Result
from war_kata.table.setting import Setting
from war_kata.table.state.call_log import Call
from war_kata.table.words.marty import Mood
from war_kata.table.words.questions import Question, question

# "look" is a card that only you have seen so far, and "taken" one that has been made a prisoner.
Role = Literal["up", "down", "look", "taken"]


@dataclass(frozen=True, slots=True)
class Spot:
    """A laid card. `card` is None while it is hidden, and `layer` counts the wars before it."""

    card: Card | None
    role: Role
    layer: int
    is_new: bool = True
    is_upset: bool = False  # whether it lay face down, and has won the round after all


@dataclass(frozen=True, slots=True)
class Spread:
    """The cards that lie on the table, and who has just won them, if anyone has."""

    rows: tuple[tuple[Spot, ...], ...]  # one for each seat
    middle: tuple[Spot, ...] = ()  # Syrian War's play pile, oldest card first
    winner: Seat | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """How a finished game went. `leads` is how far ahead you were, round by round."""

    result: Result
    reason: str
    largest_pot: int
    comeback: tuple[Seat, int] | None  # who came back to lead, and from how far behind
    leads: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    """`position` and `choice` know the hidden cards too, so draw only their counts."""

    setting: Setting
    position: Position
    spread: Spread
    story: str
    swept: Spread | None = None  # the cards that left the table as this scene began
    war: int = 0  # 1 if a war has been called, 2 if a double war, and so on
    gain: int = 0  # what the spread's winner gained
    theft: tuple[Seat, Seat] | None = None  # the thief and the victim
    stake: int = 0
    out: frozenset[Seat] = frozenset()
    mood: Mood = "calm"
    remark: str = ""
    choice: Choice | None = None
    summary: Summary | None = None
    calls: list[Call] = field(default_factory=list)

    @property
    def result(self) -> Result | None:
        """How the game ended, in its last scene."""
        return self.summary.result if self.summary else None

    @property
    def question(self) -> Question:
        """What the scene asks of you, which is nothing unless it has a choice."""
        if self.choice is None:
            return Question("", {})
        return question(self.choice, self.stake, self.setting.options.surrender)

    def on_show(self) -> Cards:
        """Return the cards that you can see, but for any with a twin, which may be hidden."""
        position = self.position
        piles = (*position.piles, *position.laid, *position.won, position.discards, position.middle)
        copies = Counter(chain(*piles, position.prisoners))
        spots = (spot for row in (*self.spread.rows, self.spread.middle) for spot in row)
        cards = [*(spot.card for spot in spots), *position.prisoners]
        if self.setting.kind.SIDE_PILE == "face up":
            cards += [pile[0] for pile in position.won if pile]
        return tuple(card for card in cards if card and copies[card] < 2)
