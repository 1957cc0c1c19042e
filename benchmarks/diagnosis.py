"""How often the coach points at the faulty line, on answers that it was never tuned on.

python -m benchmarks.diagnosis [FILE]

`answers.txt` is model-written and model-labelled. The faulty line ends in `#!`, and any other
line of the very same slip in `#?`. With a FILE,
every message is written there beside its answer and its true cause, for someone to judge.
"""

import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from war_kata.coach.check.checker import check_kata, explained
from war_kata.course.syllabus import KATAS
from war_kata.rules.source import KataFiles
from war_kata.workspace.blocks import split
from war_kata.workspace.starters import starter_file

MARKS = {"  #!": "the faulty line", "  #?": "a second line of the same slip"}


def main() -> None:
    """Print each outcome's share, and the search's time beside the verdict's."""
    text = Path(__file__).with_name("answers.txt").read_text(encoding="utf-8")
    outcomes, report = Counter[str](), list[str]()
    verdicts, searches = [], []
    for entry in re.split(r"^== ", text, flags=re.MULTILINE)[1:]:
        heading, _, code = entry.partition("\n")
        kata, is_right = KATAS[heading.split()[0]], heading.split()[1] == "right:"
        code = "".join(
            b.text for b in split(starter_file(kata.file)) if b.is_import and "from ." not in b.text
        ) + (own := code)
        files = KataFiles(
            Path(tempfile.gettempdir(), "katas"), {kata.file: re.sub("  #[!?]", "", code).encode()}
        )
        start = time.perf_counter()
        verdict = check_kata(kata, files)
        middle = time.perf_counter()
        verdict = explained(verdict, files)
        if is_right != (verdict.status == "passed"):
            outcomes["the verdict differs from the label"] += 1
            print(f"{verdict.status}: {heading}")
        elif not is_right:
            verdicts.append(middle - start)
            searches.append(time.perf_counter() - middle)
            line = code.split("\n")[verdict.fault.number - 1] if verdict.fault else ""
            where = MARKS.get(line[-4:], "another line" if line else "no line")
            outcomes[f"points at {where}"] += 1
            report.append(
                f"== {len(report) + 1} {heading}\n{own}-- the coach:\n{verdict.message}\n"
            )
    for outcome, count in outcomes.most_common():
        print(f"{outcome}: {count}, {count / len(report):.1%} of the {len(report)} that fail")
    print(f"median search: {median(searches) / median(verdicts):.1f} times the median verdict")
    print(f"median search {median(searches):.2f} s, and longest {max(searches):.2f} s")
    for name in sys.argv[1:]:
        Path(name).write_text("\n".join(report), encoding="utf-8")


if __name__ == "__main__":
    main()
