"""A game as a player meets it: one scene for each press of Draw. No widget or terminal here."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

from war_kata.cards import YOU
from war_kata.engine.choices import Choice, ChoiceError
from war_kata.engine.events import Event, GameOver
from war_kata.engine.game import Game
from war_kata.engine.strategies import PERSON, STRATEGIES, consult
from war_kata.engine.variants import VARIANTS, read_variant
from war_kata.rules.rulebook import Rulebook, RuleError, reference_rules
from war_kata.table.setting import Setting
from war_kata.table.state.call_log import UNNOTED, Call, noting
from war_kata.table.state.referee import Referee
from war_kata.table.state.scene import Scene
from war_kata.table.state.scene_builder import SceneBuilder, ends_scene, joins_scene
from war_kata.table.words.marty import Marty

STRATEGY = "strategy"  # stands for a kata's name in the fault of a strategy
# When a long game is skipped, it keeps so many scenes, and after them one in so many rounds.
FULL_REPLAY, KEPT_ROUND = 1000, 100


class Match:
    """Steps through one game, and keeps its `scenes`. It waits while there is a `fault`.

    The options are those of `Game`. Pass the same `marty` to each game, and he repeats less.
    """

    def __init__(
        self,
        variant: str,
        rules: Rulebook | None = None,
        *,
        marty: Marty | None = None,
        **options: Any,
    ) -> None:
        self.referee = Referee(rules or reference_rules())
        self.game = Game(variant, rules=cast(Rulebook, self.referee), **options)
        # Every choice comes here, so that a strategy that goes wrong cannot end the game.
        self.strategies = self.game.strategies
        self.game.strategies = [PERSON for _ in self.strategies]
        self.marty = marty or Marty(self.game.seed)
        self._events = self._play()
        self._ahead: deque[tuple[Event, list[Call]]] = deque()  # played, but in no scene yet
        self._held: Scene | None = None
        self.is_cut_off = False  # Python was interrupted in a step, which cannot be taken up again

        dealt, calls = self._next()
        house = self.referee.rules.house if "battle" in self.game.kind.RULES else ""
        setting = Setting(self.game.kind, self.game.options, house, bool(self.game.piles))
        self._builder = SceneBuilder(setting, dealt.position, self.marty, self.referee.card_name)
        self.scenes = [self._look_ahead(replace(self._builder.opening, calls=calls))]

    @property
    def scene(self) -> Scene:
        """The latest scene."""
        return self.scenes[-1]

    @property
    def fault(self) -> RuleError | None:
        """What has gone wrong in a kata or a strategy, until `use_reference` is called."""
        return self.referee.fault

    @property
    def can_step(self) -> bool:
        """Whether there is more to play, and nothing in the way."""
        return self.scene.result is None and self.fault is None and not self.is_cut_off

    def step(self) -> None:
        """Move on to the next scene. A choice that is waiting is made as Marty would make it."""
        if self.can_step:
            with self._in_one_piece():
                self._show_next()

    def choose(self, answer: Any) -> None:
        """Make the choice that is waiting, and move on. A ChoiceError changes nothing."""
        if self.scene.choice is None or not self.can_step:
            raise ChoiceError("There is nothing to choose just now.")
        self.scene.choice.choose(answer)
        self.step()

    def hurry(self) -> None:
        """Move on to the next scene that a skipped game keeps."""
        if not self.can_step:
            return
        with self._in_one_piece():
            if len(self.scenes) >= FULL_REPLAY:
                _leave_to_marty(self.scene.choice)
                self._pass_over_rounds()
            self._show_next()

    def finish(self) -> None:
        """Play to the end, or to a fault."""
        while self.can_step:
            self.hurry()

    def use_reference(self) -> None:
        """Go on after a fault, with the reference in place of what was at fault."""
        if self.fault and self.fault.kata == STRATEGY:
            self.referee.fault = None
        self.referee.use_reference()
        if self._held:
            with self._in_one_piece():
                self.scenes.append(self._look_ahead(self._held))
            self._held = None

    @contextmanager
    def _in_one_piece(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.is_cut_off = True
            raise

    def _show_next(self) -> None:
        _leave_to_marty(self.scene.choice)
        moves: list[Event] = []
        calls: list[Call] = []
        while not moves or not ends_scene(moves[-1]):
            event, more = self._next()
            moves.append(event)
            calls += more
        scene = noting(calls, self._builder.after, self.scene, moves)  # it calls `card_name`
        scene.calls.extend(calls)
        if self.fault:
            self._held = scene
        else:
            self.scenes.append(self._look_ahead(scene))

    def _pass_over_rounds(self) -> None:
        """Play with no scenes, up to a round that is kept, is the last, or has a fault."""
        moves: list[Event] = []  # those of the round in hand
        while True:
            event = self._ahead.popleft()[0] if self._ahead else next(self._events)
            if isinstance(event, Choice):
                _leave_to_marty(event)
                continue
            is_new_round = bool(moves) and event.position.rounds > moves[0].position.rounds
            if is_new_round:
                self._builder.pass_over(moves)
                moves = []
            moves.append(event)
            is_kept = is_new_round and event.position.rounds % KEPT_ROUND == 0
            if is_kept or self.fault or isinstance(event, GameOver):
                self._ahead.extendleft((move, [UNNOTED]) for move in reversed(moves))
                return

    def _look_ahead(self, scene: Scene) -> Scene:
        """The end of the game, or a choice that needs no card turned, needs no press either."""
        if scene.choice or scene.result:
            return scene
        event, calls = self._next()
        if joins_scene(event):
            scene.calls.extend(calls)
            return self._builder.joined(scene, event)
        self._ahead.appendleft((event, calls))
        return scene

    def _next(self) -> tuple[Event, list[Call]]:
        if self._ahead:
            return self._ahead.popleft()
        calls: list[Call] = []
        return noting(calls, next, self._events), calls

    def _play(self) -> Iterator[Event]:
        for event in self.game:
            if not isinstance(event, Choice):
                yield event
            elif self.strategies[event.seat] is not PERSON:
                self._consult(event)
            elif event.seat == YOU:
                yield event
            else:  # one screen cannot keep two people's cards apart
                consult(STRATEGIES["marty"], event)

    def _consult(self, choice: Choice) -> None:
        strategy = self.strategies[choice.seat]
        try:
            consult(strategy, choice)
        except Exception as error:
            stopped = f"{type(strategy).__name__}.{choice.kind} stopped with {error!r}."
            words = str(error) if isinstance(error, ChoiceError) else stopped
            self.referee.fault = self.fault or RuleError(STRATEGY, words)
            self.strategies[choice.seat] = STRATEGIES["marty"]  # who is asked next


def _leave_to_marty(choice: Choice | None) -> None:
    if choice and not choice.is_made:
        consult(STRATEGIES["marty"], choice)


def in_person(variant: str, options: dict[str, Any]) -> dict[str, Any]:
    """Return the options with your choices left to you, unless they name a strategy."""
    is_open = VARIANTS[read_variant(variant)].CHOICES and options.get("strategy") is None
    return options | {"strategy": PERSON} if is_open else options
