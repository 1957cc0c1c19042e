"""The round that every variant shares: lay, compare, and go to war as often as it takes."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from typing import ClassVar

from war_kata.cards import MARTY, YOU, Card, Pile, Seat
from war_kata.engine.dealer import splitmix64
from war_kata.engine.events import (
    Dealt,
    End,
    Event,
    Forfeited,
    GameOver,
    Laid,
    Position,
    Result,
    RoundWon,
    Tied,
)
from war_kata.engine.options import Options
from war_kata.engine.rulebook import Rulebook

MAX_ROUNDS = 100_000


class Play(ABC):
    """One game in progress. A variant says what a round wins, and when the game is over."""

    OPTIONS: ClassVar[tuple[str, ...]] = ("players", "face_down")
    # The katas that a game calls on, directly or through one another.
    RULES: ClassVar[tuple[str, ...]] = (
        *("rank_of", "rank_value", "beats", "new_deck", "shuffled", "deal", "draw", "battle"),
        *("pick_up", "lay_war", "make_pot", "can_fight", "who_forfeits", "forfeit_winner"),
    )

    def __init__(self, rules: Rulebook, options: Options, piles: list[Pile], seed: int) -> None:
        self.rules = rules
        self.options = options
        self.piles = list(piles)
        self.laid: list[Pile] = [[] for _ in piles]
        self.discards: Pile = []
        self.points = [0 for _ in piles]
        self.rounds = 0
        self.wars = 0
        self.seeds = splitmix64(seed)  # one for each shuffle after the deal

    def events(self) -> Iterator[Event]:
        """Play the game to its end."""
        yield Dealt(self.position())
        result = None
        while result is None:
            result = self.outcome()
            if result is None and self.rounds == MAX_ROUNDS:
                result = self.result(End.ENDLESS, None)
            if result is None:
                result = yield from self._round()
        yield GameOver(self.position(), result)

    @abstractmethod
    def outcome(self) -> Result | None:
        """Before a round: the result, if the game is over."""

    @abstractmethod
    def award(self, winner: Seat, depth: int) -> tuple[Pile, int]:
        """Settle a round that took `depth` wars. Return its pot and the points scored."""

    def supply(self, face_down: int) -> Iterator[Event]:
        """Before cards are laid: fill up the piles, in a variant that does."""
        yield from ()

    def card_counts(self) -> list[int]:
        """Count each seat's cards for the result. Those of an unfinished round go back."""
        return [len(pile) + len(laid) for pile, laid in zip(self.piles, self.laid, strict=True)]

    def result(self, end: End, winner: Seat | None) -> Result:
        """Describe the game as it stands."""
        winners = [] if winner is None else [winner]
        return Result(end, winners, self.rounds, self.wars, self.card_counts(), list(self.points))

    def position(self) -> Position:
        """Take a snapshot that later moves cannot change."""
        piles, laid = tuple(map(tuple, self.piles)), tuple(map(tuple, self.laid))
        points = tuple(self.points)
        return Position(piles, laid, tuple(self.discards), points, self.rounds, self.wars)

    def _round(self) -> Generator[Event, None, Result | None]:
        """Play a battle and its wars. Return a result only if a forfeit ends the game."""
        self.rounds += 1
        depth = 0
        while True:
            face_down = self.options.face_down if depth else 0
            yield from self.supply(face_down)
            if short := self.rules.who_forfeits(self.piles[YOU], self.piles[MARTY], face_down):
                yield Forfeited(self.position(), tuple(short), face_down + 1)
                winner = self.rules.forfeit_winner(short)
                return self.result(End.DRAW if winner is None else End.FORFEIT, winner)

            your_down, your_card = self._lay(YOU, depth)
            martys_down, martys_card = self._lay(MARTY, depth)
            down = (tuple(your_down), tuple(martys_down))
            yield Laid(self.position(), down, (your_card, martys_card))

            winner = self.rules.battle(your_card, martys_card)
            if winner is not None:
                pot, points = self.award(winner, depth)
                self.laid = [[] for _ in self.piles]
                yield RoundWon(self.position(), winner, tuple(pot), depth, points)
                return None
            depth += 1
            self.wars += 1
            yield Tied(self.position(), depth)

    def _lay(self, seat: Seat, depth: int) -> tuple[Pile, Card]:
        down: Pile = []
        if depth:
            down, up, rest = self.rules.lay_war(self.piles[seat], self.options.face_down)
        else:
            up, rest = self.rules.draw(self.piles[seat])
        self.piles[seat] = rest
        self.laid[seat] = [*self.laid[seat], *down, up]
        return down, up
