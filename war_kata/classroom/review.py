"""What to teach again: the katas that a class found hardest, and its commonest mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from war_kata.classroom.marking import Marks
from war_kata.coach.explain.general_mistakes import GENERAL
from war_kata.coach.locate.kinds import KINDS
from war_kata.course.kata import Kata
from war_kata.course.syllabus import lesson_of
from war_kata.system.screen import harmless

MOST_SHOWN = 5
SUMMARIES = {name: kind.ask.format_map(defaultdict(lambda: "…")) for name, kind in KINDS.items()}
SUMMARIES |= {name: known.summary for name, known in GENERAL.items() if known.summary}
AN_ERROR = "The code stops with this error."  # any other is named for one of Python's errors


class Review:
    """Counts marks as they come in, and keeps only the counts."""

    def __init__(self, katas: Sequence[Kata]) -> None:
        self.marked = 0
        self._passes = 0
        self._katas = {kata.name: kata for kata in katas}
        self._statuses: dict[str, Counter[str]] = {kata.name: Counter() for kata in katas}
        # A mistake is a kata's own, or it has no kata and may be made in any.
        self._students: Counter[tuple[str, str]] = Counter()
        self._made_in: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, marks: Marks) -> None:
        """Count one student. A slip that they make in several katas counts once."""
        if marks.mark is None:
            return
        self.marked += 1
        self._passes += marks.total
        made = {}
        for verdict in marks.verdicts:
            self._statuses[verdict.kata][verdict.status] += 1
            if verdict.status == "failed" and verdict.mistake:
                mistakes = self._katas[verdict.kata].mistakes
                is_own = any(mistake.name == verdict.mistake for mistake in mistakes)
                made[verdict.kata if is_own else "", verdict.mistake] = 1
                self._made_in[verdict.mistake][verdict.kata] += not is_own
        self._students.update(made)

    def sections(self) -> dict[str, list[str]]:
        """Return the report's lines, under their headings."""
        if not self.marked:
            return {}
        mean = f"{self._passes / self.marked:.1f} of {len(self._statuses)} katas pass, on average."
        none_fails = "Every kata that was tried passes." if self._passes else "No kata was tried."
        return {
            "The class": [mean, *self._lessons()],
            "Hardest katas": list(self._hardest()) or [none_fails],
            "Most common mistakes": list(self._mistakes()) or ["None that has a name."],
        }

    def _lessons(self) -> Iterator[str]:
        lessons: dict[str, Counter[str]] = defaultdict(Counter)
        for name, statuses in self._statuses.items():
            lesson = lesson_of(self._katas[name])
            lessons[f"{lesson.number} {lesson.title}"] += statuses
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
        failing = [(name, counts) for name, counts in self._statuses.items() if counts["failed"]]
        failing.sort(key=lambda item: (-item[1]["failed"], item[1]["passed"]))
        for name, counts in failing[:MOST_SHOWN]:
            tried = counts["failed"] + counts["passed"]
            lesson = lesson_of(self._katas[name]).number
            yield f"{name} (lesson {lesson}): fails for {counts['failed']} of {tried} who tried it"

    def _mistakes(self) -> Iterator[str]:
        for (kata, name), count in self._students.most_common(MOST_SHOWN):
            katas = [other for other, _ in (+self._made_in[name]).most_common()]
            place = kata or ", ".join(katas[:3]) + " and others" * (len(katas) > 3)
            yield f"{harmless(name)}, in {place}: {count} student{'s' * (count != 1)}"
            mistakes = self._katas[kata].mistakes if kata else ()
            known = {m.name: m.message for m in mistakes} or SUMMARIES
            yield f"  {known.get(name, AN_ERROR)}"
