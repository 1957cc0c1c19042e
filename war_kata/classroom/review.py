"""Who needs the teacher, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from war_kata.classroom.common_mistakes import CommonMistakes
from war_kata.classroom.marking import Marks
from war_kata.classroom.standing import Standing, counted
from war_kata.course.assignment import AssignedKata
from war_kata.course.kata import Kata
from war_kata.course.syllabus import lesson_of
from war_kata.system.screen import harmless

MOST_SHOWN = 5
MOST_NAMED = 10  # pupils, under one heading. The report has them all


@dataclass(frozen=True)
class Progress:
    """One pupil's standings, without their code."""

    student: str
    standings: list[Standing]
    has_record: bool

    @property
    def stuck(self) -> list[Standing]:
        """The katas that they tried and that do not pass, the most tried first."""
        return sorted((one for one in self.standings if one.is_stuck), key=lambda one: -one.tries)

    @property
    def solutions_seen(self) -> list[Standing]:
        """The katas whose solution they saw before passing."""
        return [one for one in self.standings if one.saw_solution_first]


class Review:
    """Sums marks up as they come in."""

    def __init__(self, katas: Sequence[Kata]) -> None:
        self.katas = katas
        self.pupils: list[Progress] = []
        self.mistakes = CommonMistakes()
        self._counts: dict[str, Counter[str]] = {kata.name: Counter() for kata in katas}

    def add(self, marks: Marks) -> None:
        """Count one pupil, if they have a mark."""
        if marks.mark is None:
            return
        self.pupils.append(Progress(marks.student, marks.standings, marks.has_record))
        self.mistakes.add(marks)
        for one in marks.standings:
            self._counts[one.kata.name]["failed" if one.is_stuck else one.status] += 1

    @property
    def mean(self) -> str:
        """A sentence on how many katas pass."""
        passes = sum(counts["passed"] for counts in self._counts.values())
        return f"{passes / len(self.pupils):.1f} of {len(self.katas)} katas pass, on average."

    @property
    def stuck(self) -> list[Progress]:
        """The pupils who have tried a kata that does not pass, those with the most tries first."""
        stuck = [one for one in self.pupils if one.stuck]
        return sorted(stuck, key=lambda one: (-one.stuck[0].tries, -one.stuck[0].hints))

    def passes(self, kata: Kata) -> int:
        """Return how many pupils pass a kata."""
        return self._counts[kata.name]["passed"]

    def sections(self) -> dict[str, list[str]]:
        """Return the summary's lines, under their headings."""
        if not self.pupils:
            return {}
        has_answers = any(map(self.passes, self.katas))
        none_fails = "Every answer handed in passes." if has_answers else "No answer was handed in."
        seen = [
            f"{pupil.student}: {', '.join(one.kata.name for one in pupil.solutions_seen)}"
            for pupil in self.pupils
            if pupil.solutions_seen
        ]
        return {
            "The class": [self.mean, *self._lessons(), *self._unknown()],
            "Who is stuck": _first_few([_stuck(pupil) for pupil in self.stuck]),
            "Saw a solution before passing": _first_few(seen),
            "Hardest katas": list(self._hardest()) or [none_fails],
            "Most common mistakes": list(self._mistakes()) or ["None that has a name."],
        }

    def _unknown(self) -> Iterator[str]:
        if count := sum(not pupil.has_record for pupil in self.pupils):
            yield (
                f"No record came with {count} of {counted(len(self.pupils), 'hand-in')}, "
                "so their tries and help are not known."
            )

    def _lessons(self) -> Iterator[str]:
        lessons: dict[str, Counter[str]] = defaultdict(Counter)
        for kata in self.katas:
            lessons[title_of(kata)] += self._counts[kata.name]
        width = max(map(len, lessons))
        for title, statuses in lessons.items():
            passed, failed, unstarted = (
                statuses[status] / statuses.total()
                for status in ("passed", "failed", "not_started")
            )
            yield (
                f"{title:<{width}}  {passed:4.0%} pass  {failed:4.0%} fail  "
                f"{unstarted:4.0%} not started"
            )

    def _hardest(self) -> Iterator[str]:
        """Most failures first. A kata that nobody has reached is not thereby hard."""
        failing = [(k, counts) for k in self.katas if (counts := self._counts[k.name])["failed"]]
        failing.sort(key=lambda item: (-item[1]["failed"], item[1]["passed"]))
        for kata, counts in failing[:MOST_SHOWN]:
            tried = counts["failed"] + counts["passed"]
            place = f"lesson {lesson_of(kata).number}" if kata.is_of_the_course else kata.file
            yield f"{kata.name} ({place}): fails for {counts['failed']} of {tried} who tried it"

    def _mistakes(self) -> Iterator[str]:
        for one in self.mistakes.commonest()[:MOST_SHOWN]:
            if one.now:
                yield f"{harmless(one.name)}, in {one.place}: {counted(len(one.now), 'student')}"
                yield from [f"  {harmless(one.summary)}"] * bool(one.summary)


def title_of(kata: Kata) -> str:
    """Name a kata's lesson, or its teacher's file."""
    if isinstance(kata, AssignedKata):
        return kata.assignment.stem
    return f"{(lesson := lesson_of(kata)).number} {lesson.title}"


def _stuck(pupil: Progress) -> str:
    worst, *others = pupil.stuck
    mistake = f", with {harmless(worst.mistake)}" * bool(worst.mistake)
    more = f", and {counted(len(others), 'other kata')}" * bool(others)
    return f"{pupil.student}: {worst.kata.name}{mistake} ({worst.facts}){more}"


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_NAMED
    return lines[:MOST_NAMED] + [f"And {more} more, whom --report lists."] * (more > 0)
