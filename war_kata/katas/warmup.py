"""Lesson 00: a first function."""


def martys_cards(yours: int) -> int:
    """Return how many of the 52 cards Marty holds, given how many are yours.

    martys_cards(30) gives 22.
    """
    raise NotImplementedError
