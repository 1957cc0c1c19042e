"""The teacher's commands: `grade` and `mistakes`."""

import sys
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path

from rich.console import Console

from war_kata.classroom.filling import column_for_marks, sheet_writer
from war_kata.classroom.gradebook import Writer, csv_writer, json_writer, junit_writer
from war_kata.classroom.hand_ins import HandIn, find_hand_ins
from war_kata.classroom.marking import Marks, marking
from war_kata.classroom.matching import Index, match
from war_kata.classroom.names import one_line
from war_kata.classroom.review import SUMMARIES, Review
from war_kata.classroom.roster import Roster, read_roster
from war_kata.cli.lesson_flag import add_lesson_flag, chosen_lessons
from war_kata.cli.whose import Questions, told, unsettled
from war_kata.coach.check.job import SEED
from war_kata.system.cores import usable_cores
from war_kata.system.progress_bar import progress_bar

UNNAMED = "With no name, so the student is unknown"
_RISK = (
    "Mark a class's katas with the installed checks. This runs the students' code with your own "
    "rights, and is no sandbox: the teacher's guide says how to isolate it."
)


def add_commands(add_command: Callable[..., ArgumentParser]) -> None:
    """Add these commands to the command line."""
    grade = add_command("grade", help="mark a class's hand-ins", description=_RISK)
    add = grade.add_argument
    what = "a platform's download, or zips, notebooks, folders or a folder of them"
    add("paths", nargs="+", type=Path, metavar="PATH", help=what)
    add("--roster", type=_file, metavar="FILE", help="the class list, or the platform's own sheet")
    whose = "say whose a hand-in is, where the roster leaves a doubt"
    add("--match", nargs=2, action="append", default=[], metavar=("FILE", "PUPIL"), help=whose)
    add("--no-input", action="store_true", help="list such doubts, and do not stop to ask")
    fill = "write the roster's sheet here, filled in for Moodle or Canvas to import"
    add("--fill", type=_file, metavar="FILE", help=fill)
    add("--column", metavar="TITLE", help="the assignment to fill in, if the sheet has several")
    add("--json", action="store_true", help="print the marks as JSON, and nothing else")
    add("--csv", type=_file, metavar="FILE", help="write the gradebook here")
    comma = "a comma, or ';' for an Excel that writes 1.5 as 1,5"
    add("--delimiter", choices=[",", ";"], default=",", metavar="MARK", help=comma)
    add("--junit", type=_file, metavar="FILE", help="write JUnit XML, with the coach's messages")
    add("--seed", type=int, default=SEED, help="change the random cases")
    add("--workers", type=int, metavar="N", help="how many to mark at once; by default, one a core")
    grade.set_defaults(run=_grade)

    mistakes = add_command("mistakes", help="list the usual mistakes, and what the coach says")
    mistakes.set_defaults(run=_mistakes)
    for command in (grade, mistakes):
        add_lesson_flag(command)


