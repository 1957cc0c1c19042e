"""What stays the same through one game: its variant, its options, and how its score is kept."""

from dataclasses import dataclass

from war_kata.cards import MARTY, YOU
from war_kata.engine.events import Position
from war_kata.engine.options import Options
from war_kata.engine.variants import VARIANTS

_UNITS = {"points": "point", "casino": "chip"}
_SIDE_PILES = {"tod-und-leben": "won", "steal": "face up", "prisoners": "prisoner", "casino": "bet"}


@dataclass(frozen=True, slots=True)
class Setting:
    """All that the table needs to know about the kind of game."""

    variant: str
    options: Options
    seed: int
    house: str = ""  # the name of a learner's own game, if their rule decides its battles

    @property
    def title(self) -> str:
        """The variant's name, for a player."""
        title = VARIANTS[self.variant].TITLE
        if self.house:
            return self.house if self.variant == "classic" else f"{self.house}: {title}"
        return title

    @property
    def unit(self) -> str:
        """What the score is counted in: "card", "point" or "chip"."""
        return _UNITS.get(self.variant, "card")

    @property
    def side_pile(self) -> str | None:
        """What a seat keeps beside its pile, if anything."""
        return _SIDE_PILES.get(self.variant)

    @property
    def has_middle(self) -> bool:
        """Whether there is a play pile between the seats."""
        return self.variant == "syrian"

    def scores(self, position: Position) -> list[int]:
        """Return each seat's score, as the race shows it."""
        if self.unit != "card":
            return list(position.points)
        return list(map(len, position.won)) if self.side_pile == "won" else held(position)

    def lead(self, position: Position) -> int:
        """Return how far you are ahead of the rival who matters most. Behind is negative."""
        scores = self.scores(position)
        yours, rivals = scores[YOU], scores[MARTY:]
        if self.unit == "chip":
            return -scores[MARTY]
        if self.variant != "pyanitsa":
            return yours - max(rivals)
        # P'yanitsa has one loser, so it is enough to beat the worst of the rest.
        return max(rivals) - yours if self.options.goal == "shed" else yours - min(rivals)


def held(position: Position) -> list[int]:
    """Count each seat's cards, wherever it keeps them."""
    places = zip(position.piles, position.won, position.prisoners, strict=True)
    return [len(pile) + len(won) + bool(prisoner) for pile, won, prisoner in places]
