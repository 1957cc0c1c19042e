"""What one of the doctor's checks found."""

import shlex
import subprocess
import sys
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """A fault stops the course. A warning would stop it only if it were started another way."""

    level: Literal["well", "warning", "fault"]
    text: str
    fix: str = ""


def command(*words: object) -> str:
    """Write a command as this system's shell needs it."""
    texts = [str(word) for word in words]
    return subprocess.list2cmdline(texts) if sys.platform == "win32" else shlex.join(texts)


def python_command(*words: object) -> str:
    """Write a command for this very Python, whichever one `python` may mean."""
    return command(sys.executable, "-m", *words)
