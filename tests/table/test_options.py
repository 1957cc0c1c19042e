"""The menu, and the tabs "Options" and "Replay"."""

import pytest
from ipywidgets import Checkbox, Dropdown, IntSlider, IntText, Text, ToggleButton, VBox

from tests.widgets import descendants, find, press, text
from war_kata import Game, Table
from war_kata.engine.variants import VARIANTS


def typed(*piles):
    return dict(zip(("Your pile", "Marty's pile", "Major Minor's pile"), piles, strict=False))


def opened(fold, *args, **options):
    table = Table(*args, **options)
    find(table, ToggleButton, description=fold).value = True
    return table


def pick(table, variant):
    find(table, ToggleButton, description="All games").value = True
    press(table, VARIANTS[variant].TITLE)


def fill(table, **values):
    for label, value in values.items():
        find(table, Text | IntText | Dropdown | Checkbox, description=label).value = value
    press(table, "Deal")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_has_a_field_for_each_of_its_options_and_no_other(variant):
    table = opened("Options")
    pick(table, variant)
    fold = find(table, VBox, _dom_classes=("wk-fold",))
    fields = [w for w in descendants(fold) if isinstance(w, IntText | Dropdown | Checkbox)]
    kind = VARIANTS[variant]
    assert len(fields) == len(kind.OPTIONS) - (len(kind.PLAYERS) == 1)
    seed = table.match.game.seed
    press(table, "Deal")
    press(table, "Skip to end")
    assert table.result == Game(variant, seed=seed).run()


def test_options_last_but_a_seed_and_piles_are_for_one_deal():
    table = opened("Options", "pyanitsa")
    find(table, Dropdown, description="Players").value = 3
    fill(table, Goal="shed", Seed=" 12 ", **typed("Ace of spades, K ♠", "9", "6 7"))
    game = table.match.game
    assert (game.seed, list(map(len, game.piles)), game.options.pickup) == (
        12,
        [2, 1, 2],
        "shuffled",
    )
    for variant in ("casino", "pyanitsa"):
        pick(table, variant)
    game = table.match.game
    assert (game.piles, game.options.players, game.options.goal) == (None, 3, "shed")


@pytest.mark.parametrize(
    ("piles", "says", "size"), [(None, "shuffled", 26), (["A K", "2 3"], "as staged", 2)]
)
def test_a_blank_pile_says_what_it_will_deal(piles, says, size):
    table = opened("Options", piles=piles)
    fill(table, **typed("9", "8"))
    assert find(table, Text, description="Your pile").placeholder == says
    press(table, "Deal")
    assert len(table.match.scene.position.piles[0]) == size


@pytest.mark.parametrize(
    ("variant", "values", "words"),
    [
        ("classic", {"Seed": "lucky"}, "Seed must be a whole number"),
        ("classic", {"Seed": "9" * 5000}, "Seed must be a whole number"),
        ("classic", typed("A <b>", "2"), "'<b>' is not a card"),
        ("classic", {"Cards down in a war": 13}, "Cards down in a war must be"),
        ("classic", typed("A K"), "Marty's pile is empty."),
        ("classic", typed(" , ", "A K"), "Your pile is empty."),
        ("points", {"Points to win": 0}, "Points to win must be"),
        ("pyanitsa", typed("2", "A"), "its deck has no 2"),
        ("tod-und-leben", typed("A", "7 8"), "they must be of one size"),
        ("casino", {"Least bet": 3}, "Least bet must be even"),
    ],
)
def test_a_bad_option_is_explained_and_loses_nothing(variant, values, words):
    table = opened("Options", variant)
    match = table.match
    fill(table, **values)
    assert words in text(table)
    assert table.match is match
    press(table, "New game")
    assert words not in text(table)


def test_given_piles_are_used_wherever_they_fit():
    table = Table(piles=["A 2", "K 3"])
    for variant, is_staged in (("syrian", True), ("casino", False), ("pyanitsa", False)):
        pick(table, variant)
        assert bool(table.match.game.piles) is is_staged


def test_the_replay_changes_nothing_and_counts_no_game_twice():
    table = opened("Replay", seed=7)
    press(table, "Draw")
    first = table.match.scene.story
    press(table, "Next war")
    assert "Round 6" in text(table)
    find(table, IntSlider).value = 1
    assert first in text(table)
    press(table, "Draw")  # only goes back to the present
    assert "Marty's 6 of clubs. War!" in text(table)
    press(table, "Draw")
    assert "You take 10 cards." in text(table)
    press(table, "Skip to end")
    slider = find(table, IntSlider)
    for step in (3, slider.max):
        slider.value = step
    assert "Games won: you 1, Marty 0" in text(table)
    assert table.result == Game(seed=7).run()


def test_closing_the_replay_of_a_finished_game_shows_its_end():
    table = opened("Replay", seed=7)
    press(table, "Skip to end")
    end = text(table)
    find(table, IntSlider).value = 3
    assert "Round 3" in text(table)
    find(table, ToggleButton, description="Replay").value = False
    assert text(table) == end


def test_typed_piles_do_not_come_back_at_the_next_deal():
    table = opened("Options")
    fill(table, **typed("A K", "2 3"))
    assert "Staged deal" in text(table)
    press(table, "Deal")
    assert table.match.game.piles is None


def test_the_gallery_has_a_line_for_each_game():
    table = opened("All games")
    assert all(kind.PITCH in text(table) for kind in VARIANTS.values())
    assert len({kind.PITCH for kind in VARIANTS.values()}) == len(VARIANTS)


def test_a_game_that_was_left_can_be_taken_up_again():
    table = Table(seed=7)
    press(table, "Next war")
    left = text(table)
    pick(table, "casino")
    pick(table, "steal")
    press(table, "Back to the last game")
    assert text(table) == left
    press(table, "Skip to end")
    assert table.result == Game(seed=7).run()


def test_names_as_people_type_them():
    table = opened("Options", "P'yanitsa", pickup="Winner", goal="Shed")
    assert find(table, Dropdown, description="Pick-up order").label == "Winner's cards first"
    assert find(table, Dropdown, description="Goal").label == "Shed them"
    table.new_game("Classic")
    assert table.match.game.variant == "classic"
