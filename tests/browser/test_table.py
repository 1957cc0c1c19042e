"""The table in real JupyterLab."""

import re
from itertools import count

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from war_kata import Game
from war_kata.engine.variants import VARIANTS
from war_kata.rules.catalogue import SOLUTIONS
from war_kata.table.state.match import Match

expect.set_options(timeout=30_000)
RUNS = count()
LONG = 'Table("points", target=5000, seed=1)'
TIE = 6  # a seed whose first hand of Casino War is a tie


@pytest.fixture(scope="module")
def page(lab):
    lab.open_blank(lab.root, "from war_kata import *", "# first", "# second")
    lab.run_cell("import *")
    return lab.page


@pytest.fixture
def run(lab, page):
    """Run some code in one of two cells, and return the table that it shows."""

    def run(code, cell="# first"):
        table = lab.run_cell(cell, f"{cell}\n{code}").locator(".wk-table")
        expect(table).to_have_attribute("role", "group")
        return table

    return run


def press(table, label):
    table.get_by_role("button", name=label, exact=True).click()


def see(table, words):
    expect(table.locator(".wk-felt")).to_contain_text(words)


def printed(lab, code):
    mark = f"[{next(RUNS)}]"  # the page can lag, and still show nothing, or the last run's output
    output = lab.run_cell("# second", f"# second\nprint({code}, {mark!r})").locator(
        ".jp-OutputArea"
    )
    expect(output).to_contain_text(mark)
    return output.inner_text().replace(mark, "").strip()


def test_every_variant_from_the_gallery_to_its_end(run):
    table = run("Table()")
    for games, kind in enumerate(VARIANTS.values(), 1):
        press(table, "All games")
        table.locator(".wk-tile").filter(has_text=kind.PITCH).click()
        expect(table.locator(".wk-where")).to_have_text(f"{kind.TITLE}Ready")
        see(table, "How to play")
        press(table, "Skip to end")
        see(table, "Game over")
        tally = table.locator(".wk-footer span").first.inner_text().partition("·")[0]
        assert sum(map(int, re.findall(r"\d+", tally))) == games


def test_the_choices_of_steal_war(run):
    table = run('Table("steal", piles=["K 9 9 5", "2 9 3 3", "3 4 4 4"], seed=1)')
    press(table, "Draw")
    press(table, "2♠ on top")
    see(table, "3 face up")
    table = run('Table("steal", piles=["2S 9S 3S 9C 4S", "9H 8H 3H 5H 6H"], seed=1)')
    press(table, "Draw")
    press(table, "Draw")
    press(table, "Steal from Marty (2)")
    see(table, "You steal Marty's pile of 2 cards with the 9 of spades!")
    press(table, "New game")
    press(table, "Draw")
    press(table, "Draw")
    press(table, "Play it")
    see(table, "Your 9 of spades beats Marty's 8 of hearts.")


def test_the_choices_of_prisoners(run):
    table = run('Table("prisoners", piles=["AS AH AD 2S", "KH 3 3 3 3", "4 4 4 4 5"], seed=1)')
    press(table, "Draw")
    press(table, "No prisoner")
    see(table, "You take 3 cards.")
    press(table, "New game")
    press(table, "Draw")
    press(table, "Take K♥")
    press(table, "Keep the prisoner")
    see(table, "Your ace of hearts beats the rest.")
    press(table, "Play K♥")
    see(table, "in a prisoner, the king of hearts, and one more card is at stake. Your king")


def test_the_choices_of_casino_war(run):
    table = run('Table("casino", seed=1)')
    table.get_by_label("or", exact=True).fill("7")
    press(table, "Bet this")
    expect(table.get_by_role("alert")).to_contain_text("an even number of chips, from 2 to 100")
    table.get_by_label("or", exact=True).fill("8")
    table.get_by_label("or", exact=True).press("Enter")
    see(table, "You lose 8 chips.")
    press(table, "Bet 10")
    see(table, "You bet 10.")
    press(table, "Next war")
    press(table, "Raise")
    see(table, "You lose 4 chips.")
    press(table, "Options")
    press(table, "Deal")
    press(table, "Next war")
    press(table, "Surrender")
    see(table, "You surrender. You lose 2 chips.")


