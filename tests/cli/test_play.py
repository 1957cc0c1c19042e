"""`war-kata play`, with typed answers."""

import io
import os
import signal
import subprocess
import sys

import pytest

from war_kata import Game
from war_kata.cli import main
from war_kata.engine.variants import VARIANTS

PLAY = [sys.executable, "-P", "-m", "war_kata", "play"]


@pytest.fixture
def play(monkeypatch, capsys):
    def play(keys, *args):
        monkeypatch.setattr(sys, "stdin", io.StringIO(keys))
        assert main(["play", *args]) == 0
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_plays_to_its_end(play, variant):
    out = play("", variant, "--auto", "--seed", "7")
    result = Game(variant, seed=7).run()
    assert f"Rounds: {result.rounds:,}. Wars: {result.wars}." in out.partition("Game over")[2]


def test_stealing_and_the_top_card(play):
    out = play("\n\n7\n1\n\n2\nq\n", "steal", "--piles", "2S 9S AS 4S", "9H 8H 3H 5H")
    assert "1) Steal from Marty (2)   2) Play it" in out
    assert "Type a number from 1 to 2" in out
    assert "You steal Marty's pile of 2 cards with the 9 of spades!" in out
    assert "5 face up, topped by [8♥]" in out


def test_taking_a_prisoner_and_playing_it(play):
    out = play("\n1\n1\n", "prisoners", "--piles", "AS 2S 2H", "KH 3 3", "4 4 4")
    assert "prisoner [K♥]" in out
    assert "in a prisoner, the king of hearts, and one more card is at stake. Your king" in out


def test_betting_and_surrendering(play):
    out = play("3\nall\n10\n\n\n4\n2\n", "casino", "--seed", "1", "--surrender", "half")
    assert "Bet cannot be 3: a bet is an even number of chips, from 2 to 100." in out
    assert "Bet cannot be 'all'" in out
    assert "You lose 10 chips." in out
    assert "You surrender. You lose 2 chips." in out


def test_tod_und_leben_goes_on_for_another_deal(play):
    out = play("\n\n\nq\n", "tod-und-leben", "--piles", "A", "K")
    assert "Cards over 2 deals: you 4, Marty 0" in out


@pytest.mark.parametrize(("no_color", "is_red"), [("", True), ("1", False)])
def test_cards_are_coloured_unless_no_color_is_set(play, monkeypatch, no_color, is_red):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_color}.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[31;107m[A♥]" in play("\n", "--piles", "AH", "2C")) is is_red


def test_a_closed_pipe_ends_the_game_quietly():
    command = [*PLAY, "points", "--auto", "--target", "9000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        game.stdout.readline()
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_leaves_the_table():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(PLAY, **pipes, preexec_fn=_heed_ctrl_c) as game:
        said = b""
        while b"q to leave" not in said and game.poll() is None:
            said += game.stdout.read1()
        game.send_signal(signal.SIGINT)
        assert b"You leave the table" in game.stdout.read()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


def _heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell has its background jobs ignore it
