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
    seen = set()
    for word in words:
        if word in seen:
            return word
        seen.add(word)
    return None


def ranks_in(pile: Pile) -> tuple[str, ...]:
    """Return the ranks of a pile's cards as a tuple, top card first.

    ranks_in(["10H", "3S", "10C"]) gives ("10", "3", "10").
    """
    ranks = []
    for card in pile:
        ranks.append(rank_of(card))
    return tuple(ranks)


def is_endless(yours: Pile, martys: Pile) -> bool:
    """Return True if this game of Classic would go on for ever, and False if it would end.

    It ends when a pile is empty, or when someone runs short in a war.
    It is endless if a position comes back: both piles at once, with the same ranks in order.
    """
    seen = set()
    while yours != [] and martys != [] and who_runs_short(yours, martys) == []:
        position = (ranks_in(yours), ranks_in(martys))
        if position in seen:
            return True
        seen.add(position)
        yours, martys = play_round(yours, martys)
    return False


def loop_length(yours: Pile, martys: Pile) -> int:
    """Return how many rounds an endless game takes to go once round its loop.

    That is from a position to the next time that both piles have the same ranks in the same
    order. Rounds played on the way into the loop do not count. The game is endless.
    """
    seen_after = {}
    rounds = 0
    position = (ranks_in(yours), ranks_in(martys))
    while position not in seen_after:
        seen_after[position] = rounds
        yours, martys = play_round(yours, martys)
        rounds = rounds + 1
        position = (ranks_in(yours), ranks_in(martys))
    return rounds - seen_after[position]
