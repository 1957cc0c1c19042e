"""A progress bar for a notebook or a terminal. A short run shows none, and none is left behind."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from html import escape

QUIET_SECONDS = 0.5  # before the bar appears, and between its updates
FEWEST_GAMES = 50  # a loop of tiny runs should not fill a notebook with empty outputs

Draw = Callable[[int], None]


@contextmanager
def progress_bar(games: int, note: str = "") -> Iterator[Draw]:
    """Give a function to call with the number of games played so far."""
    ipython = sys.modules.get("IPython")
    bar: AbstractContextManager[Draw] = nullcontext(lambda _played: None)
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        bar = _in_notebook(games, note) if games >= FEWEST_GAMES else bar
    elif sys.stderr and sys.stderr.isatty():
        bar = _in_terminal(games, note)
    drawn_at = time.monotonic()

    def update(played: int) -> None:
        nonlocal drawn_at
        if time.monotonic() - drawn_at >= QUIET_SECONDS:
            drawn_at = time.monotonic()
            draw(played)

    with bar as draw:
        yield update


@contextmanager
def _in_notebook(games: int, note: str) -> Iterator[Draw]:
    from IPython.display import display

    # The output starts and ends empty, so that a saved notebook never depends on timing.
    output = display(display_id=True)

    def draw(played: int) -> None:
        words = f"{played:,} of {games:,} games. The ■ button stops the run. {note}"
        html = f'<progress value="{played}" max="{games}"></progress> {escape(words)}'
        output.update({"text/html": html, "text/plain": words}, raw=True)

    try:
        yield draw
    finally:
        output.update({}, raw=True)


@contextmanager
def _in_terminal(games: int, note: str) -> Iterator[Draw]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    words = TextColumn("{task.completed:,} of {task.total:,} games. Ctrl+C stops.")
    console = Console(stderr=True, markup=False, highlight=False)
    bar = Progress(
        BarColumn(),
        TimeRemainingColumn(),
        words,
        console=console,
        transient=True,
        auto_refresh=False,
    )
    task = bar.add_task("", total=games)

    def draw(played: int) -> None:
        if not bar.live.is_started:
            if note:
                console.print(note)
            bar.start()
        bar.update(task, completed=played, refresh=True)

    try:
        yield draw
    finally:
        if bar.live.is_started:
            bar.stop()
