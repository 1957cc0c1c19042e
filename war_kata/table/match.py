"""A game as a player meets it: one scene for each press of Draw. No widget or terminal here."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

from war_kata.cards import MARTY, YOU, Seat
from war_kata.engine.events import (
    End,
    Event,
    Forfeited,
    GameOver,
    Laid,
    Position,
    Restocked,
    Result,
    RoundWon,
    Tied,
)
from war_kata.engine.game import Game
from war_kata.engine.rulebook import Rulebook, reference_rules
from war_kata.table import narration
from war_kata.table.marty import Marty
from war_kata.table.portrait import Mood
from war_kata.table.referee import Referee

STREAK = 4  # rounds in a row that Marty finds worth a remark


@dataclass(frozen=True)
class Scene:
    """All that is on show at one moment."""

    position: Position
    story: str
    mood: Mood
    remark: str
    target: int | None  # in a game for points
    layers: tuple[Laid, ...] = ()  # the cards of this round: the battle, then each war
    winner: Seat | None = None  # of this round
    result: Result | None = None
    ending: str = ""


class Match:
    """Steps through one game. It waits while `referee.fault` is set."""

    def __init__(self, variant: str, rules: Rulebook | None = None, **options: Any) -> None:
        self.referee = Referee(rules or reference_rules())
        self.game = Game(variant, rules=cast(Rulebook, self.referee), **options)
        self._marty = Marty(self.game.seed)
        self._winners: deque[Seat] = deque(maxlen=STREAK)
        self._scenes = self._play()
        self.scene = next(self._scenes)
        self._held: Scene | None = None

    @property
    def can_step(self) -> bool:
        """Whether there is more to play, and nothing in the way."""
        return self.scene.result is None and self.referee.fault is None

    def step(self) -> None:
        """Move on to the next scene."""
        if self.can_step:
            scene = next(self._scenes)
            if self.referee.fault:
                self._held = scene
            else:
                self.scene = scene

    def finish(self) -> None:
        """Play to the end, or to a fault."""
        while self.can_step:
            self.step()

    def use_reference(self) -> None:
        """Go on after a fault, with the reference in place of the kata at fault."""
        self.referee.use_reference()
        self.scene, self._held = self._held or self.scene, None

    def _play(self) -> Iterator[Scene]:
        events = iter(self.game)
        target = self.game.options.target if self.game.variant == "points" else None
        story = "The cards are dealt."
        scene = Scene(next(events).position, story, *self._marty.remark("deal"), target)
        moves: list[Event] = []
        for event in events:
            if isinstance(event, GameOver) and not moves:  # the last round's scene says so too
                scene = self._ended(scene, event.result, None)
                break
            if not moves:
                yield scene
            moves.append(event)
            if isinstance(event, Tied | RoundWon | GameOver):
                scene, moves = self._after(scene, moves), []
        yield scene

    def _after(self, before: Scene, moves: list[Event]) -> Scene:
        last = moves[-1]
        layers = () if before.winner is not None else before.layers
        layers += tuple(move for move in moves if isinstance(move, Laid))
        scene = replace(before, position=last.position, layers=layers, winner=None, story="")
        if isinstance(last, GameOver):
            forfeit = next(move for move in moves if isinstance(move, Forfeited))
            return self._ended(scene, last.result, forfeit)

        if isinstance(last, Tied):
            story = narration.tie(layers[-1], last, self.referee.card_name)
            moment = "war" if last.depth == 1 else "double war"
        else:
            assert isinstance(last, RoundWon)
            story = narration.win(layers[-1], last, self.referee.card_name)
            moment = self._moment(last, layers)
            scene = replace(scene, winner=last.winner)
        if isinstance(moves[0], Restocked):
            story = f"{moves[0].count} discards are shuffled and dealt. {story}"
            moment = "restock" if len(layers) == 1 and scene.winner is not None else moment
        mood, remark = self._marty.remark(moment)
        return replace(scene, story=story, mood=mood, remark=remark)

    def _moment(self, won: RoundWon, layers: tuple[Laid, ...]) -> str:
        self._winners.append(won.winner)
        fortune = "wins" if won.winner == MARTY else "loses"
        lost = [card for layer in layers for card in layer.down[1 - won.winner]]
        if not won.points and any(card[0] == "A" for card in lost):
            return f"{fortune} ace"
        if won.depth:
            return f"{fortune} war"
        if self._winners.count(won.winner) == STREAK:
            self._winners.clear()
            return "winning streak" if won.winner == MARTY else "losing streak"
        return f"{fortune} battle"

    def _ended(self, scene: Scene, result: Result, forfeit: Forfeited | None) -> Scene:
        if not result.winners:
            moment = "endless" if result.end is End.ENDLESS else "draw"
        elif forfeit:
            moment = "forfeits" if result.winners == [YOU] else "wins by forfeit"
        else:
            moment = "loses game" if result.winners == [YOU] else "wins game"
        mood, remark = self._marty.remark(moment)
        ending = narration.ending(result, forfeit)
        return replace(scene, result=result, ending=ending, mood=mood, remark=remark)
