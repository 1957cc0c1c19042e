"""start.py, in a copy whose pins are empty modules in a folder. CI runs it on the real ones."""

import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import files
from pathlib import Path

import pytest

from tools import ROOT, bootstrap, setup_failures

SAYS_IT_RAN = "import sys; print('ran', __spec__.name, *sys.argv[1:])"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    root = tmp_path / "mon café [2026]"
    for folder in ("tools", "binder", "tests", "wheels"):
        (root / folder).mkdir(parents=True)
    for name in ("start.py", "tools/__init__.py", "tools/bootstrap.py", "tools/setup_failures.py"):
        shutil.copy(ROOT / name, root / name)
    for name in ("random", "subprocess"):
        (root / f"{name}.py").write_text("raise SystemExit('This is a learner\\'s file.')")
    add_wheel(root, "uv", bootstrap.UV.partition("==")[2], {"uv": "raise SystemExit(2)"})
    modules = dict.fromkeys((*bootstrap.COURSE.modules, "pytest"), SAYS_IT_RAN)
    add_wheel(root, "course", "1", modules)
    add_wheel(root, "extras", "1", dict.fromkeys(bootstrap.TESTS.modules, ""))
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it could name the real war_kata
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", "wheels")
    return root


def add_wheel(root, name, version, modules):
    with zipfile.ZipFile(root / f"wheels/{name}-{version}-py3-none-any.whl", "w") as wheel:
        for module, code in modules.items():
            wheel.writestr(f"{module}.py", code)
        info = f"{name}-{version}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def start(root, *args, cwd=None):
    command = [sys.executable, root / "start.py", *args]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")


def test_pip_stands_in_for_uv_and_each_part_is_installed_once_when_needed(clone):
    (clone / ".venv").mkdir()
    (clone / ".venv/war-kata-setup").write_text(bootstrap.UNFINISHED)
    (clone / ".venv/half-installed").touch()
    (clone / "binder/requirements.txt").write_text("course==1")
    said = start(clone).stdout
    assert said.endswith("ran war_kata\n")
    assert len(said.splitlines()) == 5
    assert not (clone / ".venv/half-installed").exists()
    assert not list(clone.glob(".venv/**/hypothesis.py"))

    (clone / "tests/requirements.txt").write_text("extras==2")
    failed = start(clone, "test")
    assert failed.returncode == 1
    assert failed.stderr.startswith("No ready-made copy of extras==2")
    assert "No matching distribution" in (clone / "setup.log").read_text(encoding="utf-8")
    assert start(clone).stdout == "ran war_kata\n"

    (clone / "tests/requirements.txt").write_text("extras==1")
    assert start(clone, "test").stdout.startswith("Installing the tools for testing")
    assert not (clone / "setup.log").exists()
    assert re.fullmatch(r"ran pytest --all .* -x\n", start(clone, "test", "-x").stdout)

    module = next(clone.glob(".venv/**/war_kata.py"))
    module.write_text("import sys; print(open(sys.argv[2]).read())")
    (clone.parent / "work.zip").write_text("found")
    assert start(clone, "import", "work.zip", cwd=clone.parent).stdout == "found\n"

    moved = clone.rename(clone.with_name("moved"))
    no_venv = "import sys, runpy; sys.modules['ensurepip'] = None; "  # so that it goes no further
    command = [sys.executable, "-B", "-c", no_venv + "runpy.run_path('start.py', None, '__main__')"]
    for name in ("random", "subprocess"):
        (moved / f"{name}.py").unlink()
    run = subprocess.run(command, cwd=moved, capture_output=True, text=True)
    assert run.returncode == 1
    assert "apt install python3-venv" in run.stderr


RETRYING = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError'\n"
LAST_TRY = RETRYING.replace("4", "0")


def not_found(pin, versions="none"):
    return (
        f"ERROR: Could not find a version that satisfies the requirement {pin} "
        f"(from versions: {versions})\nERROR: No matching distribution found for {pin}\n"
    )


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (RETRYING + not_found("anyio==4"), "see that you are online"),
        (LAST_TRY + not_found("anyio==4", "3.0"), "see that you are online"),  # 3.0 is on the disk
        (not_found("hatchling>=1.27"), "network may block them"),
        (not_found("numpy==2"), "No ready-made copy of numpy==2 "),
        (RETRYING + not_found("numpy==2", "1.0, 1.1"), "No ready-made copy of numpy==2 "),
        (RETRYING + "OSError: [Errno 28] No space left on device", "The disk is full"),
        ("OSError: [WinError 112] Espace insuffisant sur le disque", "The disk is full"),
        ("this system does not have Windows Long Path support enabled", "at most 97 characters"),
        ("PermissionError: [Errno 13] {odd}", "words:\n    PermissionError: [Errno 13] {odd}\n"),
    ],
)
def test_failures_are_told_apart(log, cause):
    assert cause in setup_failures.explain(log)


def test_a_path_too_long_for_windows_is_refused_before_installing(monkeypatch):
    monkeypatch.setattr(setup_failures, "_allows_long_paths", lambda: False)
    setup_failures.check_path(Path("x" * 97))
    with pytest.raises(setup_failures.SetupError, match="too long for Windows"):
        setup_failures.check_path(Path("x" * 98))


def test_no_installed_path_is_longer_than_we_allow_for():
    paths = (f"/.venv/Lib/site-packages/{file}" for file in files("jupyterlab"))
    assert max(map(len, paths)) <= setup_failures.LONGEST_PATH


def test_an_old_python_gets_a_plain_message():
    pretend = "import sys; sys.version_info = (3, 9, 0); exec(open('start.py').read())"
    run = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith("War Kata needs Python 3.11 or later, and this is Python 3.9.")
