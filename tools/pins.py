"""Write the pins, or prove that they need no compiler. It needs uv on PATH.

python -m tools.pins              follow pyproject.toml, and move no pin that still fits
python -m tools.pins --upgrade    take the newest of everything
python -m tools.pins --check      change nothing; fail if they are out of date, or lack a wheel
"""

import subprocess
import sys
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT
from tools.bootstrap import COURSE, TESTS
from tools.setup_failures import PYTHONS

PLATFORMS = [
    f"{processor}-{system}"
    for system in ("apple-darwin", "pc-windows-msvc", "manylinux_2_28")
    for processor in ("x86_64", "aarch64")
]
NO_WHEELS = {("aarch64-pc-windows-msvc", "3.11")}  # PyYAML, which JupyterLab needs, has none

_UNIVERSAL = ("--universal", f"--python-version={PYTHONS[0]}", "--no-annotate", "--no-header")
_WRITTEN = "Written by `python -m tools.pins`."


def pin_files(scratch: Path, *, upgrade: bool) -> dict[Path, str]:
    """Return what each file of pins should hold."""
    pins = scratch / "pins.txt"  # uv keeps the versions that it finds in its output file
    pins.write_text("" if upgrade else _present_pins(), encoding="utf-8")
    compile_ = ("compile", "pyproject.toml", *_UNIVERSAL, "--extra=fast", f"--output-file={pins}")
    _uv(*compile_, "--extra=dev")
    everything = pins.read_text(encoding="utf-8").splitlines(keepends=True)
    _uv(*compile_)
    course = pins.read_text(encoding="utf-8").splitlines(keepends=True)
    rest = [line for line in everything if line not in course]
    return {
        COURSE.pins: f"# What a learner needs. {_WRITTEN}\n-e .\n{''.join(course)}",
        TESTS.pins: f"# What `start.py test` adds. {_WRITTEN}\n{''.join(rest)}",
    }


def without_wheels(scratch: Path) -> dict[tuple[str, str], str]:
    """Return each platform and Python on which a pin has no wheel, with uv's words for it."""
    pins, lock = scratch / "pins.txt", scratch / "pylock.toml"
    pins.write_text(_present_pins(), encoding="utf-8")
    _uv("compile", str(pins), *_UNIVERSAL, "--no-deps", f"--output-file={lock}")  # lists every file
    found = {}
    for platform, python in product(PLATFORMS, PYTHONS):
        where = f"--python-platform={platform}", f"--python-version={python}", f"--target={scratch}"
        try:
            _uv("install", "--dry-run", "--only-binary=:all:", *where, "-r", str(lock))
        except subprocess.CalledProcessError as error:
            found[platform, python] = error.stderr.strip()
    return found


def main() -> int:
    """Write or check, and return the exit status."""
    parser = ArgumentParser(description="Write the pins, and see that each has its wheels.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--upgrade", action="store_true", help="take the newest of everything")
    choice.add_argument("--check", action="store_true", help="only report what is wrong")
    args = parser.parse_args()
    faults = []
    with TemporaryDirectory() as scratch:
        for path, text in pin_files(Path(scratch), upgrade=args.upgrade).items():
            if not args.check:
                path.write_text(text, encoding="utf-8", newline="\n")
            elif path.read_text(encoding="utf-8") != text:
                faults.append(f"Out of date: {path.relative_to(ROOT)}")
        lacking = without_wheels(Path(scratch))
    for place in sorted(lacking.keys() ^ NO_WHEELS):
        faults.append(f"{place}: {lacking.get(place, 'no longer an exception')}")
    count = len(PLATFORMS) * len(PYTHONS)
    print("\n".join(faults) or f"The pins have wheels for {count - len(lacking)} of {count} pairs.")
    return 1 if faults else 0


def _present_pins() -> str:
    text = "".join(part.pins.read_text(encoding="utf-8") for part in (COURSE, TESTS))
    return text.replace("-e .\n", "")


def _uv(*args: str) -> None:
    command = ["uv", "--quiet", "pip", *args, f"--python={sys.executable}"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(error.stderr)
