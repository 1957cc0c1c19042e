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
        other = (next(numbers) >> 32) * (last + 1) >> 32  # scales 32 random bits to 0 … last
        cards[last], cards[other] = cards[other], cards[last]
    return cards
