"""Lesson 10: measuring Marty's genius."""

from math import sqrt

from war_kata.cards import MARTY, Pile, Seat

from .cards import rank_of
from .deck import deal, new_deck, shuffled
from .game import play_classic


def play_many(games: int) -> tuple[list[Seat | None], list[int]]:
    """Play this many games of Classic. Return a list of their winners and a list of their rounds.

    Each game is dealt from a new deck, shuffled with its own seed: 0, then 1, then 2, and so on.
    """
    winners = []
    lengths = []
    for seed in range(games):
        yours, martys = deal(shuffled(new_deck(), seed))
        winner, rounds = play_classic(yours, martys)
        winners.append(winner)
        lengths.append(rounds)
    return winners, lengths


def margin_of_error(wins: int, games: int) -> float:
    """Return how far a measured win rate may be from the true one, with 95% confidence.

    The rate is `wins` out of `games`, from 0 to 1. There is at least one game.
    The margin is 1.96 times the square root of: rate × (1 minus rate) ÷ games. Do not round it.
    margin_of_error(50, 100) gives 0.098.
    """
    rate = wins / games
    return 1.96 * sqrt(rate * (1 - rate) / games)


def count_aces(pile: Pile) -> int:
    """Return how many aces there are in a pile.

    count_aces(["AS", "7D", "AH"]) gives 2.
    """
    aces = 0
    for card in pile:
        if rank_of(card) == "A":
            aces = aces + 1
    return aces


def win_rate_with(number: int, aces: list[int], winners: list[Seat | None]) -> float | None:
    """Return Marty's win rate, from 0 to 1, in the games where he had exactly `number` aces.

    The lists have one entry for each game: his aces, and who won. A draw is a game, but no win.
    Return None if there was no such game. Do not round the rate.
    win_rate_with(3, [3, 1, 3], [MARTY, MARTY, YOU]) gives 0.5.
    """
    games = 0
    wins = 0
    for game in range(len(aces)):
        if aces[game] == number:
            games = games + 1
            if winners[game] == MARTY:
                wins = wins + 1
    if games == 0:
        return None
    return wins / games
