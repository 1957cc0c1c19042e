"""Lesson 15: Casino War, and why the house wins."""

from fractions import Fraction

from war_kata.cards import MARTY, YOU, Card

from .battle import battle


def settle_hand(your_card: Card, dealers_card: Card, bet: int) -> int | None:
    """Return the chips that you gain: `bet` if your card is higher, and minus `bet` if it is lower.

    Return None for a tie, which is not settled yet.
    """
    raise NotImplementedError


def settle_war(your_card: Card, dealers_card: Card, bet: int, bonus: bool) -> int:
    """Return the chips that you gain from a war, in which you raised by the same `bet` again.

    So two bets are at stake. A lower card loses both. A higher or equal one wins just one.
    But if `bonus` is True, a card of equal rank wins both.
    """
    raise NotImplementedError


def tie_chance(decks: int) -> Fraction:
    """Return the chance that the first two cards from this many shuffled decks tie."""
    raise NotImplementedError


def expected_gain(outcomes: list[tuple[Fraction, int]]) -> Fraction:
    """Return the average gain, given a (chance, gain) tuple for each thing that can happen.

    expected_gain([(Fraction(1, 4), 2), (Fraction(3, 4), -1)]) gives Fraction(-1, 4).
    """
    raise NotImplementedError


def house_edge(tie: Fraction, second_tie: Fraction) -> Fraction:
    """Return what the house gains, on average, from a bet of 1 by a player who always goes to war.

    `tie` is the chance that a hand ties, and `second_tie` the chance that its war then ties too.
    Cards that do not tie are higher as often as lower. There is no bonus.
    """
    raise NotImplementedError
