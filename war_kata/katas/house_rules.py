"""Lesson 11: changing one rule at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from war_kata.cards import MARTY, YOU, Card, Pile, Seat

from .battle import battle
from .cards import rank_of, rank_value


def cards_laid(wars: int, face_down: int = 3) -> int:
    """Return how many cards each player lays in a round that takes this many wars.

    cards_laid(0) gives 1, cards_laid(2) gives 9, and cards_laid(2, 1) gives 5.
    """
    raise NotImplementedError


def automatic_battle(your_card: Card, martys_card: Card) -> Seat | None:
    """Return who wins a battle in Automatic War, or None if it starts a war.

    A tie starts a war, and so does a two on either side. Otherwise the higher card wins.
    """
    raise NotImplementedError


def underdog_winner(winner: Seat, your_down: Pile, martys_down: Pile) -> Seat:
    """Return who takes the pot in Underdog, after the face-up cards have picked `winner`.

    The loser turns up their face-down cards. If there is a jack among them, the loser wins.
    """
    raise NotImplementedError


def card_value(card: Card) -> int:
    """Return a card's usual value, from 2 for a two to 14 for an ace."""
    raise NotImplementedError


def battle_by(your_card: Card, martys_card: Card, value: Callable[[Card], int]) -> Seat | None:
    """Return whose card is worth more, by the function `value`, or None if they are level.

    battle_by("10H", "9S", card_value) gives YOU.
    """
    raise NotImplementedError


@dataclass
class HouseRules:
    """A kind of War. It has three fields, in this order:

    `name`, a str; `battle`, a Callable; and `face_down`, an int that is 3 unless it is given.
    """

    ...


def my_battle(your_card: Card, martys_card: Card) -> Seat | None:
    """Decide a battle by a rule of your own. Return YOU, MARTY, or None to start a war.

    It must be new: some battle goes otherwise than in Classic.
    It must be fair: if the players swap cards, the same card wins, or it is still a war.
    It must be playable: the cards alone decide it, and most battles have a winner.
    """
    raise NotImplementedError
