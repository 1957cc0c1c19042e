"""Tod und Leben: once through a short deck, with the tricks kept aside."""

from collections.abc import Generator, Sequence

from war_kata.cards import MARTY, RANKS, YOU, Pile, Seat
from war_kata.engine.battles import Battles
from war_kata.engine.events import End, Event, Laid, Position, Result, TrickSplit
from war_kata.engine.options import Options
from war_kata.engine.play import Steps, card_counts


class TodUndLeben(Battles):
    """The seat that has won more cards wins."""

    NAME = "tod-und-leben"
    TITLE = "Tod und Leben"
    ALIASES = ("Death and Life", "Life and Death")
    PLACE = 6
    HOW_TO_PLAY = (
        "You have 16 cards each, from 7 to ace, and play through them once.",
        "The higher card takes the trick. On a tie, turn again.",
        "Most cards wins the deal. Deal again, and the score adds up.",
    )
    SIDE_PILE = "won"
    ADDS_UP_DEALS = True
    OPTIONS = ("players",)
    FACE_DOWN = 0
    RANKS = RANKS[RANKS.index("7") :]
    RULES = tuple(rule for rule in Battles.RULES if rule != "forfeit_winner")

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        return "Win the most cards"

    @classmethod
    def scores(cls, position: Position) -> list[int]:
        return list(map(len, position.won))

    @classmethod
    def check_piles(cls, piles: list[Pile]) -> str | None:
        is_even = len(piles[YOU]) == len(piles[MARTY])
        return super().check_piles(piles) if is_even else "they must be of one size"

    def outcome(self) -> Result | None:
        if self.piles[YOU]:
            return None
        yours, martys = card_counts(self)
        if yours == martys:
            return self.result(End.DRAW, [])
        return self.result(End.PLAYED_OUT, [YOU if yours > martys else MARTY])

    def forfeit(self, short: list[Seat], left: list[Seat], needed: int, held: list[int]) -> Steps:
        """Nobody forfeits: the last cards have tied, and each seat keeps its own."""
        self.won = list(map(self.rules.pick_up, self.won, self.laid))
        self.clear_table()
        yield TrickSplit(self.position())
        return None

    def award(
        self, winner: Seat, layers: Sequence[Laid]
    ) -> Generator[Event, None, tuple[Pile, int]]:
        yield from ()
        trick = self.gather(winner)
        self.won[winner] = self.rules.pick_up(self.won[winner], trick)
        return trick, 0
