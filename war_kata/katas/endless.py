"""Lesson 09: proving that a game will never end."""

from war_kata.cards import Pile

from .cards import rank_of
from .forfeit import who_runs_short
from .war import play_round


def first_repeat(words: list[str]) -> str | None:
    """Read the words in order, and return the first that you have already read.

    Return None if no word comes twice.
    first_repeat(["bridge", "mill", "wood", "mill", "bridge"]) gives "mill".
    """
    raise NotImplementedError


def ranks_in(pile: Pile) -> tuple[str, ...]:
    """Return the ranks of a pile's cards as a tuple, top card first.

    ranks_in(["10H", "3S", "10C"]) gives ("10", "3", "10").
    """
    raise NotImplementedError


def is_endless(yours: Pile, martys: Pile) -> bool:
    """Return True if this game of Classic would go on for ever, and False if it would end.

    It ends when a pile is empty, or when someone runs short in a war.
    It is endless if a position comes back: both piles at once, with the same ranks in order.
    """
    raise NotImplementedError


def loop_length(yours: Pile, martys: Pile) -> int:
    """Return how many rounds an endless game takes to go once round its loop.

    That is from a position to the next time that both piles have the same ranks in the same
    order. Rounds played on the way into the loop do not count. The game is endless.
    """
    raise NotImplementedError