def test_options_a_seed_staged_piles_and_the_replay(run):
    table = run("Table()")
    press(table, "Options")
    table.get_by_label("Cards down in a war").fill("1")
    table.get_by_label("Pick-up order").select_option(label="Shuffled")
    table.get_by_label("Seed").fill("7")
    table.get_by_label("Seed").press("Enter")
    see(table, "Seed 7")
    press(table, "Replay")
    press(table, "Skip to end")
    last = f"Round {Game(seed=7, face_down=1, pickup='shuffled').run().rounds}"
    expect(table.locator(".wk-round")).to_have_text(last)

    expect(table.get_by_role("slider")).to_have_attribute("aria-valuenow", re.compile(r"^[1-9]"))
    table.get_by_role("slider").press("Home")
    expect(table.locator(".wk-round")).to_have_text("Ready")
    table.get_by_role("slider").press("ArrowRight")
    expect(table.locator(".wk-round")).to_have_text("Round 1")
    table.get_by_role("slider").press("End")
    see(table, "Game over")

    table.get_by_label("Your pile").fill("7 2 3")
    table.get_by_label("Marty's pile").fill("7 Z")
    press(table, "Deal")
    expect(table.get_by_role("alert")).to_contain_text("'Z' is not a card.")
    table.get_by_label("Marty's pile").fill("7 4")
    press(table, "Deal")
    press(table, "Draw")
    press(table, "Draw")
    see(table, "Marty has 1 card left, and a war takes 2.")
    press(table, "Rules")
    expect(table.locator(".wk-fold .wk-rules")).to_contain_text("each lays 1 card face down")


def test_live_code_and_a_kata_that_fails_in_play(lab, run):
    slip = 'if won == ["AS", "KD"]:\n        return []\n    return pile + won'
    (lab.root / "katas/cards.py").write_text((SOLUTIONS / "cards.py").read_text())
    (lab.root / "katas/battle.py").write_text(f"def pick_up(pile, won):\n    {slip}\n")
    table = run('my_table(piles=["9H AS QH", "2C KD 3C"])')
    press(table, "Your code, live")
    press(table, "Draw")
    expect(table.locator(".wk-calls")).to_contain_text('beats("9H", "2C") → True')
    press(table, "Draw")
    expect(table.get_by_role("alert")).to_contain_text("Your pick_up went wrong in this game.")
    press(table, "Go on with the reference")
    see(table, "Your ace of spades beats Marty's king of diamonds.")


def test_by_keyboard_alone_and_no_key_reaches_the_notebook(page, run):
    table = run('Table("steal", piles=["AS KH", "2C 3D"])')
    cells = page.locator(".jp-Cell:visible").count()
    table.focus()
    page.keyboard.press("Space")
    expect(table.locator("[aria-live]")).to_contain_text("Round 1. Your ace of spades beats")
    expect(table.locator(".wk-numbered")).to_have_count(2)
    page.keyboard.press("2")
    expect(table.locator(".wk-draw")).to_be_enabled()
    for key in ("Tab", "Enter"):  # Draw, which the choice then disables
        page.keyboard.press(key)
    expect(table.locator(".wk-numbered")).to_have_count(2)
    expect(table).to_be_focused()
    page.keyboard.type("abddm")
    for key in ("Tab", "Space"):  # the first answer, which then goes
        page.keyboard.press(key)
    expect(table.locator("[aria-live]")).to_contain_text("Game over. You win!")
    expect(table).to_be_focused()
    page.keyboard.type("abddm")
    assert page.locator(".jp-CodeCell:visible").count() == cells


def test_two_tables_and_fifty_quick_clicks(page, run):
    first, second = run('Table("syrian", seed=1)'), run(LONG, "# second")
    press(second, "Draw")
    first.locator(".wk-draw").evaluate("draw => { for (let n = 0; n < 50; n++) draw.click() }")
    expected = Match("syrian", seed=1)
    for _ in range(50):
        expected.step()
    expect(first.locator(".wk-round")).to_have_text(f"Round {expected.scene.position.rounds}")
    see(first, expected.scene.story)
    page.keyboard.press("Space")  # the second table was clicked last
    see(second, "Marty scores 3 points.")
    see(first, expected.scene.story)


def test_auto_play_ends_with_a_new_game_or_when_its_cell_is_run_again(lab, page, run):
    table = run(f"old = {LONG}\nold")
    press(table, "Replay")
    press(table, "Auto-play")
    table.get_by_label("Speed").select_option(label="Blitz")
    see(table, re.compile(r"Round \d\d"))
    press(table, "New game")
    see(table, "Ready")
    page.wait_for_timeout(500)
    see(table, "Ready")

    press(table, "Auto-play")
    see(table, re.compile(r"Round [3-9]"))
    run("Table()")
    steps = printed(lab, "len(old.match.scenes)")
    page.wait_for_timeout(500)
    assert printed(lab, "len(old.match.scenes)") == steps


