"""What the coach has found: a line, a question about it, and the facts behind the question."""

from typing import NamedTuple


class Finding(NamedTuple):
    """`line` is 0 if no one line is known to be at fault."""

    kind: str = ""
    line: int = 0
    question: str = ""
    facts: str = ""
    is_sure: bool = False  # the question names the very slip, and needs nothing beside it
    mended: str = ""  # the code, with a change that makes it pass
    is_guess: bool = False  # that change is an unlikely one, which may only make up for the slip
    is_undecided: bool = False  # the question gives a second line, which is as likely

    @property
    def is_vague(self) -> bool:
        """Whether it says no more than where to look."""
        return self.kind in ("", "wrong-value", "wrong-question", "missing-step", "missing-case")
