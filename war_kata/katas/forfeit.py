"""Lesson 05: when a war cannot be completed."""

from war_kata.cards import FACE_DOWN, MARTY, YOU, Pile, Seat

from .battle import battle, draw
from .war import lay_war


def can_fight(pile: Pile, face_down: int) -> bool:
    """Return True if the pile can lay `face_down` cards down and one up, and False if not.

    `pile` is what a player has left after the cards that tied.
    """
    raise NotImplementedError


def who_forfeits(yours: Pile, martys: Pile, face_down: int) -> list[Seat]:
    """Return the seats that cannot fight this war: [], [YOU], [MARTY] or [YOU, MARTY].

    The piles are what the players have left after the cards that tied.
    """
    raise NotImplementedError


def forfeit_winner(short: list[Seat]) -> Seat | None:
    """Return who wins the game when the seats in `short` forfeit, or None for a draw.

    `short` is [YOU], [MARTY] or [YOU, MARTY].
    """
    raise NotImplementedError


def who_runs_short(yours: Pile, martys: Pile) -> list[Seat]:
    """Look ahead through the next round, and return the seats that will forfeit in it.

    Return [] if the round can be finished, with all its wars.
    Both piles have at least one card, and each war lays FACE_DOWN cards down and one up.
    """
    raise NotImplementedError
