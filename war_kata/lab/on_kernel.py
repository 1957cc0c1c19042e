"""Playing a batch of games on the kernel as it stands, in plain Python."""

from war_kata.engine.events import Result
from war_kata.lab import kernel
from war_kata.lab.kernel import ACES, COLUMNS, PILES, RING, Numbers, Room
from war_kata.lab.tables import Tabulated
from war_kata.lab.tally import Tally


def play_games(game: Tabulated, seed: int, games: range) -> list[Numbers]:
    """Return the kernel's row of results for each of these games of a run."""
    rows = [[0] * COLUMNS for _ in games]
    piles, seen = ([[0] * (RING + 1) for _ in range(PILES)] for _ in range(2))
    room = Room(piles, seen, tops=[0] * PILES, ends=[0] * PILES, points=[0] * PILES)
    kernel.many_games(game.player)(game.tables, room, seed, games.start, rows)
    return rows


def play_batch(game: Tabulated, seed: int, games: range) -> Tally:
    """Play these games of a run, and count them."""
    tally = Tally()
    for number, row in zip(games, play_games(game, seed, games), strict=True):
        tally.count(number, *read_row(game, row))
    return tally


def read_row(game: Tabulated, row: Numbers) -> tuple[Result, list[int]]:
    """Return a game's result, less its `cards`, and the aces that each seat was dealt."""
    ending, left, rounds, wars, aces, *points = row
    points += [0] * (game.tables.seats - 2)
    result = Result(*game.results[ending, left], rounds, wars, [], points)
    return result, read_aces(aces, game.tables.seats)


def read_aces(aces: int, seats: int) -> list[int]:
    """Take each seat's aces out of the kernel's one number."""
    return [aces // ACES**place % ACES for place in reversed(range(seats))]
