"""Opening JupyterLab at the first unfinished lesson."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from war_kata.coach.files.workspace import Workspace
from war_kata.coach.progress import Progress

_HERE = Path(__file__).resolve().parent
STARTUP = _HERE / "notebook" / "startup.py"
CONFIG = _HERE / "jupyter"  # line numbers in cells, and no pop-up about Jupyter's news


def open_course(workspace: Workspace, jupyter_options: Sequence[str] = ()) -> int:
    """Run JupyterLab until it is stopped. It keeps its token, and listens on this machine only."""
    lesson = Progress.of(workspace.katas).lesson
    where = "at the link below" if "--no-browser" in jupyter_options else "in your browser"
    print(f"Opening lesson {lesson.number}, {lesson.title}, {where}.")
    print("Leave this window open while you work. To stop, press Ctrl+C here twice.", flush=True)
    command = [
        *(sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1"),
        f"--ServerApp.root_dir={workspace.root}",
        f"--LabApp.default_url=/lab/tree/lessons/{lesson.notebook}",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *jupyter_options,
    ]
    environment = os.environ | {
        "PYTHONSTARTUP": str(STARTUP),
        "JUPYTER_PREFER_ENV_PATH": "1",  # this environment's kernel, whatever else is installed
        "JUPYTER_CONFIG_PATH": _ahead_of("JUPYTER_CONFIG_PATH", CONFIG),
        "PATH": _ahead_of("PATH", Path(sys.executable).parent),  # for JupyterLab's terminal
    }
    if sys.platform != "win32":
        os.chdir(workspace.root)
        os.execve(sys.executable, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is JupyterLab's to answer
    return subprocess.call(command, cwd=workspace.root, env=environment)


def _ahead_of(variable: str, folder: Path) -> str:
    return os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
