"""Lesson 03: one battle, from drawing the cards to picking them up."""

from war_kata.cards import MARTY, YOU, Card, Pile, Seat

from .cards import beats


def draw(pile: Pile) -> tuple[Card, Pile]:
    """Return the top card and the rest of the pile, leaving `pile` as it was.

    The pile has at least one card.
    draw(["AS", "7D", "2C"]) gives ("AS", ["7D", "2C"]).
    """
    return pile[0], pile[1:]


def battle(your_card: Card, martys_card: Card) -> Seat | None:
    """Return whose card is higher, YOU or MARTY, or None if the ranks tie.

    battle("10H", "9S") gives YOU, and battle("7H", "7S") gives None.
    """
    if beats(your_card, martys_card):
        return YOU
    if beats(martys_card, your_card):
        return MARTY
    return None


def pick_up(pile: Pile, won: Pile) -> Pile:
    """Return a new pile: `pile`, with the cards that were won underneath, in their order.

    pick_up(["7D"], ["AS", "KH"]) gives ["7D", "AS", "KH"].
    """
    return pile + won


def play_battle(yours: Pile, martys: Pile) -> tuple[Pile, Pile]:
    """Play one battle, and return your new pile and Marty's new pile.

    The winner picks up both cards, their own card first. The top cards will not tie.
    play_battle(["AS", "7D"], ["KH", "2C"]) gives (["7D", "AS", "KH"], ["2C"]).
    """
    your_card, yours = draw(yours)
    martys_card, martys = draw(martys)
    if battle(your_card, martys_card) == YOU:
        yours = pick_up(yours, [your_card, martys_card])
    else:
        martys = pick_up(martys, [martys_card, your_card])
    return yours, martys
