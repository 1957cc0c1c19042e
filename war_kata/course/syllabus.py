"""The order of the lessons and their katas."""

from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules

from war_kata import course
from war_kata.course.kata import Kata, Lesson

_MODULES = [
    import_module(f"war_kata.course.{found.name}") for found in iter_modules(course.__path__)
]

# Each module here that has a LESSON is one, and their numbers give the order.
LESSONS: list[Lesson] = sorted(
    (module.LESSON for module in _MODULES if hasattr(module, "LESSON")),
    key=lambda lesson: lesson.stem,
)
KATAS: dict[str, Kata] = {kata.name: kata for lesson in LESSONS for kata in lesson.katas}


class UnknownKata(ValueError):
    """The course has no kata of that name."""


def find_kata(name: str) -> Kata:
    """Return a kata by name, or say which was probably meant."""
    if name in KATAS:
        return KATAS[name]
    close = get_close_matches(name.lower(), KATAS, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"The katas are {', '.join(KATAS)}."
    raise UnknownKata(f"There is no kata named {name!r}. {advice}")


def lesson_of(kata: Kata) -> Lesson:
    """Return the lesson that teaches a kata."""
    return next(lesson for lesson in LESSONS if kata in lesson.katas)
