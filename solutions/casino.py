"""Lesson 15: Casino War, and why the house wins."""

from fractions import Fraction

from war_kata.cards import MARTY, YOU, Card

from .battle import battle


def settle_hand(your_card: Card, dealers_card: Card, bet: int) -> int | None:
    """Return the chips that you gain: `bet` if your card is higher, and minus `bet` if it is lower.

    Return None for a tie, which is not settled yet.
    """
    winner = battle(your_card, dealers_card)
    if winner == YOU:
        return bet
    if winner == MARTY:
        return -bet
    return None


def settle_war(your_card: Card, dealers_card: Card, bet: int, bonus: bool) -> int:
    """Return the chips that you gain from a war, in which you raised by the same `bet` again.

    So two bets are at stake. A lower card loses both. A higher or equal one wins just one.
    But if `bonus` is True, a card of equal rank wins both.
    """
    winner = battle(your_card, dealers_card)
    if winner == MARTY:
        return -2 * bet
    if winner is None and bonus:
        return 2 * bet
    return bet


def tie_chance(decks: int) -> Fraction:
    """Return the chance that the first two cards from this many shuffled decks tie."""
    return Fraction(4 * decks - 1, 52 * decks - 1)


def expected_gain(outcomes: list[tuple[Fraction, int]]) -> Fraction:
    """Return the average gain, given a (chance, gain) tuple for each thing that can happen.

    expected_gain([(Fraction(1, 4), 2), (Fraction(3, 4), -1)]) gives Fraction(-1, 4).
    """
    total = Fraction(0)
    for chance, gain in outcomes:
        total = total + chance * gain
    return total


def house_edge(tie: Fraction, second_tie: Fraction) -> Fraction:
    """Return what the house gains, on average, from a bet of 1 by a player who always goes to war.

    `tie` is the chance that a hand ties, and `second_tie` the chance that its war then ties too.
    Cards that do not tie are higher as often as lower. There is no bonus.
    """
    loses_war = (1 - second_tie) / 2
    # Hands that do not tie are won as often as lost, so only the wars count.
    return -expected_gain([(tie * loses_war, -2), (tie * (1 - loses_war), 1)])
