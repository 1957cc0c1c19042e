"""Each kind of fault is found at its line, in a kata that has no list of mistakes."""

from dataclasses import replace

import pytest

from tests.learner import verdict_on
from tests.notebook import notebook as notebook
from war_kata.course.syllabus import KATAS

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
        "best_card",
        BEST.format("beats(card, pile[0])", "best = card"),
        "if beats",
        "always-the-first",
        "first item of `pile`",
    ),
    (
        "pile_text",
        "if len(pile) < 2:\n    return pile[0] if pile else 'no cards'\nstart = ', '.join(pile)\n"
        "return start + ' and ' + pile[-1]",
        "start =",
        "too-much",
        "should not",
    ),
    (
        "best_card",
        BEST.format("beats(card, best)", "best = card\n        break"),
        "break",
        "break-or-continue",
        "for good",
    ),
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
