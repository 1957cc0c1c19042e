"""Running pytest itself on a learner's test, as they would in a terminal."""

import io
import os
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path

from war_kata.rules.martys_rules import VARIABLE
from war_kata.system.browser import IN_BROWSER

_PLAIN = ["-q", "-rN", "--tb=short", "--color=no", "--noconftest", "-p", "no:cacheprovider"]


def pytest_report(file: Path, test: str, cheat: str) -> tuple[int, str]:
    """Return pytest's exit status and its report."""
    args = [*_PLAIN, "-c", os.devnull, "--rootdir=.", file.name, "-k", test]
    settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST")}
    settings |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1", "COLUMNS": "80"}
    settings[VARIABLE] = cheat
    if IN_BROWSER:
        return _in_this_process(args, file, settings)
    run = subprocess.run(
        [sys.executable, "-B", "-P", "-m", "pytest", *args],
        cwd=file.parent,
        env=settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    return run.returncode, run.stdout + run.stderr


def _in_this_process(args: list[str], file: Path, settings: dict[str, str]) -> tuple[int, str]:
    import pytest

    folder, environment, path = file.parent, dict(os.environ), list(sys.path)
    os.environ.update(settings)
    try:
        with chdir(folder), redirect_stdout(io.StringIO()) as report:
            status = pytest.main([*args, "--capture=sys", "-p", "no:faulthandler"])
        return status, report.getvalue()
    finally:
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:] = path
        for name in [
            name for name in sys.modules if name.split(".")[0] in (folder.name, file.stem)
        ]:
            del sys.modules[name]  # so that the next run reads the file again
