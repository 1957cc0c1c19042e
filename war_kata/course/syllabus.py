"""The order of the lessons and their katas."""

from collections import ChainMap
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path

from war_kata.course.kata import Kata, Lesson, Part

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("lesson*/__init__.py"))
LESSONS: list[Lesson] = [
    import_module(f"war_kata.course.{folder.name}.entries").LESSON for folder in FOLDERS
]
KATAS: dict[str, Kata] = {kata.name: kata for lesson in LESSONS for kata in lesson.katas}
ASSIGNED: dict[str, Kata] = {}  # a teacher's own, once this process has met them
ANY_KATA = ChainMap(KATAS, ASSIGNED)


def _numbered(*numbers: int) -> list[Lesson]:
    return [one for one in LESSONS if one.number in [f"{number:02}" for number in numbers]]


PRIMER = Part("If you are new to Python", "nothing", [one for one in LESSONS if one.number == "P"])
GAME = Part("Build the game", "variables, if and print", _numbered(*range(8)))
_AFTER = "lessons 00 to 07"
PARTS = [
    PRIMER,
    GAME,
    Part("Your own programs", _AFTER, _numbered(*range(16, 22))),
    Part("Put Marty to the test", _AFTER, _numbered(8, 9, 10)),
    Part("More kinds of War", _AFTER, _numbered(*range(11, 16), *range(22, 100))),
]
IN_ORDER = [lesson for part in PARTS for lesson in part.lessons]


class UnknownKata(ValueError):
    """The course has no kata of that name."""


def find_kata(name: str) -> Kata:
    """Return a kata by name, or say which was probably meant."""
    if name in ANY_KATA:
        return ANY_KATA[name]
    close = get_close_matches(name.lower(), ANY_KATA, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"The katas are {', '.join(KATAS)}."
    raise UnknownKata(f"There is no kata named {name!r}. {advice}")


def lesson_of(kata: Kata) -> Lesson:
    """Return the lesson that teaches a kata."""
    return next(lesson for lesson in LESSONS if kata in lesson.katas)


def folder_of(lesson: Lesson) -> Path:
    """Return the folder that holds a lesson's text, sample answers and stored outputs."""
    return FOLDERS[LESSONS.index(lesson)]


def taught_before(lesson: Lesson) -> list[Lesson]:
    """Return the lessons that one may rely on: the game's, and the earlier ones of its own part."""
    own = next(part for part in PARTS if lesson in part.lessons)
    known = [*PRIMER.lessons, *GAME.lessons, *own.lessons]
    return [one for one in IN_ORDER[: IN_ORDER.index(lesson)] if one in known]
