"""What a game reports: an event for each step, and a Result at the end."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from war_kata.cards import Card, Seat

Cards = tuple[Card, ...]


class End(StrEnum):
    """How a game ended."""

    OUT_OF_CARDS = "out_of_cards"
    FORFEIT = "forfeit"
    TARGET = "target"
    DRAW = "draw"
    ENDLESS = "endless"


@dataclass(frozen=True)
class Result:
    """A finished game. `cards` and `points` have one entry per seat."""

    end: End
    winners: list[Seat]
    rounds: int
    wars: int
    cards: list[int]
    points: list[int]

    def as_json(self) -> dict[str, Any]:
        """Return the result as plain values, as `war-kata play --json` prints it."""
        return asdict(self) | {"end": self.end.value}


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card is. `piles`, `laid` and `points` have one entry per seat."""

    piles: tuple[Cards, ...]
    laid: tuple[Cards, ...]
    discards: Cards
    points: tuple[int, ...]
    rounds: int
    wars: int


@dataclass(frozen=True, slots=True)
class Event:
    """A step of a game, with the position just after it."""

    position: Position


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """The piles are ready."""


@dataclass(frozen=True, slots=True)
class Laid(Event):
    """Each seat laid its `down` cards (none in the first battle), then its `up` card."""

    down: tuple[Cards, ...]
    up: Cards


@dataclass(frozen=True, slots=True)
class Tied(Event):
    """The face-up cards call for a war. `depth` is 1 for a round's first war."""

    depth: int


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    """A seat won the pot after `depth` wars. In a game of points it scored `points`."""

    winner: Seat
    pot: Cards
    depth: int
    points: int


@dataclass(frozen=True, slots=True)
class Restocked(Event):
    """`count` discards were shuffled and dealt under the piles."""

    count: int


@dataclass(frozen=True, slots=True)
class Forfeited(Event):
    """These seats hold fewer than the `needed` cards."""

    seats: tuple[Seat, ...]
    needed: int


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    """The last event of every game."""

    result: Result
