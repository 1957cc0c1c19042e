"""Steal War: won cards lie face up, where a card of the same rank can steal them."""

from collections.abc import Generator, Iterator, Sequence

from war_kata.cards import FACE_DOWN, JOKER, RANKS, Card, Pile, Seat
from war_kata.engine.choices import Kind
from war_kata.engine.events import Event, Laid, Reshuffled, Stole
from war_kata.engine.variants.traditional import Traditional


class Steal(Traditional):
    """Traditional War with jokers, face-up piles and a choice before each face-up card."""

    NAME = "steal"
    TITLE = "Steal War"
    PLACE = 9
    PITCH = "Match a rival's top card, and steal the pile."
    EMBLEM = ("QS", "JK")
    IS_FEATURED = True
    HOW_TO_PLAY = (
        "War with jokers, which are highest. Won cards lie face up, and you pick the top one.",
        "If your next card matches the top of a rival's pile, you may steal that pile.",
        "The last one with cards wins.",
    )
    SIDE_PILE = "face up"
    OPTIONS = ("players", "face_down", "strategy")
    FACE_DOWN = FACE_DOWN
    RANKS = (*RANKS, JOKER)
    CHOICES = (Kind.STEAL, Kind.TOP_CARD)
    RULES = (*Traditional.RULES, "whose_turn", "joker_value", "victims", "after_stealing")

    def supply(self, seats: Sequence[Seat], face_down: int) -> Iterator[Event]:
        # The new cards go underneath, which comes to the same as shuffling as the last is laid.
        for seat in seats:
            if len(self.piles[seat]) <= face_down and self.won[seat]:
                cards, self.won[seat] = self.shuffled(self.won[seat]), []
                self.piles[seat] = self.rules.pick_up(self.piles[seat], cards)
                yield Reshuffled(self.position(), seat, len(cards))

    def prepare(self, seats: Sequence[Seat], face_down: int, *, is_war: bool) -> Iterator[Event]:
        first = self.rules.whose_turn(self.rounds, len(self.seats))
        for seat in sorted(seats, key=lambda seat: seat < first) if first else seats:
            yield from self._steal_at_will(seat, face_down)

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        return self.rules.crowd_winner(list(up), self.rules.joker_value)

    def award(
        self, winner: Seat, layers: Sequence[Laid]
    ) -> Generator[Event, None, tuple[Pile, int]]:
        pot = self.gather(winner)
        top = yield from self.ask(winner, Kind.TOP_CARD, tuple(dict.fromkeys(pot)))
        at = pot.index(top)
        self.won[winner] = [top, *pot[:at], *pot[at + 1 :], *self.won[winner]]
        return pot, 0

    def _steal_at_will(self, seat: Seat, face_down: int) -> Iterator[Event]:
        """The seat looks only at the card that it would lay face up, past any face-down ones."""
        while True:
            card = self.piles[seat][face_down]
            victims = self.rules.victims(card, seat, self.won)
            victim = (
                (yield from self.ask(seat, Kind.STEAL, (*victims, None), card)) if victims else None
            )
            if victim is None:
                return
            stolen, self.won[victim] = self.won[victim], []
            self.won[seat] = self.rules.after_stealing(card, stolen, self.won[seat])
            self.piles[seat] = self.piles[seat][:face_down] + self.piles[seat][face_down + 1 :]
            yield Stole(self.position(), seat, victim, card, len(stolen))
            yield from self.supply([seat], face_down)
