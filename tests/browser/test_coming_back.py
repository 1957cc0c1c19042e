"""A course over many sittings. Each `sitting` starts a real server and browser, and stops them."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.learner import Learner
from war_kata.course.syllabus import KATAS, LESSONS
from war_kata.workspace.starters import solution

MARTY, CARDS, WAR, GAME, CHOICES = (f"lessons/{LESSONS[n].notebook}" for n in (0, 1, 4, 7, 14))
TESTS = Path(__file__).parents[1]
DEAD = re.compile("Error displaying widget|Loading widget|Run the cell to|is waiting to play")


@pytest.fixture
def course(chromium, tmp_path):
    from tools.jupyterlab import make_workspace

    def new(name="course"):
        learner = Learner(tmp_path / name)
        make_workspace(learner.root)
        return learner

    return new


@contextmanager
def sitting(root, lesson="", width=1366, height=657):
    from tools.jupyterlab import running_lab

    with running_lab(root, height, width) as lab:
        lab.open(lesson)
        yield lab
        assert lab.page.locator(".jp-Dialog").count() == 0


def right(name):
    return f"%%kata {name}\n{solution(KATAS[name])}".rstrip()


def see(place, words):
    place.get_by_text(words).first.wait_for()


def press(cell, label):
    cell.get_by_role("button", name=label, exact=True).click()


def run(lab, containing, source, words):
    see(cell := lab.run_cell(containing, source), words)
    lab.wait_until_settled()
    return cell


def wait_for_disk(path, text):
    deadline = time.monotonic() + 60
    while not path.exists() or text not in path.read_text(encoding="utf-8"):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def load(lab, path):
    with lab.page.expect_file_chooser() as chooser:
        press(lab.cell("begin_lesson"), "Load my work")
    chooser.value.set_files(path)


def is_in_view(lab, label):
    button = lab.page.get_by_role("button", name=label, exact=True).first
    return button.evaluate(
        """button => {
            const { x, bottom, width } = button.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, bottom - 2) === button;
        }"""
    )


def test_a_lesson_that_was_run_and_saved_opens_with_every_widget_alive(course):
    root = course().root
    with sitting(root, WAR) as lab:
        lab.command("notebook:run-all-cells")
        lab.wait_until_settled()
        lab.command("docmanager:save")
    assert (root / WAR).read_text(encoding="utf-8").count("widget-view") >= 9

    with sitting(root, WAR, height=14_000) as lab:
        lab.page.get_by_role("button", name="Save my work").nth(1).wait_for()
        assert lab.page.get_by_role("button", name="Hint").count() == 4
        assert lab.page.get_by_text(DEAD).count() == 0
        press(table := lab.cell("my_table("), "Draw")
        see(table, "Round 1")
        run(lab, "play_round(yours, martys)", None, "18")  # with no earlier cell run by hand

        lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        see(lab.cell("my_table("), "The cards are dealt.")
        press(cell := lab.cell("%%kata lay_war"), "Hint")
        see(cell, "Hint 1 of 3")


def test_typing_and_the_passing_code_are_there_after_the_tab_is_closed(course):
    learner = course()
    with sitting(learner.root, WAR) as lab:
        run(lab, "%%kata count_wars", "%%kata count_wars\ndef count_wars(a, b): return 9", "✗")
        run(lab, "%%kata count_wars", right("count_wars"), "count_wars passes")
        lab.type_in("%%kata play_round", "%%kata play_round\ndef play_round(half, typed")
        lab.type_in("leaders = 2", "column = ['mine']")
        lab.type_in("print(", "print(column)")
        wait_for_disk(learner.root / WAR, "print(column)")

    with sitting(learner.root, WAR) as lab:
        assert lab.source("%%kata count_wars") == right("count_wars")
        see(lab.cell("%%kata count_wars"), "count_wars passes")
        assert lab.source("%%kata play_round").endswith("(half, typed")
        see(lab.cell("%%kata play_round"), "Python cannot read line 2")
        run(lab, "print(column)", None, "the one with column = ['mine']")


def test_a_zip_holds_all_that_was_typed_and_a_new_computer_shows_it(course, tmp_path):
    broken = "%%kata joker_value\ndef joker_value(card:\n    return 15"
    unrun = "%%kata victims\ndef victims(card, seat, won):\n    return ['not run']"
    with sitting(course().root, CHOICES) as lab:
        run(lab, "%%kata captives", right("captives"), "captives passes")
        run(lab, "%%kata joker_value", broken, "Python cannot read")
        lab.type_in("%%kata victims", unrun)
        lab.type_in("class Jailer", "class Jailer:  # mine\n    pass")
        press(cell := lab.cell("save_or_load()"), "Save my work")
        with lab.page.expect_download() as download:
            press(cell, "Save the zip")
        download.value.save_as(tmp_path / "work.zip")

    laptop = course("laptop")
    with sitting(laptop.root) as lab:
        load(lab, tmp_path / "work.zip")
        see(lab.page, f"1 of {len(KATAS)} pass")
    with sitting(laptop.root, CHOICES) as lab:
        assert lab.source("%%kata joker_value") == broken
        assert lab.source("%%kata victims") == unrun
        assert "# mine" in lab.source("class Jailer")
        see(lab.cell("%%kata victims"), "changes that have not been checked")
        see(lab.cell("%%kata captives"), "captives passes")


def test_a_first_format_zip_fills_the_cells_and_links_to_the_next_lesson(course):
    root = course().root
    with sitting(root) as lab:
        load(lab, TESTS / "workspace/format-1.zip")
        link = lab.page.get_by_role("link", name="Go on with lesson 01")
        link.wait_for()
        lab.wait_until_settled()  # the page reads the loaded lesson, which replaces its cells
        see(lab.cell("%%kata martys_cards"), "martys_cards passes")
        link.click()
        lab.page.wait_for_url(f"**/{CARDS}")

    with sitting(root, "lessons/02-the-deck.ipynb") as lab:
        assert "Zoë's first go" in lab.source("%%kata deal")
        see(lab.cell("%%kata deal"), "deal is not right yet")
        run(lab, "%%kata deal", right("deal"), "deal passes")


def test_a_pass_can_be_put_back_the_next_day_and_undo_and_reset_fill_the_cell(course):
    learner, wrong = course(), "%%kata martys_cards\ndef martys_cards(yours):\n    return 22"
    with sitting(learner.root) as lab:
        run(lab, "%%kata", right("martys_cards"), "martys_cards passes")
        see(lab.cell("course_map()"), f"1 of {len(KATAS)} pass")
        run(lab, "%%kata", wrong, "An earlier version of yours passed.")

    with sitting(learner.root, MARTY) as lab:
        cell = lab.cell("%%kata")
        for label, words, text in [
            ("Put back the version that passed", "martys_cards passes", "52 - yours"),
            ("Reset", "martys_cards is not started", "raise NotImplementedError"),
            ("Undo", "martys_cards passes", "52 - yours"),
            ("Undo", "martys_cards is not right yet", "return 22"),
        ]:
            press(cell, label)
            see(cell, words)
            assert text in lab.source("%%kata")
            assert text in learner.text("martys_cards")

        run(lab, "26 + 26", "%undo_kata martys_cards", "now has this")
        see(lab.cell("%%kata"), "martys_cards is not started")
        before = learner.text("martys_cards")
        lab.run_cell("# Done: %undo_kata")
        assert learner.text("martys_cards") == before


def test_the_map_and_the_cells_follow_another_editor(course):
    learner = course()
    with sitting(learner.root, GAME) as lab:
        see(lab.cell("course_map()"), f"0 of {len(KATAS)} pass")
        lab.type_in("%%kata play_points", "%%kata play_points\ndef play_points(): return 'cell'")
        wait_for_disk(learner.root / GAME, "return 'cell'")
    learner.solve(*list(KATAS)[:24])
    learner.edit("play_points", "return 'editor'")

    with sitting(learner.root, GAME) as lab:
        see(lab.cell("course_map()"), f"24 of {len(KATAS)} pass")
        see(cell := lab.cell("%%kata play_points"), "Which do you want to keep?")
        press(cell, "Keep the file's version")
        see(cell, "play_points is not right yet")
        assert "return 'editor'" in lab.source("%%kata play_points")

        learner.solve("no_card_lost")
        lab.page.evaluate("window.dispatchEvent(new Event('focus'))")
        see(lab.cell("%%kata no_card_lost"), "no_card_lost passes")
        assert lab.source("%%kata no_card_lost") == right("no_card_lost")


def test_a_lesson_of_the_first_release_opens_renewed_and_alive(chromium, tmp_path):
    shutil.unpack_archive(TESTS / "releases/workspace-3857298.zip", tmp_path)
    with sitting(tmp_path, MARTY) as lab:
        press(table := lab.cell("begin_lesson"), "Draw")
        see(table, "Round 1")
        see(lab.cell("%%kata"), "martys_cards passes")
        see(lab.cell("course_map()"), f"62 of {len(KATAS)} pass")


def test_opening_a_notebook_runs_none_of_its_own_code(course):
    learner, pupil = course(), course("course/hand-ins/ann")
    mark = f"open({str(learner.root / 'ran')!a}, 'w').close()"
    notebook = json.loads((learner.root / WAR).read_bytes())
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and "play_round(" not in source.split("\n")[0]:
            cell["source"] = source.replace("raise NotImplementedError", mark) + f"\n{mark}"
    for root in (learner.root, pupil.root):
        (root / WAR).write_text(json.dumps(notebook))
    pupil.edit("lay_war", mark)
    before = learner.text("lay_war")

    with sitting(learner.root, WAR) as lab:
        see(lab.cell("%%kata lay_war"), "not been checked")
        run(lab, "play_round(yours, martys)", None, "Your own code never runs by itself")
        lab.open(f"hand-ins/ann/{WAR}")
        see(lab.page, "nothing has run by itself")
    assert not (learner.root / "ran").exists()
    assert learner.text("lay_war") == before


@pytest.mark.parametrize(("width", "height"), [(1366, 657), (360, 640)])
def test_the_first_screen_is_the_game(course, width, height):
    with sitting(course().root, width=width, height=height) as lab:
        lab.page.locator(".wk-draw").wait_for()
        lab.page.wait_for_timeout(500)
        assert is_in_view(lab, "Draw")
        assert is_in_view(lab, "Load my work") == (width > 1000)
        assert not lab.page.locator("#filebrowser").is_visible()


def test_typing_is_saved_when_a_lesson_is_renamed_or_deleted_and_in_any_other_file(course):
    root, wrong = course().root, "%%kata martys_cards\ndef martys_cards(yours):\n    return 22"
    (root / "war.py").write_text("")
    with sitting(root) as lab:
        run(lab, "%%kata", right("martys_cards"), "martys_cards passes")
        lab.page.evaluate("jupyterapp.shell.currentWidget.context.rename('mine.ipynb')")
        press(cell := run(lab, "%%kata", wrong, "An earlier"), "Put back the version that passed")
        see(cell, "martys_cards passes")

        wait_for_disk(root / "lessons/mine.ipynb", "This is the version that passed")
        shutil.copy(root / "lessons/mine.ipynb", root / MARTY)
        lab.page.wait_for_timeout(1500)
        (root / "lessons/mine.ipynb").unlink()
        lab.type_in("26 + 26", "'still here'")
        wait_for_disk(root / "lessons/mine.ipynb", "still here")

        lab.page.evaluate("jupyterapp.commands.execute('docmanager:open', {path: 'war.py'})")
        lab.page.locator(".jp-FileEditor .cm-content").click()
        lab.page.keyboard.insert_text("print('war')")
        wait_for_disk(root / "war.py", "print('war')")
