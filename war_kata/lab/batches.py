"""`simulate`: choosing how to play a run of games, and sharing them out in batches."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from war_kata.engine.game import Game, as_meant
from war_kata.engine.options import OptionError, check_number
from war_kata.engine.strategies import PERSON
from war_kata.engine.variants import VARIANTS, read_variant
from war_kata.lab import on_engine, on_kernel, worker
from war_kata.lab.house import House, is_house
from war_kata.lab.simulation import Simulation
from war_kata.lab.tables import Tabulated, suits_kernel, tabulate
from war_kata.lab.tally import Tally
from war_kata.system.browser import IN_BROWSER
from war_kata.system.cores import usable_cores
from war_kata.system.progress_bar import progress_bar
from war_kata.system.workers import Workers

if TYPE_CHECKING:
    from war_kata.lab.compiled import Compiled

Batches = Generator[Tally, None, None]

MOST_GAMES = 10**12
MOST_WORKERS = 256
# Fewer games than these do not repay making the kernel's tables, or importing Numba.
KERNEL_FROM, NUMBA_FROM = 50, 500
# Games in a batch: few enough to show progress, and enough to keep a worker busy.
ENGINE_BATCH, PYTHON_BATCH = 20, 250
BATCHES_PER_PROCESS = 5  # fewer do not repay starting one

_NO_NUMBA = "With Numba, on a computer that can have it, this is far faster: pip install numba"


class Interrupted(KeyboardInterrupt):
    """A run was stopped. `so_far` has the games that were finished, if there were any."""

    def __init__(self, so_far: Simulation | None) -> None:
        super().__init__(f"Stopped after {so_far.games if so_far else 0:,} games.")
        self.so_far = so_far

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self), *([str(self.so_far)] if self.so_far else [])]


def simulate(
    variant: Any = "classic",
    games: int = 10_000,
    *,
    seed: int | None = None,
    workers: int | None = None,
    **options: Any,
) -> Simulation:
    """Play many games, and return their statistics. The options are those of `Game`.

    In place of a variant's name, give a `HouseRules` to play Classic by its rule.
    A seed gives the same statistics with any number of workers, and with or without Numba.
    """
    check_number("games", games, 1, MOST_GAMES)
    if workers is not None:
        check_number("workers", workers, 1, MOST_WORKERS)
    options = {name: value for name, value in as_meant(options).items() if value is not None}
    if is_house(variant) or callable(variant):
        variant, options = "classic", _by_house("classic", variant, options)
    elif is_house(options.get("rules")):
        options = _by_house(read_variant(variant), options["rules"], options)
    game = Game(variant, seed=seed, **options)  # checks the rest, and picks a seed if need be
    if PERSON in [strategy for strategy in game.strategies if isinstance(strategy, str)]:
        raise OptionError(
            f"strategy {PERSON!r} needs somebody to answer, so it cannot be simulated."
        )
    workers = 1 if IN_BROWSER else workers or usable_cores()

    path, tally = "engine", Tally()
    try:
        path, batches = _choose(game, options, games, workers)
        lacks_numba = path == "python" and games >= NUMBA_FROM and find_spec("numba") is None
        note = _NO_NUMBA if lacks_numba else ""
        with progress_bar(games, "games", note) as show_progress, closing(batches):
            for batch in batches:
                tally = tally + batch  # in one step, so that an interruption leaves it whole
                show_progress(batch.ends.total())
    except KeyboardInterrupt:
        so_far = Simulation(game.variant, options, game.seed, path, tally) if tally.ends else None
        raise Interrupted(so_far) from None
    return Simulation(game.variant, options, game.seed, path, tally)


def numba_works() -> bool:
    """Say whether the kernel can be compiled here."""
    return _compiled(tabulate(Game())) is not None


def _by_house(variant: str, house: Any, options: dict[str, Any]) -> dict[str, Any]:
    kind = VARIANTS[variant]
    if "battle" not in kind.RULES:
        raise OptionError(f"A house rule replaces `battle`, which {variant} does not use.")
    rules = House(house)
    laid = {"face_down": house.face_down} if "face_down" in kind.OPTIONS else {}
    return laid | options | {"rules": rules}


def _choose(game: Game, options: dict[str, Any], games: int, workers: int) -> tuple[str, Batches]:
    """Return the quickest path for a run, and its batches, which are played as they are read."""
    if games < KERNEL_FROM or not suits_kernel(game):
        play = partial(on_engine.play_batch, game.variant, options, game.seed)
        # A learner's own strategy or rules stay in this process, and meet the games in order.
        workers = workers if worker.can_send(list(options.values())) else 1
        return "engine", _in_processes(play, games, ENGINE_BATCH, workers)
    tabulated = tabulate(game)
    if games >= NUMBA_FROM and (compiled := _compiled(tabulated)):
        batches = _batches(games, compiled.batch_size)
        return "kernel", _in_threads(partial(compiled.play_batch, game.seed), batches, workers)
    play = partial(on_kernel.play_batch, tabulated, game.seed)
    return "python", _in_processes(play, games, PYTHON_BATCH, workers)


def _compiled(game: Tabulated) -> "Compiled | None":
    if IN_BROWSER:
        return None
    try:
        import_module("numba")
        from war_kata.lab.compiled import Compiled

        return Compiled(game)
    except Exception as error:  # its library may not load, or it may have nowhere to cache
        if not (isinstance(error, ModuleNotFoundError) and error.name == "numba"):
            cause = str(error).strip().partition("\n")[0]
            _say_once(
                "Numba is installed but would not run, so plain Python plays these games, "
                f"more slowly. The cause: {type(error).__name__}: {cause}"
            )
        return None


@cache
def _say_once(words: str) -> None:
    print(words, file=sys.stderr)


def _in_processes(play: Callable[[range], Tally], games: int, size: int, workers: int) -> Batches:
    workers = min(workers, games // (size * BATCHES_PER_PROCESS))
    if workers < 2:
        yield from map(play, _batches(games, size))
        return
    with closing(Workers(worker.__name__)) as processes:
        jobs = ((play, batch) for batch in _batches(games, size))
        yield from _in_threads(processes.ask, jobs, workers)


def _batches(games: int, size: int) -> Iterator[range]:
    return (range(start, min(start + size, games)) for start in range(0, games, size))


def _in_threads(play: Callable[[Any], Tally], batches: Iterator[Any], workers: int) -> Batches:
    """Yield each batch's tally, in order. Only a few wait at a time, so memory stays flat."""
    pool = ThreadPoolExecutor(workers)
    waiting: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            waiting.append(pool.submit(play, batch))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
