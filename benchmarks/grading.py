"""Time `war-kata grade` on 30 hand-ins and on 300, and compare its peak memory.

python benchmarks/grading.py [--lesson 0-7]
"""

import csv
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from war_kata.rules.catalogue import SOLUTIONS
from war_kata.workspace.making import shipped_files
from war_kata.workspace.starters import starter_file
from war_kata.workspace.zip_format import KATA_FILES, pack

SIZES = (30, 300)
NOTEBOOK = "lessons/02-the-deck.ipynb"


def saved_zip(student: int) -> bytes:
    """Return a zip in which most files are solved, and some are wrong or not started."""
    rng = Random(student % SIZES[0])  # so that both classes have the same mix
    files = {}
    for name in sorted(KATA_FILES):
        solved = (SOLUTIONS / name).read_text(encoding="utf-8")
        wrong = solved.replace("    return ", "    answer = ")
        text = rng.choices([solved, wrong, starter_file(name)], [7, 2, 1])[0]
        files[name] = f"{text}# student {student}\n".encode()  # no two files are alike
    return pack(files, {})


def make_class(folder: Path, size: int) -> None:
    """Write Moodle's download and its worksheet. One student in three adds a notebook."""
    notebook = shipped_files()[NOTEBOOK]
    rows = ["Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments"]
    with ZipFile(folder / "class.zip", "w", ZIP_DEFLATED) as download:
        for student in range(size):
            place = f"Student {student}_{student}_assignsubmission_file"
            download.writestr(f"{place}/work.zip", saved_zip(student))
            if student % 3 == 0:
                tried = notebook.replace("raise NotImplementedError", f"return [{student}]", 1)
                download.writestr(f"{place}/lesson.ipynb", tried)
            rows.append(f"Participant {student},Student {student},,100.00,-,")
    (folder / "sheet.csv").write_text("\n".join(rows), encoding="utf-8")


def measure(size: int, lessons: str) -> tuple[float, float]:
    """Return the seconds taken, and the most megabytes that the command's own process held."""
    with tempfile.TemporaryDirectory() as scratch:
        make_class(Path(scratch), size)
        outputs = ["--csv", "marks.csv", "--junit", "marks.xml", "--lesson", lessons]
        outputs += ["--roster", "sheet.csv", "--fill", "upload.csv", "--json"]
        command = [sys.executable, "-m", "war_kata", "grade", "class.zip", *outputs]
        start, peak = time.perf_counter(), 0
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL) as grader:
            while grader.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, psutil.Process(grader.pid).memory_info().rss)
                time.sleep(0.05)
        seconds = time.perf_counter() - start
        with Path(scratch, "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            if sum(bool(row["total"]) for row in csv.DictReader(file)) != size:
                raise RuntimeError("Not every hand-in was marked.")
    return seconds, peak / 1e6


def main() -> None:
    """Print both measures for each size, and their ratios."""
    parser = ArgumentParser(description="Time the grading of a small class and a large one.")
    parser.add_argument("--lesson", default="2", help="as for `war-kata grade`")
    lessons = parser.parse_args().lesson
    small, large = results = [measure(size, lessons) for size in SIZES]
    for size, (seconds, megabytes) in zip(SIZES, results, strict=True):
        print(f"{size} hand-ins: {seconds:.1f} s, {megabytes:.1f} MB")
    print(f"ratios: time {large[0] / small[0]:.1f}, memory {large[1] / small[1]:.2f}")


if __name__ == "__main__":
    main()
