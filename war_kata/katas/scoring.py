"""Lesson 06: the rules of Points."""

from war_kata.cards import MARTY, YOU, Pile, Seat

from .battle import pick_up
from .deck import deal, shuffled


def round_points(wars: int) -> int:
    """Return what a round scores: 1 for a plain battle, and 3 if it took any number of wars."""
    raise NotImplementedError


def add_points(scores: list[int], winner: Seat, points: int) -> list[int]:
    """Return new scores, with `points` added to the winner's. Leave `scores` as it was.

    `scores` is [your score, Marty's score].
    add_points([10, 12], YOU, 3) gives [13, 12].
    """
    raise NotImplementedError


def points_winner(scores: list[int], target: int) -> Seat | None:
    """Return who has reached the target, YOU or MARTY, or None if nobody has yet.

    Only one player scores in a round, so they never both reach it.
    """
    raise NotImplementedError


def restock(yours: Pile, martys: Pile, discards: Pile, seed: int) -> tuple[Pile, Pile]:
    """Mix the discards with `shuffled` and the seed, then deal them under the two piles.

    Return your new pile and Marty's new pile. The number of discards is even.
    """
    raise NotImplementedError
