"""`Game`: a variant, its options and a deal, ready to be played."""

import random
import reprlib
from collections.abc import Iterator, Sequence, Sized
from functools import cache, partial
from typing import Any

from war_kata.cards import Card, Pile, parse_piles
from war_kata.engine.choices import Choice
from war_kata.engine.events import Event, Result
from war_kata.engine.options import (
    GOALS,
    MAX_CARDS,
    PICKUPS,
    SURRENDERS,
    OptionError,
    Options,
    check_number,
    meant,
)
from war_kata.engine.play import Play
from war_kata.engine.strategies import PERSON, STRATEGIES, consult, decide, read_strategies
from war_kata.engine.variants import VARIANTS, read_variant
from war_kata.rules.dealer import MAX_SEED
from war_kata.rules.rulebook import Rulebook, reference_rules

_WORDS = {
    "pickup": PICKUPS,
    "goal": GOALS,
    "surrender": SURRENDERS,
    "strategy": (*STRATEGIES, PERSON),
}


class Game:
    """A game of War. Iterate over it for its events, or `run()` it for its result.

    Each playing starts from the deal, so a Game gives the same game every time.
    A seat whose strategy is "person" has its choices yielded, as `Choice` events.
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
        self.variant = read_variant(variant)
        self.kind = kind = VARIANTS[self.variant]
        self.piles = None if piles is None else self._read_piles(piles, options.get("players"))
        if self.piles:
            options["players"] = len(self.piles)
        self.options = _read_options(kind, as_meant(options))
        self.strategies = (
            read_strategies(self.options.strategy, self.options.players, kind.CHOICES)
            if kind.CHOICES
            else []
        )
        # A seed of our choosing is short enough to copy from the screen.
        self.seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        check_number("seed", self.seed, 0, MAX_SEED)
        self.rules = reference_rules() if rules is None else rules
        if not hasattr(self.rules, "battle"):
            raise OptionError(f"rules must be a rulebook, such as my_rules(), not {rules!r}.")

    def __iter__(self) -> Iterator[Event]:
        play = self.kind(self.rules, self.options, self.piles, self.seed)
        for event in play.events():
            if isinstance(event, Choice) and self.strategies[event.seat] is not PERSON:
                consult(self.strategies[event.seat], event)
            else:
                yield event

    def run(self) -> Result:
        """Play the game to its end."""
        return self.unwatched().finish()

    def unwatched(self) -> Play:
        """Deal the game for a caller that wants only its result, which `finish` then gives."""
        if any(strategy is PERSON for strategy in self.strategies):
            raise OptionError(
                f"strategy {PERSON!r} needs somebody to answer, so run() cannot play it."
            )
        rules = quick_rules() if self.rules is reference_rules() else self.rules
        play = self.kind(rules, self.options, self.piles, self.seed)
        play.deciders = [partial(decide, strategy) for strategy in self.strategies]
        return play

    def __repr__(self) -> str:
        options = {name: getattr(self.options, name) for name in self.kind.OPTIONS}
        given = options | {"seed": self.seed} | ({"piles": self.piles} if self.piles else {})
        return f"Game({self.variant!r}, {', '.join(f'{k}={v!r}' for k, v in given.items())})"

    def _read_piles(self, piles: object, players: object) -> list[Pile]:
        kind = self.kind
        if kind.PLAYERS[-1] == 1:
            raise OptionError(f"{self.variant} has no option 'piles': it deals from a shoe.")
        if not isinstance(piles, list | tuple) or len(piles) not in kind.PLAYERS:
            many = " or ".join(map(str, kind.PLAYERS))
            raise OptionError(
                f"piles must be {many} piles, one for each player, "
                f'written like "A 10 7", not {reprlib.repr(piles)}.'
            )
        if players not in (None, len(piles)):
            raise OptionError(f"players is {players!r}, but there are {len(piles)} piles.")
        # Reading takes time, so what is far too long is refused unread.
        is_long = sum(len(pile) for pile in piles if isinstance(pile, Sized)) > 40 * MAX_CARDS
        if is_long or sum(map(len, cards := parse_piles(piles))) > MAX_CARDS:
            raise OptionError(f"These piles are too long. They may hold {MAX_CARDS} cards in all.")
        if problem := kind.check_piles(cards):
            raise OptionError(f"These piles will not do for {self.variant}: {problem}.")
        return cards


@cache
def quick_rules() -> Rulebook:
    """Return the reference rules, with a memory for each answer about one card or two."""
    remembered = ("card_value", "joker_value", "syrian_value", "battle", "automatic_battle")
    return Rulebook(own=remembered, wrap=lambda _name, rule: cache(rule))


def as_meant(options: dict[str, Any]) -> dict[str, Any]:
    """Return the options, with each word such as "Winner" in its standard spelling."""

    def spelt(value: Any, words: Sequence[str]) -> Any:
        if type(value) in (list, tuple):
            return type(value)(meant(item, words) or item for item in value)
        return meant(value, words) or value

    return options | {
        name: spelt(options[name], _WORDS[name]) for name in _WORDS if name in options
    }


def _read_options(variant: type[Play], given: dict[str, Any]) -> Options:
    """Check the options given for a variant, and fill in the rest. None means the default."""
    for option, value in given.items():
        if option not in variant.OPTIONS and not (value is None and hasattr(Options, option)):
            names = ", ".join([*variant.OPTIONS, "seed"])
            raise OptionError(f"{variant.NAME} has no option {option!r}. Its options are {names}.")
    chosen: dict[str, Any] = {"players": variant.PLAYERS[0], "face_down": variant.FACE_DOWN} | {
        option: value for option, value in given.items() if value is not None
    }
    check_number("players", chosen["players"], variant.PLAYERS[0], variant.PLAYERS[-1])
    chosen.setdefault("pickup", "shuffled" if chosen["players"] > 2 else "winner")
    return Options(**chosen)
