"""Variants and options, as people type them."""

import json

import pytest

from war_kata import Game, OptionError, simulate, tournament
from war_kata.cli import main
from war_kata.engine.variants import VARIANTS
from war_kata.lab.odds import house_edge

TYPED = {
    "classic": ["Classic", " CLASSIC ", "Classic War"],
    "pyanitsa": ["P'yanitsa", "P\u2019yanitsa", "P\u02bcyanitsa", "пьяница"],
    "tod-und-leben": ["Tod und Leben", "tod_und_leben"],
    "casino": ["Casino", "casino-war"],
}


def test_each_variant_answers_to_its_title_and_its_other_names():
    for name, kind in VARIANTS.items():
        for typed in kind.TITLE, *vars(kind).get("ALIASES", ()), *TYPED.get(name, ()):
            assert Game(typed).variant == name


@pytest.mark.parametrize("typed", ["", "'", "War and Peace", "class", None, 1, ["classic"]])
def test_any_other_name_is_refused_with_the_list(typed):
    with pytest.raises(OptionError, match="variant must be one of classic, points"):
        Game(typed)


def test_an_options_word_may_have_capitals():
    options = Game("pyanitsa", pickup="Winner", goal="SHED").options
    assert (options.pickup, options.goal) == ("winner", "shed")
    assert Game("casino", surrender="Half").options.surrender == "half"
    typed, plain = ["Never", "Marty"], ["never", "marty"]
    assert Game("steal", strategy=typed).strategies == Game("steal", strategy=plain).strategies


def test_the_lab_takes_them_and_reports_the_standard_names():
    run = simulate("Classic", 3, seed=1, pickup="Loser")
    assert run.as_json() == simulate("classic", 3, seed=1, pickup="loser").as_json()
    assert run.deal("Longest") == run.deal("longest")
    assert house_edge(strategy="Never", surrender="Half") == house_edge(
        strategy="never", surrender="half"
    )
    typed = tournament("Never", "Steal War", against="Always", games=8)
    assert typed.wins == tournament("never", "steal", against="always", games=8).wins


def test_a_command_takes_a_title_without_quotes(capsys):
    def printed(line):
        assert main([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert printed("play Tod und Leben --seed 1") == Game("tod-und-leben", seed=1).run().as_json()
    run = printed("simulate P'yanitsa --games 2 --pickup Winner")
    assert (run["variant"], run["options"]) == ("pyanitsa", {"pickup": "winner"})
    assert printed("odds casino --strategy Never")["strategy"] == "never"
