"""Every fenced example in the README and the docs is run, as it is written there."""

import doctest
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from traitlets.config import Config

from tests.classroom.school import rows_of, write, zip_of
from tests.command import war_kata
from tools import ROOT
from tools.build_course import derived_files
from tools.examples import PAGES, examples
from war_kata import Table
from war_kata.workspace.location import VARIABLE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a Unix shell")

# No Docker engine is at hand in CI. The guide says so, and its bubblewrap recipe is run instead.
NOT_RUN = {("docs/marking.md", "dockerfile", 1), ("docs/marking.md", "sh", 2)}
TESTED = set()


def example(page, language, number=1):
    TESTED.add((page, language, number))
    return examples(page)[language, number]


def uses(page, language, number=1):
    return pytest.mark.parametrize("code", [example(page, language, number)], ids=[page])


def start(line, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE) | {"stderr": subprocess.STDOUT}
    command = ["bash", "-c", f"exec env {line}"]
    env = os.environ | {"PATH": path, "PYTEST_ADDOPTS": "-p no:nbval"}  # its import takes seconds
    return subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes)


def shell(line, folder, typed="", status=0):
    process = start(line, folder)
    said, _ = process.communicate(typed)
    assert process.returncode == status, said
    return said


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    war_kata("start", tmp_path / "my-course")
    return tmp_path / "my-course"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A copy of the project's sources as they stand, which is the one that Python imports."""
    root = tmp_path / "clone"
    for folder in ("docs", "solutions", "tests", "tools", "war_kata"):
        shutil.copytree(ROOT / folder, root / folder)
    for file in (".gitignore", "README.md", "conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / file, root)
    (root / "lessons").mkdir()  # a learner may have worked in the real ones
    for path, text in derived_files().items():
        (root / path.relative_to(ROOT)).write_text(text, encoding="utf-8", newline="\n")
    for line in ("git init", "git add .", "git -c user.name=test -c user.email= commit -m copy"):
        shell(line, root)
    monkeypatch.setenv("PYTHONPATH", str(root))
    return root


def edit(path, place, text):
    new, found = re.subn(place, text, path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert found == 1
    path.write_text(new, encoding="utf-8")


def test_no_example_is_left_out():
    scripts = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob(".ci/*"))
    calls = re.findall(r"\bexample (\S+\.md) (\w+) (\d)", scripts)  # these need an installation
    by_ci = {(page, language, int(number)) for page, language, number in calls}
    every = {(page, *key) for page in PAGES for key in examples(page) if key[0] != "pycon"}
    assert every == TESTED | by_ci | NOT_RUN


@pytest.mark.parametrize("page", [page for page in PAGES if ("pycon", 1) in examples(page)])
def test_python_sessions(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried > failed == 0


@uses("README.md", "sh")
def test_ci_runs_the_readmes_commands(code):
    ci = (ROOT / ".ci/run").read_text(encoding="utf-8")
    run_by_ci = re.findall(r"python3 (start\.py(?: \w+)?)", ci)
    assert re.findall(r"^python (.*?) *#", code, flags=re.MULTILINE) == run_by_ci


@uses("docs/learners.md", "sh")
def test_working_in_the_files(code, workspace):
    shutil.copy(ROOT / "solutions/deck.py", workspace / "katas")
    of_file, of_lesson, watch, with_pytest = code.splitlines()
    assert "deal passes" in shell(of_file, workspace) == shell(of_lesson, workspace)
    with start(watch, workspace) as watcher:
        assert any("3 of " in line for line in watcher.stdout)
        watcher.send_signal(signal.SIGINT)
        watcher.communicate()
    assert watcher.returncode == 0
    assert "Your katas: 3 of 3 pass." in shell(with_pytest, workspace)


@uses("docs/coach.md", "sh")
def test_catching_a_cheat_with_pytest(code):
    honest, cheating = code.splitlines()
    assert " passed" in shell(honest, ROOT)
    assert "_ test_battle" in shell(cheating, ROOT, status=1)


@uses("docs/table.md", "python")
def test_making_tables(code):
    for line in code.splitlines():
        table = eval(line, {"Table": Table})
        table.skip_to_end()
        assert table.result.rounds > 0
        table.close()


@uses("docs/table.md", "sh")
def test_playing_in_a_terminal(code, tmp_path):
    lines = (line.partition("#")[0] for line in code.splitlines())
    classic, prisoners, casino = (f"{line} --seed 7" for line in lines)  # or round 1 may be a war
    assert "Round 2" in shell(classic, tmp_path, typed="\n\nq\n")
    assert "Captain Crumb" in shell(prisoners, tmp_path, typed="\nq\n")
    assert "Game over" in shell(casino, tmp_path)


@uses("docs/lab.md", "sh")
def test_simulating(code, tmp_path):
    pytest.importorskip("numba")
    classic, pyanitsa = code.splitlines()
    assert "1,000,000 games" in shell(classic, tmp_path)
    assert (tmp_path / "classic.png").read_bytes().startswith(b"\x89PNG")
    assert "wins_by_aces" in (tmp_path / "classic.csv").read_text(encoding="utf-8")
    assert len(json.loads(shell(pyanitsa, tmp_path))["wins"]) == 3


HUB = [example("docs/hosting.md", "python", number) for number in (1, 2)]


def test_a_hub_opens_at_a_lesson_that_its_server_has_made(tmp_path, monkeypatch):
    (tmp_path / "jupyter_server_config.py").write_text(HUB[0], encoding="utf-8")
    (tmp_path / "random.py").write_text("raise SystemExit('A learner wrote this.')")
    monkeypatch.setenv("HOME", str(tmp_path))
    shell("jupyter server --config jupyter_server_config.py --show-config", tmp_path)
    exec(HUB[1], {"c": (hub := Config())})
    assert (tmp_path / hub.Spawner.default_url.removeprefix("/lab/tree/")).is_file()


WEEK = "".join(example("docs/teachers.md", "sh", number) for number in (1, 2))


def test_the_teachers_week(tmp_path):
    work = (ROOT / "tests/workspace/format-1.zip").read_bytes()
    download = zip_of({"Ann Lee_1_assignsubmission_file/work.zip": work})
    write(tmp_path, {"hand-ins.zip": download, "class.csv": "Ann Lee\nBo Chen\n"})
    said = [shell(line, tmp_path) for line in WEEK.splitlines()]
    marks = [(row[0], *row[-3:-1]) for row in rows_of(tmp_path / "marks.csv")[1:]]
    assert marks == [("Ann Lee", "2", "27"), ("Bo Chen", "", "27")]
    assert (tmp_path / "report/pupils/ann-lee.html").is_file()
    assert "Ann Lee: 0 of 6." in said[-1]


KATA = [
    example("docs/adding-a-kata.md", *part)
    for part in [("python", 1), ("python", 2), ("text", 1), ("markdown", 1), ("sh", 1)]
]
LESSON = {
    "solutions/peace.py": example("docs/contributing.md", "python", 1),
    "war_kata/course/lesson22_peace/__init__.py": "",
    "war_kata/course/lesson22_peace/entries.py": example("docs/contributing.md", "python", 2),
    "war_kata/course/lesson22_peace/answers.txt": example("docs/contributing.md", "text"),
    "war_kata/course/lesson22_peace/text.md": example("docs/contributing.md", "markdown"),
}
VARIANT = example("docs/contributing.md", "python", 3)
COMMANDS = example("docs/contributing.md", "sh", 1) + example("docs/contributing.md", "sh", 2)


def test_adding_a_kata(clone):
    solution, entry, answers, cell, commands = KATA
    edit(clone / "solutions/cards.py", r"\Z", f"\n\n{solution}")
    edit(clone / "war_kata/course/lesson01_cards/entries.py", r"^(?=LESSON = )", f"{entry}\n\n")
    edit(
        clone / "war_kata/course/lesson01_cards/entries.py", r"(?=RANK_OF, RANK_VALUE)", "IS_ACE, "
    )
    edit(clone / "war_kata/course/lesson01_cards/answers.txt", r"\Z", answers)
    edit(clone / "war_kata/course/lesson01_cards/text.md", "^(?=```kata rank_of)", cell)
    build, test = commands.splitlines()
    shell(build, clone)
    changed = {line[3:] for line in shell("git status --porcelain", clone).splitlines()}
    assert {name for name in changed if "lesson01" not in name} == {
        "README.md",
        "lessons/01-cards.ipynb",
        "solutions/cards.py",
        "war_kata/katas/cards.py",
    }
    assert "%%kata is_ace" in (clone / "lessons/01-cards.ipynb").read_text(encoding="utf-8")
    assert "Reference solutions: 1 of 1 pass." in shell(test, clone)

    edit(clone / "war_kata/katas/cards.py", r"\Z", "# a learner's work\n")
    assert shell(build, clone, status=1).endswith("--force:\nwar_kata/katas/cards.py\n")


def test_adding_a_lesson_and_a_variant(clone):
    for file, text in LESSON.items():
        (clone / file).parent.mkdir(exist_ok=True)
        (clone / file).write_text(text, encoding="utf-8")
    build, test_lesson, play, test_variant = COMMANDS.splitlines()
    assert "lessons/22-peace.ipynb" in shell(build, clone)
    assert "Reference solutions: 1 of 1 pass." in shell(test_lesson, clone)

    (clone / "war_kata/engine/variants/peace.py").write_text(VARIANT, encoding="utf-8")
    assert re.search("the lower takes both.*You win!", shell(play, clone), flags=re.DOTALL)
    assert " passed" in shell(test_variant, clone)


@uses("docs/own-katas.md", "python")
@pytest.mark.parametrize("commands", [example("docs/own-katas.md", "sh")], ids=["sh"])
def test_a_teacher_sets_their_own_katas(code, commands, tmp_path):
    (tmp_path / "extras.py").write_text(code, encoding="utf-8")
    homework, test = (shell(line, tmp_path) for line in commands.splitlines())
    assert "count_vowels: 4 examples, 1 hint" in homework
    assert "medal_for: 10 examples, 8 kept back for marking" in test
    assert 'VOWELS = \\"aeiou\\"' in (tmp_path / "handouts/extras.ipynb").read_text(
        encoding="utf-8"
    )
