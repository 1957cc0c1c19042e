"""Lesson 14: the rules of stealing and of prisoners, and a strategy."""

from war_kata.cards import JOKER, Card, Pile, Seat

from .house_rules import card_value


def joker_value(card: Card) -> int:
    """Return a card's value in Steal War: 15 for the joker, "JK", and otherwise as usual."""
    if card == JOKER:
        return 15
    return card_value(card)


def victims(card: Card, seat: Seat, won: list[Pile]) -> list[Seat]:
    """Return, in order, the seats that `seat` could steal from with `card`.

    `won` has each seat's face-up pile, top card first, and a pile may be empty.
    The card's rank must match a pile's top card, and a joker matches only a joker.
    Nobody steals from themselves. victims("7S", 0, [["7D"], [], ["7H", "2C"]]) gives [2].
    """
    return [
        other
        for other, pile in enumerate(won)
        if other != seat and pile != [] and joker_value(pile[0]) == joker_value(card)
    ]


def after_stealing(card: Card, stolen: Pile, own: Pile) -> Pile:
    """Return the thief's new face-up pile, top card first.

    The card goes on top of the stolen pile, and all of that goes on top of the thief's own.
    after_stealing("7S", ["7H", "2C"], ["KD"]) gives ["7S", "7H", "2C", "KD"].
    """
    return [card] + stolen + own


def captives(face_up: list[Pile], winner: Seat) -> Pile:
    """Return the cards from which a round's winner may pick a prisoner.

    `face_up` has the cards that each seat laid face up. Return the other seats', in seat order.
    captives([["7S", "KS"], [], ["7D", "4D"]], 0) gives ["7D", "4D"].
    """
    cards: Pile = []
    for seat, pile in enumerate(face_up):
        if seat != winner:
            cards = cards + pile
    return cards


class Thief:
    """A strategy for Steal War, made to beat Marty's."""

    def steal(self, card: Card, sizes: dict[Seat, int]) -> Seat | None:
        """Always steal, from the seat with the largest pile, or the first of those that have.

        `sizes` has each seat that `card` could steal from, and the size of its face-up pile.
        """
        return max(sizes, key=lambda seat: sizes[seat])

    def top_card(self, won: Pile) -> Card:
        """Pick which won card to leave on top: the lowest, or the first of those that are."""
        return min(won, key=joker_value)
