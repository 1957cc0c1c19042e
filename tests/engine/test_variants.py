"""What holds for every variant, and the rules that the worked examples leave out."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from war_kata import End, Game, OptionError
from war_kata.cards import JOKER, SUITS, rank_part
from war_kata.engine.choices import Choice
from war_kata.engine.events import GameOver, KnockedOut, RoundWon, RowsLost, Upset
from war_kata.engine.options import GOALS, PICKUPS
from war_kata.engine.strategies import Never
from war_kata.engine.variants import VARIANTS
from war_kata.rules.catalogue import kata_files
from war_kata.rules.rulebook import Rulebook

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=15)
every_variant = pytest.mark.parametrize("variant", VARIANTS)

CHOOSABLE = {
    "face_down": st.integers(0, 4),
    "pickup": st.sampled_from(PICKUPS),
    "target": st.integers(1, 30),
    "goal": st.sampled_from(GOALS),
    "decks": st.integers(1, 8),
    "surrender": st.sampled_from(["all", "half"]),
    "bonus": st.booleans(),
    "hands": st.integers(1, 60),
    "chips": st.integers(0, 40),
    "bet": st.sampled_from([2, 4, 10]),
}


def draw_game(data, variant):
    """A game with any options. Its piles are short, so that its ending is soon reached."""
    kind = VARIANTS[variant]
    options = {name: data.draw(CHOOSABLE[name]) for name in kind.OPTIONS if name in CHOOSABLE}
    players = data.draw(st.sampled_from(kind.PLAYERS))
    if players > 1:
        card = st.sampled_from(kind.RANKS[:2] + kind.RANKS[-4:])
        size = data.draw(st.integers(0, 6))
        pile = st.lists(card, min_size=size, max_size=size + 3 * (variant != "tod-und-leben"))
        options["piles"] = [data.draw(pile) for _ in range(players)]
    if kind.CHOICES:
        options["strategy"] = ["person"] * players
    return Game(variant, seed=data.draw(st.integers(0, 999)), **options)


def at_random(game):
    """Yield a game's events, making every choice by chance."""
    rng = Random(0)
    for event in game:
        if isinstance(event, Choice):
            event.choose(rng.choice(event.options))
        yield event


def every_card(position):
    places = (*position.piles, *position.laid, *position.won, position.middle, position.discards)
    return Counter(card for place in (*places, position.prisoners) for card in place if card)


@every_variant
@seeded
@given(data=st.data())
def test_a_game_ends_repeats_and_loses_no_card_or_chip(variant, data):
    game = draw_game(data, variant)
    events = list(at_random(game))
    assert isinstance(events[-1], GameOver)
    assert list(at_random(game)) == events
    for position in (event.position for event in events):
        if variant == "casino":
            assert sum(position.points) == game.options.chips
            assert position.points[0] >= 0
        else:
            assert every_card(position) == every_card(events[0].position)


