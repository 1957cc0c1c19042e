"""Lesson 12: War for any number of players."""

from collections.abc import Callable

from war_kata.cards import Card, Pile, Seat


def deal_around(deck: Pile, players: int) -> list[Pile]:
    """Deal one card at a time, starting with seat 0, and return a pile for each seat.

    All get the same number. The last few cards are set aside if they will not go round.
    deal_around(["AS", "KH", "7D", "2C", "9S"], 2) gives [["AS", "7D"], ["KH", "2C"]].
    """
    raise NotImplementedError


def able_seats(piles: list[Pile], needed: int) -> list[Seat]:
    """Return, in order, the seats whose piles hold at least `needed` cards.

    able_seats([["AS"], [], ["KH", "2C"]], 1) gives [0, 2].
    """
    raise NotImplementedError


def highest_card(cards: Pile, value: Callable[[Card], int]) -> Card:
    """Return the card that is worth most by the function `value`, or the first of those that are.

    There is at least one card. highest_card(["9S", "10H", "4D"], card_value) gives "10H".
    """
    raise NotImplementedError


def crowd_winner(up: list[Card | None], value: Callable[[Card], int]) -> Seat | None:
    """Return the seat whose face-up card is worth most by `value`, or None if that is a tie.

    `up` has a card for each seat, or None for a seat that is out. At least two have cards.
    crowd_winner(["9S", None, "KD"], card_value) gives 2.
    """
    raise NotImplementedError


def gather_pot(laid: list[Pile], first: Seat) -> Pile:
    """Return all the laid cards as one pile: the seat `first`'s, and then on round the table.

    gather_pot([["2S"], ["3H"], ["4D"]], 1) gives ["3H", "4D", "2S"].
    """
    raise NotImplementedError
