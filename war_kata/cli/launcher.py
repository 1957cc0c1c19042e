"""Opening JupyterLab at the first unfinished lesson."""

import os
import signal
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console

from war_kata.cli.brackets import bracket_fault
from war_kata.coach.check.progress import keep_passes
from war_kata.coach.check.runner import supervisors
from war_kata.rules.catalogue import PACKAGE
from war_kata.workspace.location import WorkspaceError, find_workspace

STARTUP = PACKAGE / "coach" / "notebook" / "startup.py"
CONFIG = PACKAGE / "cli" / "jupyter"  # the extension, line numbers, and no pop-up about news


def add_default(parser: ArgumentParser) -> None:
    """Make `war-kata`, with no command, open the course."""
    parser.add_argument(
        "--no-browser", action="store_true", help="print the link, and do not open it"
    )
    parser.add_argument("--port", type=int, help="JupyterLab's port")
    parser.set_defaults(run=_open)


def _open(_console: Console, args: Namespace) -> int:
    """Run JupyterLab until it is stopped. It keeps its token, and listens on this machine only."""
    if fault := bracket_fault():
        raise WorkspaceError(f"{fault.text}. {fault.fix}")
    workspace = find_workspace()
    lesson = keep_passes(workspace).lesson
    supervisors.close()  # JupyterLab takes this process over
    where = "at the link below" if args.no_browser else "in your browser"
    print(f"Opening lesson {lesson.number}, {lesson.title}, {where}.")
    print("Leave this window open while you work. To stop, press Ctrl+C here twice.", flush=True)
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),  # -P: a learner may have a random.py
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={workspace.root}",
        f"--LabApp.default_url=/lab/tree/lessons/{lesson.notebook}",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *["--no-browser"] * args.no_browser,
        *[f"--port={args.port}"] * bool(args.port),
    ]
    environment = os.environ | {
        "PYTHONSTARTUP": str(STARTUP),
        "JUPYTER_PREFER_ENV_PATH": "1",  # this environment's kernel, whatever else is installed
        "JUPYTER_CONFIG_PATH": _ahead_of("JUPYTER_CONFIG_PATH", CONFIG),
        "JUPYTER_PATH": _ahead_of("JUPYTER_PATH", CONFIG),  # an editable install's copy may be old
        "PATH": _ahead_of("PATH", Path(sys.executable).parent),  # for JupyterLab's terminal
    }
    if sys.platform != "win32":
        os.chdir(workspace.root)
        os.execve(sys.executable, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is JupyterLab's to answer
    return subprocess.call(command, cwd=workspace.root, env=environment)


def _ahead_of(variable: str, folder: Path) -> str:
    return os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
