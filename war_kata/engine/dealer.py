"""The engine's own random numbers, so that a seed gives one game on every Python, for good."""

from collections.abc import Iterator

from war_kata.cards import Pile

MAX_SEED = 2**64 - 1


def splitmix64(seed: int) -> Iterator[int]:
    """Yield the 64-bit numbers of the SplitMix64 generator."""
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MAX_SEED
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        yield mixed ^ (mixed >> 31)


def shuffled(deck: Pile, seed: int) -> Pile:
    """Return the deck after a Fisher–Yates shuffle, from the last card to the first."""
    cards = deck.copy()
    numbers = splitmix64(seed)
    for last in range(len(cards) - 1, 0, -1):
        other = _below(last + 1, next(numbers))
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def top_cards(shoe: Pile, count: int, seed: int) -> Pile:
    """Return the first few cards of a shuffle, without the cost of shuffling the rest."""
    cards, numbers = shoe.copy(), splitmix64(seed)
    return [cards.pop(_below(len(cards), next(numbers))) for _ in range(count)]


def _below(limit: int, number: int) -> int:
    """Scale a random number's top 32 bits to the range from 0 up to `limit`."""
    return (number >> 32) * limit >> 32
