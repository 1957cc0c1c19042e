"""What a verdict says, and how odd files are met."""

import os

import pytest

from war_kata.coach.check.checker import check_katas
from war_kata.course.cases import DECK
from war_kata.course.syllabus import KATAS

SCOUT = "short = who_forfeits(yours, martys, 3)\nif {}:\n    return short\nreturn []"


def test_a_failure_shows_the_smallest_case(learner):
    verdict = learner.check("draw", "print('top:', pile[0])\nreturn pile[0], pile[2:]")
    assert verdict.mistake == "position-one-out"
    assert verdict.message.split("\n")[:5] == [
        "draw is not right yet.",
        '  Tried     draw(["AS", "7D"])',
        '  Got       ("AS", [])',
        '  Expected  ("AS", ["7D"])',
        "  Printed   top: AS",
    ]


def test_an_error_shows_only_the_learners_lines(learner):
    code = "def top(pile):\n    return draw([])\ndef play_battle(yours, martys):\n    top(yours)"
    verdict = learner.check("play_battle", code)
    assert [line.text.strip() for line in verdict.lines] == ["top(yours)", "return draw([])"]
    assert verdict.error == "IndexError: list index out of range"
    assert "That position does not exist" in verdict.advice


def test_one_mistake_shows_in_one_place(learner):
    learner.solve("beats", "battle")
    learner.edit("rank_of", "return card[0]")
    verdicts = check_katas(
        [KATAS[n] for n in ("rank_of", "beats", "battle")], learner.workspace.read_katas()
    )
    assert [verdict.status for verdict in verdicts] == ["failed", "passed", "passed"]


def test_a_kata_cannot_lean_on_one_that_leans_on_it(learner):
    assert learner.check("beats", "return battle(card, other) == YOU").mistake == "RecursionError"


def test_a_syntax_error_holds_up_its_own_file_only(learner):
    learner.solve("rank_of", "battle")
    learner.edit("beats", "if card > other\n    return True")
    verdict = learner.check("rank_of")
    assert [line.text for line in verdict.lines] == ["    if card > other"]
    assert "must end with a colon. The other katas in cards.py wait on this" in verdict.message
    assert learner.check("battle").status == "passed"


def test_two_quick_edits_of_one_size_are_both_seen(learner):
    assert learner.check("martys_cards", "return 52 - yours").status == "passed"
    times = learner.file("martys_cards").stat()
    learner.edit("martys_cards", "return 53 - yours")
    os.utime(learner.file("martys_cards"), ns=(times.st_atime_ns, times.st_mtime_ns))
    assert (
        check_katas([KATAS["martys_cards"]], learner.workspace.read_katas())[0].status == "failed"
    )


def test_a_pass_is_forgotten_when_a_helper_in_another_file_changes(learner):
    learner.file("rank_of").write_text("DECK = 52\n")
    learner.edit("martys_cards", "from .cards import DECK\nreturn DECK - yours")
    assert learner.check("martys_cards").status == "passed"
    learner.file("rank_of").write_text("DECK = 32\n")
    assert (
        check_katas([KATAS["martys_cards"]], learner.workspace.read_katas())[0].status == "failed"
    )


def test_control_characters_are_spelled_out(learner):
    message = learner.check(
        "draw", r"print('\x1b[2J')" + "\n" + r"raise ValueError('\x07')"
    ).message
    assert r"\x1b[2J" in message
    assert not {"\x1b", "\x07"} & set(message)


ANSWER = "# Déjà vu\ndef martys_cards(yours):\n\treturn 52 - yours\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_is_read_however_it_was_saved(learner, encoding, newline):
    learner.file("martys_cards").write_bytes(ANSWER.replace("\n", newline).encode(encoding))
    assert learner.check("martys_cards").status == "passed"


@pytest.mark.parametrize("before", ["", "\n\n\n"])
def test_a_code_page_gets_a_message_that_names_utf8(learner, before):
    learner.file("martys_cards").write_bytes((before + ANSWER).encode("cp1252"))
    assert "set the encoding to UTF-8" in learner.check("martys_cards").message


def test_a_missing_file_says_how_to_get_it_back(learner):
    learner.file("deal").unlink()
    assert "war-kata reset deal" in learner.check("deal").message


def test_an_error_inside_another_kata_shows_what_it_was_given(learner):
    verdict = learner.check("play_battle", "return battle(draw(yours), martys[0])")
    assert verdict.inner_call == 'battle(("AS", ["7D"]), "KH")'
    assert verdict.advice.startswith("It happened inside another kata")
    assert "It takes `your_card: Card, martys_card: Card`. A Card is one string" in verdict.advice


@pytest.mark.parametrize(
    ("kata", "code", "words"),
    [
        ("who_runs_short", SCOUT.format("short is not None"), "`short is not None` has the same"),
        ("who_runs_short", SCOUT.format("short == YOU"), "`short == YOU` has the same"),
        ("is_endless", "return who_runs_short(yours, martys) == None", "only another list"),
        ("count_aces", 'return len([c for c in pile if c == "AS" or "AH"])', "a whole question"),
        (
            "count_aces",
            "for c in pile:\n  if c:\n    return 7\n  else:\n    return 0\nreturn 0",
            "inside the loop",
        ),
        ("who_runs_short", SCOUT.format("short == [YOU] or [MARTY]"), "a whole question"),
        ("who_forfeits", "return [YOU] if not can_fight else []", "never called"),
        ("pick_up", "pile + won\nreturn pile", "`pile + won` works out a new value"),
        (
            "battle",
            "if beats(your_card, martys_card):\n    return YOU\nreturn None",
            "special about this one",
        ),
        ("play_classic", "return forfeit_winner([YOU, MARTY])", "2 things"),
        ("ranks_in", "return [].append(pile)", "works in place"),
        ("ranks_in", "return {}.get(len(pile))", "None came back"),
        ("ranks_in", "return pile[0]", "The answer is a string"),
        ("ranks_in", "ranks = ()", "meets no `return`"),
        ("draw", "return pile[0]", "2 things"),
        ("count_aces", "return len(medals)", "cannot see the variables of another cell"),
    ],
)
def test_a_slip_that_any_kata_can_have(learner, kata, code, words):
    assert words in learner.check(kata, code).message


