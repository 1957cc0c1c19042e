"""`Game`: a variant, its options and a deal, ready to be played."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from war_kata.cards import Card, Pile, parse_piles
from war_kata.engine.classic import Classic
from war_kata.engine.dealer import MAX_SEED
from war_kata.engine.events import Event, GameOver, Result
from war_kata.engine.options import OptionError, check_choice, check_number, read_options
from war_kata.engine.play import Play
from war_kata.engine.points import Points
from war_kata.engine.rulebook import Rulebook, reference_rules

VARIANTS: dict[str, type[Play]] = {"classic": Classic, "points": Points}


class Game:
    """A game of War. Iterate over it for its events, or `run()` it for its result.

    Each playing starts from the deal, so a Game gives the same game every time.
    """

    def __init__(
        self,
        variant: str = "classic",
        *,
        seed: int | None = None,
        piles: Sequence[str | Sequence[Card]] | None = None,
        rules: Rulebook | None = None,
        **options: Any,
    ) -> None:
        check_choice("variant", variant, VARIANTS)
        self.variant = variant
        self.options = read_options(variant, VARIANTS[variant].OPTIONS, options)
        # A seed of our choosing is short enough to copy from the screen.
        self.seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        check_number("seed", self.seed, 0, MAX_SEED)
        self.piles = None if piles is None else self._read_piles(piles)
        self.rules = rules or reference_rules()

    def __iter__(self) -> Iterator[Event]:
        rules = self.rules
        piles = self.piles or rules.deal(rules.shuffled(rules.new_deck(), self.seed))
        return VARIANTS[self.variant](rules, self.options, piles, self.seed).events()

    def run(self) -> Result:
        """Play the game to its end."""
        [last] = deque(self, maxlen=1)
        assert isinstance(last, GameOver)
        return last.result

    def __repr__(self) -> str:
        options = {name: getattr(self.options, name) for name in VARIANTS[self.variant].OPTIONS}
        given = options | {"seed": self.seed} | ({"piles": self.piles} if self.piles else {})
        return f"Game({self.variant!r}, {', '.join(f'{k}={v!r}' for k, v in given.items())})"

    def _read_piles(self, piles: object) -> list[Pile]:
        if not isinstance(piles, list | tuple) or len(piles) != self.options.players:
            raise OptionError(
                f"piles must be {self.options.players} piles, one for each player, "
                f'such as "A 5 9 2" and "K 5 3 4", not {piles!r}.'
            )
        return parse_piles(piles)
