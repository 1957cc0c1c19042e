"""Points: a round scores, its cards are discarded, and the first to the target wins."""

from collections.abc import Generator, Iterator, Sequence

from war_kata.cards import YOU, Pile, Seat
from war_kata.engine.battles import WAR, Battles
from war_kata.engine.events import End, Event, Laid, Position, Restocked, Result
from war_kata.engine.options import Options
from war_kata.engine.play import Steps, card_counts


class Points(Battles):
    """A battle scores 1 and a war scores 3."""

    NAME = "points"
    TITLE = "Points"
    PLACE = 2
    PITCH = "A quick race: battles score 1, and wars 3."
    EMBLEM = ("10D", "3C")
    IS_FEATURED = True
    HOW_TO_PLAY = (
        "Each turns a card, and the higher scores 1 point.",
        f"{WAR} It scores 3.",
        "The first to {o.target} wins.",
    )
    UNIT = "point"
    OPTIONS = ("players", "face_down", "target")
    RULES = (*Battles.RULES, "round_points", "add_points", "points_winner", "restock")

    @classmethod
    def label(cls, options: Options) -> str:
        return f"{cls.TITLE} ({options.target})"

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        discards = len(position.discards)
        return f"First to {options.target} · {discards:,} discard{'s' * (discards != 1)}"

    def outcome(self) -> Result | None:
        winner = self.rules.points_winner(self.points, self.options.target)
        return None if winner is None else self.result(End.TARGET, [winner])

    def supply(self, seats: Sequence[Seat], face_down: int) -> Iterator[Event]:
        if self.discards and self.short_seats(seats, face_down):
            yours, martys = self.piles
            discards, self.discards = self.discards, []
            self.piles = list(self.rules.restock(yours, martys, discards, next(self.seeds)))
            yield Restocked(self.position(), len(discards))

    def forfeit(self, short: list[Seat], left: list[Seat], needed: int, held: list[int]) -> Steps:
        return super().forfeit(short, left, needed, card_counts(self))

    def award(
        self, winner: Seat, layers: Sequence[Laid]
    ) -> Generator[Event, None, tuple[Pile, int]]:
        yield from ()
        pot, points = self.gather(YOU), self.rules.round_points(len(layers) - 1)
        self.discards = self.discards + pot
        self.points = self.rules.add_points(self.points, winner, points)
        return pot, points
