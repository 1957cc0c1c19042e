"""Where the laid cards lie, and which of them can be seen. This is what keeps a card hidden."""

from dataclasses import replace

from war_kata.cards import MARTY, YOU, Card, Seat, rank_part
from war_kata.engine import events
from war_kata.engine.choices import Choice, Kind
from war_kata.table.state.scene import Spot, Spread


class LaidCards:
    """Follows a game's events, and gives the spread for each scene."""

    def __init__(self, seats: int, *, burns: bool) -> None:
        self._burns = burns  # Casino War's discards are its burnt cards, which nobody sees
        self._rows: list[list[Spot]] = [[] for _ in range(seats)]
        self._middle: list[Spot] = []
        self._layers = 0
        self._winner: Seat | None = None
        self._is_revealed = self._is_over = self._is_middle_taken = False

    def begin_scene(self) -> Spread | None:
        """Clear away a finished round, and return the cards that were swept up."""
        swept = None
        if self._is_over:
            swept = self.spread()
            self._rows, self._layers, self._winner = [[] for _ in self._rows], 0, None
            if self._is_middle_taken:
                self._middle = []
            else:
                swept = replace(swept, middle=())
            self._is_revealed = self._is_over = self._is_middle_taken = False
        self._rows = [_settled(row) for row in self._rows]
        self._middle = _settled(self._middle)
        return swept

    def resume(self, position: events.Position) -> None:
        """Begin again between two rounds, with only the play pile on the table."""
        self._is_over = True
        self.begin_scene()
        self._middle = [Spot(card, "up", at) for at, card in enumerate(position.middle[::-1])]

    def follow(self, event: events.Event) -> None:
        """Move the cards as an event says."""
        match event:
            case events.Laid():
                self._lay(event)
            case events.Turned():
                self._middle.append(Spot(event.card, "up", len(self._middle)))
            case events.KnockedOut():
                for seat in event.seats:
                    rest = event.position.laid[seat][len(self._rows[seat]) :]
                    self._rows[seat] += [Spot(card, "down", self._layers) for card in rest]
            case Choice(kind=Kind.STEAL):
                self._rows[YOU].append(Spot(event.view.card, "look", self._layers))
            case Choice(kind=Kind.TOP_CARD | Kind.CAPTURE):
                self._winner, self._is_revealed = event.seat, event.kind is Kind.TOP_CARD
            case events.Captured():
                self._take(event.seat, event.card)
            case events.Upset():
                self._mark_jack(self._rows[event.seat])
            case events.RoundWon():
                self._winner, self._is_revealed, self._is_over = event.winner, True, True
            case events.PileTaken():
                self._winner, self._is_middle_taken, self._is_over = event.seat, True, True
            case events.HandSettled():
                self._winner, self._is_over = YOU if event.gain > 0 else MARTY, True
            case events.TrickSplit() | events.RowsLost():
                self._is_over = True

    def spread(self) -> Spread:
        """Return the cards as they can be seen now."""
        rows = tuple(tuple(map(self._as_seen, row)) for row in self._rows)
        return Spread(rows, tuple(self._middle), self._winner)

    def _as_seen(self, spot: Spot) -> Spot:
        is_hidden = spot.role == "down" and not self._is_revealed
        return replace(spot, card=None) if is_hidden else spot

    def _lay(self, laid: events.Laid) -> None:
        for row, down, up in zip(self._rows, laid.down, laid.up, strict=True):
            row += [Spot(card, "down", self._layers) for card in down]
            row += [Spot(up, "up", self._layers)] if up else []
        if self._burns:
            self._rows[MARTY][-1:-1] = [Spot(None, "down", 1) for _ in laid.position.discards]
        self._layers += 1

    def _mark_jack(self, row: list[Spot]) -> None:
        for at, spot in enumerate(row):
            is_turned_up = (spot.role, spot.layer) == ("down", self._layers - 1)
            if is_turned_up and spot.card and rank_part(spot.card) == "J":
                row[at] = replace(spot, is_upset=True)
                return

    def _take(self, captor: Seat, card: Card) -> None:
        for seat, row in enumerate(self._rows):
            for at, spot in enumerate(row):
                if seat != captor and (spot.card, spot.role) == (card, "up"):
                    row[at] = replace(spot, role="taken")
                    return


def _settled(row: list[Spot]) -> list[Spot]:
    return [Spot(spot.card, spot.role, spot.layer, False) for spot in row if spot.role != "look"]
