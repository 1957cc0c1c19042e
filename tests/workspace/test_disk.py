"""Replacing a file that something else has open, which only Windows refuses."""

import os
import sys
from pathlib import Path

import pytest

from war_kata.workspace import disk


@pytest.fixture
def file(tmp_path):
    (tmp_path / "cards.py").write_bytes(b"old")
    return tmp_path / "cards.py"


@pytest.fixture
def reader(file, monkeypatch):
    def replace(draft, path):
        if not opened.closed:
            raise PermissionError(13, "Access is denied")
        os.replace(draft, path)  # noqa: PTH105

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", replace)
    with file.open() as opened:
        yield opened


def test_a_save_waits_for_a_reader_to_finish(file, reader, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _seconds: reader.close())
    disk.write_atomically(file, b"new")
    assert file.read_bytes() == b"new"


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_save_soon_gives_up_and_leaves_only_the_old_file(file, reader, monkeypatch, mode):
    file.chmod(mode)
    monkeypatch.setattr("time.sleep", (pauses := []).append)
    with pytest.raises(PermissionError):
        disk.write_atomically(file, b"new")
    assert sum(pauses) == 2
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == {file: b"old"}
