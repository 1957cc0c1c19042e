"""Lesson 03: one battle, from drawing the cards to picking them up."""

from war_kata.cards import MARTY, YOU, Card, Pile, Seat

from .cards import beats


def draw(pile: Pile) -> tuple[Card, Pile]:
    """Return the top card and the rest of the pile, leaving `pile` as it was.

    The pile has at least one card.
    draw(["AS", "7D", "2C"]) gives ("AS", ["7D", "2C"]).
    """
    raise NotImplementedError


def battle(your_card: Card, martys_card: Card) -> Seat | None:
    """Return whose card is higher, YOU or MARTY, or None if the ranks tie.

    battle("10H", "9S") gives YOU, and battle("7H", "7S") gives None.
    """
    raise NotImplementedError


def pick_up(pile: Pile, won: Pile) -> Pile:
    """Return a new pile: `pile`, with the cards that were won underneath, in their order.

    pick_up(["7D"], ["AS", "KH"]) gives ["7D", "AS", "KH"].
    """
    raise NotImplementedError


def play_battle(yours: Pile, martys: Pile) -> tuple[Pile, Pile]:
    """Play one battle, and return your new pile and Marty's new pile.

    The winner picks up both cards, their own card first. The top cards will not tie.
    play_battle(["AS", "7D"], ["KH", "2C"]) gives (["7D", "AS", "KH"], ["2C"]).
    """
    raise NotImplementedError
