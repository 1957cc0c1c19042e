"""The names of the game, and how cards are written.

A card is a string, its rank and then its suit: "10H" is the ten of hearts.
A pile is a list of cards, top card first.
"""

import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import Annotated

Card = str
Pile = list[Card]
Seat = Annotated[int, "a place at the table"]  # an int, which the coach writes as YOU or MARTY

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
JOKER: Card = "JK"  # it has no suit, and only Steal War uses it
SYMBOLS = MappingProxyType({"S": "♠", "H": "♥", "D": "♦", "C": "♣"})  # read-only

YOU: Seat = 0
MARTY: Seat = 1
FACE_DOWN = 3  # cards laid face down in a war, unless a game says otherwise

_CARDS = frozenset(rank + suit for rank in RANKS for suit in SUITS) | {JOKER}
# People paste hollow symbols, and emoji ones, which end in an invisible selector.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧,", "SHDCSHDC ", "\ufe0e\ufe0f")
_RANK_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_SPELT = dict(zip(_RANK_WORDS.split(), RANKS, strict=True)) | {"T": "10", "JOKER": JOKER}
_SUIT = r"[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?|(?:spade|heart|diamond|club)s?\b"
# One card of a pile: a word, and its suit if that stands apart, as in "A ♠" or "Ace of spades".
_WRITTEN = re.compile(rf"\w+(?:\s+of)?\s+(?:{_SUIT})(?![^\s,;])|[^\s,;]+", re.IGNORECASE)
_PARTS = re.compile(r"(.+?)(?: OF)? ?(?:([SHDC])|(SPADE|HEART|DIAMOND|CLUB)S?)?")


class CardError(ValueError):
    """Something that was given as a card or a pile is not one."""


def is_card(value: object) -> bool:
    """Say whether a value is a card in its standard form, such as "10H"."""
    return isinstance(value, str) and value in _CARDS


def cards_in(value: object) -> Pile:
    """Return every card in a value, however it is nested."""
    if isinstance(value, list | tuple):
        return [card for item in value for card in cards_in(item)]
    return [str(value)] if is_card(value) else []


def rank_part(card: Card) -> str:
    """Return a card's rank. A joker is its own."""
    return card if card == JOKER else card[:-1]


def pretty(card: Card) -> str:
    """Write a card with its suit's symbol: "10♥"."""
    return card if card == JOKER else card[:-1] + SYMBOLS[card[-1]]


def parse_piles(piles: Sequence[str | Sequence[Card]]) -> list[Pile]:
    """Read piles as people write them: "A 10 7", "AS 10H", "a♠, t ♥" or "Ace of spades".

    A card without a suit gets the one that its rank has used least.
    """
    written = [[_parse_card(word) for word in _words(pile)] for pile in piles]
    uses = dict.fromkeys(_CARDS, 0)
    for rank, suit in (card for pile in written for card in pile):
        if suit:
            uses[rank + suit] += 1

    def complete(rank: str, suit: str) -> Card:
        if suit or rank == JOKER:
            return rank + suit
        turn = RANKS.index(rank) % len(SUITS)  # so that a suitless pile is not all spades
        card = min((rank + suit for suit in SUITS[turn:] + SUITS[:turn]), key=uses.__getitem__)
        uses[card] += 1
        return card

    return [[complete(rank, suit) for rank, suit in pile] for pile in written]


def _words(pile: object) -> list[str]:
    if isinstance(pile, str):
        return _WRITTEN.findall(pile)
    if isinstance(pile, list | tuple) and all(isinstance(card, str) for card in pile):
        return list(pile)
    raise CardError(f'{pile!r} is not a pile. Write one as "A 10 7" or as ["AS", "10H", "7D"].')


def _parse_card(word: str) -> tuple[str, str]:
    parts = _PARTS.fullmatch(" ".join(word.translate(_PLAIN).upper().split()))
    rank, suit = (parts[1], (parts[2] or parts[3] or "")[:1]) if parts else ("", "")
    rank = _SPELT.get(rank, rank)
    if rank not in RANKS and (rank, suit) != (JOKER, ""):
        raise CardError(
            f"{word!r} is not a card. A card is a rank (2 to 10, J, Q, K or A), "
            "with or without a suit (S, H, D or C)."
        )
    return rank, suit
