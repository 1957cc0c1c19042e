"""On Windows, `tempfile` takes a refusal for a name in use, and tries other names for hours."""

import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

from tests.classroom.school import FIRST, deck
from tests.command import war_kata


def test_a_report_is_refused_at_once_by_a_folder_that_denies_writes(tmp_path, monkeypatch):
    (report := tmp_path / "report").joinpath("pupils").mkdir(parents=True)
    (work := tmp_path / "deck.py").write_bytes(deck(FIRST))
    refused, mkdir = [], os.mkdir

    def refuse(path, *args):
        if Path(path).parent != report or Path(path).exists():
            return mkdir(path, *args)
        refused.append(path)
        assert len(refused) == 1, "it keeps trying"
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "mkdir", refuse)
    monkeypatch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    said = war_kata("grade", work, "--lesson", 2, "--report", report, status=2)
    assert "I cannot write the report in" in said
