"""A learner's own game, for `simulate`: their rule is asked about every pair of cards."""

from functools import cache
from itertools import permutations
from typing import Any

from war_kata.cards import MARTY, YOU, Card, Seat
from war_kata.engine.options import OptionError
from war_kata.rules.rulebook import Rulebook, RuleError


class House(Rulebook):
    """The reference rules, but for `battle`, which gives the answers of a `HouseRules`."""

    def __init__(self, house: Any) -> None:
        if not callable(getattr(house, "battle", None)):
            example = 'simulate(HouseRules("My War", my_battle))'
            raise OptionError(
                f"simulate needs a HouseRules whose battle is a function: `{example}`"
            )
        remembered = cache(lambda yours, martys: _ask(house, yours, martys))
        super().__init__(own=["battle"], wrap=lambda _name, _rule: remembered)
        self.house = str(house.name) or "House rules"

        # A table cannot hold a rule that rolls dice or keeps count, so ask again, in another order.
        answers = {pair: remembered(*pair) for pair in permutations(self.new_deck(), 2)}
        for (yours, martys), answer in reversed(answers.items()):
            if _ask(house, yours, martys) != answer:
                raise RuleError(
                    "battle",
                    f"Your rule gave two different answers for {yours} against {martys}. "
                    "To be simulated, it must decide a battle by the cards alone.",
                )

    def __repr__(self) -> str:
        return self.house


def is_house(value: object) -> bool:
    """Say whether a value is a `HouseRules`. Each learner writes that class for themselves."""
    return all(hasattr(value, field) for field in ("name", "battle", "face_down"))


def _ask(house: Any, your_card: Card, martys_card: Card) -> Seat | None:
    try:
        winner = house.battle(your_card, martys_card)
    except Exception as error:
        error.add_note(f"Your rule was asked about {your_card} against {martys_card}.")
        raise
    if winner is None or (type(winner) is int and winner in (YOU, MARTY)):
        return winner
    call = f"Your rule gave {winner!r} for {your_card} against {martys_card}"
    raise RuleError("battle", f"{call}. It must give YOU, MARTY or None.")
