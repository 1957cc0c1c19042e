"""Traditional War, for two to four, and P'yanitsa, which is played in the same way."""

from collections.abc import Sequence
from typing import ClassVar

from war_kata.cards import RANKS, Card, Pile, Seat
from war_kata.engine.battles import Battles
from war_kata.engine.events import End, Result
from war_kata.engine.play import Play


class Traditional(Battles):
    """The round of Classic, by the katas that work for any number of seats."""

    TITLE = "Traditional"
    OPTIONS: ClassVar[tuple[str, ...]] = ("players", "face_down", "pickup")
    PLAYERS = range(2, 5)
    FACE_DOWN = 1
    RULES = (
        *Play.RULES,
        *("pick_up", "lay_war", "card_value", "deal_around", "able_seats"),
        *("highest_card", "crowd_winner", "gather_pot"),
    )

    def share_out(self, deck: Pile) -> list[Pile]:
        return self.rules.deal_around(deck, self.options.players)

    def entrants(self) -> list[Seat]:
        return [seat for seat, count in enumerate(self.card_counts()) if count]

    def short_seats(self, seats: Sequence[Seat], face_down: int) -> list[Seat]:
        able = self.rules.able_seats(self.piles, face_down + 1)
        return [seat for seat in seats if seat not in able]

    def after_forfeit(self, short: list[Seat], left: list[Seat]) -> Result:
        return self.last_standing(End.FORFEIT, left)

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.crowd_winner(list(up), self.rules.card_value)

    def gather(self, first: Seat) -> Pile:
        return self.rules.gather_pot(self.laid, first)


class Pyanitsa(Traditional):
    """A six beats an ace. The goal is either to keep some cards, or to be rid of them."""

    TITLE = "P'yanitsa"
    OPTIONS = (*Traditional.OPTIONS, "goal")
    FACE_DOWN = 0
    RANKS = RANKS[RANKS.index("6") :]
    RULES = (*Traditional.RULES, "pyanitsa_winner")

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.pyanitsa_winner(list(up))

    def outcome(self) -> Result | None:
        holders = self.entrants()
        return self.last_standing(End.OUT_OF_CARDS, holders) if self.is_decisive(holders) else None

    def is_decisive(self, left: Sequence[Seat]) -> bool:
        return len(left) < (len(self.seats) if self.options.goal == "collect" else 2)

    def last_standing(self, end: End, seats: Sequence[Seat]) -> Result:
        if self.options.goal == "shed" and seats:
            seats = [seat for seat in self.seats if seat not in seats]
        return super().last_standing(end, seats)
