"""A choice: an event that the game waits on, until a person or a strategy answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from war_kata.cards import Card, Seat
from war_kata.engine.events import Event


class ChoiceError(ValueError):
    """An answer to a choice is not allowed. The game is as it was."""


class Kind(StrEnum):
    """What is being chosen. Each value is also the name of a strategy's method."""

    STEAL = "steal"  # a seat to steal from with `view.card`, or None to play the card
    TOP_CARD = "top_card"  # the won card to leave on top
    CAPTURE = "capture"  # a card to take prisoner, or None
    PLAY_PRISONER = "play_prisoner"  # True or False
    BET = "bet"  # a number of chips
    GO_TO_WAR = "go_to_war"  # True to raise, or False to surrender


@dataclass(frozen=True, slots=True)
class View:
    """All that a person in one seat could see. The tuples have one entry per seat."""

    seat: Seat
    round: int
    card: Card | None  # the card that the choice is about
    cards: tuple[int, ...]  # how many each seat holds
    face_up: tuple[int, ...]  # the sizes of the face-up piles
    tops: tuple[Card | None, ...]  # and their top cards
    prisoners: tuple[Card | None, ...]
    chips: int


@dataclass(frozen=True, slots=True)
class Choice(Event):
    """The game yields this again and again, until `choose` is called with one of the options."""

    seat: Seat
    kind: Kind
    options: Sequence[Any]
    view: View
    _answers: list[Any] = field(default_factory=list, repr=False)

    @property
    def is_made(self) -> bool:
        """Whether the choice has been answered."""
        return bool(self._answers)

    @property
    def answer(self) -> Any:
        """What was chosen."""
        return self._answers[0]

    def choose(self, answer: Any) -> None:
        """Answer, or raise ChoiceError and change nothing."""
        if self.is_made:
            raise ChoiceError("That choice has been made already.")
        check_answer(answer, self.kind, self.options, self.view.card)
        self._answers.append(answer)


def check_answer(answer: Any, kind: Kind, options: Sequence[Any], card: Card | None) -> None:
    """Raise ChoiceError, unless the answer is one of the options."""
    # The types must agree too, or True would pass for seat 1.
    types = [int] if isinstance(options, range) else map(type, options)
    if type(answer) not in types or answer not in options:
        raise ChoiceError(f"{kind} cannot be {answer!r}: {_reason(kind, options, card)}.")


def _reason(kind: Kind, options: Sequence[Any], card: Card | None) -> str:
    if kind is Kind.BET:
        return f"a bet is an even number of chips, from {options[0]} to {options[-1]}"
    reasons = {
        Kind.STEAL: f"{card} can only steal a pile whose top card it matches",
        Kind.TOP_CARD: "only a card that was just won can go on top",
        Kind.CAPTURE: "a prisoner must be another seat's face-up card from this round",
    }
    allowed = ", ".join(map(repr, options))
    return f"{reasons.get(kind, 'this is a yes or a no')}, so choose from {allowed}"
