"""Where one pupil stands with one kata: its verdict today, and what their record adds to that."""

from dataclasses import dataclass

from war_kata.coach.explain.verdict import Status, Verdict
from war_kata.course.kata import Kata
from war_kata.workspace.record import MOST_TRIES, PASS, Effort, Record, key_of

LONGEST_LINE = 200

# From the most help to the least: the letter in the class's grid, and what it stands for.
HELP = {
    "S": "saw the solution before passing",
    "P": "opened the line puzzle",
    "M": "saw the mend",
    "H": "took a hint",
}


@dataclass(frozen=True, slots=True)
class Standing:
    """It holds at most a line of code, so a whole class's can be kept."""

    kata: Kata
    status: Status
    is_known: bool = False  # the record speaks of it, if only by having no try
    tries: int = 0
    hints: int = 0
    help: str = ""  # letters of `HELP`
    mistake: str = ""  # in the answer, or with no answer, at the last try
    earlier: tuple[str, ...] = ()  # the other mistakes on record
    line: str = ""  # the one that the coach points at
    question: str = ""  # the coach's, about that line
    lost_pass: bool = False  # an earlier try passed, and the last did not

    @classmethod
    def of(cls, kata: Kata, verdict: Verdict, record: Record | None) -> "Standing":
        """An answer with no try behind it came from somewhere that the record did not see."""
        effort = (record or {}).get(key_of(kata), Effort())
        tries, is_empty = effort.outcomes, verdict.status == "not_started"
        mistake = verdict.mistake if verdict.status == "failed" else ""
        if is_empty and tries and tries[-1] != PASS:
            mistake = tries[-1]
        had = (effort.saw_solution_first, "puzzle" in effort.first, "mend" in effort.first)
        letters = zip(HELP, (*had, effort.hints), strict=True)
        return cls(
            kata,
            verdict.status,
            is_known=record is not None and (is_empty or bool(tries)),
            tries=len(tries),
            hints=effort.hints,
            help="".join(letter for letter, was_had in letters if was_had),
            mistake=mistake,
            earlier=tuple(name for name in dict.fromkeys(tries) if name not in ("", PASS, mistake)),
            line=verdict.fault.text.strip()[:LONGEST_LINE] if verdict.fault else "",
            question=verdict.question,
            # A test checks fewer examples than its marking does.
            lost_pass=PASS in tries[:-1] and tries[-1] != PASS and kata.is_of_the_course,
        )

    @property
    def is_unsaved(self) -> bool:
        """Whether it was tried, though the hand-in has no answer."""
        return self.status == "not_started" and self.tries > 0

    @property
    def is_stuck(self) -> bool:
        """Whether it was tried, and does not pass."""
        return self.status == "failed" or self.is_unsaved

    @property
    def saw_solution_first(self) -> bool:
        """Whether the solution was shown before any try had passed."""
        return "S" in self.help

    @property
    def tried(self) -> str:
        """Such as "3 tries"."""
        if not self.is_known:
            return "no record of tries"
        if self.tries >= MOST_TRIES:
            return f"{self.tries} tries or more"
        return counted(self.tries, "try", "tries") if self.tries else "no tries on record"

    @property
    def facts(self) -> str:
        """Such as "3 tries, 2 hints, saw the mend"."""
        hints = [counted(self.hints, "hint")] * bool(self.hints)
        helped = [HELP[one] for one in self.help if one != "H"]
        earlier = ["passed at an earlier try"] * (self.lost_pass and self.is_stuck)
        return ", ".join([self.tried, *hints, *helped, *earlier])


def counted(count: int, thing: str, things: str = "") -> str:
    """Such as "1 hint" or "2 hints"."""
    return f"{count} {thing if count == 1 else things or thing + 's'}"
