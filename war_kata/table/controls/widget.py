"""`Table`: a game against General Marty, in a notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from ipywidgets import HTML

from war_kata.engine.choices import ChoiceError
from war_kata.engine.events import Result
from war_kata.engine.variants import read_variant
from war_kata.rules.rulebook import Rulebook
from war_kata.system.browser import IN_BROWSER
from war_kata.system.screen import running_kernel
from war_kata.table.controls.answers import Answers
from war_kata.table.controls.buttons import button, row, show_if
from war_kata.table.controls.in_page import FeltView, Keys, Sound
from war_kata.table.controls.menu import Menu
from war_kata.table.controls.pacing import SPEEDS, AutoPlay, Skip
from war_kata.table.controls.panel import Panel, invitation
from war_kata.table.controls.tabs import Tabs
from war_kata.table.drawing import code_notes
from war_kata.table.drawing.felt import STYLE, felt, next_lanes
from war_kata.table.drawing.picture import as_html
from war_kata.table.drawing.seats import beats
from war_kata.table.state.match import Match, in_person
from war_kata.table.state.preferences import Preferences
from war_kata.table.state.record import Tally
from war_kata.table.words.narration import capital

_CONTROLS_STYLE = Path(__file__).with_name("controls.css").read_text(encoding="utf-8")
_ELSEWHERE = "Open the lesson in JupyterLab, or play in a terminal with: war-kata play {}"


class _Left(NamedTuple):
    """A game that was left in the middle, and the options that dealt it."""

    match: Match
    options: dict[str, Any]


class Table(Panel):
    """Play Marty. The options are those of `Game`, and your choices are yours to make.

    `seed` deals the first game, and "New game" deals afresh. Given `piles` are used every time.
    A `strategy` takes your seat's choices over.
    """

    def __init__(
        self, variant: str = "classic", *, rules: Rulebook | None = None, **options: Any
    ) -> None:
        self._options = in_person(variant, options)
        self.match = Match(variant, rules, **self._options)
        self._shows_parts = rules is not None
        self._preferences, self._tally = Preferences(options), Tally()
        self._is_counted = False
        self._deals = 0  # by which the page knows a new game
        self._replayed: int | None = None  # the scene on show, unless it is the latest
        self._left: _Left | None = None

        self._felt, self._note = FeltView(_dom_classes=["wk-view"]), HTML()
        self._skip = Skip(self._moved)
        self._keys = Keys(on_gone=self._stop)
        self._answers, self._auto = Answers(self.choose), AutoPlay(self._auto_step)
        self._auto.speed.observe(lambda _change: self._paint_controls(), "value")
        self._auto_button = button("Auto-play", self.toggle_auto_play)
        self._draw = button("Draw", self.draw, "wk-draw")
        self._draw.tooltip = "Draw (Space)"
        self._skips = [
            button("Next war", lambda: self._start_skip(self._step_to_war)),
            button("Skip to end", lambda: self._start_skip(self._step_to_end)),
        ]
        self._go_back = button("Back to the last game", self._resume, "wk-go-back")
        self._go_on = button("Go on with the reference", self.use_reference)
        self._menu = Menu(self._preferences.label, self.new_game)
        self._tabs = Tabs(
            has_code=self._shows_parts,
            repaint=self._paint_notes,
            deal=self._deal,
            look_at=self._replay,
        )
        playing = [self._draw, self._answers.box, self._auto.speed, self._auto_button, *self._skips]
        self._playing = row([*playing, button("New game", self.new_game, "wk-again")], "wk-play")
        children = [
            HTML(f"{STYLE}<style>{_CONTROLS_STYLE}</style>"),
            self._felt,
            self._playing,
            row([*self._menu.buttons, self._go_back, *self._tabs.buttons, Sound()]),
            self._menu.gallery,
            self._tabs.box,
            self._note,
            self._go_on,
            self._keys,
        ]
        self._go_on.layout.align_self = "flex-start"
        still = invitation(as_html(["AS", "KH", "QD", "JC"]), "General Marty is waiting to play.")
        elsewhere = _ELSEWHERE.format(self.match.game.variant)
        still += f"<div>If that gives no table: {elsewhere}</div>" * (not IN_BROWSER)
        super().__init__(f"Table({self.match.game.variant!r})", still, children)
        self._menu.show(self.match.game.variant)
        self._moved()
        self.is_touched = False

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return self.match.scene.result

    @property
    def _is_running(self) -> bool:
        return self._auto.is_on or self._skip.is_on

    def draw(self) -> None:
        """Play a battle, or the next step of a war. A choice that is waiting goes on waiting.

        From a replay, it only goes back to the present.
        """
        with self._moving():
            if self.match.scene.choice is None and self._replayed is None:
                self.match.step()

    def choose(self, answer: Any) -> None:
        """Make the choice that is waiting, or say why that answer will not do."""
        try:
            with self._moving():
                self.match.choose(answer)
        except ChoiceError as error:
            self._paint_notes(code_notes.warning(escape(capital(str(error)))))

    def next_war(self) -> None:
        """Play on until a war is called. Any choices on the way are made as Marty would."""
        self._halt()
        with self._moving():
            while self._step_to_war():
                pass

    def skip_to_end(self) -> None:
        """Play the rest of the game at once. Any choices are made as Marty would."""
        with self._moving():
            self.match.finish()

    def new_game(self, variant: str | None = None) -> None:
        """Deal again, for the same variant or another."""
        variant = read_variant(variant or self.match.game.variant)
        self._begin(variant, self._preferences.options(variant))

    def toggle_auto_play(self) -> None:
        """Start drawing automatically, or stop."""
        if self._is_running:
            self._stop()
        else:
            self._auto.start()

    def use_reference(self) -> None:
        """Go on after a kata has gone wrong, with the reference in its place."""
        with self._moving():
            self.match.use_reference()

    def close(self) -> None:
        """Stop playing, and leave the page."""
        if hasattr(self, "_auto"):  # a table that was refused its options is closed too
            self._halt()
            super().close()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if running_kernel() is None:
            elsewhere = _ELSEWHERE.format(self.match.game.variant)
            return {"text/plain": f"The table needs a notebook, and this is not one. {elsewhere}"}
        return super()._repr_mimebundle_(**options)

    def _deal(self, chosen: dict[str, Any]) -> None:
        variant = self.match.game.variant
        options = self._preferences.options(variant, chosen)
        self._preferences.keep(variant, chosen)
        self._begin(variant, options)

    def _for_next_game(self, options: dict[str, Any]) -> tuple[Rulebook, dict[str, Any]]:
        return self.match.referee.rules, options

    def _begin(self, variant: str, options: dict[str, Any]) -> None:
        rules, options = self._for_next_game(options)
        match = Match(variant, rules, marty=self.match.marty, **options)
        if len(self.match.scenes) > 1 and not (self.result or self.match.is_cut_off):
            self._left = _Left(self.match, self._options)
        staged = self._preferences.options(variant).get("piles")  # typed ones are for one deal
        self._take_up(match, options | {"piles": staged})

    def _resume(self) -> None:
        if left := self._left:
            self._left = None
            self._take_up(*left)

    def _take_up(self, match: Match, options: dict[str, Any]) -> None:
        self._halt()
        self.match, self._options, self._is_counted = match, options, False
        self._deals += 1
        self._moved()
        self._menu.show(match.game.variant)

    def _start_skip(self, step: Callable[[], bool]) -> None:
        self._auto.stop()
        self._skip.start(step)

    def _step_to_war(self) -> bool:
        self.match.step()
        return self.match.can_step and not self.match.scene.war

    def _step_to_end(self) -> bool:
        self.match.hurry()
        return self.match.can_step

    def _auto_step(self) -> float:
        with self._moving():
            self.match.step()
        scene = self.match.scene
        return 2 if scene.war or any(len(cards) > 1 for cards in scene.spread.rows) else 1

    def _halt(self) -> None:
        self._auto.stop()
        self._skip.stop()

    def _stop(self) -> None:
        self._halt()
        self._paint()

    def _replay(self, at: int | None) -> None:
        if at is not None:
            self._halt()
        self._replayed = None if at == len(self.match.scenes) - 1 else at
        self._paint()

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """Show where the game has got to, even if Python is interrupted."""
        try:
            yield
        finally:
            self._moved()

    def _moved(self) -> None:
        self._replayed, self.is_touched = None, True
        if not self.match.can_step:
            self._halt()
        if len(self.match.scenes) > 1:
            self._left = None
        if self.result and not self._is_counted:
            self._tally.add(self.match.game.kind, self.result)
            self._is_counted = True
        self._paint()

    def _paint(self) -> None:
        game, at = self.match.game, self._replayed
        deal = f"{'Staged deal · ' * bool(game.piles)}Seed {game.seed}"
        deal += "" if at is None else " · <b>Replay: Draw goes back</b>"
        tally = self._tally.words(game.kind)
        facts = f"<span>{tally}</span><span>{deal}</span>"
        footer = f'<div class="wk-footer" data-deal="{self._deals}">{facts}</div>'
        is_live = at is None and self.match.can_step and not self._is_running
        scene = self.match.scenes[-1 if at is None else at]
        with self._felt.hold_sync():
            self._felt.value = felt(scene, is_live=is_live, footer=footer)
            self._felt.next_lanes = next_lanes(scene) if is_live else ""
        self._paint_controls()
        self._paint_notes()

    def _paint_controls(self) -> None:
        match, is_running, is_replay = self.match, self._is_running, self._replayed is not None
        is_asking = match.can_step and match.scene.choice is not None and not is_replay
        self._answers.offer(match.scene if is_asking and not is_running else None)
        self._draw.disabled = not is_replay and (not match.can_step or is_asking)
        self._auto_button.disabled = not match.can_step
        self._auto_button.description = "Stop" if is_running else "Auto-play"
        for skip in self._skips:
            skip.disabled = not match.can_step or self._skip.is_on
        show_if(self._go_on, match.fault)
        show_if(self._go_back, self._left)
        looks = ["wk-asks"] * bool(match.game.kind.CHOICES and not self.result)
        looks += ["wk-done"] * bool(self.result)
        looks += ["wk-held"] * bool(is_asking and beats(match.scene.spread))
        self._playing._dom_classes = ("wk-controls", "wk-play", *looks)
        hurry = SPEEDS[self._auto.speed.value][1] if self._auto.is_on else ""
        hurry = "wk-instant" if is_replay or self._skip.is_on else hurry
        self._dom_classes = ("wk-table", *hurry.split(), *["wk-skipping"] * self._skip.is_on)

    def _parts(self) -> str:
        return code_notes.parts(self.match) if self._shows_parts else ""

    def _paint_notes(self, warning: str = "") -> None:
        parts = code_notes.built_in_players(self.match) + self._parts()
        self._note.value = warning + parts + code_notes.fault(self.match)
        at = len(self.match.scenes) - 1 if self._replayed is None else self._replayed
        self._tabs.paint(self.match, at, self._options)