def test_the_cards_can_be_clicked(run):
    table = run('Table("steal", piles=["2S 9S AS 9C 4S", "9H 8H 3H 5H 6H"], seed=1)')
    yours = table.locator(".wk-seat-0 .wk-own .wk-stack")
    yours.click()
    see(table, "Marty takes 2 cards.")
    yours.click()
    see(table, "Steal a pile with it")
    table.locator(".wk-seat-1 .wk-aside .wk-stack").click()
    see(table, "You steal Marty's pile of 2 cards")
    yours.click()
    see(table, "Which card goes on top")
    table.get_by_role("img", name="8♥").click()
    expect(table.locator(".wk-seat-0 .wk-aside .wk-stack")).to_have_attribute("aria-label", "8♥")


def test_a_card_in_motion_does_not_take_a_click_from_your_pile(run):
    table = run("moving = Table(seed=7)\nmoving.draw()\nmoving.draw()\nmoving")
    hits = table.locator("[data-press=Draw]").evaluate("""pile => {
        pile.scrollIntoView({block: "center"});
        const {x, y, width, height} = pile.getBoundingClientRect();
        return [...pile.closest(".wk-lane").querySelectorAll(".wk-row .wk-card")].map(card => {
            card.style.animation = "none";
            card.style.translate = `${x - card.getBoundingClientRect().x}px`;
            return document.elementFromPoint(x + width / 2, y + height / 2) === pile;
        });
    }""")
    assert hits == [True, True]  # the card that leaves, and the one that comes


@pytest.mark.parametrize("pause", [0, 250])
def test_a_double_click_makes_one_choice(lab, page, run, pause):
    table = run(f'casino = Table("casino", seed={TIE})\ncasino')
    table.get_by_role("button", name="Bet 10", exact=True).hover()
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        page.wait_for_timeout(pause)
    see(table, "Raise by 10")
    assert printed(lab, "len(casino.match.scenes)") == "2"


def test_an_arrow_key_keeps_the_game(lab, page, run):
    table = run("kept = Table(seed=7)\nkept.draw()\nkept")
    press(table, "All games")
    for label in ("Casino War", "Classic"):
        table.get_by_role("button", name=label).first.press("ArrowDown")
    assert printed(lab, "len(kept.match.scenes)") == "2"


def test_a_long_skip_shows_its_progress_and_can_be_stopped(run):
    table = run('Table("points", target=100_000, seed=1)')
    press(table, "Skip to end")
    see(table, re.compile(r"Round \d"))
    press(table, "Stop")
    expect(table.get_by_role("button", name="Skip to end")).to_be_enabled()
    expect(table.locator(".wk-over")).to_have_count(0)


def test_there_is_no_sound_until_it_is_asked_for(page, run):
    page.evaluate("""() => {
        const start = OscillatorNode.prototype.start;
        window.notes = 0;
        OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at) };
    }""")
    table = run('Table(piles=["A K", "2 3"])')
    press(table, "Draw")
    see(table, "Round 1")
    assert page.evaluate("notes") == 0
    press(table, "Sound")
    assert page.evaluate("notes") == 2
    press(table, "Draw")
    see(table, "You win!")
    assert page.evaluate("notes") == 2 + 6  # the fanfare


@pytest.mark.parametrize(("width", "height"), [(1366, 657), (360, 800)])
def test_four_seats_and_the_buttons_are_in_view_together(page, run, width, height):
    size = page.viewport_size
    page.set_viewport_size({"width": width, "height": height})
    room = page.locator(".jp-WindowedPanel-outer:visible").bounding_box()["height"]
    table = run('Table("steal", players=4, seed=3)')
    for label, words in (("Next war", "War!"), ("Draw", "Steal a pile")):
        press(table, label)
        see(table, words)
        assert table.bounding_box()["height"] <= room
    page.set_viewport_size(size)


@pytest.mark.parametrize(("width", "height"), [(1366, 657), (360, 800)])
def test_a_choice_among_a_whole_pot_fits(page, run, width, height):
    size = page.viewport_size
    page.set_viewport_size({"width": width, "height": height})
    room = page.locator(".jp-WindowedPanel-outer:visible").bounding_box()["height"]
    piles = [
        f"7{suit} 2{suit} 3{suit} 4{suit} {top}{suit} 5{suit}"
        for suit, top in zip("SHDC", "A698", strict=True)
    ]
    table = run(f'Table("steal", piles={piles}, face_down=3)')
    for words in ("War!", "Which card goes on top"):
        press(table, "Draw")
        see(table, words)
    expect(table.locator(".wk-numbered")).to_have_count(20)
    assert table.bounding_box()["height"] <= room
    press(table, "8♣ on top")
    expect(table.locator(".wk-seat-0 .wk-aside .wk-stack")).to_have_attribute("aria-label", "8♣")
    table.locator("[data-press=Draw]").click(timeout=5000)  # on a phone, under the badge
    see(table, "Round 2")
    page.set_viewport_size(size)


