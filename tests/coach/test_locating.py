"""The coach finds the line with no list of mistakes, asks about it, and keeps the mend back."""

import json
import random
import re
from dataclasses import replace

import pytest
from ipywidgets import IntSlider

from tests import widgets
from tests.command import war_kata
from tests.learner import verdict_on
from tests.notebook import notebook as notebook
from war_kata.coach.check.own_rules import my_rules
from war_kata.coach.locate import additions, bench, borrowing, moves
from war_kata.coach.locate.kinds import KINDS
from war_kata.course.syllabus import KATAS
from war_kata.workspace.starters import solution

COUNT = """
    wars = 0
    mine, yours = draw(yours)
    his, martys = draw(martys)
    while battle(mine, his) is None:
        {}
        down, mine, yours = lay_war(yours, 3)
        down, his, martys = lay_war({}, 3)
    return wars
"""
ACES = "n = 0\nfor card in pile:\n    {}\nreturn n"
BEST = "best = pile[0]\nfor card in pile:\n    if {}:\n        {}\nreturn best"
SAVE = "f = open(file_name, {})\nfor name, n in wins.items():\n    {}"
STREAK = """
class Streak:
    def __init__(self):
        self.now = self.{best} = 0
    def win(self):
        self.now += 1
        self.{best} = max(self.{best}, self.now)
    def lose(self):
        {lose}
    def longest(self):
        return self.{best}
"""
MOVE = """
    if not middle:
        return "nothing"
    who = battle(card, middle[0])
    if who is None:
        return "war"
    if who == YOU:
        return "take"
    return "nothing"
"""

