"""What stays the same through one game."""

from dataclasses import dataclass

from war_kata.cards import JOKER, SUITS
from war_kata.engine.options import Options
from war_kata.engine.play import Play
from war_kata.engine.variants.classic import Classic


@dataclass(frozen=True, slots=True)
class Setting:
    """A variant, which has the facts of the game, and the options that it is played with."""

    kind: type[Play]
    options: Options
    house: str = ""  # the name of a learner's own game, if their rule decides its battles
    is_staged: bool = False  # whether the piles were given, and not dealt

    @property
    def title(self) -> str:
        """The game's name, for a player. House rules are Classic's, unless they say otherwise."""
        if self.house:
            return self.house if self.kind is Classic else f"{self.house}: {self.kind.TITLE}"
        return self.kind.TITLE

    @property
    def set_aside(self) -> int:
        """How many cards of the deck do not divide among the seats."""
        deck = sum(2 if rank == JOKER else len(SUITS) for rank in self.kind.RANKS)
        return 0 if self.is_staged else deck % self.options.players

    @property
    def how_to_play(self) -> list[str]:
        """A few sentences, with this game's options filled in."""
        terms = self.kind.terms(self.options)
        house = ["The house rule says which card is higher."] * bool(self.house)
        return house + [rule.format(o=self.options, **terms) for rule in self.kind.HOW_TO_PLAY]