def _file(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _grade(console: Console, args: Namespace) -> int:
    _check_flags(args)
    katas = [kata for lesson in chosen_lessons(args) for kata in lesson.katas]
    roster = read_roster(args.roster) if args.roster else None
    column = column_for_marks(roster, args.column) if roster and args.fill else None
    review, students, changes = Review(katas), list[str](), list[str]()

    def list_student(marks: Marks) -> None:
        if marks.row is not None or not roster:  # an unmatched one may be a pupil's second
            review.add(marks)
        if marks.notes or not args.csv:
            total = "" if marks.mark is None else f"{marks.mark} of {len(katas)}. "
            students.append(f"{marks.student}: {total}{marks.notes}".strip())

    with ExitStack() as stack:
        hand_ins, others = stack.enter_context(find_hand_ins(args.paths, by_name=not roster))
        writers: list[Writer] = [list_student]
        if args.csv:
            writers.append(stack.enter_context(csv_writer(args.csv, katas, args.delimiter)))
        if args.junit:
            writers.append(stack.enter_context(junit_writer(args.junit)))
        if roster and column:
            writers.append(stack.enter_context(sheet_writer(args.fill, roster, column, changes)))
        questions = {UNNAMED: [one.student for one in hand_ins if not one.claims]}
        if roster:
            hand_ins, questions = _matched(hand_ins, roster, args)
        if args.json:
            writers.append(stack.enter_context(json_writer(sys.stdout, katas)))
        workers = args.workers or usable_cores()
        results = stack.enter_context(marking(hand_ins, katas, args.seed, workers))
        advance = stack.enter_context(progress_bar(len(hand_ins), "hand-ins"))
        for marks in results:
            for write in writers:
                write(marks)
            advance(1)

    questions = {"Marks that the sheet already had": changes} | questions
    if args.json:  # what needs the teacher is still said, but not among the JSON
        console.file = sys.stderr
        _sections(console, {title: lines for title, lines in questions.items() if title != UNNAMED})
        return 0
    outputs = [path for path in (args.csv, args.junit, args.fill) if path]
    ignored = [one_line(e.name) for e in others if e.path not in (*outputs, args.roster)]
    sections = {"Hand-ins to look at" if args.csv else "Marks": students}
    sections["Passed over, as nobody's hand-in"] = ignored
    sections["Passed over in the roster, as nobody's name"] = roster.passed_over if roster else []
    _sections(console, sections | review.sections() | questions)
    lines = [_tally(review.marked, hand_ins, roster), *(f"Wrote {path}" for path in outputs)]
    console.print("\n".join(lines), style="bold")
    return 0


def _tally(marked: int, hand_ins: list[HandIn], roster: Roster | None) -> str:
    if roster is None:
        return f"Marked {marked} of {len(hand_ins)} hand-ins."
    pupils = len(roster.pupils)
    handed = sum(bool(one.entries) for one in hand_ins if one.row is not None)
    said = f"Marked {marked} of {handed} hand-ins. Pupils with none: {pupils - handed} of {pupils}."
    unmatched = len(hand_ins) - pupils
    return said + f" Unmatched, and left out of the figures: {unmatched}." * bool(unmatched)


def _check_flags(args: Namespace) -> None:
    if args.workers is not None and args.workers < 1:
        raise ArgumentError(None, f"--workers must be 1 or more, not {args.workers}.")
    for flag, needed in {"fill": "roster", "match": "roster", "column": "fill"}.items():
        if getattr(args, flag) and not getattr(args, needed):
            raise ArgumentError(None, f"--{flag} needs --{needed}.")
    for flags in combinations(("roster", "csv", "junit", "fill"), 2):
        one, other = (getattr(args, flag) for flag in flags)
        if one and other and (one == other or _is_same_file(one, other)):
            raise ArgumentError(None, "--{} and --{} need different files.".format(*flags))


def _is_same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _matched(
    hand_ins: list[HandIn], roster: Roster, args: Namespace
) -> tuple[list[HandIn], dict[str, list[str]]]:
    """Return the rows, and what there is to say of the hand-ins that were in doubt."""
    can_ask = not args.no_input and all(s and s.isatty() for s in (sys.stdin, sys.stderr))
    questions = Questions(index := Index(roster), can_ask)
    matched = match(hand_ins, index, told(args.match), questions.ask)
    return matched.hand_ins, {
        "To be spared those questions next time, add": questions.answers,
        "Not counted for any pupil. To say whose, run this again with": list(
            unsettled(matched.doubts)
        ),
    }


def _mistakes(console: Console, args: Namespace) -> int:
    for lesson in chosen_lessons(args):
        lines = []
        for kata in lesson.katas:
            lines += [kata.name, *(f"  {m.name}: {m.message}" for m in kata.mistakes)]
        _section(console, f"{lesson.number} {lesson.title}", lines)
    _section(console, "In any kata", (f"{name}: {words}" for name, words in SUMMARIES.items()))
    return 0


def _sections(console: Console, sections: dict[str, list[str]]) -> None:
    for heading, lines in sections.items():
        if lines:
            _section(console, heading, lines)


def _section(console: Console, heading: str, lines: Iterable[str]) -> None:
    console.print(heading, style="bold")
    for line in lines:
        console.print(f"  {line}")
    console.print()