def test_what_a_press_brings_up_is_scrolled_into_view(page, run):
    size = page.viewport_size
    page.set_viewport_size({"width": 1366, "height": 657})
    table = run('Table("steal", players=4, seed=3)')
    table.evaluate("table => table.scrollIntoView()")
    press(table, "Options")
    expect(table.get_by_role("button", name="Deal")).to_be_in_viewport(ratio=0.9)
    for seed, shown in (("lucky", ".wk-fault"), ("3", ".wk-felt")):
        table.get_by_label("Seed").fill(seed)
        page.keyboard.press("Enter")
        expect(table.locator(shown)).to_be_in_viewport(ratio=0.9)
    table = run("Table(seed=7)")
    table.locator(".wk-play").evaluate("row => row.scrollIntoView({block: 'end'})")
    press(table, "Skip to end")
    see(table, "Game over")  # which makes the felt taller
    expect(table.locator(".wk-again")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size(size)


KEEP_PYTHON_BUSY = """code => {
    jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
}"""
WHEN_THE_FACE_COMES = """card => {
    window.turning = new Promise(resolve => new MutationObserver(() => requestAnimationFrame(() => {
        const flip = card.getAnimations().find(motion => motion.animationName === "wk-flip");
        resolve([flip.currentTime, flip.effect.getTiming().delay]);
    })).observe(card, {childList: true}));
}"""


@pytest.mark.parametrize("yours", ["9H", "4H"], ids=["a win", "a tie"])
def test_the_cards_set_off_before_python_answers(page, run, tmp_path, yours):
    table = run(f'Table(piles=["AS {yours} 2 2 2 2 2", "KH 4D 3 3 3 3 3"])')
    press(table, "Draw")
    see(table, "Round 1")
    go = tmp_path / "go"
    wait = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.05)"
    page.evaluate(KEEP_PYTHON_BUSY, wait)
    try:
        press(table, "Draw")
        expect(table.locator(".wk-new.wk-back")).to_have_count(2)
        expect(table.locator(".wk-swept")).to_have_count(2)
        card = table.locator(".wk-seat-0 .wk-new")
        card.evaluate("card => Promise.all(card.getAnimations().map(slide => slide.finished))")
        card.evaluate(WHEN_THE_FACE_COMES)
        see(table, "Round 1")  # nothing is said that Python has not said
    finally:
        go.touch()
    expect(card).to_have_attribute("aria-label", f"{yours[0]}♥")
    begun, delay = page.evaluate("turning")  # the very card that slid in turns, and at once
    assert begun == pytest.approx(delay, abs=0.1)


def test_cards_move_unless_motion_is_reduced(page, run):
    table = run("Table(seed=7)")
    press(table, "Draw")
    card = table.locator(".wk-new").first
    expect(card).to_have_css("animation-name", "wk-slide, wk-flip")
    page.emulate_media(reduced_motion="reduce")
    press(table, "Next war")
    see(table, "War!")
    assert table.locator(".wk-felt").evaluate("e => e.getAnimations({subtree: true}).length") == 0
    page.emulate_media(reduced_motion="no-preference")


@pytest.mark.parametrize(("theme", "width"), [("Light", 360), ("Dark", 1200)])
def test_it_fits_and_axe_finds_nothing_serious(page, run, theme, width):
    change = "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})"
    page.evaluate(change, f"JupyterLab {theme}")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size({"width": width, "height": 2400})
    page.emulate_media(reduced_motion="reduce")
    table = run('my_table("steal", players=4, seed=3)')
    for label in ("All games", "Rules", "Options", "Replay", "Your code, live"):
        press(table, label)
    for label, words in (("Next war", "War!"), ("Draw", "Steal a pile"), ("Skip to end", "over")):
        press(table, label)
        see(table, words)
        found = Axe().run(page, context=".wk-table").response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []
        edges = "cards => cards.map(card => card.getBoundingClientRect().right)"
        box = table.bounding_box()
        rights = table.locator(".wk-card, button, select, input").evaluate_all(edges)
        assert max(rights) <= box["x"] + box["width"] + 1 <= width
