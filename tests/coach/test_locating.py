"""The coach finds the line with no list of mistakes, asks about it, and keeps the mend back."""

import json
import random
import re

import pytest
from ipywidgets import IntSlider

from tests import widgets
from tests.coach.test_kinds_of_fault import COUNT
from tests.command import war_kata
from tests.learner import verdict_on
from tests.notebook import notebook as notebook
from war_kata.coach.check.own_rules import my_rules
from war_kata.coach.locate import additions, bench, borrowing, moves
from war_kata.coach.locate.kinds import KINDS
from war_kata.course.syllabus import KATAS
from war_kata.workspace.starters import solution


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("new_deck", "ALL = [r + s for r in RANKS for s in SUITS]\ndef new_deck(): return ALL"),
        (
            "first_repeat",
            "ALL = set()\ndef first_repeat(words):\n"
            "  for w in words:\n    if w in ALL: return w\n    ALL.add(w)",
        ),
        (
            "count_aces",
            "ALL = 0\ndef count_aces(pile):\n"
            "  global ALL\n  ALL += ranks_in(pile).count('A')\n  return ALL",
        ),
        (
            "captives",
            "def captives(up, won, ALL=[]):\n"
            "  ALL[:] = sum(up[:won] + up[won + 1:], [])\n  return ALL",
        ),
    ],
    ids=range(4),
)
def test_state_that_is_kept_between_calls_is_caught(learner, name, code):
    verdict = learner.check(name, code)
    assert verdict.status == "failed"
    assert "ALL" in verdict.fault.text
    assert "made just once" in verdict.question


def test_a_table_that_is_only_read_is_no_state(learner):
    code = "WORTH = dict(zip(RANKS, range(2, 15)))\ndef rank_value(rank): return WORTH[rank]"
    assert learner.check("rank_value", code).status == "passed"


def test_a_message_that_blames_a_construct_needs_it_at_the_line(learner):
    verdict = learner.check("highest_card", "return max(cards, key=value(cards))")
    assert verdict.mistake == "key-called"
    verdict = learner.check("highest_card", "best = max(cards, key=value)\nreturn best + 0")
    assert "key=" not in verdict.advice


def test_code_that_touches_the_world_is_never_run_edited(learner, tmp_path):
    code = f"name = {str(tmp_path / 'Log')!r}\nopen(name, 'w').close()\nreturn yours - 52"
    assert learner.check("martys_cards", code).mend == ""


def test_an_edited_version_opens_no_file_but_its_scenes(learner, tmp_path):
    (kept := tmp_path / "kept.txt").write_text("precious")
    code = f"with open({str(kept)!r}) as f:\n    for name in wins:\n        f.read()"
    assert learner.check("save_wins", code).status == "failed"
    assert kept.read_text() == "precious"


def test_the_search_prints_nothing(capsys):
    verdict_on("ask_card", "return input('Which card? ')", in_process=True)
    assert capsys.readouterr().out == ""


def test_a_list_that_belongs_to_the_class_is_found(learner):
    code = solution(KATAS["Player"]).replace(
        "    def __init__", "    pile = []\n\n    def __init__"
    )
    code = code.replace(
        "    def count(",
        "    def collect(self, cards):\n        self.pile.extend(cards)\n\n    def count(",
    )
    assert "pile = []" in learner.check("Player", code).fault.text


def test_with_no_time_to_search_the_symptom_is_still_told(monkeypatch):
    monkeypatch.setattr(bench, "BUDGET", 0)
    verdict = verdict_on(
        "captives", "return sum(face_up[:winner] + face_up[winner + 1 :], []) * 2", in_process=True
    )
    assert verdict.mend == ""
    assert "more than once" in verdict.advice


def test_every_maker_of_edits_exists():
    makers = vars(additions) | vars(moves) | vars(borrowing.Borrower)
    assert {kind.made_by for kind in KINDS.values()} - {""} <= makers.keys()


def test_the_card_points_and_the_mend_waits_to_be_asked_for(notebook):
    said = notebook.kata("count_wars", COUNT.format("wars =+ 1", "martys"))
    assert said.index("looking for the cause") < said.index("Look at line")
    number = (
        notebook.shell.history_manager.input_hist_raw[-1].split("\n").index("        wars =+ 1")
    )
    assert f"Look at line {number + 1} of this cell:" in notebook.html
    assert "+= 1" not in notebook.html + widgets.text(notebook.panel)

    widgets.press(notebook.panel, "Step through")
    assert "▶ wars =+ 1" in widgets.text(notebook.panel)
    assert widgets.find(notebook.panel, IntSlider).value > 1
    widgets.press(notebook.panel, "Show the mend")
    assert "- wars =+ 1 + wars += 1" in widgets.text(notebook.panel)


def test_the_commands_give_the_line_and_on_asking_the_mend(learner):
    learner.edit("draw", "rest = pile[2:]\nreturn pile[0], rest")
    said = war_kata("check", "battle.py", "--json", status=1)
    assert [row["line"] for row in json.loads(said)] == ["rest = pile[2:]", "", "", ""]
    assert "pile[1:]" not in said
    assert "+     rest = pile[1:]" in war_kata("hint", "draw", "--mend")
    assert "is not started" in war_kata("hint", "battle", "--mend")


