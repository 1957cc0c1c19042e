"""Lesson 06: the rules of Points."""

from war_kata.cards import MARTY, YOU, Pile, Seat

from .battle import pick_up
from .deck import deal, shuffled

BATTLE_POINTS = 1
WAR_POINTS = 3


def round_points(wars: int) -> int:
    """Return what a round scores: 1 for a plain battle, and 3 if it took any number of wars."""
    if wars == 0:
        return BATTLE_POINTS
    return WAR_POINTS


def add_points(scores: list[int], winner: Seat, points: int) -> list[int]:
    """Return new scores, with `points` added to the winner's. Leave `scores` as it was.

    `scores` is [your score, Marty's score].
    add_points([10, 12], YOU, 3) gives [13, 12].
    """
    new_scores = scores.copy()
    new_scores[winner] = new_scores[winner] + points
    return new_scores


def points_winner(scores: list[int], target: int) -> Seat | None:
    """Return who has reached the target, YOU or MARTY, or None if nobody has yet.

    Only one player scores in a round, so they never both reach it.
    """
    if scores[YOU] >= target:
        return YOU
    if scores[MARTY] >= target:
        return MARTY
    return None


def restock(yours: Pile, martys: Pile, discards: Pile, seed: int) -> tuple[Pile, Pile]:
    """Mix the discards with `shuffled` and the seed, then deal them under the two piles.

    Return your new pile and Marty's new pile. The number of discards is even.
    """
    your_share, martys_share = deal(shuffled(discards, seed))
    return pick_up(yours, your_share), pick_up(martys, martys_share)
