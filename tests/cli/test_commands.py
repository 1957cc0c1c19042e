import io
import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from war_kata.cli import main
from war_kata.course.syllabus import KATAS

WAR_KATA = [sys.executable, "-P", "-m", "war_kata"]


@pytest.fixture
def run(learner, capsys):
    def call(*args, status=0):
        assert main(args) == status
        out, err = capsys.readouterr()
        assert (out if status == 2 else err) == ""
        return out + err

    return call


def test_play_prints_only_the_result_as_json(run):
    out = run("play", "--json", "--face-down", "1", "--piles", "A 5 9 2", "K 5 3")
    assert json.loads(out) == {
        "end": "forfeit",
        "winners": [0],
        "rounds": 2,
        "wars": 1,
        "cards": [5, 2],
        "points": [0, 0],
    }


@pytest.mark.parametrize(("keys", "end"), [("\n\n", "Game over"), ("\nq\n", "leave the table")])
def test_play_draws_on_enter(run, monkeypatch, keys, end):
    monkeypatch.setattr(sys, "stdin", io.StringIO(keys))
    out = run("play", "--piles", "AS KH", "2C 3D")
    assert "Your ace of spades beats Marty's 2 of clubs" in out
    assert end in out


def test_play_ends_at_the_end_of_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert "leave the table" in run("play", "points")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["play", "snap"], "classic, points"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--piles", "A", "Z"], "'Z' is not a card"),
        (["check", "shufled"], "Did you mean shuffled?"),
        (["check", "notes.py"], "not a kata file"),
        (["check", "elsewhere/deck.py"], "not one of your kata files"),
        (["check", "2"], "--lesson 2"),
        (["check", "deal", "--lesson", "2"], "not both"),
        (["play", "--see", "3"], "unrecognized arguments: --see"),
        (["play", "--piles", "A", "K", "points"], "points, before --piles"),
        (["play", "--strategy", "always", "steal"], "steal, before --strategy"),
        (["hint"], "KATA"),
        (["undo", "deal"], "no earlier version"),
    ],
)
def test_a_wrong_call_gets_one_line(run, args, words):
    [line] = run(*args, status=2).splitlines()
    assert words in line


def test_the_version_is_the_installed_one():
    done = subprocess.run([*WAR_KATA, "--version"], capture_output=True, text=True)
    assert done.stdout == f"War Kata {version('war-kata')}\n"


def test_check_as_json(run, learner):
    learner.solve("new_deck")
    message = learner.check("deal", "return [deck, deck]").message
    rows = json.loads(run("check", "deck.py", "--json", status=1))
    assert [(row["kata"], row["file"], row["status"]) for row in rows] == [
        ("new_deck", "deck.py", "passed"),
        ("shuffled", "deck.py", "not_started"),
        ("deal", "deck.py", "failed"),
    ]
    assert rows[2]["message"] == message
    assert message in run("check", str(learner.file("deal")), status=1)


def test_a_learners_text_is_never_terminal_markup(run, learner):
    learner.edit("rank_of", "return '[bold]:smile:[/oops]'")
    assert "[bold]:smile:[/oops]" in run("check", "rank_of", status=1)


def test_hints_come_one_at_a_time(run):
    first, second, _ = KATAS["deal"].hints
    assert run("hint", "deal") == f"Hint 1 of 3: {first}\n"
    assert run("hint", "deal").endswith(f"Hint 2 of 3: {second}\n")


def test_solution_reset_undo_and_progress(run, learner):
    assert "Yours" not in run("solution", "martys_cards")
    learner.edit("martys_cards", "return -yours + 52")
    assert "-yours + 52" in run("solution", "martys_cards")
    run("reset", "martys_cards")
    assert "Next: martys_cards" in run("progress")
    run("undo", "martys_cards")
    assert "Next: rank_of, in lessons/01-cards.ipynb" in run("progress")


@pytest.mark.parametrize("args", [["play", "--auto", "--seed", "1"], ["check"], ["progress"]])
def test_a_console_that_cannot_print_suits(learner, args):
    learner.edit("rank_of", "return '♠'")
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*WAR_KATA, *args], env=env, capture_output=True)
    assert done.stderr == b""
    assert done.stdout.count(b"\n") > 5


def test_watch_checks_again_at_each_save(learner):
    command = [*WAR_KATA, "check", "martys_cards", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())[0]["status"] == "not_started"
            learner.solve("martys_cards")
            assert any(json.loads(line)[0]["status"] == "passed" for line in watcher.stdout)
        finally:
            watcher.terminate()