def test_seeding_the_module_is_right_and_leaves_the_notebooks_numbers_alone(notebook):
    code = "import random\nrandom.seed(seed)\nreturn random.sample(deck, len(deck))"
    assert "passes" in notebook.kata("shuffled", code)
    state = random.getstate()
    assert notebook.run("shuffled(new_deck(), 1)") == my_rules().shuffled(
        notebook.run("new_deck()"), 1
    )
    notebook.run("play_many(1)")
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("name", "code", "false_cause"),
    [
        ("pick_up", "p = pile[:]\np.append(won[0])\np.append(won[1])\nreturn p", "left out of `p`"),
        (
            "round_points",
            "if wars == 0:\n    return 1\npts = 0\nfor _ in range(wars):\n    pts += 3\nreturn pts",
            "not indented",
        ),
        (
            "gather_pot",
            "pot = []\nfor _ in laid:\n    pot += laid[first]\n    first += 1\nreturn pot",
            "Only one card|left out",
        ),
        (
            "card_value",
            "r = rank_of(card)\nif r == 'A':\n    return 14\nif r in ['J', 'Q', 'K']:\n"
            "    return 10\nreturn int(r)",
            "is text",
        ),
        (
            "lay_war",
            "rest = pile[:]\ndown = [rest.pop(i) for i in range(face_down)]\n"
            "return down, rest[0], rest[1:]",
            "left out of `i`",
        ),
        (
            "beats",
            "gap = rank_value(rank_of(other))\nif gap == 0:\n    return False\nelif gap > 0:\n"
            "    return False\nreturn True",
            "Is `False`",
        ),
        (
            "no_card_lost",
            "for card in deck:\n    if card not in yours and card not in martys:\n"
            "        return False\nreturn True",
            "right question",
        ),
        (
            "highest_card",
            "top = cards[0]\nfor a, b in zip(cards, cards[1:]):\n"
            "    if value(b) > value(a):\n        top = b\nreturn top",
            "later one was picked",
        ),
        (
            "play_many",
            "ends = [play_classic(*deal(shuffled(new_deck(), games))) for _ in range(games)]\n"
            "return [e[0] for e in ends], [e[1] for e in ends]",
            "seed 1 deals",
        ),
        (
            "best_card",
            "for card in pile:\n    if beats(card, pile[0]):\n        return card\nreturn pile[0]",
            "the last one",
        ),
        ("whose_turn", "seat = turn % players\nreturn seat - 1", "run off the end"),
        ("draw", "rest = pile[:]\nreturn pile[0], rest.remove(pile[0])", "Every card is there"),
        (
            "to_number",
            "try:\n    return int(float(typed))\nexcept ValueError:\n    return None",
            "rounded",
        ),
    ],
)
def test_an_edit_that_passes_by_luck_is_not_given_as_the_cause(name, code, false_cause):
    verdict = verdict_on(name, code, in_process=True)
    assert verdict.status == "failed"
    assert not re.search(false_cause, verdict.message)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("count_wars", "return list(map(battle, yours[::4], martys[::4])).count(None)"),
        (
            "play_many",
            "ends = [play_classic(*deal(shuffled(new_deck(), n))) for n in range(games)]\n"
            "return [winner for winner, _ in ends if winner], [rounds for _, rounds in ends]",
        ),
    ],
)
def test_an_answer_that_is_right_on_most_deals_fails(name, code):
    assert verdict_on(name, code, in_process=True).status == "failed"


def test_a_search_that_never_finds_is_not_blamed_on_its_return(learner):
    code = (
        "class Thief:\n    def steal(self, card, sizes):\n        for seat in sizes:\n"
        "            if sizes[seat] == sizes.values():\n                return seat\n"
        "    def top_card(self, won):\n        return min(won, key=joker_value)"
    )
    verdict = learner.check("Thief", code)
    assert verdict.status == "failed"
    assert "inside the loop" not in verdict.message


def test_a_mistake_that_tells_only_the_symptom_is_followed_by_the_cause(learner):
    code = "for s in SUITS:\n  cards = []\n  for r in RANKS:\n    cards.append(r + s)\nreturn cards"
    verdict = learner.check("new_deck", code)
    assert "short of cards" in verdict.advice
    assert "inside the loop" in verdict.question


def test_an_errors_usual_causes_are_not_guessed_at_in_a_kata(learner):
    verdict = learner.check("martys_cards", "return {}.get(yours) + 1")
    assert "is None" in verdict.message
    assert "`append`" not in verdict.message


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("first_repeat", "s = ''\nfor w in words:\n  if w in s: return w\n  s += ' ' + w"),
        ("add_win", "return wins | {name: wins[name] + 1 if name in str(wins) else 1}"),
    ],
    ids=range(2),
)
def test_part_of_a_word_does_not_pass_for_the_word(name, code):
    assert verdict_on(name, code, in_process=True).status == "failed"


def test_a_line_that_raises_is_not_sent_into_a_loop_that_has_no_passes(learner):
    code = "most = max(wins.values())\nout = []\nfor n in wins:\n  out += [n] * (wins[n] == most)"
    verdict = learner.check("champions", f"{code}\nreturn out")
    assert "most =" in verdict.fault.text
    assert "loop" not in verdict.message


@pytest.mark.parametrize(
    "code",
    ["yours = deck[0::2]\nmartys = deck[1::2]", "yours = []\nfor card in deck: yours.append(card)"],
)
def test_a_function_with_no_return_is_told_so_though_no_one_name_would_mend_it(learner, code):
    verdict = learner.check("deal", code)
    assert (verdict.mistake, verdict.fault.text.strip()) == ("no-return", code.split("\n")[-1])
    assert "meets no `return`" in verdict.question
