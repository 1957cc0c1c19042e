"""Time the first `python start.py` in a new clone, until it opens the browser. For Linux or macOS.

python -m benchmarks.first_run           with uv, and with pip alone
python -m benchmarks.first_run COMMIT    and as it was at a commit that used only pip

Every run has empty caches, so it downloads everything.
"""

import os
import resource
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT


def first_run(commit: str, installer: str) -> tuple[float, float, float, int]:
    """Return the seconds, the CPU seconds, the megabytes in .venv, and the lines printed."""
    with TemporaryDirectory() as scratch:
        clone, refusal = Path(scratch, "clone"), Path(scratch, "constraints.txt")
        subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, clone], check=True)
        known_as = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True)
        subprocess.run(["git", "checkout", "-q", known_as.strip()], cwd=clone, check=True)
        refusal.write_text("" if installer == "uv" else "uv<0", encoding="utf-8")
        env = os.environ | {
            "BROWSER": str(ROOT / ".ci/browser"),
            "PIP_CACHE_DIR": f"{scratch}/pip",
            "UV_CACHE_DIR": f"{scratch}/uv",
            "PIP_CONSTRAINT": str(refusal),
        }
        began, cpu = time.perf_counter(), _cpu()
        command = [sys.executable, "start.py"]
        said = subprocess.check_output(command, cwd=clone, env=env, stderr=subprocess.DEVNULL)
        seconds, cpu = time.perf_counter() - began, _cpu() - cpu
        (record,) = clone.glob(".venv/lib/*/site-packages/jupyterlab-*/INSTALLER")
        if record.read_text(encoding="utf-8").strip() != installer:
            sys.exit(f"{commit} did not install with {installer}.")
        size = sum(path.lstat().st_blocks * 512 for path in clone.glob(".venv/**/*"))
        return seconds, cpu, size / 1e6, said[: said.index(b"Opening lesson")].count(b"\n")


def _cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def main() -> None:
    """Print a row for each way, with its time as a multiple of the first's."""
    parser = ArgumentParser(description="Time the first run of start.py.")
    parser.add_argument("commits", nargs="*", help="earlier commits to compare")
    ways = [("uv", "HEAD", "uv"), ("pip alone", "HEAD", "pip")]
    ways += [(commit, commit, "pip") for commit in parser.parse_args().commits]
    first = 0.0
    for name, commit, installer in ways:
        seconds, cpu, size, lines = first_run(commit, installer)
        first = first or seconds
        times = f"{seconds:.0f} s ({seconds / first:.1f} times), {cpu:.0f} s of CPU"
        print(f"{name}: {times}, {size:.0f} MB, {lines} lines", flush=True)


if __name__ == "__main__":
    main()
