"""One learner, in one browser, over several days and two builds. The tests are in that order."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.command import war_kata
from tools import ROOT
from war_kata.course.syllabus import KATAS
from war_kata.workspace.record import PASS, effort_on

KATA = "%%kata martys_cards\ndef martys_cards(yours):\n    return "
FIRST, SECOND = "lessons/00-meet-marty.ipynb", "lessons/01-cards.ipynb"
IN_FRONT = "jupyterapp.shell.currentWidget.context.path"


@pytest.fixture(scope="module")
def week(built, playwright, tmp_path_factory):
    from tools.site import Site, browser_with, hosted

    root = tmp_path_factory.mktemp("week")
    week = SimpleNamespace(root=root, folder=root / "www" / "our class", browser=None)
    shutil.copytree(built, week.folder)

    def next_day():
        if week.browser:
            week.browser.close()
        week.browser = browser_with(playwright, root / "profile")
        week.site = Site(week.browser.pages[0], address)
        week.site.open()
        return week.site

    with ExitStack() as week.host:
        address = week.host.enter_context(hosted(week.folder))
        port = int(address.split(":")[2].split("/")[0])
        week.go_online = lambda: week.host.enter_context(hosted(week.folder, port))
        week.next_day = next_day
        yield week
        week.browser.close()


def press(cell, label):
    cell.get_by_role("button", name=label).click()


def test_the_link_opens_the_game(week):
    site = week.next_day()
    site.page.get_by_role("button", name="Draw").first.click()
    site.page.get_by_text("Round 1", exact=True).first.wait_for()
    site.page.get_by_text("Your work lives only in this browser").first.wait_for()


def test_a_kata_fails_is_explained_and_passes(week):
    cell = week.site.run_cell("%%kata", f"{KATA}yours - 52")
    cell.get_by_text("Look at line 3 of this cell").wait_for()
    cell.get_by_role("button", name="Show the solution").wait_for()
    cell.get_by_text("travels only in your zip").wait_for()
    press(cell, "Hint")
    cell.get_by_text("Hint 1 of 3").wait_for()
    press(cell, "Step through")
    cell.locator(".widget-slider").wait_for()
    week.site.page.evaluate("() => { navigator.storage.persist = () => window.isKept = true }")
    week.site.run_cell("%%kata", f"{KATA}52 - yours").get_by_text("passes all").wait_for()
    week.site.wait_until_settled()
    week.site.page.wait_for_function("window.isKept")  # now there is work to keep


def test_input_is_answered(week):
    week.site.type_in("26 + 26", "print('Hello,', input('Who goes there? '))")
    week.site.page.keyboard.press("Shift+Enter")
    week.site.page.locator(".jp-Stdin-input").fill("Zoë")
    week.site.page.keyboard.press("Enter")
    week.site.page.get_by_text("Hello, Zoë").wait_for()


def test_the_next_day_offline_it_opens_the_next_lesson_and_has_all_the_work(week):
    week.site.type_in("Who goes there", "half_a = thought(")
    week.site.page.wait_for_selector("body[data-war-kata='offline too']", state="attached")
    week.site.page.wait_for_timeout(3000)
    week.host.close()
    site = week.next_day()
    assert site.page.evaluate(IN_FRONT) == SECOND
    assert "Your katas: 1 of" in site.execute("course_map()")
    site.open(FIRST)
    assert site.source("half_a") == "half_a = thought("
    site.cell("%%kata").get_by_text("passes all").wait_for()
    week.go_online()


def test_a_new_build_arrives_and_keeps_the_work(week):
    source = week.root / "source"
    for name in ("war_kata", "solutions"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    text = source / "war_kata/course/lesson00_warmup/text.md"
    text.write_text(f"{text.read_text()}\nMarty has a new medal.\n")
    (week.folder / "CNAME").write_text("the teacher's own file")
    command = [sys.executable, "-m", "war_kata", "site", week.folder, "--no-solutions"]
    subprocess.run(command, cwd=source, check=True)
    assert (week.folder / "CNAME").exists()

    site = week.site
    site.open(FIRST)
    notebook = "jupyterapp.shell.currentWidget.model.toString()"
    site.page.wait_for_function(f"{notebook}.includes('Marty has a new medal')")
    site.wait_until_settled()
    assert site.source("half_a") == "half_a = thought("
    site.cell("%%kata").get_by_text("passes all").wait_for()


def test_that_build_has_show_the_solution_off(week):
    cell = week.site.run_cell("%%kata", f"{KATA}yours")
    cell.get_by_role("button", name="Hint").wait_for()
    assert cell.get_by_role("button", name="Show the solution").count() == 0


def test_two_tabs_keep_each_others_work(week):
    from tools.site import Site

    other = Site(week.browser.new_page(), week.site.address)
    other.open(SECOND)
    rank_of = "%%kata rank_of\ndef rank_of(card):\n    return card[:-1]"
    other.run_cell("%%kata rank_of", rank_of).get_by_text("passes all").wait_for()
    week.site.page.bring_to_front()
    week.site.run_cell("%%kata", f"{KATA}-yours + 52").get_by_text("passes all").wait_for()
    for tab in (week.site, other):
        assert "Your katas: 2 of" in tab.execute("course_map()")
    assert "-yours + 52" in other.execute("print(open('../katas/warmup.py').read())")
    other.page.close()


def test_a_zip_goes_to_a_laptop_and_back_after_starting_afresh(week, learner):
    site, page = week.site, week.site.page
    press(cell := site.cell("save_or_load()"), "Start afresh")
    with page.expect_download() as download:
        cell.get_by_label("Your name").press_sequentially("Ann Lee\n")
    assert download.value.suggested_filename.startswith("war-kata-Ann-Lee-")
    download.value.save_as(saved := week.root / "from-the-site.zip")
    with page.expect_event("load"):
        press(cell, "I have the zip")
    site.wait_until_settled()
    assert "Your katas: 0 of" in site.execute("course_map()")
    assert "half_a" not in page.evaluate("jupyterapp.shell.currentWidget.model.toString()")

    war_kata("start", learner.root)
    assert "2 of" in war_kata("import", saved)
    effort = effort_on(learner.workspace, KATAS["martys_cards"])
    assert ([one == PASS for one in effort.outcomes], effort.hints) == ([False, True] * 2, 1)
    lesson = (learner.root / FIRST).read_text(encoding="utf-8")
    assert "half_a = thought(" in lesson
    assert "only in this browser" not in lesson
    shutil.copy(ROOT / "solutions/deck.py", learner.workspace.katas)
    war_kata("export", back := week.root / "from-the-laptop.zip")

    with page.expect_file_chooser() as chooser:
        press(site.cell("save_or_load()"), "Load my work")
    chooser.value.set_files(back)
    page.wait_for_function("jupyterapp.shell.currentWidget.model.toString().includes('half_a')")
    site.wait_until_settled()
    assert "Your katas: 5 of" in site.execute("course_map()")
    assert site.source("%%kata").endswith("-yours + 52")


def test_a_program_is_checked_and_played(week):
    site = week.site
    site.open("lessons/20-your-own-war.ipynb")
    source = (ROOT / "solutions/programs/war.py").read_text(encoding="utf-8")
    site.run_cell("%%kata", f"%%kata my_war\n{source}").get_by_text("passes all 7").wait_for()
    press(window := site.cell("play_program"), "Run war.py")
    for reply, answer in [("KS", "Marty's cards?"), ("5D", "Winner: you")]:
        window.get_by_label("Your reply").fill(reply)
        site.page.keyboard.press("Enter")
        window.get_by_text(answer).wait_for()
    with site.page.expect_download() as download:
        press(window, "Download war.py")
    assert download.value.path().read_text(encoding="utf-8") == source


def test_three_passes_since_the_zip_bring_a_reminder_to_save(week):
    site, reminder = week.site, week.site.page.get_by_text("Your new katas are only in this")
    assert reminder.count() == 0  # only `my_war` is new
    source = (ROOT / "solutions/cards.py").read_text(encoding="utf-8")
    site.execute(f"open('../katas/cards.py', 'w').write({source!r})")
    site.run_cell("%%kata my_war")
    reminder.wait_for()
    site.page.get_by_role("button", name="Show me").click()
    expect(site.page.get_by_role("button", name="Save my work").first).to_be_in_viewport()
