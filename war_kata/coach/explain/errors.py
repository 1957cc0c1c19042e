"""Python's errors, each in a plain sentence. `errors.toml` has the sentences."""

import builtins
import re
import tomllib
from pathlib import Path

from war_kata.coach.explain.values import MOST_CHARACTERS

_KNOWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_SAYS_LITTLE = re.compile("invalid syntax|expected ':'|'=='|':' expected")


def meaning(error: BaseException, line: str = "", *, may_guess: bool = True) -> str:
    """Say what an error means to a beginner. The line that Python could not read may help.

    Its usual causes are only a guess, which is not wanted where the coach looks for the real one.
    """
    text = error_text(error)
    for known in _KNOWN["lines"] if _SAYS_LITTLE.search(text) else ():
        if re.search(known["pattern"], line):
            return str(known["means"])
    for known in _KNOWN["errors"]:
        has_words = any(words in text for words in known.get("words", [""]))
        if has_words and isinstance(error, getattr(builtins, known["kind"])):
            return f"{known['means']} {known.get('perhaps', '') * may_guess}".strip()
    return "Python stopped at this line. The error's own words are the best clue."


def error_text(error: BaseException) -> str:
    """Return the last line of a traceback."""
    try:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # a learner's own __str__
        detail = ""
    return f"{type(error).__name__}: {detail[:MOST_CHARACTERS]}".removesuffix(": ")
