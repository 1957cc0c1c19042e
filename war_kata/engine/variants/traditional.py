"""Traditional War, for two to four, and P'yanitsa, which is played in the same way."""

from collections.abc import Sequence
from typing import ClassVar

from war_kata.cards import RANKS, Card, Pile, Seat
from war_kata.engine.battles import BATTLE, WAR, Battles
from war_kata.engine.events import End, Position, Result
from war_kata.engine.options import Options
from war_kata.engine.play import Play, card_counts


class Traditional(Battles):
    """The round of Classic, by the katas that work for any number of seats."""

    NAME = "traditional"
    TITLE = "Traditional"
    PLACE = 3
    PITCH = "Up to four players, and smaller wars."
    EMBLEM = ("KS", "QD")
    HOW_TO_PLAY: ClassVar[tuple[str, ...]] = (
        BATTLE,
        "A tie for highest is war for everyone: {laid}.",
        "Run short and you are out. The last one left wins.",
    )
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

    def entrants(self, held: list[int]) -> list[Seat]:
        return [seat for seat in self.seats if held[seat]]

    def short_seats(self, seats: Sequence[Seat], face_down: int) -> list[Seat]:
        able = self.rules.able_seats(self.piles, face_down + 1)
        return [] if able == seats else [seat for seat in seats if seat not in able]

    def after_forfeit(self, short: list[Seat], left: list[Seat]) -> Result:
        return self.last_standing(End.FORFEIT, left)

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.crowd_winner(list(up), self.rules.card_value)

    def gather(self, first: Seat) -> Pile:
        return self.rules.gather_pot(self.laid, first)


class Pyanitsa(Traditional):
    """A six beats an ace. The goal is either to keep some cards, or to be rid of them."""

    NAME = "pyanitsa"
    TITLE = "P'yanitsa"
    ALIASES = ("Pianitsa", "Пьяница", "Drunkard", "The Drunkard")
    PLACE = 7
    PITCH = "A six beats an ace. Do not run out!"
    EMBLEM = ("AC", "6H")
    HOW_TO_PLAY = (
        f"{BATTLE} But a six beats an ace.",
        WAR,
        "{goal}",
    )
    UPSETS: ClassVar = {("6", "A"): "a six beats an ace"}
    OPTIONS = (*Traditional.OPTIONS, "goal")
    FACE_DOWN = 0
    RANKS = RANKS[RANKS.index("6") :]
    RULES = (*Traditional.RULES, "pyanitsa_winner")

    @classmethod
    def terms(cls, options: Options) -> dict[str, str]:
        goals = {
            "collect": "The first to run out of cards loses.",
            "shed": "Get rid of your cards: whoever is left holding them loses.",
        }
        return super().terms(options) | {"goal": goals[options.goal]}

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        return "Get rid of your cards" if options.goal == "shed" else "Do not run out"

    @classmethod
    def lead(cls, options: Options, position: Position) -> int:
        yours, *rivals = cls.scores(position)  # there is one loser, so beat the worst of these
        return max(rivals) - yours if options.goal == "shed" else yours - min(rivals)

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.pyanitsa_winner(list(up))

    def outcome(self) -> Result | None:
        holders = self.entrants(card_counts(self))
        return self.last_standing(End.OUT_OF_CARDS, holders) if self.is_decisive(holders) else None

    def is_decisive(self, left: Sequence[Seat]) -> bool:
        return len(left) < (len(self.seats) if self.options.goal == "collect" else 2)

    def last_standing(self, end: End, seats: Sequence[Seat]) -> Result:
        if self.options.goal == "shed" and seats:
            seats = [seat for seat in self.seats if seat not in seats]
        return super().last_standing(end, seats)
