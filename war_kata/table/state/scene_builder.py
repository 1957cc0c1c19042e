"""Turning a game's events into scenes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from war_kata.cards import Card, Seat
from war_kata.engine import events
from war_kata.engine.choices import Choice, Kind
from war_kata.engine.events import Event, Position
from war_kata.engine.play import card_counts
from war_kata.table.setting import Setting
from war_kata.table.state.laid_cards import LaidCards
from war_kata.table.state.moments import Moments, last_word
from war_kata.table.state.record import Record
from war_kata.table.state.scene import Scene
from war_kata.table.words.endings import reason
from war_kata.table.words.marty import Marty
from war_kata.table.words.narration import Narrator, opening, subject

_STOPS = events.Tied, events.Stole, events.TrickSplit, events.RowsLost, events.GameOver, Choice


def ends_scene(event: Event) -> bool:
    """Say whether play stops after an event, until the next press."""
    if isinstance(event, events.Turned):
        return event.move == "nothing"
    return isinstance(event, _STOPS) or _gain(event) is not None


def joins_scene(event: Event) -> bool:
    """Say whether an event belongs with the scene before it, because no card is turned first."""
    if isinstance(event, Choice):
        return event.kind in (Kind.BET, Kind.GO_TO_WAR, Kind.PLAY_PRISONER)
    return isinstance(event, events.GameOver)


class SceneBuilder:
    """Makes each scene of one game from the events since the last."""

    def __init__(
        self, setting: Setting, dealt: Position, marty: Marty, card_name: Callable[[Card], str]
    ) -> None:
        self._setting, self._marty = setting, marty
        self._laid = LaidCards(len(dealt.piles), burns=setting.kind.UNIT == "chip")
        self._narrator = Narrator(setting, card_name)
        self._moments = Moments(setting)
        self._record = Record(setting.kind.lead(setting.options, dealt))
        self._forfeit: events.Forfeited | None = None
        self._resumed: Position | None = None  # where play stands after rounds with no scene
        first = Scene(setting, dealt, self._laid.spread(), opening(setting), out=self._out(dealt))
        self.opening = self._with_remark(first, self._moments.opening())

    def after(self, before: Scene, moves: Sequence[Event]) -> Scene:
        """Return the scene that these events lead to."""
        if self._resumed:
            self._laid.resume(self._resumed)
            before, self._resumed = replace(before, out=self._out(self._resumed)), None
        last, swept = moves[-1], self._laid.begin_scene()
        out, stake, story = before.out, before.stake, []
        for event in moves:
            self._laid.follow(event)
            story.append(self._narrator.tell(event))
            match event:
                case events.KnockedOut():
                    out |= set(event.seats)
                case events.Forfeited():
                    self._forfeit = event
                case events.Bet():
                    stake = event.chips
                case events.HandSettled(how="war"):
                    stake = 2 * event.bet

        gain, comeback = _gain(last), 0
        if gain is not None:
            comeback = self._note(last, gain)
            emptied = self._out(last.position) - out
            story += [f"{subject(seat, 'are')} out." for seat in sorted(emptied)]
            out |= emptied
        scene = Scene(
            self._setting,
            last.position,
            self._laid.spread(),
            " ".join(filter(None, story)),
            swept=swept,
            war=last.depth if isinstance(last, events.Tied) else 0,
            gain=gain or 0,
            theft=(last.seat, last.victim) if isinstance(last, events.Stole) else None,
            stake=stake,
            out=out,
            mood=before.mood,
            remark=before.remark,
        )
        if isinstance(last, events.GameOver):
            return self.joined(scene, last)
        scene = replace(scene, choice=last) if isinstance(last, Choice) else scene
        return self._with_remark(scene, self._moments.of(before, scene, moves, comeback))

    def pass_over(self, moves: Sequence[Event]) -> None:
        """Keep count of a round, or the rest of one, that will have no scene."""
        if (gain := _gain(moves[-1])) is not None:
            self._note(moves[-1], gain)
        self._resumed = moves[-1].position

    def joined(self, scene: Scene, event: Event) -> Scene:
        """Add a choice, or the end of the game, to a scene."""
        if isinstance(event, Choice):
            return replace(scene, choice=event)
        assert isinstance(event, events.GameOver)
        words = reason(self._setting, event.result, self._forfeit)
        scene = replace(scene, summary=self._record.summary(event.result, words))
        return self._with_remark(scene, last_word(event.result, self._forfeit))

    def _note(self, last: Event, gain: int) -> int:
        pot = len(last.pot) if isinstance(last, events.RoundWon) else gain
        return self._record.add(self._setting.kind.lead(self._setting.options, last.position), pot)

    def _with_remark(self, scene: Scene, moment: str | None) -> Scene:
        if moment is None:
            return scene
        mood, remark = self._marty.remark(moment)
        return replace(scene, mood=mood, remark=remark)

    def _out(self, position: Position) -> frozenset[Seat]:
        """With two seats nobody is out, because the game is over instead."""
        counts = card_counts(position)
        return frozenset(s for s, cards in enumerate(counts) if not cards and counts[2:])


def _gain(event: Event) -> int | None:
    match event:
        case events.RoundWon():
            return event.points or len(event.pot)
        case events.PileTaken():
            return len(event.cards)
        case events.HandSettled():
            return abs(event.gain)
    return None
