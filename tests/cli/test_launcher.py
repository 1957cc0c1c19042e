"""The real launcher and JupyterLab, with no browser."""

import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from tests.command import war_kata
from war_kata.system.workers import kill_family
from war_kata.workspace.location import VARIABLE


def page_at(link):
    """JupyterLab prints its link just before it listens."""
    opener = build_opener(ProxyHandler({}))
    for _ in range(300):
        with suppress(URLError), opener.open(link, timeout=120) as page:
            return page.read()
        time.sleep(0.2)
    raise AssertionError(f"Nothing answers at {link}")


def test_it_opens_the_first_lesson_beside_a_learners_random_py(tmp_path, monkeypatch):
    war_kata("start", root := tmp_path / "course [2026]")
    (root / "random.py").write_text("raise SystemExit('This is mine.')")
    monkeypatch.delenv(VARIABLE, raising=False)
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-P", "-m", "war_kata", "--no-browser", f"--port={port}"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=root, text=True, errors="replace", **pipes) as server:
        try:
            said = ""
            while not (link := re.search(r"http://127\.0\.0\.1:\d+/\S*token=\w+", said)):
                said += (line := server.stdout.readline())
                assert line, said
            assert "/lab/tree/lessons/00-meet-marty.ipynb?" in link[0]
            assert b'"name": "war-kata"' in page_at(link[0])
        finally:
            kill_family(server.pid)
