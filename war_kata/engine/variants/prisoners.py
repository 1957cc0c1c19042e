"""Prisoners: a round's winner may keep a beaten card, to play when they choose."""

from collections.abc import Generator, Iterator, Sequence

from war_kata.cards import Card, Pile, Seat
from war_kata.engine.battles import BATTLE
from war_kata.engine.choices import Kind
from war_kata.engine.events import Captured, Event, Laid, PrisonerReturned, PrisonerSent
from war_kata.engine.variants.traditional import Traditional


class Prisoners(Traditional):
    """Traditional War for three or four, with one prisoner each at most."""

    NAME = "prisoners"
    TITLE = "Prisoners"
    ALIASES = ("Prisoner", "Prisoners of War")
    PLACE = 10
    PITCH = "Capture a beaten card, and play it later."
    EMBLEM = ("AD", "QC")
    HOW_TO_PLAY = (
        f"{BATTLE} A tie is war.",
        "Win a round, and you may keep one beaten card as a prisoner.",
        "Play it in a later battle, in place of your top card. The last one with cards wins.",
    )
    SIDE_PILE = "prisoner"
    OPTIONS = (*Traditional.OPTIONS, "strategy")
    PLAYERS = range(3, 5)
    CHOICES = (Kind.CAPTURE, Kind.PLAY_PRISONER)
    RULES = (*Traditional.RULES, "captives")

    _sending: frozenset[Seat] = frozenset()  # the seats whose prisoners fight this battle

    def supply(self, seats: Sequence[Seat], face_down: int) -> Iterator[Event]:
        for seat in seats:
            if (prisoner := self.prisoners[seat]) and len(self.piles[seat]) <= face_down:
                self.piles[seat] = self.rules.pick_up(self.piles[seat], [prisoner])
                self.prisoners[seat] = None
                yield PrisonerReturned(self.position(), seat, prisoner)

    def prepare(self, seats: Sequence[Seat], face_down: int, *, is_war: bool) -> Iterator[Event]:
        self._sending = frozenset()
        for seat in () if is_war else seats:
            prisoner = self.prisoners[seat]
            if prisoner and (
                yield from self.ask(seat, Kind.PLAY_PRISONER, (True, False), prisoner)
            ):
                self._sending |= {seat}
                yield PrisonerSent(self.position(), seat, prisoner)

    def lay(self, seat: Seat, face_down: int, *, is_war: bool) -> tuple[Pile, Card]:
        prisoner = self.prisoners[seat]
        if prisoner is None or seat not in self._sending:
            return super().lay(seat, face_down, is_war=is_war)
        escort, self.piles[seat] = self.rules.draw(self.piles[seat])
        self.laid[seat], self.prisoners[seat] = [prisoner, escort], None
        return [escort], prisoner

    def award(
        self, winner: Seat, layers: Sequence[Laid]
    ) -> Generator[Event, None, tuple[Pile, int]]:
        if self.prisoners[winner] is None:
            face_up: list[Pile] = [[card] if card else [] for card in layers[0].up]
            for layer in layers[1:]:
                for seat, card in enumerate(layer.up):
                    face_up[seat] += [card] if card else []
            options = dict.fromkeys(self.rules.captives(face_up, winner))
            if card := (yield from self.ask(winner, Kind.CAPTURE, (*options, None))):
                loser = next(
                    seat for seat in self.seats if seat != winner and card in face_up[seat]
                )
                self.laid[loser].remove(card)
                self.prisoners[winner] = card
                yield Captured(self.position(), winner, card)
        return (yield from super().award(winner, layers))
