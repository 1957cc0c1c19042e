"""Writing a command for a person to type. On Windows that is in PowerShell, as JupyterLab's is."""

import re
import shlex
import sys


def command(*words: object) -> str:
    """Write a command as this system's shell needs it."""
    program, *rest = (quoted(str(word)) for word in words)
    if sys.platform == "win32":
        if program != str(words[0]):
            program = f"& {program}"  # or it is only a string
        elif program == "cd" and "[" in "".join(rest):
            program = "cd -LiteralPath"  # or the brackets are a wildcard
    return " ".join([program, *rest])


def python_command(*words: object) -> str:
    """Write a command for this very Python, whichever one `python` may mean."""
    return command(sys.executable, "-P", "-m", *words)


def quoted(word: str) -> str:
    """Quote a word, if it needs that."""
    if sys.platform != "win32":
        return shlex.quote(word)
    if re.fullmatch(r"[\w.:/\\*+=~-]+", word):
        return word
    if not re.search('[$`"“”„]', word):
        return f'"{word}"'  # which Command Prompt understands too
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
