"""A tournament: one strategy against another, over many deals and from every seat."""

from dataclasses import dataclass
from html import escape
from itertools import islice
from typing import Any

from war_kata.engine.game import Game
from war_kata.engine.options import OptionError, check_number
from war_kata.lab.rates import wilson
from war_kata.rules.dealer import splitmix64

MOST_GAMES = 1_000_000


@dataclass(frozen=True, repr=False)
class Standing:
    """How a strategy did. `interval` is the 95% confidence interval of its win rate."""

    name: str
    against: str
    players: int
    games: int
    wins: int

    @property
    def win_rate(self) -> float:
        """The share of the games that it won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The win rates that these games cannot rule out."""
        return wilson(self.wins, self.games)

    def __repr__(self) -> str:
        low, high = self.interval
        even = 1 / self.players
        finding = "clearly better" if low > even else "clearly worse" if high < even else None
        return (
            f"{self.name} won {self.wins} of {self.games} games against {self.against}: "
            f"{self.win_rate:.0%} (95% interval {low:.0%} to {high:.0%}).\n"
            f"An even share is {even:.0%}, so it is {finding or 'too close to call'}."
        )

    def _repr_html_(self) -> str:
        low, high = self.interval
        bar = "display:inline-block;height:16px;vertical-align:middle"
        grey, blue = "rgba(128,128,128,0.2)", "rgb(59,118,175)"
        parts = [(grey, low), (blue, high - low), (grey, 1 - high)]
        scale = "".join(
            f'<span style="{bar};background-color:{colour};width:{400 * share:.0f}px"></span>'
            for colour, share in parts
        )
        words = escape(repr(self)).replace("\n", "<br>")
        return f'<div style="line-height:1.6">{words}<br>The interval: 0% {scale} 100%</div>'


def tournament(
    strategy: Any,
    variant: str = "steal",
    *,
    against: Any = "marty",
    games: int = 400,
    seed: int = 1,
    **options: Any,
) -> Standing:
    """Play a strategy against another, moving it one seat along for each new deal."""
    check_number("games", games, 1, MOST_GAMES)
    game = Game(variant, seed=seed, strategy=strategy, **options)
    variant, players = game.variant, game.options.players
    if players == 1:
        raise OptionError(f"{variant} has one player, and so no tournament. Use simulate instead.")
    wins = 0
    for number, deal in enumerate(islice(splitmix64(seed), games)):
        seat = number % players
        seated = [strategy if other == seat else against for other in range(players)]
        wins += seat in Game(variant, seed=deal, strategy=seated, **options).run().winners
    return Standing(_name(strategy), _name(against), players, games, wins)


def _name(strategy: Any) -> str:
    if isinstance(strategy, str):
        return f'"{strategy}"'
    return strategy.__name__ if isinstance(strategy, type) else type(strategy).__name__
