"""Classic: the winner of a round takes its cards, until one seat has them all."""

from functools import cached_property

from war_kata.cards import MARTY, SUITS, YOU, Pile, Seat
from war_kata.engine.events import End, Result
from war_kata.engine.play import Play

_NO_SUITS = str.maketrans("", "", "".join(SUITS))


class Classic(Play):
    """Take every card, or see the other side forfeit."""

    OPTIONS = (*Play.OPTIONS, "pickup")

    def outcome(self) -> Result | None:
        holders = [seat for seat, pile in enumerate(self.piles) if pile]
        if not holders:
            return self.result(End.DRAW, None)
        if len(holders) == 1:
            return self.result(End.OUT_OF_CARDS, holders[0])
        if self.options.pickup != "shuffled" and self._has_repeated():
            return self.result(End.ENDLESS, None)
        return None

    def award(self, winner: Seat, depth: int) -> tuple[Pile, int]:
        first = {"winner": winner, "loser": 1 - winner}.get(self.options.pickup, YOU)
        pot = self.rules.make_pot(self.laid[YOU], self.laid[MARTY], first)
        if self.options.pickup == "shuffled":
            pot = self.rules.shuffled(pot, next(self.seeds))
        self.piles[winner] = self.rules.pick_up(self.piles[winner], pot)
        return pot, 0

    @cached_property
    def _seen(self) -> set[str]:
        return set()

    def _has_repeated(self) -> bool:
        """With no shuffle ahead, ranks that come round once will come round for ever."""
        ranks = "|".join(map("".join, self.piles)).translate(_NO_SUITS)
        has_repeated = ranks in self._seen
        self._seen.add(ranks)
        return has_repeated
