"""Notebooks as hand-ins."""

import pytest

from tests.classroom.school import ALL, FIRST, marked, notebook, saved, totals, write


def test_only_kata_cells_count_and_no_other_is_run(tmp_path):
    trace = f"open({str(tmp_path / 'ran')!r}, 'w')"
    tried_out = ALL | {"deal": f"{ALL['deal']}\nprint(deal([]), {trace})"}
    helped = "def deal(deck):\n    return [every_other(deck), every_other(deck[1:])]"
    helper = f"{ALL['new_deck']}\n\ndef every_other(cards):\n    return cards[::2]"
    files = {
        "cells.ipynb": notebook(tried_out, trace, "!touch ran"),
        "typo.ipynb": notebook(ALL | {"deal": "return ("}),
        "second.ipynb": notebook(FIRST, f"%%kata deal\n{ALL['deal']}"),
        "helper.ipynb": notebook({"new_deck": helper, "deal": helped}),
        "blank.ipynb": notebook({}),
    }
    rows, _ = marked(write(tmp_path / "in", files))
    assert totals(rows) == {"cells": "3", "typo": "2", "second": "2", "helper": "2", "blank": "0"}
    assert "The cell for deal has a syntax error." in rows["typo"][1]
    assert not list(tmp_path.rglob("ran"))


def test_a_starter_never_hides_an_earlier_answer(tmp_path):
    files = {"ann/a.zip": saved(FIRST), "ann/b.ipynb": notebook({"deal": ALL["deal"]})}
    rows, _ = marked(write(tmp_path / "in", files))
    assert rows == {"ann": ("2", "Used b.ipynb for deal. Used a.zip for new_deck.")}


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: bytes(8_000_001), "It is over 8 MB"),
        (lambda: notebook({}, *["%%kata deal\npass"] * 200), "over 200 kata cells"),
        (lambda: notebook({"deal": "pass\n" * 1001}), "cell for deal has over 1,000 lines"),
        (lambda: b"[" * 100_000, "it is not a notebook"),
    ],
)
def test_a_notebook_past_a_limit_is_named_and_the_zip_beside_it_counts(tmp_path, make, words):
    rows, _ = marked(write(tmp_path / "in", {"ann/a.zip": saved({}), "ann/b.ipynb": make()}))
    assert rows["ann"][0] == "0"
    assert "Not used: b.ipynb. " in rows["ann"][1]
    assert words in rows["ann"][1]
