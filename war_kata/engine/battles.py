"""The round that most variants share: lay, compare, and go to war as often as it takes."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace

from war_kata.cards import MARTY, YOU, Card, Pile, Seat
from war_kata.engine.events import End, Event, Forfeited, KnockedOut, Laid, Result, RoundWon, Tied
from war_kata.engine.play import Play, Steps, card_counts

# Sentences that most variants' HOW_TO_PLAY share.
BATTLE = "Each turns a card, and the highest takes them all."
WAR = "A tie is war: each lays {laid}."


class Battles(Play):
    """Each step of the round is a method, and a variant overrides those that it changes.

    As they stand, they play Classic: two seats, by the katas of lessons 01 to 05.
    """

    RULES = (
        *Play.RULES,
        *("beats", "deal", "battle", "pick_up", "lay_war", "make_pot"),
        *("can_fight", "who_forfeits", "forfeit_winner"),
    )

    def round(self) -> Steps:
        held = card_counts(self)
        seats = self.entrants(held)
        layers: list[Laid] = []
        while True:
            face_down = self.options.face_down if layers else 0
            yield from self.supply(seats, face_down)
            if short := self.short_seats(seats, face_down):
                seats = [seat for seat in seats if seat not in short]
                if self.is_decisive(seats):
                    return (yield from self.forfeit(short, seats, face_down + 1, held))
                yield from self._knock_out(short, face_down + 1)

            yield from self.prepare(seats, face_down, is_war=bool(layers))
            layers.append(self._lay_all(seats, face_down, is_war=bool(layers)))
            if self.is_watched:
                yield layers[-1]

            winner = self.compare(layers[-1].up)
            if winner is not None:
                winner = yield from self.appeal(winner, layers)
                pot, points = yield from self.award(winner, layers)
                self.clear_table()
                if self.is_watched:
                    yield RoundWon(self.position(), winner, tuple(pot), len(layers) - 1, points)
                return None
            self.wars += 1
            yield Tied(self.position(), len(layers))

    def entrants(self, held: list[int]) -> list[Seat]:
        """Return the seats that take part in a new round, given how many cards each holds."""
        return list(self.seats)

    def supply(self, seats: Sequence[Seat], face_down: int) -> Iterable[Event]:
        """Fill up the piles that are too short for the next cards, in a variant that does."""
        return ()

    def short_seats(self, seats: Sequence[Seat], face_down: int) -> list[Seat]:
        """Return those of the seats that cannot lay the next cards."""
        return self.rules.who_forfeits(self.piles[YOU], self.piles[MARTY], face_down)

    def is_decisive(self, left: Sequence[Seat]) -> bool:
        """Whether a forfeit that leaves these seats ends the game."""
        return len(left) < 2

    def forfeit(self, short: list[Seat], left: list[Seat], needed: int, held: list[int]) -> Steps:
        """End the game in mid-round. `held` is what each seat had when the round began."""
        yield Forfeited(self.position(), tuple(short), needed)
        return replace(self.after_forfeit(short, left), cards=held)

    def after_forfeit(self, short: list[Seat], left: list[Seat]) -> Result:
        """Say who has won by a forfeit."""
        winner = self.rules.forfeit_winner(short)
        return self.last_standing(End.FORFEIT, [] if winner is None else [winner])

    def prepare(self, seats: Sequence[Seat], face_down: int, *, is_war: bool) -> Iterable[Event]:
        """Let the seats make their choices before they lay, in a variant that has them."""
        return ()

    def lay(self, seat: Seat, face_down: int, *, is_war: bool) -> tuple[Pile, Card]:
        """Move a seat's next cards to the table, and return the face-down and face-up ones."""
        down: Pile = []
        if is_war:
            down, up, self.piles[seat] = self.rules.lay_war(self.piles[seat], face_down)
        else:
            up, self.piles[seat] = self.rules.draw(self.piles[seat])
        self.laid[seat] = [*self.laid[seat], *down, up]
        return down, up

    def compare(self, up: Sequence[Card | None]) -> Seat | None:
        """Return whose face-up card wins, or None for a war."""
        return self.rules.battle(*pair(up))

    def appeal(self, winner: Seat, layers: Sequence[Laid]) -> Generator[Event, None, Seat]:
        """Return who takes the round, given whose card won it."""
        yield from ()
        return winner

    def award(
        self, winner: Seat, layers: Sequence[Laid]
    ) -> Generator[Event, None, tuple[Pile, int]]:
        """Give the laid cards a new home. Return them, and the points that were scored."""
        yield from ()
        pot = self.pot(winner)
        self.piles[winner] = self.rules.pick_up(self.piles[winner], pot)
        return pot, 0

    def _lay_all(self, seats: Sequence[Seat], face_down: int, *, is_war: bool) -> Laid:
        down: list[tuple[Card, ...]] = [()] * len(self.seats)
        up: list[Card | None] = [None] * len(self.seats)
        for seat in seats:
            cards, up[seat] = self.lay(seat, face_down, is_war=is_war)
            if cards:
                down[seat] = tuple(cards)
        return Laid(self.position(), tuple(down), tuple(up))

    def _knock_out(self, short: list[Seat], needed: int) -> Iterator[Event]:
        held = tuple(len(self.piles[seat]) for seat in short)
        for seat in short:
            self.laid[seat], self.piles[seat] = self.laid[seat] + self.piles[seat], []
        yield KnockedOut(self.position(), tuple(short), held, needed)


def pair(up: Sequence[Card | None]) -> tuple[Card, Card]:
    """Return both face-up cards of a game for two."""
    yours, martys = up
    assert yours is not None
    assert martys is not None
    return yours, martys
