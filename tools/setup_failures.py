"""Why a set-up failed, and what to do about it, in a beginner's words. Standard library only."""

import re
import sys
import textwrap
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")  # those for which the pins have wheels
LONGEST_PATH = 162  # what the longest installed file adds to the path of the project's folder
WINDOWS_LIMIT = 259

NO_VENV = """This Python came without its `venv` module, which War Kata needs for its set-up.
On Debian or Ubuntu, run `sudo apt install python3-venv`. Then run `python start.py` again."""
_AGAIN = "Then run the same command again. None of your work is touched."
_NO_SPACE = "The disk is full. The set-up needs about 1 GB, so free that much."
_TOO_LONG = f"""This folder's path is too long for Windows.
Move the folder to a path of at most {WINDOWS_LIMIT - LONGEST_PATH} characters, like C:\\war-kata"""
_NO_NETWORK = """The packages could not be downloaded, so see that you are online.
A school's or an office's network may block them. If so, try another."""
_NO_WHEEL = """No ready-made copy of {package} was found for Python {python} on this computer.
Use a 64-bit Python from {oldest} to {newest} (on Windows for ARM, 3.12 or later), on an up-to-date
system. You can get one from https://www.python.org/downloads/"""

# What pip and the system say. The first that is found is the cause.
_CAUSES = (
    (r"No space left on device|Disk quota exceeded|WinError 112\b", _NO_SPACE),
    (r"Windows Long Path|WinError 206\b", _TOO_LONG),
    (r"Retry\(total=0.*connection broken by", _NO_NETWORK),  # its last try
    (r"the requirement (?P<package>\S+).*\(from versions: \d", _NO_WHEEL),  # the index answered
    (r"connection broken by|ConnectionPool\(|incomplete-download|HTTP error \d", _NO_NETWORK),
    (r"No matching distribution found for hatchling", _NO_NETWORK),  # it runs everywhere
    (r"No matching distribution found for (?P<package>\S+)", _NO_WHEEL),
)


class SetupError(Exception):
    """The set-up cannot go on. The text says what to do."""


def explain(log: str) -> str:
    """Name the cause that a log shows, or else quote its last lines."""
    for pattern, advice in _CAUSES:
        if found := re.search(pattern, log):
            python = "{}.{}".format(*sys.version_info)
            facts = {"python": python, "oldest": PYTHONS[0], "newest": PYTHONS[-1]}
            return f"{advice.format(**facts, **found.groupdict())}\n{_AGAIN}"
    last = textwrap.indent("\n".join(log.strip().splitlines()[-6:]), "    ")
    return f"The set-up stopped, with these words:\n{last}\nSee if you can mend that. {_AGAIN}"


def check_path(root: Path) -> None:
    """Refuse a folder that is too deep. uv would fill it with files that Python cannot open."""
    if len(str(root)) + LONGEST_PATH > WINDOWS_LIMIT and not _allows_long_paths():
        raise SetupError(f"{_TOO_LONG}\n{_AGAIN}")


def _allows_long_paths() -> bool:
    if sys.platform != "win32":
        return True
    import winreg

    settings = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, settings) as key:
            return bool(winreg.QueryValueEx(key, "LongPathsEnabled")[0])
    except OSError:
        return False
