import json
import os
import shlex
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.command import tree, war_kata
from war_kata.cli import doctor_jupyter
from war_kata.workspace.location import VARIABLE


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A sound workspace, with Jupyter's folders for kernels and settings beside it."""
    root = tmp_path / "my course"
    war_kata("start", root)
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.chdir(root)
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "first"))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "user"))
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "config"))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    return root


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))


def add_kernel(folder, python):
    write_json(folder / "kernel.json", {"argv": [str(python)], "display_name": "Python"})


def test_a_sound_set_up_is_well_and_is_left_alone(root):
    add_kernel(root.parent / "first/kernels/python3", sys.executable)
    before = tree(root.parent)
    assert war_kata("doctor").endswith("All is well.\n")
    assert tree(root.parent) == before


def test_missing_files_and_fixes_that_work(root):
    (root / "katas/deck.py").unlink()
    (root / "lessons/04-war.ipynb").unlink()
    said = war_kata("doctor", status=1)
    assert "deck.py is missing" in said
    assert "lacks 04-war.ipynb" in said
    for line in said.splitlines():
        if "Fix:" in line:
            war_kata(*shlex.split(line.partition(": war-kata ")[2]))
    assert "All is well" in war_kata("doctor")


def test_a_kernel_from_another_environment(root):
    venv.create(other := root.parent / "other", symlinks=os.name != "nt")
    python = other / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    add_kernel(root.parent / "user/kernels/python3", python)
    assert "note  A python3 kernel from another environment" in war_kata("doctor")

    add_kernel(root.parent / "user/kernels/maths", python)
    write_json(root / "lessons/04-war.ipynb", {"metadata": {"kernelspec": {"name": "maths"}}})
    add_kernel(first := root.parent / "first/kernels/python3", python)
    said = war_kata("doctor", status=1)
    assert "FAULT The python3 kernel is from another environment" in said
    assert f"Delete the folder {first}" in said
    assert "FAULT 04-war.ipynb uses the kernel maths" in said


def test_brackets_in_the_environments_path_are_named(root, monkeypatch):
    monkeypatch.setattr("war_kata.cli.brackets.sys", SimpleNamespace(prefix="/class [2026]/.venv"))
    cause = "square brackets in /class [2026]/.venv"
    assert cause in " ".join(war_kata("doctor", status=1).split())
    monkeypatch.setattr("war_kata.cli.launcher.find_workspace", pytest.fail)  # it must not start
    assert cause in war_kata(status=2)


def test_widgets_that_cannot_be_shown(root, monkeypatch):
    settings = root.parent / "config/labconfig/page_config.json"
    write_json(settings, {"disabledExtensions": {"anywidget": True}})
    said = war_kata("doctor", status=1)
    assert "anywidget is switched off" in said
    assert f'"disabledExtensions" in {settings}\n' in said
    write_json(settings, {"disabledExtensions": {"war-kata:lessons": True}})
    assert "war-kata is switched off" in war_kata("doctor", status=1)
    settings.unlink()

    manager = "@jupyter-widgets/jupyterlab-manager"
    old = {"name": manager, "version": "3.1.1", "jupyterlab": {"_build": {"load": "old.js"}}}
    write_json(root.parent / f"first/labextensions/{manager}/package.json", old)
    assert "too old for ipywidgets" in war_kata("doctor", status=1)

    monkeypatch.setattr(doctor_jupyter, "jupyter_path", lambda _name: [])
    said = war_kata("doctor", status=1)
    assert f"{manager} is missing" in said
    assert "-U jupyterlab_widgets" in said
    assert "war-kata is missing" in said


def test_a_read_only_workspace(root, monkeypatch):
    refused, os_open = [], os.open

    def refuse(path, *args, **how):
        if Path(path).parent != root / "katas":
            return os_open(path, *args, **how)
        refused.append(path)
        assert len(refused) == 1, "it keeps trying"
        raise PermissionError(13, "Permission denied", path)

    (root / "katas").chmod(0o555)
    if os.access(root / "katas", os.W_OK):  # permissions do not bind root, or a Windows folder
        monkeypatch.setattr(os, "open", refuse)
    assert "The workspace is read-only" in war_kata("doctor", status=1)
    (root / "katas").chmod(0o755)
