"""Syrian War: the seats take turns to play onto a pile in the middle."""

from collections.abc import Iterator, Sequence

from war_kata.cards import MARTY, YOU, Card, Seat
from war_kata.engine.events import (
    Event,
    Laid,
    PileTaken,
    Position,
    RoundWon,
    RowsLost,
    Tied,
    Turned,
)
from war_kata.engine.options import Options
from war_kata.engine.play import Play, Steps


class Syrian(Play):
    """A higher card takes the play pile, and an equal one starts a war of rows."""

    NAME = "syrian"
    TITLE = "Syrian War"
    PLACE = 8
    PITCH = "Take turns to top the pile in the middle."
    EMBLEM = ("5C", "9D")
    HOW_TO_PLAY = (
        "Take turns to play onto the middle. Aces are low.",
        "A card higher than the one beneath takes the whole play pile.",
        "An equal card is war: each lays a row as long as its rank, and the last cards decide.",
        "Run out and you lose.",
    )
    BEST_RANK = "K"
    HAS_MIDDLE = True
    OPTIONS = ("players", "pickup")
    RULES = (
        *Play.RULES,
        *("deal", "pick_up", "lay_war", "make_pot", "card_value", "battle_by"),
        *("whose_turn", "syrian_value", "syrian_move", "syrian_row"),
    )

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        return "Do not run out"

    def round(self) -> Steps:
        seat = self.rules.whose_turn(self.rounds, len(self.seats))
        card, self.piles[seat] = self.rules.draw(self.piles[seat])
        move = self.rules.syrian_move(card, self.middle)
        self.middle = [card, *self.middle]
        yield Turned(self.position(), seat, card, move)
        if move == "take":
            taken, self.middle = self.middle[::-1], []  # oldest card first
            self.piles[seat] = self.rules.pick_up(self.piles[seat], taken)
            yield PileTaken(self.position(), seat, tuple(taken))
        elif move == "war":
            yield from self._war(card)
        return None

    def compare(self, up: Sequence[Card]) -> Seat | None:
        """Return whose row's last card wins, or None for a further war."""
        return self.rules.battle_by(*up, self.rules.syrian_value)

    def fate(self) -> str:
        return f"{super().fate()}|{''.join(self.middle)}|{self.rounds % 2}"

    def _war(self, card: Card) -> Iterator[Event]:
        winner: Seat | None = None
        depth = 0
        while winner is None:
            depth += 1
            self.wars += 1
            yield Tied(self.position(), depth)
            length = self.rules.syrian_row(card, self.piles[YOU], self.piles[MARTY])
            if length == 0:
                rows = self.gather(YOU)
                self.discards = self.discards + rows
                self.clear_table()
                yield RowsLost(self.position(), tuple(rows))
                return
            your_down, card = self._lay_row(YOU, length)
            martys_down, martys_card = self._lay_row(MARTY, length)
            yield Laid(self.position(), (your_down, martys_down), (card, martys_card))
            winner = self.compare((card, martys_card))

        pot = self.pot(winner)
        self.piles[winner] = self.rules.pick_up(self.piles[winner], pot)
        self.clear_table()
        yield RoundWon(self.position(), winner, tuple(pot), depth, 0)

    def _lay_row(self, seat: Seat, length: int) -> tuple[tuple[Card, ...], Card]:
        down, last, self.piles[seat] = self.rules.lay_war(self.piles[seat], length - 1)
        self.laid[seat] = [*self.laid[seat], *down, last]
        return tuple(down), last
