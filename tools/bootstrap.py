"""What `start.py` does: make .venv, install the pins, and hand over. Standard library only."""

import hashlib
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from tools import ROOT, setup_failures
from tools.setup_failures import NO_VENV, SetupError

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOG = ROOT / "setup.log"  # there only after a failure
UV = "uv==0.13.15"
UNFINISHED = "unfinished"
TEST = ["pytest", "--all", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
TEST += ["--ignore=tests/browser"]  # which need Chromium, and take as long as half of the rest
# PYTHONSAFEPATH is -P for the Pythons that ensurepip and the installers start in their turn.
_SETTINGS = {"PYTHONIOENCODING": "utf-8", "PYTHONSAFEPATH": "1"}


@dataclass(frozen=True)
class Part:
    """A file of pins. Its stamp holds UNFINISHED while installing, and then what was installed."""

    title: str
    pins: Path
    stamp: Path
    modules: tuple[str, ...]

    def wanted(self) -> str:
        """Return its stamp when up to date. An environment stops working if its folder is moved."""
        return f"{ROOT}\n{hashlib.sha256(self.pins.read_bytes()).hexdigest()}"

    def found(self) -> str:
        """Return its stamp as it is."""
        exists = self.stamp.exists()
        return self.stamp.read_text(encoding="utf-8", errors="replace") if exists else f"{ROOT}\n"

    def is_installed(self) -> bool:
        """Say whether there is nothing to do."""
        return self.found() == self.wanted() and _can_find(*self.modules)


COURSE = Part(
    "JupyterLab and the course",
    ROOT / "binder/requirements.txt",
    VENV / "war-kata-setup",
    ("jupyterlab", "nbval", "war_kata"),
)
TESTS = Part(
    "the tools for testing",
    ROOT / "tests/requirements.txt",
    VENV / "war-kata-tests",
    ("hypothesis", "xdist"),
)


def main(args: list[str]) -> int:
    """Set up if need be, then run the tests or the `war-kata` command."""
    is_test = args[:1] == ["test"]
    try:
        set_up([COURSE, TESTS] if is_test else [COURSE])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(setup_failures.explain(str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to finish setting up.", file=sys.stderr)
        return 130
    module = [*TEST, *args[1:]] if is_test else ["war_kata", *args]
    command = _python(*module)
    if is_test or not args:  # other commands may be given paths that start from here
        os.chdir(ROOT)
    sys.stdout.flush()
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the command's to answer
    return subprocess.call(command)


def set_up(parts: list[Part]) -> None:
    """Bring .venv up to date. If it is, this installs nothing and prints nothing."""
    if all(part.is_installed() for part in parts):
        return
    setup_failures.check_path(ROOT)
    if not COURSE.found().startswith(f"{ROOT}\n") or not _can_find("pip"):
        _make_environment()
    for part in parts:
        if not part.is_installed():
            _install(part)
    LOG.unlink(missing_ok=True)
    print("All set up. Next time this will be instant.\n", flush=True)


class Step:
    """One line of progress, and a log of all that its commands have said."""

    def __init__(self, title: str) -> None:
        self.log = self.last_said = ""
        print(title, end=" ", flush=True)

    def run(self, command: list[str]) -> bool:
        """Run a command, with a dot for every two seconds, and say whether it worked."""
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env=os.environ | _SETTINGS,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            while True:
                try:
                    said, _ = process.communicate(timeout=2)
                    break
                except subprocess.TimeoutExpired:
                    print(end=".", flush=True)
        self.last_said = said.decode(errors="replace")
        self.log += f"$ {' '.join(command)}\n{self.last_said}\n"
        return process.returncode == 0

    def end(self, has_worked: bool) -> None:
        """Finish the line. After a failure, keep the log and raise its cause."""
        print(" done" if has_worked else " failed", flush=True)
        if not has_worked:
            advice = setup_failures.explain(self.last_said)
            with suppress(OSError):  # the disk may be full
                LOG.write_text(self.log, encoding="utf-8")
                advice += f"\nThe details are in {LOG}"
            raise SetupError(advice)


def _make_environment() -> None:
    """Start afresh, since an interrupted install can leave a package half there."""
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetupError(NO_VENV)
    step = Step("Making a private Python environment in .venv")
    make = [sys.executable, "-P", "-m", "venv", "--clear", "--without-pip", str(VENV)]
    step.end(step.run(make) and step.run(_python("ensurepip", "--default-pip")))


def _install(part: Part) -> None:
    """Try uv, which is quick, and then pip, which knows this computer's mirrors and settings."""
    part.stamp.write_text(UNFINISHED, encoding="utf-8")
    step = Step(f"Installing {part.title}")
    wheels = ["--only-binary=:all:", "--no-binary=war-kata"]  # a learner has no compiler
    pip = _python("pip", "install", "--disable-pip-version-check", "--no-compile", *wheels)
    uv = _python("uv", "pip", "install", "--system-certs", *wheels)
    pins = ["--no-deps", "--force-reinstall", "-r", str(part.pins.relative_to(ROOT))]
    with_uv = _can_find("uv") or step.run([*pip, "--retries=1", UV])
    step.end((with_uv and step.run([*uv, f"--python={PYTHON}", *pins])) or step.run([*pip, *pins]))
    part.stamp.write_text(part.wanted(), encoding="utf-8")


def _python(*module: str) -> list[str]:
    return [str(PYTHON), "-P", "-m", *module]  # -P: never import from the current folder


def _can_find(*modules: str) -> bool:
    """Say whether the environment runs, is new enough, and has these modules."""
    test = (
        "import sys; from importlib.util import find_spec; "
        f"sys.exit(not (sys.version_info >= (3, 11) and all(map(find_spec, {modules!r}))))"
    )
    try:
        return subprocess.run([PYTHON, "-I", "-c", test], capture_output=True).returncode == 0
    except OSError:
        return False
