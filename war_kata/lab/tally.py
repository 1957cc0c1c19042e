"""Counting games. A tally holds whole numbers only, so tallies add up the same in any order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from war_kata.cards import Seat
from war_kata.engine.events import End, Result
from war_kata.rules.dealer import random_number


def game_seed(seed: int, number: int) -> int:
    """Return the seed of one game of a run. It has 53 bits, which any reader of JSON can hold."""
    return random_number(seed, number) >> 11


@dataclass
class Tally:
    """What happened in some games. It grows with the kinds of game, and not with their number."""

    ends: Counter[End] = field(default_factory=Counter)
    wins: Counter[Seat] = field(default_factory=Counter)
    points: Counter[Seat] = field(default_factory=Counter)
    # How many finished games had each number of rounds, and of wars.
    rounds: Counter[int] = field(default_factory=Counter)
    wars: Counter[int] = field(default_factory=Counter)
    # How often a seat was dealt a number of aces, and how often it then won.
    dealt: Counter[tuple[Seat, int]] = field(default_factory=Counter)
    won: Counter[tuple[Seat, int]] = field(default_factory=Counter)
    # "longest", "shortest" and "endless", each with a score and a game's number. Lowest is best.
    records: dict[str, tuple[int, int]] = field(default_factory=dict)
    seats: int = 0

    def count(self, number: int, result: Result, aces: Sequence[int]) -> None:
        """Add one game. `aces` is what each seat was dealt, and is empty if there was no deal."""
        self.seats = len(result.points)
        self.count_outcome(result.end, result.winners, aces, 1)
        for seat, points in enumerate(result.points):
            self.points[seat] += points
        if result.end is End.ENDLESS:
            self.nominate(number, None)
        else:
            self.rounds[result.rounds] += 1
            self.wars[result.wars] += 1
            self.nominate(number, result.rounds)

    def count_outcome(self, end: End, winners: list[Seat], aces: Sequence[int], games: int) -> None:
        """Add how some games ended and who won them, but not their lengths or their points."""
        self.ends[end] += games
        for seat in winners:
            self.wins[seat] += games
        for seat, dealt in enumerate(aces):
            self.dealt[seat, dealt] += games
            if seat in winners:
                self.won[seat, dealt] += games

    def nominate(self, number: int, rounds: int | None) -> None:
        """Put a game forward for the records. An endless one has no `rounds`."""
        scores = {"endless": 0} if rounds is None else {"longest": -rounds, "shortest": rounds}
        self._keep_best({name: (score, number) for name, score in scores.items()})

    def __add__(self, other: "Tally") -> "Tally":
        total = Tally(records=dict(self.records), seats=max(self.seats, other.seats))
        for name, counts in vars(total).items():
            if isinstance(counts, Counter):  # `update`, since `+` would drop negative points
                counts.update(getattr(self, name))
                counts.update(getattr(other, name))
        total._keep_best(other.records)
        return total

    def _keep_best(self, records: dict[str, tuple[int, int]]) -> None:
        for name, record in records.items():
            self.records[name] = min(record, self.records.get(name, record))