# The kata, a wrong answer, the line at fault, the kind of fault, and some of the words.
FAULTS = [
    (
        "margin_of_error",
        "r = wins / games\nreturn 1.96 * (r * (1 - r) / games) ^ 0.5",
        "return",
        "hat-for-power",
        "`**`",
    ),
    (
        "margin_of_error",
        "r = wins / games\nreturn 1.96 * (r(1 - r) / games) ** 0.5",
        "r(1",
        "times-left-out",
        "Which sign",
    ),
    (
        "add_win",
        "old = wins.get(name)\nreturn wins | {name: old + 1}",
        "old =",
        "no-default",
        "fall back on",
    ),
    (
        "add_win",
        "old = wins[name] if name in wins.values() else 0\nreturn wins | {name: old + 1}",
        "old =",
        "values-for-keys",
        "has keys",
    ),
    (
        "best_card",
        BEST.format("beats(card, best)", "card = best"),
        "card = best",
        "assigned-backwards",
        "on its left",
    ),
    (
        "best_card",
        "best = pile[0]\nfor i in range(1, len(pile)):\n"
        "    if beats(pile[i], pile[i - 1]):\n        best = pile[i]\nreturn best",
        "if beats",
        "neighbour-for-best",
        "next to it",
    ),
    (
        "highest_card",
        "top = 99\nbest = cards[0]\nfor c in cards:\n"
        "    if value(c) > top:\n        top, best = value(c), c\nreturn best",
        "top = 99",
        "starts-unbeatable",
        "starts at `99`",
    ),
    (
        "no_card_lost",
        "return set(yours + martys) == set(deck)",
        "set(",
        "set-drops-doubles",
        "only one of each",
    ),
    (
        "after_stealing",
        "p = own[:]\nfor c in stolen:\n    p.insert(0, c)\nreturn [card] + p",
        "insert",
        "backwards",
        "their order",
    ),
    (
        "tidy_card",
        "t = typed.strip()\nt = typed.upper()\nreturn t",
        "upper",
        "replaced-unread",
        "is lost",
    ),
    (
        "to_number",
        "n = int(typed)\ntry:\n    return n\nexcept ValueError:\n    return None",
        "n = int",
        "outside-the-try",
        "under its `try`",
    ),
    (
        "add_points",
        "new = scores[:]\nown = new[winner]\nown += points\nreturn new",
        "own +=",
        "added-to-a-copy",
        "`new` stays",
    ),
    (
        "pick_up",
        "new = pile[:]\nreturn new\nnew.extend(won)",
        "return new",
        "after-return",
        "never runs",
    ),
    (
        "card_value",
        "rank = rank_of(card)\nvalue = rank_value(rank)\nreturn rank",
        "return rank",
        "result-unused",
        "never uses",
    ),
    (
        "first_repeat",
        "for n, word in enumerate(words):\n    if word in words[:n]:\n        found = word\n"
        "        break\nfound = None\nreturn found",
        "found = None",
        "answer-overwritten",
        "`found` was right",
    ),
    (
        "no_card_lost",
        "return sorted(yours) + sorted(martys) == sorted(deck)",
        "return",
        "each-for-both",
        "each part alone",
    ),
    ("round_points", "return 3 if wars == 1 or 2 else 1", "return", "half-a-question", "bare"),
    ("count_wars", COUNT.format("wars =+ 1", "martys"), "wars =+ 1", "equals-plus", "again?"),
    (
        "count_wars",
        COUNT.format("wars += 1", "yours"),
        "lay_war(yours",
        "wrong-name",
        "`yours` was",
    ),
    ("count_wars", COUNT.format("wars + 1", "martys"), "wars + 1", "value-not-kept", "throws it"),
    ("count_aces", ACES.format("n += card == 'A'"), "n +=", "card-against-rank", "only its rank"),
    ("count_aces", ACES.format("n += pile[card][0] == 'A'"), "for", "items-for-positions", '"AS"'),
    (
        "count_aces",
        ACES.format("n += card[0] == 'A'\n    return n"),
        "return",
        "return-inside-loop",
        "",
    ),
    (
        "draw",
        "top = pile[0]\nrest = pile[2:]\nreturn top, rest",
        "rest =",
        "position-one-out",
        "7♦",
    ),
    ("draw", "top = pile.pop(0)\nreturn top, pile[:]", "top =", "changed-argument", "a copy"),
    ("rank_of", "suit = card[-1]\nreturn card.strip(siut)", "return", "misspelt-name", "`siut`"),
    (
        "rank_of",
        "ten = card[:2] == '1\u200b0'\nreturn card[: 1 + ten]",
        "ten =",
        "pasted-character",
        "",
    ),
    ("cards_laid", "each = face_down + 1\nreturn 1 - wars * each", "return", "wrong-operator", ""),
    (
        "rank_value",
        "worth = {'J': 11, 'q': 12, 'K': 13, 'A': 14}\n"
        "return worth[rank] if rank > '9' else int(rank)",
        "worth =",
        "capitals",
        'no key `"Q"`. It has `"q"`',
    ),
    (
        "pick_up",
        "left, new = won[:], pile[:]\nfor _ in left:\n    new.append(left.pop(0))\nreturn new",
        "for _ in left",
        "changed-while-looping",
        "skips items",
    ),
    (
        "can_fight",
        "face_down = 3\nreturn len(pile) > face_down",
        "face_down = 3",
        "parameter-overwritten",
        "before anything has used it",
    ),
    (
        "settle_hand",
        "won = battle(your_card, dealers_card)\n"
        "if not won:\n    return None\nreturn bet if won else -bet",
        "if not won",
        "seat-is-false",
        "not the only change",
    ),
    (
        "syrian_row",
        "a = syrian_value(card)\nb = min(len(yours), len(martys))\nreturn max(a, b)",
        "return max",
        "wrong-function",
        "was `3`, where `2` is needed",
    ),
    (
        "count_aces",
        "n = 0\nfor i in range(0, len(pile) - 1):\n    n += pile[i][0] == 'A'\nreturn n",
        "for i",
        "extra-term",
        "`len(pile) - 1` was `0`, where `1` is needed",
    ),
    (
        "expected_gain",
        "n = 0\nfor p, g in outcomes:\n    if g > 0:\n        n += p * g\n    else:\n"
        "        n -= p * g\nreturn n",
        "n -= p",
        "wrong-operator",
        "the sign in",
    ),
    (
        "battle",
        "a = rank_value(your_card)\nb = rank_value(martys_card)\n"
        "return None if a == b else int(a < b)",
        "a =",
        "whole-card",
        'where `"9"` is needed',
    ),
    (
        "rank_of",
        "r = ''\nfor i in range(len(card) - 1):\n    r = card[i]\nreturn r",
        "r = card[i]",
        "replaces-for-adds",
        "add to it",
    ),
    (
        "ranks_in",
        "ranks = ()\nfor card in pile:\n    ranks += (rank_of(card))\nreturn ranks",
        "ranks +=",
        "not-in-a-tuple",
        "a tuple is needed",
    ),
    (
        "first_repeat",
        "seen, found = [], None\nfor word in words:\n    if word in seen:\n        found = word\n"
        "    seen.append(word)\nreturn found",
        "found = word",
        "no-way-out",
        "over by now",
    ),
    (
        "crowd_winner",
        "best = None\ntie = False\nfor i, card in enumerate(up):\n"
        "    if card and (best is None or value(card) > value(up[best])):\n        best = i\n"
        "    elif card and value(card) == value(up[best]):\n        tie = True\n"
        "return None if tie else best",
        "best = i",
        "not-started-again",
        "`tie` still holds",
    ),
    (
        "syrian_move",
        "if not middle:\n    return 'nothing'\n"
        "gap = syrian_value(card) - syrian_value(middle[0])\nif gap >= 0:\n"
        "    return 'take' if gap else 'war'\nreturn None",
        "return None",
        "wrong-constant",
        "Is `None` the right value",
    ),
    (
        "make_pot",
        "if first == YOU:\n    pot = your_laid + martys_laid\nelse:\n"
        "    pot = martys_laid + your_laid\n    return pot",
        "return pot",
        "indented-too-far",
        "under the `else`",
    ),
    (
        "round_points",
        "small = 1,\nif wars == 0:\n    return small\nreturn 3",
        "small =",
        "in-a-list",
        "comma",
    ),
    (
        "gather_pot",
        "early, late = [], []\nfor seat, pile in enumerate(laid):\n    if seat < first:\n"
        "        late += pile\n    else:\n        early += pile\nreturn late + early",
        "if seat",
        "wrong-value",
        "This line and `return late + early` do not fit together",
    ),
    (
        "house_edge",
        "half = (1 - second_tie) / 2\nwins = tie * half * 2\nlosses = tie * half\n"
        "return wins - losses",
        "return",
        "wrong-value",
        "or further up, in `wins` or `losses`?",
    ),
    (
        "syrian_row",
        "worth = syrian_value(card)\nfewest = len(yours)\nreturn min(worth, fewest)",
        "",
        "wrong-value",
        "Nothing in your function uses `martys`",
    ),
    (
        "pick_up",
        "p = pile[:]\nfor c in won:\n    p.insert(-1, c)\nreturn p",
        "insert",
        "before-the-last",
        "in front of",
    ),
    ("rank_of", "bits = list(card)\nbits.pop()\nreturn bits", "return", "list-for-text", "joins"),
    (
        "tidy_card",
        "t = typed.strip()\nt = t.upper\nreturn t",
        "t.upper",
        "not-called",
        "never called",
    ),
    (
        "beats",
        "a = rank_of(card)\nb = rank_of(other)\nreturn a > b",
        "a > b",
        "compared-as-text",
        "dictionary",
    ),
    (
        "margin_of_error",
        "r = wins / games\nroot = (r * (1 - r) / games) ** 1/2\nreturn 1.96 * root",
        "root =",
        "brackets-missing",
        "powers",
    ),
    (
        "tie_chance",
        "same = 4 * decks - 1\nleft = 52 * decks\nreturn Fraction(same, left)",
        "left =",
        "one-out",
        "one out",
    ),
    (
        "card_value",
        "d = {'J': 11, 'Q': 13, 'K': 12, 'A': 14}\nreturn d.get(card[0]) or int(card[:-1])",
        "d = ",
        "items-swapped",
        "right place",
    ),
    (
        "to_number",
        "try:\n    return int(typed)\nexcept TypeError:\n    return None",
        "except",
        "wrong-error",
        "catches `TypeError`",
    ),
    (
        "add_win",
        "new = wins\nnew[name] = new.get(name, 0) + 1\nreturn new",
        "new = wins",
        "second-name-for-a-dict",
        "very same dict",
    ),
    (
        "read_pile",
        "bits = typed.replace(',', ' ').split()\nfor b in bits:\n    b = b.upper()\nreturn bits",
        "b = b",
        "loop-variable-replaced",
        "`bits` stays",
    ),
    (
        "save_wins",
        SAVE.format("'a'", "f.write(f'{name},{n}\\n')"),
        "open",
        "file-mode",
        "add to its end",
    ),
    (
        "save_wins",
        SAVE.format("'w'", "f.write(f'{name},{n}')"),
        "f.write",
        "no-new-line",
        "adds none",
    ),
    (
        "save_wins",
        SAVE.format("'w'", "print(name, ',', n, file=f)"),
        "print",
        "spaces-from-print",
        "a space",
    ),
    (
        "Streak",
        STREAK.format(best="best", lose="now = 0"),
        "now = 0",
        "self-left-out",
        "plain `now`",
    ),
    (
        "Streak",
        STREAK.format(best="longest", lose="self.now = 0"),
        "self.longest = ",
        "variable-hides-function",
        "no longer means",
    ),
    (
        "cards_laid",
        "def cards_laid(wars, face_down):\n    return 1 + wars * (face_down + 1)",
        "def ",
        "TypeError",
        "face_down",
    ),
    # No edit mends these, so they are found by asking what if a line had gone otherwise.
    (
        "first_repeat",
        "for w in words:\n    if words.count(w) > 1:\n        return w",
        "if words",
        "wrong-question",
        "the other way",
    ),
    (
        "make_pot",
        "pot = your_laid + martys_laid\nif first == MARTY:\n    pot.reverse()\nreturn pot",
        "reverse",
        "",
        "those that fail run this line",
    ),
    ("syrian_move", MOVE, "who = ", "wrong-value", "take for granted"),
]


@pytest.mark.parametrize(("name", "code", "line", "kind", "words"), FAULTS, ids=range(len(FAULTS)))
def test_the_line_is_found_for_a_kata_with_no_mistakes(monkeypatch, name, code, line, kind, words):
    monkeypatch.setitem(KATAS, name, replace(KATAS[name], mistakes=()))
    verdict = verdict_on(name, code, in_process=True)
    assert line in verdict.fault.text
    assert verdict.mistake == kind
    assert words in verdict.message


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
