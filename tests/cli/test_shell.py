import pytest

from war_kata.cli.shell import command


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ((r"C:\env\python.exe", "-m", "pip"), r"C:\env\python.exe -m pip"),
        ((r"C:\my env\python.exe", "-m", "pip"), r'& "C:\my env\python.exe" -m pip'),
        (("cd", r"C:\R&D"), r'cd "C:\R&D"'),
        (("cd", r"C:\course [2026]"), r'cd -LiteralPath "C:\course [2026]"'),
        (("cd", r"C:\Jo's $5"), r"cd 'C:\Jo''s $5'"),
    ],
)
def test_a_command_for_powershell(monkeypatch, words, typed):
    monkeypatch.setattr("sys.platform", "win32")
    assert command(*words) == typed
