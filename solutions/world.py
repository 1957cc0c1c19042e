"""Lesson 13: Tod und Leben, P'yanitsa and Syrian War."""

from war_kata.cards import MARTY, YOU, Card, Pile, Seat

from .battle import battle
from .cards import rank_of
from .crowd import crowd_winner
from .house_rules import card_value


def count_tricks(yours: Pile, martys: Pile) -> list[int]:
    """Play Tod und Leben through once. Return how many cards you and Marty have won, as a list.

    The higher card takes the trick. After a tie, the next two cards join the same trick.
    If the last cards tie, each keeps their own cards of that trick. The piles are one size.
    """
    won = [0, 0]
    each = 0  # how many cards each player has in the current trick
    for your_card, martys_card in zip(yours, martys, strict=True):
        each = each + 1
        winner = battle(your_card, martys_card)
        if winner is not None:
            won[winner] = won[winner] + 2 * each
            each = 0
    return [won[YOU] + each, won[MARTY] + each]


def pyanitsa_winner(up: list[Card | None]) -> Seat | None:
    """Return the seat that wins these face-up cards in P'yanitsa, or None for a war.

    If a six and an ace are both showing, the sixes are the highest cards. If not, all is as usual.
    `up` has a card for each seat, or None for a seat that is out.
    """
    ranks = [rank_of(card) for card in up if card is not None]
    if "6" in ranks and "A" in ranks:
        return crowd_winner(up, _six_or_nothing)
    return crowd_winner(up, card_value)


def _six_or_nothing(card: Card) -> int:
    return int(rank_of(card) == "6")


def whose_turn(turn: int, players: int) -> Seat:
    """Return the seat that plays this turn. Turn 1 is seat 0's, and turns go round the table."""
    return (turn - 1) % players


def syrian_value(card: Card) -> int:
    """Return a card's value in Syrian War, where the ace is 1 and all else is as usual."""
    if rank_of(card) == "A":
        return 1
    return card_value(card)


def syrian_move(card: Card, middle: Pile) -> str:
    """Return what happens when `card` is turned onto the play pile: "take", "war" or "nothing".

    `middle` is the play pile before that, top card first, and it may be empty.
    A card higher than its top card takes the pile, and an equal one starts a war.
    """
    if middle == [] or syrian_value(card) < syrian_value(middle[0]):
        return "nothing"
    if syrian_value(card) == syrian_value(middle[0]):
        return "war"
    return "take"


def syrian_row(card: Card, yours: Pile, martys: Pile) -> int:
    """Return how many cards each player lays in a Syrian war that began with `card`.

    It is the card's value, or as many as the smaller pile holds if that is fewer.
    """
    return min(syrian_value(card), len(yours), len(martys))
