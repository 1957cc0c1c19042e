"""Lesson 02: making, shuffling and dealing the deck."""

import random

from war_kata.cards import RANKS, SUITS, Pile


def new_deck() -> Pile:
    """Return a list of all 52 cards: every rank in every suit, once each, in any order."""
    deck = []
    for rank in RANKS:
        for suit in SUITS:
            deck.append(rank + suit)
    return deck


def shuffled(deck: Pile, seed: int) -> Pile:
    """Return a new pile with the cards of `deck` in a random order, leaving `deck` as it was.

    The seed decides the order: the same seed gives the same order every time,
    and any order can come from some seed.
    """
    cards = deck.copy()  # shuffle changes its list in place, so it gets a copy
    random.Random(seed).shuffle(cards)
    return cards


def deal(deck: Pile) -> list[Pile]:
    """Deal the cards one at a time, you first, and return [your pile, Marty's pile].

    The deck has an even number of cards. Leave it as it was.
    deal(["AS", "KH", "7D", "2C"]) gives [["AS", "7D"], ["KH", "2C"]].
    """
    yours = deck[0::2]
    martys = deck[1::2]
    return [yours, martys]
