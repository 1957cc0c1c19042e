"""Lesson 02: making, shuffling and dealing the deck."""

import random

from war_kata.cards import RANKS, SUITS, Pile


def new_deck() -> Pile:
    """Return a list of all 52 cards: every rank in every suit, once each, in any order."""
    raise NotImplementedError


def shuffled(deck: Pile, seed: int) -> Pile:
    """Return a new pile with the cards of `deck` in a random order, leaving `deck` as it was.

    The seed decides the order: the same seed gives the same order every time,
    and any order can come from some seed.
    """
    raise NotImplementedError


def deal(deck: Pile) -> list[Pile]:
    """Deal the cards one at a time, you first, and return [your pile, Marty's pile].

    The deck has an even number of cards. Leave it as it was.
    deal(["AS", "KH", "7D", "2C"]) gives [["AS", "7D"], ["KH", "2C"]].
    """
    raise NotImplementedError