def test_a_name_that_is_not_always_a_list_may_be_none(learner):
    code = (
        "short = None\nif short is None:\n    short = who_forfeits(yours, martys, 9)\nreturn short"
    )
    assert learner.check("who_runs_short", code).mistake != "list-against-one"


def test_seats_are_written_by_name(learner):
    verdict = learner.check("play_classic", "return 1, 1")
    assert (verdict.got, verdict.expected) == ("(MARTY, 1)", "(YOU, 1)")
    assert learner.check("forfeit_winner", "return 0").call == "forfeit_winner([YOU])"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("raise deck[0]", "write `return`"),
        ("return len(deck.copy)", "not called"),
        ("[].append(1, 2)", "just one value"),
        ("return deck > 0", "`len`"),
        ("return Card[:-1]", "is the type"),
        ("return deck + deck[0]", "square brackets"),
        ("a, b = deck", "left of `=`"),
        ("for n in len(deck): pass", "`range`"),
        ("return deck[: len(deck) / 2]", "`//`"),
        ("return 2(1 - len(deck))", "`*` missing"),
        ("return 2 × 3", "Type `*`"),
        ("set().add(1, 2)", "make two a tuple"),
        ("deck.copy().sort().pop()", "give back None"),
        ("set().append(1)", "a set has `add`"),
        ("[].add(1)", "a list has `append`"),
        ("{}.add(1)", "`name[key] = value`"),
        ("hands = 0\nhands.append(1)", "given something else"),
        ("return 2 x len(deck)", "times as `*`"),
        ('words = {"J" = 11}', "a colon goes between"),
        ("Return deck", "small letters"),
        ("return sorted(deck, deck)", "join them with `+`"),
        ("a = 1\n  b = 2", "too many spaces"),
        ("return raise", "Python's own words"),
        ("if deck: pass\nelse if deck: pass", "`elif`"),
        ("return len(deck) => 2", "comes second"),
        ("assert deck == [], 'KH', []", "round brackets"),
        ("if deck\n    pass", "end with a colon"),
    ],
)
def test_an_error_gets_a_sentence_of_its_own(learner, code, words):
    assert words in learner.check("deal", code).message


@pytest.mark.parametrize(
    ("line", "name", "marked"),
    [
        ("return\u00a052 - yours", "no-break space", "return█52 - yours"),
        ("\u00a0return 52 - yours", "no-break space", "█return 52 - yours"),
        ("return 52 - you\u200brs", "zero width space", "return 52 - you█rs"),
        ("return 52 \u2013 yours", "en dash", "return 52 █ yours"),
        ("return 52 \u2212 yours  # \u2013", "minus sign", "return 52 █ yours"),
        ("return int(\u201c52\u201d) - yours", "left double quotation mark", "int(█52"),
        ("return int\uff08'52') - yours", "fullwidth left parenthesis", "int█'52')"),
        ("return 52 - yours\ufeff", "zero width no-break space", "yours█"),
    ],
)
def test_a_pasted_character_is_named_and_shown(learner, line, name, marked):
    advice = learner.check("martys_cards", line).advice
    assert f"the {name} (U+" in advice
    assert marked in advice


@pytest.mark.parametrize("count", [250, 600, 20_000])
def test_deep_nesting_is_refused_in_a_line(learner, count):
    verdict = learner.check("rank_of", "return card[:-1]" + ' + ""' * count)
    assert verdict.error == "SyntaxError: nested more than 200 deep"
    assert verdict.fault.text.startswith("    return card[:-1]")
    assert len(verdict.message) < 600


def test_a_branch_for_each_card_is_not_too_deep(learner):
    branches = "".join(f"elif card == {card!r}:\n    return {card[:-1]!r}\n" for card in DECK)
    assert learner.check("rank_of", f"if not card:\n    pass\n{branches}").status == "passed"


def test_a_table_of_three_has_numbers_for_every_seat(learner):
    verdict = learner.check("whose_turn", "return min(1, (turn - 1) % players)")
    assert (verdict.got, verdict.expected) == ("1", "2")


def test_an_equal_whole_number_will_do_for_a_float(learner):
    code = """
        from statistics import mean
        won = [winner == MARTY for count, winner in zip(aces, winners) if count == number]
        return mean(won) if won else None
    """
    assert learner.check("win_rate_with", code).status == "passed"


def test_a_right_answer_that_misses_the_idea_passes_with_a_tip(learner):
    verdict = learner.check("round_points", "return 3 if wars else 1")
    assert verdict.status == "passed"
    assert verdict.advice.startswith("A tip: give the 1 and the 3 names")


def test_no_solution_gets_a_tip(learner):
    names = [name for name, kata in KATAS.items() if kata.idea]
    learner.solve(*names)
    assert [learner.check(name).advice for name in names] == [""] * len(names) != []
