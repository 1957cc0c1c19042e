"""Lesson 07: whole games, put together from the rules of the earlier lessons."""

from war_kata.cards import FACE_DOWN, MARTY, YOU, Pile, Seat

from .battle import battle
from .forfeit import forfeit_winner, who_runs_short
from .scoring import add_points, points_winner, restock, round_points
from .war import count_wars, play_round


def no_card_lost(deck: Pile, yours: Pile, martys: Pile) -> bool:
    """Return True if the two piles together hold exactly the cards of `deck`, in any order.

    Return False if a card is missing, doubled or swapped for another.
    """
    raise NotImplementedError


def play_classic(yours: Pile, martys: Pile) -> tuple[Seat | None, int]:
    """Play Classic to its end. Return the winner (None for a draw) and the number of rounds.

    A player wins by taking every card, or when the other forfeits.
    A round that ends in a forfeit counts. Both piles start with cards, and the game does end.
    """
    raise NotImplementedError


def play_points(yours: Pile, martys: Pile, target: int, seed: int) -> list[int]:
    """Play Points until someone reaches the target. Return [your score, Marty's score].

    A round's cards go at the end of the discards: those that you laid, then Marty's.
    If the piles are empty or too short for the next round, restock them first, with `seed`.
    The piles are the same size, and a restock will always be enough.
    """
    raise NotImplementedError