@pytest.mark.parametrize(
    ("variant", "players"),
    [(name, n) for name, kind in VARIANTS.items() for n in kind.PLAYERS if name != "casino"],
)
def test_a_full_deck_is_dealt_evenly_and_played_to_an_end(variant, players):
    ranks = VARIANTS[variant].RANKS
    deck = Counter({rank: 2 if rank == JOKER else len(SUITS) for rank in ranks})
    events = list(Game(variant, players=players, seed=5))
    dealt = every_card(events[0].position)
    assert {len(pile) for pile in events[0].position.piles} == {deck.total() // players}
    assert Counter(map(rank_part, dealt.elements())) <= deck
    assert all(every_card(event.position) == dealt for event in events)
    assert events[-1].result.end is not End.ENDLESS


@every_variant
def test_a_variant_lists_just_the_katas_that_it_calls(variant):
    called = set()

    def note(name, rule):
        return lambda *args: called.add(name) or rule(*args)

    rules = Rulebook(None, [name for name in kata_files() if name.islower()], note)
    strategy = {"strategy": "always"} if VARIANTS[variant].CHOICES else {}
    for seed in range(12):
        list(islice(Game(variant, seed=seed, rules=rules, **strategy), 2500))
    listed = set(VARIANTS[variant].RULES)
    assert called <= listed, "Add these to the variant's RULES."
    unused = listed - called - {"forfeit_winner"}  # Points hardly ever comes to a forfeit
    assert not unused, "The variant never calls these, so take them out of its RULES."


@pytest.mark.parametrize(
    ("variant", "options", "stored"),
    [
        ("traditional", {}, ([0], 130, 9, 0)),
        ("traditional", {"players": 4}, ([0], 542, 32, 0)),
        ("automatic", {}, ([0], 32, 8, 0)),
        ("underdog", {}, ([0], 211, 15, 0)),
        ("tod-und-leben", {}, ([1], 15, 1, 0)),
        ("pyanitsa", {"players": 3, "goal": "shed"}, ([1, 2], 371, 39, 0)),
        ("syrian", {}, ([1], 83, 3, 0)),
        ("steal", {"players": 3}, ([2], 19, 1, 0)),
        ("prisoners", {}, ([1], 387, 27, 0)),
        ("casino", {}, ([1], 20, 2, 90)),
    ],
)
def test_a_seed_plays_the_stored_game(variant, options, stored):
    result = Game(variant, seed=7, **options).run()
    assert (result.winners, result.rounds, result.wars, result.points[0]) == stored


def first(kind, game):
    return next(event for event in game if isinstance(event, kind))


def test_a_seat_that_did_not_tie_fights_the_war_too():
    won = first(RoundWon, Game("traditional", piles=["K 2 5", "K 3 8", "4 7 A"]))
    assert (won.winner, len(won.pot)) == (2, 9)


def test_a_short_seats_cards_join_the_pot_and_the_rest_fight_on():
    game = Game("traditional", piles=["KS 2S 9S", "KH 3H 8H", "4D AD"], pickup="winner")
    assert (first(KnockedOut, game).seats, first(KnockedOut, game).held) == ((2,), (1,))
    assert " ".join(first(RoundWon, game).pot) == "KS 2S 9S KH 3H 8H 4D AD"


@pytest.mark.parametrize(
    ("pickup", "pot"), [("winner", "KH 4D 2S"), ("loser", "4D 2S KH"), ("seat", "2S KH 4D")]
)
def test_pickup_goes_round_the_table(pickup, pot):
    game = Game("traditional", piles=["2S", "KH", "4D"], pickup=pickup)
    assert " ".join(first(RoundWon, game).pot) == pot


def test_pickup_is_shuffled_by_default_for_three_or_four():
    pickups = [Game("traditional", players=players).options.pickup for players in (2, 3, 4)]
    assert pickups == ["winner", "shuffled", "shuffled"]


def test_only_a_jack_of_the_last_war_makes_an_upset():
    early = Game("underdog", piles=["7 J 9 3 4", "7 2 9 5 A"], face_down=1)
    late = Game("underdog", piles=["7S 3S 9S JS 4S", "7H JH 9H JD AH"], face_down=1)
    assert early.run().winners == [1]
    assert first(Upset, late).seat == 0
    assert first(RoundWon, late).pot[0] == "7S"


@pytest.mark.parametrize(
    ("piles", "goal", "end", "winners"),
    [
        (["7", "8 9", "K 10"], "collect", End.OUT_OF_CARDS, [1, 2]),
        (["7", "K 9", "K 10"], "collect", End.FORFEIT, [1, 2]),
        (["7", "K 9", "K 10"], "shed", End.OUT_OF_CARDS, [0, 1]),
        (["K", "K", "7"], "collect", End.DRAW, []),
        (["K", "K", "7"], "shed", End.DRAW, []),
    ],
)
def test_pyanitsa_goals(piles, goal, end, winners):
    result = Game("pyanitsa", piles=piles, goal=goal).run()
    assert (result.end, result.winners) == (end, winners)


def test_a_syrian_war_lays_rows_and_leaves_the_play_pile():
    won = first(RoundWon, Game("syrian", piles=["2S 9S AS KS 5S", "2H 4H AH QH 6H"]))
    assert (won.winner, won.depth, " ".join(won.pot)) == (0, 2, "9S AS KS 4H AH QH")
    assert won.position.middle == ("2H", "2S")


def test_syrian_rows_that_cannot_be_settled_go_to_nobody():
    game = Game("syrian", piles=["2 9 K", "2 4 K 5"])
    assert len(first(RowsLost, game).cards) == 4
    assert (game.run().wars, game.run().cards) == (2, [0, 1])


@pytest.mark.parametrize(
    ("variant", "options", "words"),
    [
        ("traditional", {"players": 5}, "players must be a whole number from 2 to 4"),
        ("traditional", {"players": 2, "piles": ["A", "K", "Q"]}, "there are 3 piles"),
        ("prisoners", {"piles": ["A", "K"]}, "piles must be 3 or 4 piles"),
        ("classic", {"piles": ["JK", "K"]}, "its deck has no joker"),
        ("classic", {"strategy": "never"}, "no option 'strategy'"),
        ("tod-und-leben", {"piles": ["6", "K"]}, "its deck has no 6. Its ranks are 7 8"),
        ("tod-und-leben", {"piles": ["7 8", "K"]}, "of one size"),
        ("syrian", {"face_down": 1}, "no option 'face_down'"),
        ("pyanitsa", {"goal": "win"}, "goal must be one of collect, shed"),
        ("steal", {"pickup": "seat"}, "no option 'pickup'"),
        ("steal", {"strategy": "sly"}, "strategy must be one of never, always, marty"),
        ("steal", {"strategy": object()}, "a method named steal or top_card"),
        ("steal", {"strategy": ["never"] * 3}, "each of 2 seats"),
        ("casino", {"piles": ["A", "K"]}, "no option 'piles'"),
        ("casino", {"decks": 9}, "from 1 to 8"),
        ("casino", {"bet": 3}, "bet must be even"),
        ("casino", {"bonus": "yes"}, "True or False"),
    ],
)
def test_a_bad_option_says_what_is_allowed(variant, options, words):
    with pytest.raises(OptionError, match=words):
        Game(variant, **options)


@pytest.mark.parametrize(
    ("variant", "method", "helper"),
    [
        ("prisoners", "play_prisoner", {"captured": lambda self: 0}),
        ("prisoners", "capture", {"has_prisoner": lambda self, seat: False}),
        ("casino", "go_to_war", {"best": lambda self, cards: max(cards)}),
    ],
)
def test_a_strategys_helper_is_not_taken_for_a_misspelling(variant, method, helper):
    own = {method: getattr(Never, method)}
    plain, helped = type("Plain", (), own), type("Helped", (), own | helper)
    assert (
        Game(variant, seed=1, strategy=helped).run() == Game(variant, seed=1, strategy=plain).run()
    )
