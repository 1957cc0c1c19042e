"""Lesson 01: what a card is, and which card is higher."""

from war_kata.cards import Card


def rank_of(card: Card) -> str:
    """Return a card's rank: all of the card except its suit.

    rank_of("QS") gives "Q", and rank_of("10H") gives "10".
    """
    raise NotImplementedError


def rank_value(rank: str) -> int:
    """Return a rank as a number: "2" to "10" are 2 to 10, then J 11, Q 12, K 13 and A 14.

    rank_value("7") gives 7, and rank_value("Q") gives 12.
    """
    raise NotImplementedError


def beats(card: Card, other: Card) -> bool:
    """Return True if `card` has a higher rank than `other`, and False if not.

    Suits never matter, so neither of two sevens beats the other.
    beats("10H", "9S") gives True.
    """
    raise NotImplementedError


def card_name(card: Card) -> str:
    """Return a card's name, in small letters.

    J, Q, K and A are jack, queen, king and ace. Numbers stay as digits.
    S, H, D and C are spades, hearts, diamonds and clubs.
    card_name("QS") gives "queen of spades", and card_name("10H") gives "10 of hearts".
    """
    raise NotImplementedError
