"""The tables of results in docs/lab.md are what their commands give."""

import json
import re

import pytest

from tests.command import war_kata
from tools.examples import text_of

LAB = text_of("docs/lab.md")
ROWS = re.findall(r"^\| `(classic|traditional)` \| `(\w+)` \| (.*) \|$", LAB, flags=re.MULTILINE)


def million(variant, pickup):
    pytest.importorskip("numba")
    options = ["--games", "1,000,000", "--seed", 1, "--pickup", pickup, "--json"]
    return json.loads(war_kata("simulate", variant, *options))


def test_each_row_of_statistics():
    assert len(ROWS) == 5
    for variant, pickup, row in ROWS:
        run = million(variant, pickup)
        counts = run["wins"][1], run["ends"]["forfeit"], run["ends"].get("endless", 0)
        shares = [f"{count / run['games']:.1%}" if count else "0" for count in counts]
        means = f"{run['mean_rounds']:.1f}", f"{run['median_rounds']:g}", f"{run['mean_wars']:.1f}"
        assert row.split(" | ") == [*shares, *means]


def test_wins_by_aces():
    martys = [row for row in million("classic", "winner")["wins_by_aces"] if row["seat"] == 1]
    assert len(martys) == 5
    assert " | ".join(f"{row['wins'] / row['games']:.1%}" for row in martys) in LAB


def test_each_house_edge():
    rows = re.findall(r"^\| (`(?:…|war-kata odds casino).*) \| (.*) \|$", LAB, flags=re.MULTILINE)
    assert len(rows) == 4
    for commands, gives in rows:
        flags = re.findall(r"`(?:…|war-kata odds casino)([^`]*)`", commands)
        for flag, edge in zip(flags, re.findall(r"[\d.]+%", gives), strict=True):
            odds = json.loads(war_kata("odds", "casino", *flag.split(), "--json"))
            assert f"{odds['house_edge']:.2%}" == edge
