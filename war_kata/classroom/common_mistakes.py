"""The mistakes that a class has made: who made each, and one example."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from war_kata.classroom.marking import Marks
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.explain.verdict import Verdict
from war_kata.coach.locate.kinds import KINDS
from war_kata.course.kata import Kata

GAP = "…"  # where a question quotes the code
SUMMARIES = {name: kind.ask.format_map(defaultdict(lambda: GAP)) for name, kind in KINDS.items()}
SUMMARIES |= {name: known.summary for name, known in GENERAL.items() if known.summary}
AN_ERROR = "The code stops with this error."  # any other is named for one of Python's errors


class Example(NamedTuple):
    """Some code that has a mistake, and what the coach says of it."""

    kata: Kata
    code: str
    verdict: Verdict

    @property
    def cost(self) -> tuple[bool, int]:
        """The best to project has its own line at fault, and is short."""
        fault = self.verdict.fault
        return not (fault and fault.text.strip() in self.code), len(self.code)


@dataclass
class CommonMistake:
    """A pupil who makes it in several katas counts once."""

    name: str
    summary: str
    katas: Counter[str] = field(default_factory=Counter)  # in which it is made now
    now: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)  # pupils who have it only on their record
    example: Example | None = None

    @property
    def place(self) -> str:
        """The katas in which it is most often made."""
        katas = [kata for kata, count in self.katas.most_common() if count or not self.now]
        return ", ".join(katas[:3]) + " and others" * (len(katas) > 3)


class CommonMistakes:
    """A mistake is a kata's own, or it has no kata and may be made in any."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], CommonMistake] = {}

    def add(self, marks: Marks) -> None:
        """Count one pupil."""
        made: dict[tuple[str, str], bool] = {}  # whether they still make it
        for standing, verdict in zip(marks.standings, marks.verdicts, strict=True):
            for name in filter(None, (standing.mistake, *standing.earlier)):
                key, is_now = self._key(standing.kata, name), name == standing.mistake
                made[key], mistake = made.get(key, False) or is_now, self._found[key]
                mistake.katas[verdict.kata] += is_now
                if is_now and verdict.status == "failed" and verdict.kata in marks.code:
                    example = Example(standing.kata, marks.code[verdict.kata], verdict)
                    mistake.example = min(mistake.example or example, example, key=lambda e: e.cost)
                    if mistake.example is example:
                        mistake.summary = summary_of(standing.kata, name, verdict.question)
        for key, is_now in made.items():
            (self._found[key].now if is_now else self._found[key].earlier).append(marks.student)

    def commonest(self) -> list[CommonMistake]:
        """Return them all. Those that the most pupils still make come first."""
        return sorted(self._found.values(), key=lambda one: (-len(one.now), -len(one.earlier)))

    def _key(self, kata: Kata, name: str) -> tuple[str, str]:
        key = (kata.name if any(own.name == name for own in kata.mistakes) else "", name)
        self._found.setdefault(key, CommonMistake(name, summary_of(kata, name)))
        return key


def summary_of(kata: Kata, name: str, asked: str = "") -> str:
    """Put a mistake into words: where those have a gap, as the coach `asked` one pupil.

    A record may name a mistake that this release does not know.
    """
    own = {mistake.name: mistake.message for mistake in kata.mistakes}
    summary = own.get(name) or SUMMARIES.get(name) or AN_ERROR * name[:1].isupper()
    return asked if asked and GAP in summary else summary
