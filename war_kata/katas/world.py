"""Lesson 13: Tod und Leben, P'yanitsa and Syrian War."""

from war_kata.cards import MARTY, YOU, Card, Pile, Seat

from .battle import battle
from .cards import rank_of
from .crowd import crowd_winner
from .house_rules import card_value


def count_tricks(yours: Pile, martys: Pile) -> list[int]:
    """Play Tod und Leben through once. Return how many cards you and Marty have won, as a list.

    The higher card takes the trick. After a tie, the next two cards join the same trick.
    If the last cards tie, each keeps their own cards of that trick. The piles are one size.
    """
    raise NotImplementedError


def pyanitsa_winner(up: list[Card | None]) -> Seat | None:
    """Return the seat that wins these face-up cards in P'yanitsa, or None for a war.

    If a six and an ace are both showing, the sixes are the highest cards. If not, all is as usual.
    `up` has a card for each seat, or None for a seat that is out.
    """
    raise NotImplementedError


def whose_turn(turn: int, players: int) -> Seat:
    """Return the seat that plays this turn. Turn 1 is seat 0's, and turns go round the table."""
    raise NotImplementedError


def syrian_value(card: Card) -> int:
    """Return a card's value in Syrian War, where the ace is 1 and all else is as usual."""
    raise NotImplementedError


def syrian_move(card: Card, middle: Pile) -> str:
    """Return what happens when `card` is turned onto the play pile: "take", "war" or "nothing".

    `middle` is the play pile before that, top card first, and it may be empty.
    A card higher than its top card takes the pile, and an equal one starts a war.
    """
    raise NotImplementedError


def syrian_row(card: Card, yours: Pile, martys: Pile) -> int:
    """Return how many cards each player lays in a Syrian war that began with `card`.

    It is the card's value, or as many as the smaller pile holds if that is fewer.
    """
    raise NotImplementedError
