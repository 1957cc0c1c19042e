"""Lesson 10's toy, which shows what luck alone can do, and the size of a big experiment."""

from random import Random

from ipywidgets import HTML, HBox, SelectionSlider

from war_kata.coach.notebook import markup
from war_kata.lab.batches import numba_works
from war_kata.lab.rates import wilson
from war_kata.table.controls.panel import Panel, invitation

GENERALS = 20
_LEFT, _WIDTH, _ROW = 20, 520, 12


def plenty_of_games() -> int:
    """Return how many games of Classic `simulate` can play here in a few seconds."""
    return 1_000_000 if numba_works() else 10_000


def lucky_generals() -> Panel:
    """Show the win rates of generals who toss a coin for each game, with their intervals."""
    counts = [(f"{count:,}", count) for count in (10, 30, 100, 1000, 10_000)]
    games = SelectionSlider(options=counts, description="Games")
    picture, coin = HTML(), Random(1)

    def draw(_change: object = None) -> None:
        wins = [coin.getrandbits(games.value).bit_count() for _ in range(GENERALS)]
        best = f"The best won {max(wins):,} of {games.value:,}: {max(wins) / games.value:.0%}."
        picture.value = markup.box("not_started", _chart(wins, games.value) + markup.prose(best))

    games.observe(draw, "value")
    draw()
    controls = HBox([games, markup.button("Toss again", draw)], layout={"flex_flow": "row wrap"})
    still = invitation("", "Meet twenty generals with no skill at all.")
    return Panel("lucky_generals()", still, [controls, picture])


def _chart(wins: list[int], games: int) -> str:
    def x(share: float) -> str:
        return f"{_LEFT + _WIDTH * share:.1f}"

    bottom = _ROW * (len(wins) + 1)
    shapes = [f'<path d="M{x(0.5)} 0V{bottom}" stroke="currentColor" stroke-dasharray="4"/>']
    for row, won in enumerate(wins, 1):
        low, high = wilson(won, games)
        shapes.append(
            f'<path d="M{x(low)} {row * _ROW}H{x(high)}" stroke="#3d95cc" stroke-width="2"/>'
            f'<circle cx="{x(won / games)}" cy="{row * _ROW}" r="3.5" fill="currentColor"/>'
        )
    for share in (0, 0.25, 0.5, 0.75, 1):
        place = f'x="{x(share)}" y="{bottom + 14}" text-anchor="middle"'
        shapes.append(f'<text {place} font-size="13" fill="currentColor">{share:.0%}</text>')
    return (
        f'<svg viewBox="0 0 {_WIDTH + 2 * _LEFT} {bottom + 20}" style="width:100%;max-width:560px" '
        f'role="img" aria-label="The win rates of {len(wins)} generals">{"".join(shapes)}</svg>'
    )
