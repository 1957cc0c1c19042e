"""What an edit may put in: each `some_...` of `edits.toml` is a method here."""

import ast
import builtins
import inspect
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from war_kata.cards import is_card
from war_kata.coach.explain import characters
from war_kata.coach.explain.values import written
from war_kata.coach.locate.code import Code, reads
from war_kata.coach.locate.recording import Recording
from war_kata.rules.catalogue import kata_files
from war_kata.rules.loader import GAME_NAMES
from war_kata.rules.rulebook import reference_rules

ON_ANY_CARD = ("rank_of", "rank_value", "card_value")


class Choices:
    """`solution` is the reference's code, whose names and constants are likely to be wanted."""

    def __init__(self, run: Recording, solution: Code) -> None:
        self._run, self._code, self._solution = run, run.code, solution
        self._named = list(dict.fromkeys(name.id for name in reads(solution.tree)))

    def of(self, name: str, node: ast.AST) -> list[str]:
        """Return the texts that `some_NAME` stands for, in an edit of a node."""
        texts: list[str] = getattr(self, name.rstrip("0123456789"))(node)
        return list(dict.fromkeys(texts))

    def some_variable(self, node: ast.AST) -> list[str]:
        """Any of the learner's own."""
        return [name for name in self._code.names_at(node) if name != "self"]

    def some_twin(self, node: ast.AST) -> list[str]:
        """A variable that has held the same type of value as the node."""
        types = set(map(type, self._run.samples_of(node)))
        return self._holding(node, lambda value: type(value) in types)

    def some_int(self, node: ast.AST) -> list[str]:
        """A variable that has held a whole number."""
        names = self._holding(node, lambda value: type(value) is int)
        return names + ["FACE_DOWN"] * ("FACE_DOWN" in self._named)

    def some_count(self, node: ast.AST) -> list[str]:
        """A parameter that is a whole number."""
        return [name for name in self.some_int(node) if name in self.some_parameter(node)]

    def some_unread(self, node: ast.AST) -> list[str]:
        """Such a parameter, if the code never reads it."""
        read = {name.id for name in reads(self._code.tree)}
        return [name for name in self.some_count(node) if name not in read]

    def some_unused(self, node: ast.AST) -> list[str]:
        """A variable that is worked out, and never read."""
        read = {name.id for name in reads(self._code.tree)} | {"_", *self.some_parameter(node)}
        return [name for name in self.some_variable(node) if name not in read]

    def some_dict(self, node: ast.AST) -> list[str]:
        """A variable that has held a dict."""
        return self._holding(node, lambda value: type(value) is dict)

    def some_list(self, node: ast.AST) -> list[str]:
        """A variable that has held a list."""
        return self._holding(node, lambda value: type(value) is list)

    def some_card(self, node: ast.AST) -> list[str]:
        """A variable that has held a card."""
        return self._holding(node, is_card)

    def some_parameter(self, node: ast.AST) -> list[str]:
        """A parameter of the node's function."""
        function = self._code.function_of(node)
        return [part.arg for part in function.args.args] if function else []

    def some_spelling(self, node: ast.AST) -> list[str]:
        """A name that is like this one, if this one means nothing."""
        known = [*self.some_variable(node), *self._functions, *GAME_NAMES, *kata_files()]
        if self._code[node] in known or hasattr(builtins, self._code[node]):
            return []
        by_look = {name.lower(): name for name in ["True", "False", "None", "len", *known]}
        return [by_look[name] for name in get_close_matches(self._code[node].lower(), by_look)]

    def some_number(self, _node: ast.AST) -> list[str]:
        """A small number, or one of the solution's."""
        return ["0", "1", "2", *(repr(v) for v in self._constants if type(v) in (int, float))]

    def some_neighbour(self, node: ast.AST) -> list[str]:
        """The numbers on either side of a number."""
        return [repr(ast.literal_eval(self._code[node]) + step) for step in (-1, 1)]

    def some_text(self, node: ast.AST) -> list[str]:
        """One of the solution's strings that is like this one."""
        text, texts = str(self._run.samples_of(node)[0]), self._texts
        alike = get_close_matches(text, texts, 3, 0.5)
        return [written(one) for one in (*alike, text.strip(), f" {text} ", f"{text} ", f" {text}")]

    def some_word(self, _node: ast.AST) -> list[str]:
        """Any of the solution's strings."""
        return list(map(written, self._texts))

    def some_case(self, node: ast.AST) -> list[str]:
        """A string in small letters, and in capitals."""
        text = str(self._run.samples_of(node)[0])
        return [written(text.lower()), written(text.upper())]

    def some_plain_text(self, node: ast.AST) -> list[str]:
        """A string without the characters that pasting has put in it."""
        plain = {c: characters.plain(c) for c in self._code[node] if characters.is_odd(c)}
        return [self._code[node].translate({ord(c): twin for c, twin in plain.items()})]

    def some_unquoted(self, node: ast.AST) -> list[str]:
        """What a string spells, if that is a name or a number."""
        text = str(self._run.samples_of(node)[0])
        known = {n.lower(): n for n in (*GAME_NAMES[:6], "True", "False", "None")}
        is_name = text in self.some_variable(node) or text.isdecimal()
        return [text] if is_name else [known[text.lower()]] if text.lower() in known else []

    def some_quoted(self, node: ast.AST) -> list[str]:
        """The node in quotes."""
        return [f'"{self._code[node]}"'] * (self._code[node] not in self.some_variable(node))

    def some_f_string(self, node: ast.AST) -> list[str]:
        """A string that has braces in it, with an `f`."""
        return [f"f{self._code[node]}"] * ("{" in self._code[node])

    def some_error(self, _node: ast.AST) -> list[str]:
        """The kind of error that the case ended in."""
        return [type(error).__name__] if (error := self._run.trial.error) else []

    def some_function(self, node: ast.AST) -> list[str]:
        """A kata, a helper or a parameter that takes one value."""
        katas = [name for name in (*self._katas, *ON_ANY_CARD) if _takes(name) == 1]
        helpers = [one.name for one in self._code.functions if len(one.args.args) == 1]
        inside = [one.name for one in self._code.around(node) if isinstance(one, ast.FunctionDef)]
        own = self._holding(node, callable) + helpers
        return [name for name in katas + own if name not in inside]

    def some_like_function(self, node: ast.AST) -> list[str]:
        """A function that could be called in the same way as this one."""
        call = self._code.parent[node]
        count = len(call.args) if isinstance(call, ast.Call) else 1
        alike = [name for name in self._katas if _takes(name) == count]
        return alike + self.some_function(node) * (count == 1)

    @cached_property
    def _katas(self) -> list[str]:
        own = [name.id for name in reads(self._code.tree)]
        return [name for name in self._named + own if name in kata_files()]

    @cached_property
    def _functions(self) -> list[str]:
        return [function.name for function in self._code.functions]

    @cached_property
    def _constants(self) -> list[Any]:
        return [node.value for node in self._solution.nodes if isinstance(node, ast.Constant)]

    @cached_property
    def _texts(self) -> list[str]:
        return [value for value in self._constants if type(value) is str]

    def _holding(self, node: ast.AST, test: Any) -> list[str]:
        return [n for n in self.some_variable(node) if any(map(test, self._run.samples[n]))]


def _takes(kata: str) -> int:
    return len(inspect.signature(getattr(reference_rules(), kata)).parameters)
