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
    return sorted(yours + martys) == sorted(deck)


def play_classic(yours: Pile, martys: Pile) -> tuple[Seat | None, int]:
    """Play Classic to its end. Return the winner (None for a draw) and the number of rounds.

    A player wins by taking every card, or when the other forfeits.
    A round that ends in a forfeit counts. Both piles start with cards, and the game does end.
    """
    rounds = 0
    while yours != [] and martys != []:
        rounds = rounds + 1
        short = who_runs_short(yours, martys)
        if short != []:
            return forfeit_winner(short), rounds
        yours, martys = play_round(yours, martys)

    if martys == []:
        return YOU, rounds
    return MARTY, rounds


def play_points(yours: Pile, martys: Pile, target: int, seed: int) -> list[int]:
    """Play Points until someone reaches the target. Return [your score, Marty's score].

    A round's cards go at the end of the discards: those that you laid, then Marty's.
    If the piles are empty or too short for the next round, restock them first, with `seed`.
    The piles are the same size, and a restock will always be enough.
    """
    scores = [0, 0]
    discards: Pile = []
    while points_winner(scores, target) is None:
        if yours == [] or who_runs_short(yours, martys) != []:
            yours, martys = restock(yours, martys, discards, seed)
            discards = []

        wars = count_wars(yours, martys)
        laid = 1 + wars * (FACE_DOWN + 1)
        if battle(yours[laid - 1], martys[laid - 1]) == YOU:
            scores = add_points(scores, YOU, round_points(wars))
        else:
            scores = add_points(scores, MARTY, round_points(wars))

        discards = discards + yours[:laid] + martys[:laid]
        yours = yours[laid:]
        martys = martys[laid:]
    return scores
