"""A rulebook: the single-step rules that the engine asks for, whoever wrote them."""

from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Protocol, cast

from war_kata.cards import Card, Pile, Seat
from war_kata.engine import dealer
from war_kata.engine.loader import KataFolder, Rule

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the solutions and lessons inside the package. A checkout has them beside it.
SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
SOLUTIONS = SHIPPED / "solutions"

Value = Callable[[Card], int]


class Rulebook(Protocol):
    """What the engine and the table ask of a rulebook. `solutions/` explains each rule."""

    own: frozenset[str]  # the katas that are not the reference's
    house: str  # the name of a learner's own game, if its `battle` is in force

    def without(self, kata: str) -> "Rulebook": ...
    def card_name(self, card: Card) -> str: ...
    def new_deck(self) -> Pile: ...
    def shuffled(self, deck: Pile, seed: int) -> Pile: ...
    def deal(self, deck: Pile) -> list[Pile]: ...
    def draw(self, pile: Pile) -> tuple[Card, Pile]: ...
    def battle(self, your_card: Card, martys_card: Card) -> Seat | None: ...
    def pick_up(self, pile: Pile, won: Pile) -> Pile: ...
    def lay_war(self, pile: Pile, face_down: int) -> tuple[Pile, Card, Pile]: ...
    def make_pot(self, your_laid: Pile, martys_laid: Pile, first: Seat) -> Pile: ...
    def who_forfeits(self, yours: Pile, martys: Pile, face_down: int) -> list[Seat]: ...
    def forfeit_winner(self, short: list[Seat]) -> Seat | None: ...
    def round_points(self, wars: int) -> int: ...
    def add_points(self, scores: list[int], winner: Seat, points: int) -> list[int]: ...
    def points_winner(self, scores: list[int], target: int) -> Seat | None: ...
    def restock(
        self, yours: Pile, martys: Pile, discards: Pile, seed: int
    ) -> tuple[Pile, Pile]: ...
    def automatic_battle(self, your_card: Card, martys_card: Card) -> Seat | None: ...
    def underdog_winner(self, winner: Seat, your_down: Pile, martys_down: Pile) -> Seat: ...
    def card_value(self, card: Card) -> int: ...
    def battle_by(self, your_card: Card, martys_card: Card, value: Value) -> Seat | None: ...
    def deal_around(self, deck: Pile, players: int) -> list[Pile]: ...
    def able_seats(self, piles: list[Pile], needed: int) -> list[Seat]: ...
    def crowd_winner(self, up: list[Card | None], value: Value) -> Seat | None: ...
    def gather_pot(self, laid: list[Pile], first: Seat) -> Pile: ...
    def pyanitsa_winner(self, up: list[Card | None]) -> Seat | None: ...
    def whose_turn(self, turn: int, players: int) -> Seat: ...
    def syrian_value(self, card: Card) -> int: ...
    def syrian_move(self, card: Card, middle: Pile) -> str: ...
    def syrian_row(self, card: Card, yours: Pile, martys: Pile) -> int: ...
    def joker_value(self, card: Card) -> int: ...
    def victims(self, card: Card, seat: Seat, won: list[Pile]) -> list[Seat]: ...
    def after_stealing(self, card: Card, stolen: Pile, own: Pile) -> Pile: ...
    def captives(self, face_up: list[Pile], winner: Seat) -> Pile: ...
    def settle_hand(self, your_card: Card, dealers_card: Card, bet: int) -> int | None: ...
    def settle_war(self, your_card: Card, dealers_card: Card, bet: int, bonus: bool) -> int: ...


class RuleError(Exception):
    """A kata went wrong in play. The text says on which cards, and how."""

    def __init__(self, kata: str, explanation: str) -> None:
        super().__init__(explanation)
        self.kata = kata


class MissingKata(LookupError):
    """A kata file has no function of the kata's name."""


class Katas:
    """Every kata as an attribute: those named in `own` from `folder`, the rest the reference's.

    The katas call one another through this mix, so the reference `battle` uses a learner's
    `beats`. `wrap(name, function)` may put a guard round each kata from the folder.
    """

    def __init__(
        self,
        folder: Path = SOLUTIONS,
        own: Collection[str] = (),
        wrap: Callable[[str, Rule], Rule] = lambda _name, rule: rule,
    ) -> None:
        self.own, self.house = frozenset(own), ""
        self._folder, self._wrap = folder, wrap
        files = kata_files()
        reference = KataFolder(SOLUTIONS, {})
        solved = {name: getattr(reference.module(stem), name) for name, stem in files.items()}
        self._rules: dict[str, Rule] = solved | {"shuffled": dealer.shuffled}
        stand_ins = dict(self._rules)

        learner = self._learner = KataFolder(folder, self._rules)
        for name in sorted(self.own):
            rule = getattr(learner.module(files[name]), name, None)
            if not callable(rule) or rule is stand_ins[name]:
                raise MissingKata(name)
            self._rules[name] = wrap(name, rule)

        for module in reference.modules.values():
            vars(module).update(self._rules)
        names = {id(rule): name for name, rule in stand_ins.items()}
        for stem, module in learner.modules.items():
            for key, value in vars(module).items():
                # A learner's helper that happens to share a kata's name elsewhere stays theirs.
                if name := (key if files.get(key) == stem else names.get(id(value), "")):
                    vars(module)[key] = self._rules[name]
        vars(self).update(self._rules)

    def __getattr__(self, name: str) -> Rule:
        raise AttributeError(f"There is no kata named {name!r}.")

    @property
    def files_run(self) -> list[str]:
        """The files of the folder that have been run so far."""
        return [f"{stem}.py" for stem in self._learner.modules]

    def without(self, kata: str) -> "Katas":
        """Return the same rules, but with the reference in place of one kata."""
        return Katas(self._folder, self.own - {kata}, self._wrap)


def load_rulebook(
    folder: Path | str,
    own: Collection[str] | None = None,
    wrap: Callable[[str, Rule], Rule] = lambda _name, rule: rule,
) -> Rulebook:
    """Load the katas named in `own` from a folder, or every kata if none are named."""
    return cast(Rulebook, Katas(Path(folder), kata_files() if own is None else own, wrap))


@cache
def reference_katas() -> Katas:
    """Return the solutions, with the engine's own shuffle."""
    return Katas()


def reference_rules() -> Rulebook:
    """Return the rules that a game plays by unless it is given others."""
    return cast(Rulebook, reference_katas())


@cache
def kata_files() -> dict[str, str]:
    """Map each kata, which is each public definition in `solutions/`, to its file's stem."""
    folder = KataFolder(SOLUTIONS, {})
    modules = {file.stem: folder.module(file.stem) for file in sorted(SOLUTIONS.glob("[!_]*.py"))}
    return {
        name: stem
        for stem, module in modules.items()
        for name, value in vars(module).items()
        if name[0] != "_" and callable(value) and value.__module__ == module.__name__
    }
