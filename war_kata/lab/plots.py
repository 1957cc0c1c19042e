"""A simulation's plots. Position and labels carry all the meaning, and colour carries none."""

from collections import Counter
from collections.abc import Callable, Sequence
from io import BytesIO
from math import ceil
from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from war_kata.cards import MARTY
from war_kata.engine.options import check_choice
from war_kata.lab.simulation import Rate, Simulation, percentile

BLUE = "#56b4e9"  # light enough for black lines and text to show on it
MOST_BARS = 50
SHOWN = 0.995  # of the games; the few longest would squash all the rest against the left


class Plot(Figure):
    """A figure that shows itself in a notebook, whether or not pyplot has been imported."""

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def plot(run: Simulation, panels: Sequence[str]) -> Figure:
    """Draw the named panels, or all that the run has something to show in."""
    for name in panels:
        check_choice("A panel", name, PANELS)
    empty = ["aces"] * (not run.win_rate_by_aces()) + ["rounds", "wars"] * (not run.rounds)
    panels = panels or [name for name in PANELS if name not in empty]
    columns = min(len(panels), 2)
    rows = ceil(len(panels) / columns)
    figure = Plot(figsize=(1.6 + 4.4 * columns, 0.4 + 3.1 * rows), dpi=90, layout="constrained")
    figure.suptitle(fill(run.title, 55 * columns, max_lines=2), parse_math=False)
    for place, name in enumerate(panels, 1):
        last = place + (place == len(panels)) * (rows * columns - place)  # an odd one out is wide
        axes = figure.add_subplot(rows, columns, (place, last))
        axes.spines[["top", "right"]].set_visible(False)
        PANELS[name](axes, run)
        if name in empty:
            axes.text(0.5, 0.5, "No games to show", ha="center", transform=axes.transAxes)
    return figure


def _wins(axes: Axes, run: Simulation) -> None:
    _rates(axes, {name: run.win_rate(seat) for seat, name in enumerate(run.seat_names)})
    axes.set(title="Who wins", xlabel="Seat", ylabel="Games won (95% interval)")


def _ends(axes: Axes, run: Simulation) -> None:
    _rates(axes, {end.replace("_", " "): Rate(count, run.games) for end, count in run.ends.items()})
    axes.set(title="How games end", xlabel="Ending", ylabel="Games (95% interval)")


def _aces(axes: Axes, run: Simulation) -> None:
    _rates(axes, {str(aces): rate for aces, rate in run.win_rate_by_aces(MARTY).items()})
    axes.set(title="Marty's wins, by his aces", xlabel="Aces dealt to Marty")
    axes.set(ylabel="Games won (95% interval)")


def _rounds(axes: Axes, run: Simulation) -> None:
    _histogram(axes, run.rounds, run.mean_rounds, "Rounds")
    axes.set(title="How long games last")


def _wars(axes: Axes, run: Simulation) -> None:
    _histogram(axes, run.wars, run.mean_wars, "Wars")
    axes.set(title="How many wars they have")


def _rates(axes: Axes, rates: dict[str, Rate]) -> None:
    axes.bar(list(rates), [rate.share for rate in rates.values()], width=0.6, color=BLUE)
    for place, rate in enumerate(rates.values()):
        low, high = rate.interval
        axes.plot([place, place], [low, high], color="black", marker="_", markersize=10)
        label = f"{rate.share:.1%}" if rate.share >= 0.001 or not rate.count else "under 0.1%"
        axes.annotate(label, (place, high), (0, 4), textcoords="offset points", ha="center")
    axes.set_ylim(0, 1.1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _histogram(axes: Axes, counts: dict[int, int], mean: float | None, unit: str) -> None:
    axes.set(xlabel=f"{unit} in a game", ylabel="Finished games")
    if mean is None:
        return
    least, most = min(counts), percentile(counts, SHOWN)
    width = ceil((most - least + 1) / MOST_BARS)
    width += width > 1 and width % 2  # games of odd and even length are not equally common
    bars: Counter[int] = Counter()
    for value, games in counts.items():
        bars[value - (value - least) % width] += games
    shown = {start - 0.5: games for start, games in bars.items() if start <= most}
    axes.bar(list(shown), list(shown.values()), width, align="edge", color=BLUE)
    axes.axvline(mean, color="black", linestyle="--", label=f"mean {mean:,.1f}")
    axes.legend(frameon=False, loc="upper right")
    if len(shown) < len(bars):
        axes.set_xlabel(f"{unit} in a game (a few go on further, up to {max(counts):,})")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        axis.set_major_formatter("{x:,.0f}")


PANELS: dict[str, Callable[[Axes, Simulation], None]] = {
    "wins": _wins,
    "ends": _ends,
    "rounds": _rounds,
    "wars": _wars,
    "aces": _aces,
}
