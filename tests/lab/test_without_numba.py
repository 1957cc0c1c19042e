"""A Numba that is missing, or will not run, leaves the games to plain Python."""

import sys

import pytest

from war_kata import simulate
from war_kata.coach.notebook.lab_toys import plenty_of_games
from war_kata.lab import batches

pytest.importorskip("numba")
from numba.core import caching

from war_kata.lab import compiled


@pytest.fixture
def missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)


@pytest.fixture
def unloadable(monkeypatch, tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('Could not load llvmlite.dll\\nAnd more')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "numba")


@pytest.fixture
def with_no_cache(monkeypatch):
    def refuse(_locator):
        raise PermissionError

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    monkeypatch.setattr(compiled, "_compile", compiled._compile.__wrapped__)


@pytest.mark.parametrize(
    ("numba", "cause"),
    [
        ("missing", ""),
        ("unloadable", "The cause: OSError: Could not load llvmlite.dll\n"),
        ("with_no_cache", "The cause: RuntimeError: cannot cache function"),
    ],
)
def test_plain_python_gives_the_same_statistics_and_says_why_once(numba, cause, request, capsys):
    fast = simulate(games=500, seed=2, face_down=9)
    assert (fast.path, plenty_of_games()) == ("kernel", 1_000_000)
    batches._say_once.cache_clear()
    request.getfixturevalue(numba)
    assert plenty_of_games() == 10_000
    slow = simulate(games=500, seed=2, face_down=9)
    assert slow.as_json() == fast.as_json() | {"path": "python"}
    assert "in plain Python" in str(slow)
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", bool(cause))
    assert cause in err
