"""Time a `%%kata` cell, from running it to its verdict, against the quickest pytest run.

python benchmarks/check_speed.py
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from jupyter_client.manager import run_kernel

from war_kata.coach.files.starters import solution, write_starters
from war_kata.coach.files.workspace import VARIABLE
from war_kata.course.syllabus import KATAS

REPEATS = 3
# The least that pytest could do: import the kata, with none of the coach and not even a call.
TEST = """
import katas.{stem}

def test_it():
    assert callable(katas.{stem}.{name})
"""


def seconds(action: Callable[[], object]) -> float:
    """Time one call."""
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def run_pytest(folder: str) -> None:
    """Run the one test file in a folder, with every plugin off."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_it.py"]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run(command, cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    """Print both medians over all katas, and their ratio."""
    cells, pytests = [], []
    with tempfile.TemporaryDirectory() as folder:
        write_starters(Path(folder, "katas"))
        os.environ[VARIABLE] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        with run_kernel() as client:
            kernel: Any = client  # a blocking client, which its annotation does not say

            def run_cell(code: str) -> None:
                shown: list[object] = []
                kernel.execute_interactive(code, output_hook=shown.append)
                if code.startswith("%%kata") and " passes all " not in str(shown):
                    raise RuntimeError(f"This cell did not pass:\n{code}")

            run_cell("%load_ext war_kata")
            for name, kata in KATAS.items():
                # Each cell differs from the last, so that each is really saved.
                sources = [f"%%kata {name}\n# try {n}\n{solution(kata)}" for n in range(REPEATS)]
                cells.append(median(seconds(partial(run_cell, source)) for source in sources))
                test = TEST.format(stem=Path(kata.file).stem, name=name)
                Path(folder, "test_it.py").write_text(test)
                pytests.append(min(seconds(partial(run_pytest, folder)) for _ in range(REPEATS)))
    cell, pytest = median(cells), median(pytests)
    print(f"{len(cells)} katas: cell {cell * 1000:.0f} ms, pytest {pytest * 1000:.0f} ms")
    print(f"ratio {cell / pytest:.2f}")


if __name__ == "__main__":
    main()
