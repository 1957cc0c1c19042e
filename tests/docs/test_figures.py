"""The tables of results in docs/lab.md are what their commands give."""

import json
import re

import pytest

from tests.command import war_kata
from tools.examples import text_of

LAB = text_of("docs/lab.md")


def test_the_first_row_of_statistics_and_its_aces():
    """The other rows take much longer. tests/lab/test_figures.py checks smaller samples."""
    pytest.importorskip("numba")
    run = json.loads(war_kata("simulate", "classic", "--games", "1,000,000", "--seed", 1, "--json"))
    shares = [f"{count / run['games']:.1%}" for count in (run["wins"][1], run["ends"]["forfeit"])]
    means = f"{run['mean_rounds']:.1f}", f"{run['median_rounds']:g}", f"{run['mean_wars']:.1f}"
    assert " | ".join(["`winner`", *shares, str(run["ends"].get("endless", 0)), *means]) in LAB
    martys = [row for row in run["wins_by_aces"] if row["seat"] == 1]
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
