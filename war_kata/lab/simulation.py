"""`Simulation`: the statistics of a run of games."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from war_kata.cards import MARTY, YOU, Seat
from war_kata.engine.events import End
from war_kata.engine.game import Game
from war_kata.engine.options import OptionError, check_number, read_choice
from war_kata.lab import summary, svg_plots
from war_kata.lab.charts import Bars, Histogram
from war_kata.lab.distribution import mean, median
from war_kata.lab.house import House
from war_kata.lab.rates import Rate
from war_kata.lab.tally import Tally, game_seed
from war_kata.rules.rulebook import Rulebook
from war_kata.system.browser import IN_BROWSER

if TYPE_CHECKING:
    from matplotlib.figure import Figure

RECORDS = ("longest", "shortest", "endless")
_PATHS = {
    "kernel": "the Numba kernel",
    "python": "the kernel, in plain Python",
    "engine": "the engine",
}


class Simulation:
    """What `simulate` found. The figures on rounds and wars leave endless games out.

    `path` says what played the games: "kernel" (compiled), "python" (the kernel, uncompiled)
    or "engine".
    """

    def __init__(
        self, variant: str, options: dict[str, Any], seed: int, path: str, tally: Tally
    ) -> None:
        self.variant, self.options, self.seed, self.path = variant, options, seed, path
        self.games = tally.ends.total()
        self.ends = {end.value: tally.ends[end] for end in End if tally.ends[end]}
        self.wins = [tally.wins[seat] for seat in range(tally.seats)]
        self.mean_points = [tally.points[seat] / self.games for seat in range(tally.seats)]
        # How many games had each number of rounds, and each number of wars.
        self.rounds = dict(sorted(tally.rounds.items()))
        self.wars = dict(sorted(tally.wars.items()))
        self.mean_rounds, self.mean_wars = mean(self.rounds), mean(self.wars)
        self.median_rounds = median(self.rounds)
        self._tally = tally

    @property
    def title(self) -> str:
        """What was played, such as "1,000 games of classic (face_down=1, seed=7)"."""
        given, game = {"seed": self.seed} | self.options, self.variant
        if isinstance(given.get("rules"), House) and game == "classic":
            game = str(given.pop("rules"))
        settings = ", ".join(f"{name}={_plain(value)}" for name, value in given.items())
        return f"{self.games:,} game{'s' * (self.games > 1)} of {game} ({settings})"

    @property
    def seat_names(self) -> list[str]:
        """What to call each seat."""
        names = {YOU: "You", MARTY: "Marty"}
        return [names.get(seat, f"Seat {seat}") for seat in range(len(self.wins))]

    @property
    def seeds(self) -> dict[str, int]:
        """The seeds of the longest game, the shortest and the first endless one, where found."""
        records = self._tally.records
        return {name: game_seed(self.seed, records[name][1]) for name in RECORDS if name in records}

    def win_rate(self, seat: Seat = YOU) -> Rate:
        """Return how often a seat won, out of all the games."""
        check_number("seat", seat, 0, len(self.wins) - 1)
        return Rate(self.wins[seat], self.games)

    def win_rate_by_aces(self, seat: Seat = YOU) -> dict[int, Rate]:
        """Return how often a seat won, for each number of aces that it was dealt."""
        check_number("seat", seat, 0, len(self.wins) - 1)
        hands = sorted(hand for hand in self._tally.dealt if hand[0] == seat)
        return {hand[1]: Rate(self._tally.won[hand], self._tally.dealt[hand]) for hand in hands}

    def deal(self, which: str) -> dict[str, Any]:
        """Return the "longest", "shortest" or an "endless" game, for `Table(**deal)`."""
        which = read_choice("The deal", which, RECORDS)
        if which not in self.seeds:
            kind = "was endless" if which == "endless" else "came to an end"
            raise OptionError(f"There is no {which} deal: none of these games {kind}.")
        deal = {"variant": self.variant, **self.options, "seed": self.seeds[which]}
        piles = next(iter(Game(**deal))).position.piles
        return deal | ({"piles": list(map(list, piles))} if any(piles) else {})

    def plot(self, *panels: str) -> "Figure":
        """Draw "wins", "ends", "rounds", "wars" and "aces", or those that are named."""
        wins = {name: self.win_rate(seat) for seat, name in enumerate(self.seat_names)}
        ends = {end.replace("_", " "): Rate(count, self.games) for end, count in self.ends.items()}
        aces = {str(aces): rate for aces, rate in self.win_rate_by_aces(MARTY).items()}
        charts: dict[str, Bars | Histogram] = {
            "wins": Bars("Who wins", "Seat", "Games won", wins),
            "ends": Bars("How games end", "Ending", "Games", ends),
            "rounds": Histogram("How long games last", "Rounds", self.rounds),
            "wars": Histogram("How many wars they have", "Wars", self.wars),
            "aces": Bars("Marty's wins, by his aces", "Aces dealt to Marty", "Games won", aces),
        }
        chosen = [charts[read_choice("A panel", name, charts)] for name in panels]
        chosen = chosen or [chart for chart in charts.values() if chart.values]
        if IN_BROWSER:
            return cast("Figure", svg_plots.plot(self.title, chosen))  # it can only show itself
        from war_kata.lab.plots import plot  # here, because Matplotlib is slow

        return plot(self.title, chosen)

    def as_json(self) -> dict[str, Any]:
        """Return the statistics as plain values, as `war-kata simulate --json` prints them."""
        seats = range(len(self.wins))
        return {
            "variant": self.variant,
            "options": {name: _plain(value) for name, value in self.options.items()},
            "seed": self.seed,
            "path": self.path,
            "games": self.games,
            "ends": self.ends,
            "wins": self.wins,
            "win_intervals": [list(self.win_rate(seat).interval) for seat in seats],
            "mean_rounds": self.mean_rounds,
            "median_rounds": self.median_rounds,
            "mean_wars": self.mean_wars,
            "mean_points": self.mean_points,
            "wins_by_aces": [
                {"seat": seat, "aces": aces, "games": rate.games, "wins": rate.count}
                for seat in seats
                for aces, rate in self.win_rate_by_aces(seat).items()
            ],
            "seeds": self.seeds,
            "rounds": {str(rounds): games for rounds, games in self.rounds.items()},
            "wars": {str(wars): games for wars, games in self.wars.items()},
        }

    def to_csv(self, path: str | Path) -> None:
        """Write every count as a row, with its share of the games and that share's interval."""
        with Path(path).open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["measure", "seat", "value", "count", "games", "share", "low", "high"])
            for *labels, rate in self._rates():
                shares = (f"{share:.6g}" for share in (rate.share, *rate.interval))
                table.writerow([*labels, rate.count, rate.games, *shares])

    def __repr__(self) -> str:
        return summary.as_text(*self._summary())

    def _repr_html_(self) -> str:
        return summary.as_html(*self._summary())

    def _summary(self) -> tuple[str, summary.Sections]:
        seats = list(enumerate(self.seat_names))
        sections: summary.Sections = {
            "Wins": [(name, _share(self.win_rate(seat))) for seat, name in seats],
            "Endings": [(end, _share(Rate(count, self.games))) for end, count in self.ends.items()],
        }
        if self.rounds:
            span = f"from {min(self.rounds):,} to {max(self.rounds):,}"
            sections["Finished games" if "endless" in self.ends else "Length"] = [
                ("rounds", f"mean {self.mean_rounds:,.1f}, median {self.median_rounds:,}, {span}"),
                (
                    "wars",
                    f"mean {self.mean_wars:,.1f}, from {min(self.wars):,} to {max(self.wars):,}",
                ),
            ]
        if any(self.mean_points):
            sections["Points"] = [
                (name, f"mean {self.mean_points[seat]:,.2f}") for seat, name in seats
            ]
        if by_aces := self.win_rate_by_aces(MARTY):
            sections["Marty's wins, if dealt"] = [
                (f"{aces} ace{'s' * (aces != 1)}", _share(rate)) for aces, rate in by_aces.items()
            ]
        heading = f"{self.title}, played by {_PATHS[self.path]}"
        if isinstance(self.options.get("rules"), House):
            heading += ", from a table of the house rule's answers"
        return heading, sections

    def _rates(self) -> Iterator[tuple[str, object, object, Rate]]:
        for seat in range(len(self.wins)):
            yield "wins", seat, "", self.win_rate(seat)
        for end, count in self.ends.items():
            yield "ends", "", end, Rate(count, self.games)
        for seat in range(len(self.wins)):
            for aces, rate in self.win_rate_by_aces(seat).items():
                yield "wins_by_aces", seat, aces, rate
        finished = self._tally.rounds.total()
        for measure, counts in ("rounds", self.rounds), ("wars", self.wars):
            for value, count in counts.items():
                yield measure, "", value, Rate(count, finished)


def _share(rate: Rate) -> str:
    return f"{rate}, {rate.count:,} of {rate.games:,}"


def _plain(value: object) -> object:
    """Stand a name in for a learner's own object, whose repr would hold an address."""
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, House):
        return value.house
    if isinstance(value, Rulebook):
        return "Katas"
    return getattr(value, "__name__", type(value).__name__)
