"""The reference's own random numbers, so that a seed gives one game on every Python, for good."""

from collections.abc import Iterator
from itertools import count

from war_kata.cards import Pile

MAX_SEED = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


def random_number(seed: int, place: int) -> int:
    """Return a number of the SplitMix64 sequence, which can jump straight to any place in it.

    The lab's kernel compiles this very function, so keep to what Numba can.
    """
    mixed = (seed + _STEP * place + _STEP) & MAX_SEED
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
    return mixed ^ (mixed >> 31)


def splitmix64(seed: int) -> Iterator[int]:
    """Yield the whole sequence."""
    return (random_number(seed, place) for place in count())


def shuffled(deck: Pile, seed: int) -> Pile:
    """Return the deck after a Fisher–Yates shuffle, from the last card to the first."""
    cards = deck.copy()
    for place, last in enumerate(range(len(cards) - 1, 0, -1)):
        other = below(last + 1, random_number(seed, place))
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def top_cards(shoe: Pile, count: int, seed: int) -> Pile:
    """Return the first few cards of a shuffle, without the cost of shuffling the rest."""
    cards, numbers = shoe.copy(), splitmix64(seed)
    return [cards.pop(below(len(cards), next(numbers))) for _ in range(count)]


def below(limit: int, number: int) -> int:
    """Scale a random number's top 32 bits to the range from 0 up to `limit`."""
    return (number >> 32) * limit >> 32
