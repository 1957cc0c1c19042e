"""Opening JupyterLab at the first unfinished lesson."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from war_kata.coach.files.workspace import Workspace
from war_kata.coach.progress import Progress

STARTUP = Path(__file__).resolve().parent / "notebook" / "startup.py"


def open_course(workspace: Workspace, jupyter_options: Sequence[str] = ()) -> int:
    """Run JupyterLab until it is stopped. It keeps its token, and listens on this machine only."""
    lesson = Progress.of(workspace.katas).lesson
    print(f"Opening lesson {lesson.number}, {lesson.title}, in your browser.")
    print("Leave this window open while you work. To stop, press Ctrl+C here twice.", flush=True)
    command = [
        *(sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1"),
        f"--ServerApp.root_dir={workspace.root}",
        f"--LabApp.default_url=/lab/tree/lessons/{lesson.notebook}",
        # No questions about news, and no search for language servers: the log stays short.
        *("--LabApp.news_url=None", "--ServerApp.jpserver_extensions=jupyter_lsp=False"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *jupyter_options,
    ]
    environment = os.environ | {
        "PYTHONSTARTUP": str(STARTUP),
        "JUPYTER_PREFER_ENV_PATH": "1",  # this environment's kernel, whatever else is installed
        # So that `pytest` and `war-kata` work in JupyterLab's terminal.
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
    }
    if sys.platform != "win32":
        os.chdir(workspace.root)
        os.execve(sys.executable, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is JupyterLab's to answer
    return subprocess.call(command, cwd=workspace.root, env=environment)
