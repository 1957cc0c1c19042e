"""Lesson 04: what happens after a tie."""

from war_kata.cards import FACE_DOWN, YOU, Card, Pile, Seat

from .battle import battle, draw, pick_up


def lay_war(pile: Pile, face_down: int) -> tuple[Pile, Card, Pile]:
    """Lay one side of a war. Return the face-down cards, the face-up card and the rest.

    `face_down` says how many cards go face down. The pile has enough cards.
    lay_war(["2S", "3S", "4S", "KH", "9D"], 3) gives (["2S", "3S", "4S"], "KH", ["9D"]).
    """
    raise NotImplementedError


def make_pot(your_laid: Pile, martys_laid: Pile, first: Seat) -> Pile:
    """Return all the laid cards as one new pile, starting with those of the seat `first`.

    Each player's cards stay together, in the order laid.
    make_pot(["7H", "2S"], ["7C", "KD"], MARTY) gives ["7C", "KD", "7H", "2S"].
    """
    raise NotImplementedError


def count_wars(yours: Pile, martys: Pile) -> int:
    """Return how many wars the next round takes: 0 for a plain battle, 2 for a double war.

    Each war lays FACE_DOWN cards down and one up. Both piles have enough cards.
    count_wars(["7H", "2S", "3S", "4S", "KD"], ["7C", "9D", "9H", "JD", "5S"]) gives 1.
    """
    raise NotImplementedError


def play_round(yours: Pile, martys: Pile) -> tuple[Pile, Pile]:
    """Play one battle and all its wars. Return your new pile and Marty's new pile.

    The winner picks up every card that was laid, their own cards first.
    Each war lays FACE_DOWN cards down and one up. Both piles have enough cards.
    """
    raise NotImplementedError
