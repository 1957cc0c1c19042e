"""Classic, and the two house rules that each change one step of it."""

from collections.abc import Generator, Sequence

from war_kata.cards import MARTY, YOU, Card, Seat
from war_kata.engine.battles import Battles, pair
from war_kata.engine.events import Event, Laid, Upset


class Classic(Battles):
    """Take every card, or see the other side forfeit."""

    TITLE = "Classic"
    OPTIONS = ("players", "face_down", "pickup")


class Automatic(Classic):
    """A face-up two starts a war, just as a tie does."""

    TITLE = "Automatic War"
    FACE_DOWN = 1
    RULES = (*Classic.RULES, "automatic_battle")

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.automatic_battle(*pair(up))


class Underdog(Classic):
    """The loser of a war wins it after all, if they laid a jack face down."""

    TITLE = "Underdog"
    RULES = (*Classic.RULES, "underdog_winner")

    def appeal(self, winner: Seat, layers: Sequence[Laid]) -> Generator[Event, None, Seat]:
        down = layers[-1].down
        taker = self.rules.underdog_winner(winner, list(down[YOU]), list(down[MARTY]))
        if taker != winner:
            yield Upset(self.position(), taker)
        return taker
