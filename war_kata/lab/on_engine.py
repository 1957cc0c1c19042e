"""Playing a batch of games on the engine, in this process or in others.

The others are plain subprocesses. `multiprocessing` would either fork a notebook's threads, or
run a learner's script again in each worker unless it had a `__main__` guard.
"""

import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import SimpleQueue
from typing import Any

from war_kata.engine.events import GameOver
from war_kata.engine.game import Game
from war_kata.fresh_python import command_to_call
from war_kata.lab.tally import Tally, game_seed


class WorkerLost(RuntimeError):
    """A process that was playing games has gone."""


def play_batch(variant: str, options: dict[str, Any], seed: int, games: range) -> Tally:
    """Play these games of a run, and count them."""
    tally = Tally()
    for number in games:
        events = iter(Game(variant, seed=game_seed(seed, number), **options))
        piles = next(events).position.piles
        [last] = deque(events, maxlen=1)
        assert isinstance(last, GameOver)
        aces = [sum(card[0] == "A" for card in pile) for pile in piles]
        tally.count(number, last.result, aces if any(piles) else [])
    return tally


def can_send(value: object) -> bool:
    """Say whether another process could use a value. It has none of a learner's own classes."""
    if isinstance(value, list | tuple):
        return type(value) in (list, tuple) and all(map(can_send, value))
    return value is None or type(value) in (str, int, bool)


@contextmanager
def processes(count: int) -> Iterator[Callable[..., Tally]]:
    """Start workers, and give a `play_batch` that uses one of them. Call it from many threads."""
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def play_elsewhere(*job: object) -> Tally:
        worker = idle.get()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump(job, worker.stdin)
            worker.stdin.flush()
            reply: Tally | Exception = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise WorkerLost(
                "A worker process stopped before its games were over, perhaps for lack of memory. "
                "Try fewer workers."
            ) from error
        finally:
            idle.put(worker)
        if isinstance(reply, Exception):
            raise reply
        return reply

    with ExitStack() as stack:
        for _ in range(count):
            worker = subprocess.Popen(
                command_to_call(__name__, "serve"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl+C is for the parent, which then ends its workers
            )
            stack.callback(_end, worker)
            idle.put(worker)
        yield play_elsewhere


def serve() -> None:
    """Be a worker: answer each job on standard input, until the parent closes it or dies."""
    with suppress(EOFError, BrokenPipeError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            try:
                reply: Tally | Exception = play_batch(*job)
            except Exception as error:
                reply = error
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _end(worker: "subprocess.Popen[bytes]") -> None:
    worker.kill()
    with suppress(OSError), worker:  # closes its pipes, and waits for it
        pass
