"""The referee stands between a game and its rulebook, so that a faulty kata cannot end it."""

from typing import Any

from war_kata.rules.loader import Rule
from war_kata.rules.rulebook import Rulebook, RuleError, reference_rules
from war_kata.table.state.call_log import noted


class Referee:
    """A rulebook that notes the first fault, and answers from the reference until it is cleared."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.fault: RuleError | None = None
        self._in_force: dict[str, Rule] = {}

    def __getattr__(self, name: str) -> Rule:
        def call(*args: Any) -> Any:
            if self.fault is None:
                try:
                    return (self._in_force.get(name) or self._fetch(name))(*args)
                except RuleError as fault:
                    self.fault = fault
                except Exception as error:
                    shown = f"{name}({', '.join(map(repr, args))})"
                    self.fault = RuleError(name, f"{shown} stopped with {error!r}.")
            return getattr(reference_rules(), name)(*args)

        setattr(self, name, call)  # so that it is made only once
        return call

    def use_reference(self) -> None:
        """Put the reference in place of the kata that went wrong."""
        if self.fault:
            self.rules, self.fault = self.rules.without(self.fault.kata), None
            self._in_force.clear()

    def _fetch(self, name: str) -> Rule:
        rule = getattr(self.rules, name)
        return self._in_force.setdefault(name, noted(name, rule) if self.rules.own else rule)
