"""Points: a round scores, its cards are discarded, and the first to the target wins."""

from collections.abc import Iterator

from war_kata.cards import MARTY, YOU, Pile, Seat
from war_kata.engine.events import End, Event, Restocked, Result
from war_kata.engine.play import Play


class Points(Play):
    """A battle scores 1 and a war scores 3."""

    OPTIONS = (*Play.OPTIONS, "target")
    RULES = (*Play.RULES, "round_points", "add_points", "points_winner", "restock")

    def outcome(self) -> Result | None:
        winner = self.rules.points_winner(self.points, self.options.target)
        return None if winner is None else self.result(End.TARGET, winner)

    def award(self, winner: Seat, depth: int) -> tuple[Pile, int]:
        pot = self.rules.make_pot(self.laid[YOU], self.laid[MARTY], YOU)
        points = self.rules.round_points(depth)
        self.discards = self.discards + pot
        self.points = self.rules.add_points(self.points, winner, points)
        return pot, points

    def supply(self, face_down: int) -> Iterator[Event]:
        yours, martys = self.piles
        if self.discards and self.rules.who_forfeits(yours, martys, face_down):
            discards, self.discards = self.discards, []
            self.piles = list(self.rules.restock(yours, martys, discards, next(self.seeds)))
            yield Restocked(self.position(), len(discards))

    def card_counts(self) -> list[int]:
        return [len(pile) for pile in self.piles]
