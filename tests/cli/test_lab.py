import json
import os
import shlex
import signal
import subprocess
import sys
from fractions import Fraction

import pytest

from war_kata import simulate
from war_kata.cli import main


def run(capsys, line, *more):
    status = main([*shlex.split(line), *map(str, more)])
    return status, *capsys.readouterr()


def test_json_is_all_that_is_printed_even_when_files_are_written(capsys, tmp_path):
    plot, table = tmp_path / "é plot.svg", tmp_path / "run.csv"
    line = "simulate points --games 30 --seed 1 --target 9 --json --plot"
    status, out, err = run(capsys, line, plot, "--csv", table)
    assert (status, err) == (0, "")
    assert json.loads(out) == simulate("points", 30, seed=1, target=9).as_json()
    assert "Who wins" in plot.read_text(encoding="utf-8")
    assert table.read_text().startswith("measure,seat,value,count,games,share,low,high\n")


def test_the_command_to_replay_gives_that_very_game(capsys):
    _, out, _ = run(capsys, "simulate --games 9 --seed 1 --pickup shuffled --piles '9 2 K' 'A 4 3'")
    [command] = [line.split("war-kata ")[1] for line in out.splitlines() if "longest" in line]
    longest = json.loads(run(capsys, command, "--json")[1])["rounds"]
    assert f" to {longest}\n  wars" in out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate --games 0", "games must be"),
        ("simulate --games many", "invalid count value: 'many'"),
        ("simulate --workers -2", "workers must be"),
        ("simulate points --pickup seat", "no option 'pickup'"),
        ("simulate --games 1,000,000,000 --plot a.txt", "--plot must end in .png"),
        ("simulate --games 1000000000 --csv no/such/a.csv", "there is no folder"),
        ("simulate --games 1000000000 --csv .", "it is a folder"),
        ("simulate --csv a.png --plot a.png", "different files"),
        ("odds", "casino,sweep"),
        ("odds casino --decks 9", "decks must be"),
        ("odds casino --strategy marty", "always, never"),
    ],
)
def test_a_wrong_call_gets_one_line(capsys, line, words):
    status, out, err = run(capsys, line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_odds(capsys):
    casino = json.loads(run(capsys, "odds casino --decks 1 --strategy never --json")[1])
    assert (casino["fraction"], casino["house_edge"]) == ("1/17", 1 / 17)
    sweep = json.loads(run(capsys, "odds sweep --json")[1])
    assert float(Fraction(sweep["fraction"])) == sweep["probability"]
    assert "2.3301% of the bet" in run(capsys, "odds casino --bonus")[1]
    assert "once in 319,240,343 deals" in run(capsys, "odds sweep")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_run_shows_a_bar_in_a_terminal_and_stops_at_ctrl_c():
    screen, terminal = os.openpty()
    command = [sys.executable, "-P", "-m", "war_kata", "simulate", "points"]
    command += ["--games=9000000", "--json"]
    child = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    try:
        shown = b""
        while b"of 9,000,000 games" not in shown:
            shown += os.read(screen, 1000)
        child.send_signal(signal.SIGINT)
        out, _ = child.communicate(timeout=30)
    finally:
        child.kill()
        os.close(screen)
    assert child.returncode == 130
    assert 0 < json.loads(out)["games"] < 9_000_000
