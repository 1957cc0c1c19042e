"""Exact odds, as fractions. They are worked out from the make-up of the deck."""

from fractions import Fraction
from math import comb, prod

from war_kata.cards import RANKS, SUITS
from war_kata.engine.options import OptionError, check_number, read_choice


def house_edge(
    decks: int = 6,
    *,
    bonus: bool = False,
    surrender: str = "all",
    strategy: str = "always",
    ranks: int = len(RANKS),
) -> Fraction:
    """Return what a hand of Casino War costs the player on average, as a share of the bet.

    The player `always` goes to war on a tie, or `never` does.
    """
    check_number("decks", decks, 1, 8)
    check_number("ranks", ranks, 2)
    surrender = read_choice("surrender", surrender, ("all", "half"))
    strategy = read_choice("strategy", strategy, ("always", "never"))
    if not isinstance(bonus, bool):
        raise OptionError(f"bonus must be True or False, not {bonus!r}.")

    # Without a tie, the player wins as often as the house. So only ties cost anything.
    alike = len(SUITS) * decks
    tie = _tie([alike] * ranks)
    if strategy == "never":
        return tie * (1 if surrender == "all" else Fraction(1, 2))
    # Nobody sees the burnt cards, so they change no odds.
    second_tie = _tie([alike - 2] + [alike] * (ranks - 1))
    higher = lower = (1 - second_tie) / 2
    return tie * (2 * lower - higher - (2 if bonus else 1) * second_tie)


def sweep(ranks: int = len(RANKS), suits: int = len(SUITS)) -> Fraction:
    """Return the chance that a given seat wins every battle of a fresh deal, with no tie."""
    check_number("ranks", ranks, 1)
    check_number("suits", suits, 1)
    battles, odd_card = divmod(ranks * suits, 2)
    if odd_card:
        raise OptionError(f"A deck of {ranks * suits} cards cannot be dealt evenly.")

    # ways[k] counts the ways to set aside k tied pairs. Take the ranks in one at a time.
    in_one_rank = [comb(suits, 2 * pairs) * _pairings(pairs) for pairs in range(suits // 2 + 1)]
    ways = [1]
    for _ in range(ranks):
        before, ways = ways, [0] * (len(ways) + len(in_one_rank) - 1)
        for earlier, count in enumerate(before):
            for pairs, choices in enumerate(in_one_rank):
                ways[earlier + pairs] += count * choices
    # Inclusion and exclusion: all pairings, less those with one given tie, plus those with two …
    no_ties = sum((-1) ** k * count * _pairings(battles - k) for k, count in enumerate(ways))
    # In each pair, the higher card is as likely to go to one seat as to the other.
    return Fraction(no_ties, _pairings(battles) * 2**battles)


def _tie(shoe: list[int]) -> Fraction:
    """Return the chance that two cards tie, given how many there are of each rank."""
    return Fraction(sum(comb(alike, 2) for alike in shoe), comb(sum(shoe), 2))


def _pairings(pairs: int) -> int:
    """Count the ways to split 2 × `pairs` cards into pairs."""
    return prod(range(1, 2 * pairs, 2))
