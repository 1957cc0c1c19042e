"""Play that goes on by itself: at a pace to watch, or as fast as it can."""

import asyncio
from collections.abc import Callable
from math import inf
from time import process_time

from ipywidgets import Dropdown

from war_kata.table.controls.buttons import show_if

SLICE, BREATH = 0.25, 0.005  # seconds of a skip's work, and then of listening to the page

# For each speed: the seconds that a battle stays on show, and a class that hurries the cards.
SPEEDS = {
    "Slow": (2.2, ""),
    "Steady": (1.1, ""),
    "Fast": (0.45, "wk-quick"),
    "Blitz": (0.1, "wk-instant"),
}


class AutoPlay:
    """Calls `step` again and again. It returns how many battles' worth of time to wait."""

    def __init__(self, step: Callable[[], float]) -> None:
        self.speed = Dropdown(options=list(SPEEDS), value="Steady", description="Speed")
        self.speed.observe(lambda _change: self._wait(1) if self.is_on else None, "value")
        show_if(self.speed, False)
        self._step = step
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_on(self) -> bool:
        """Whether a step is due."""
        return self._timer is not None

    def start(self) -> None:
        """Take a step now, and go on taking them."""
        show_if(self.speed, True)
        self._wait(1)
        self._tick()

    def stop(self) -> None:
        """Take no more steps."""
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _tick(self) -> None:
        battles = self._step()
        if self.is_on:
            self._wait(battles)

    def _wait(self, battles: float) -> None:
        # A timer, because a loop would block the Stop button and a thread's updates get lost.
        self.stop()
        seconds = battles * SPEEDS[self.speed.value][0]
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tick)


class Skip:
    """Plays as fast as it can, but stops now and then to `show` its progress and hear a click."""

    def __init__(self, show: Callable[[], None]) -> None:
        self._show = show
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_on(self) -> bool:
        """Whether there is more to come."""
        return self._timer is not None

    def start(self, step: Callable[[], bool]) -> None:
        """Call `step` for as long as it returns True."""
        self.stop()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # so there is no page to keep waiting
            loop = None
        pause_at = process_time() + (SLICE if loop else inf)
        try:
            while step():
                if loop and process_time() > pause_at:
                    self._timer = loop.call_later(BREATH, self.start, step)
                    break
        finally:
            self._show()

    def stop(self) -> None:
        """Take no more steps."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
