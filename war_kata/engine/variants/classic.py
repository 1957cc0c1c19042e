"""Classic, and the two house rules that each change one step of it."""

from collections.abc import Generator, Sequence
from typing import ClassVar

from war_kata.cards import MARTY, YOU, Card, Seat
from war_kata.engine.battles import BATTLE, WAR, Battles, pair
from war_kata.engine.events import Event, Laid, Upset


class Classic(Battles):
    """Take every card, or see the other side forfeit."""

    NAME = "classic"
    TITLE = "Classic"
    PLACE = 1
    PITCH = "Take all 52 cards. A tie is war."
    EMBLEM = ("AS", "KH")
    IS_FEATURED = True
    HOW_TO_PLAY: ClassVar[tuple[str, ...]] = (
        BATTLE,
        WAR,
        "Take every card to win. Too few cards for a war is a forfeit.",
    )
    OPTIONS = ("players", "face_down", "pickup")


class Automatic(Classic):
    """A face-up two starts a war, just as a tie does."""

    NAME = "automatic"
    TITLE = "Automatic War"
    PLACE = 4
    PITCH = "Every two starts a war."
    EMBLEM = ("2H", "2S")
    HOW_TO_PLAY = (
        BATTLE,
        WAR,
        "Any face-up two starts a war as well. Take every card to win.",
    )
    WAR_STARTERS: ClassVar = {"2": "a two is enough"}
    FACE_DOWN = 1
    RULES = (*Classic.RULES, "automatic_battle")

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.automatic_battle(*pair(up))


class Underdog(Classic):
    """The loser of a war wins it after all, if they laid a jack face down."""

    NAME = "underdog"
    TITLE = "Underdog"
    PLACE = 5
    PITCH = "A hidden jack turns a lost war round."
    EMBLEM = ("KD", "JC")
    HOW_TO_PLAY = (
        BATTLE,
        WAR,
        "The loser of a war turns up their face-down cards, and a jack wins it after all.",
    )
    RULES = (*Classic.RULES, "underdog_winner")

    def appeal(self, winner: Seat, layers: Sequence[Laid]) -> Generator[Event, None, Seat]:
        down = layers[-1].down
        taker = self.rules.underdog_winner(winner, list(down[YOU]), list(down[MARTY]))
        if taker != winner:
            yield Upset(self.position(), taker)
        return taker
