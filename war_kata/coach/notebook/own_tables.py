"""Tables that play by a learner's code. Each new game takes up the katas that pass by then."""

from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from war_kata.cards import MARTY, YOU, Card
from war_kata.coach.check.own_rules import my_rules
from war_kata.coach.notebook.current_katas import at_table, current, kata_named
from war_kata.coach.notebook.page import page
from war_kata.course.syllabus import KATAS
from war_kata.engine.options import OptionError
from war_kata.rules.loader import is_from_a_kata_file, is_from_the_solutions
from war_kata.rules.rulebook import Rulebook, RuleError
from war_kata.table.controls.widget import Table
from war_kata.table.drawing import code_notes
from war_kata.table.state.call_log import noted

_tables: WeakValueDictionary[str, Table] = WeakValueDictionary()  # by the id of each one's cell


def my_table(variant: str = "classic", **options: Any) -> Table:
    """Return a table that plays by your katas wherever they pass. It takes `Table`'s options."""
    _tables[page.running] = table = _OwnTable(variant, rules=my_rules(), **options)
    return table


def house_table(house: Any, **options: Any) -> Table:
    """Play Marty by a `HouseRules`: its `battle` decides every battle and war."""
    if not callable(getattr(house, "battle", None)):
        example = 'house_table(HouseRules("My War", my_battle))'
        raise OptionError(f"house_table needs a HouseRules whose battle is a function: `{example}`")
    _tables[page.running] = table = _HouseTable(house, **options)
    return table


def is_in_play(cell_id: str) -> bool:
    """Say whether a cell has a table that has been touched, and so should not be replaced."""
    return cell_id in _tables and _tables[cell_id].is_touched


class _OwnTable(Table):
    def _for_next_game(self, options: dict[str, Any]) -> tuple[Rulebook, dict[str, Any]]:
        rules, strategy = my_rules(), options.get("strategy")
        if is_from_a_kata_file(strategy) and (name := type(strategy).__name__) in KATAS:
            options = options | {"strategy": getattr(rules, name)()}
        return rules, options


class _HouseTable(Table):
    def __init__(self, house: Any, **options: Any) -> None:
        self._house = house
        self._stand_ins: WeakKeyDictionary[Rulebook, set[str]] = WeakKeyDictionary()
        name = getattr(house.battle, "__name__", "")
        self._kata = name if name in KATAS and house.battle is kata_named(name) else None
        super().__init__(rules=self._house_rules(), face_down=house.face_down, **options)

    def _for_next_game(self, options: dict[str, Any]) -> tuple[Rulebook, dict[str, Any]]:
        return self._house_rules(), options

    def _house_rules(self) -> Rulebook:
        house, katas = self._house, current.look()
        stand_ins = {self._kata} - katas.own if self._kata else set()
        if is_from_the_solutions(house):
            stand_ins |= {type(house).__name__} - katas.own

        def battle(your_card: Card, martys_card: Card) -> Any:
            with at_table(katas, stand_ins):
                winner = house.battle(your_card, martys_card)
            if winner is not None and (type(winner) is not int or winner not in (YOU, MARTY)):
                call = f"Your rule gave {winner!r} for {your_card} against {martys_card}"
                raise RuleError("battle", f"{call}. It must give YOU, MARTY or None.")
            return winner

        name = getattr(house.battle, "__name__", "")
        title = "" if self._kata in stand_ins else name if name.isidentifier() else "battle"
        rules = Rulebook(own=["battle"], wrap=lambda kata, _rule: noted(kata, battle, title))
        rules.house = str(house.name) or "House rules"
        self._stand_ins[rules] = stand_ins
        return rules

    def _parts(self) -> str:
        if not (self.match.scene.setting.house and self.match.referee.rules.house):
            return super()._parts()
        stand_ins = self._stand_ins[self.match.referee.rules]
        whose = "A built-in rule" if self._kata in stand_ins else "Your own rule"
        return code_notes.note(f"{whose} decides each battle.", sorted(stand_ins))
