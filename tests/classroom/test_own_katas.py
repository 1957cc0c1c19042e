"""A teacher's own katas: the file, the notebook that pupils get, and marking."""

import ast
import json
import re
import zipfile
from dataclasses import replace

import nbformat
import pytest

from tests.classroom.school import write
from tests.command import war_kata
from tests.course.test_nothing_untaught import constructs, shown_in, text_of
from tests.learner import Learner
from tests.notebook import notebook  # noqa: F401
from tests.tab import open_lesson  # noqa: F401
from war_kata import kata
from war_kata.classroom.handout import handout, write_handout
from war_kata.classroom.teachers_file import SHIPPED, read_assignment, teachers_katas
from war_kata.coach.check.checker import check_kata, explained
from war_kata.course.syllabus import ASSIGNED, LESSONS
from war_kata.rules.source import KataFiles
from war_kata.workspace.assignments import as_data, assignment_in
from war_kata.workspace.location import VARIABLE
from war_kata.workspace.notebooks import source_of

EXTRAS = '''"""Is 2 * 3 <b>six</b>, in `a * b`?"""
from war_kata import kata

SECRET = "HD"

@kata(examples=[("AS",), ("10H",), ("2D",)], hints=["Which character is the suit?"])
def is_red(card: str) -> bool:
    """Return True if the card is a heart or a diamond."""
    return card[-1] in SECRET

@kata(examples=[(["AS", "2D"],), ([],), (["10H", "3D", "KD"],)])
def reds(codes: list[str]) -> list[str]:
    """Return the red ones."""
    return [code for code in codes if is_red(code)]
'''
RIGHT = 'def is_red(card):\n    return card[-1] in "DH"\n'
ONE_OUT = 'def is_red(card):\n    return card[1] in "DH"\n'
ONLY_HEARTS = 'def is_red(card):\n    return card[-1] == "H"\n'
REDS = "def reds(codes):\n    return [code for code in codes if is_red(code)]\n"


@pytest.fixture(autouse=True)
def no_assignment_is_remembered():
    yield
    ASSIGNED.clear()


@pytest.fixture(scope="module")
def extras(tmp_path_factory):
    (path := tmp_path_factory.mktemp("teacher") / "extras.py").write_text(EXTRAS)
    return read_assignment(path).assignment


@pytest.fixture
def drop(open_lesson, learner):  # noqa: F811
    def drop(assignment=None, name="extras.ipynb"):
        if assignment:
            name = write_handout(assignment, learner.workspace.lessons)[0].name
        ASSIGNED.clear()
        return open_lesson(None, name)

    return drop


def offered(tab, containing):
    def labels(widget):
        inside = [label for child in getattr(widget, "children", ()) for label in labels(child)]
        return [widget.description] if type(widget).__name__ == "Button" else inside

    return labels(tab.panel(containing))


def verdict_on(one, code, folder):
    files = KataFiles(folder, {one.file: code.encode()})
    return explained(check_kata(one, files, in_process=True), files, in_process=True)


def test_the_decorator_leaves_the_function_as_it_is():
    assert kata(examples=[(2,)])(lambda n: n + 1)(2) == 3


def test_the_notebook_has_none_of_the_teachers_code(extras):
    made = handout(extras)
    nbformat.validate(nbformat.reads(json.dumps(made), 4))
    held = json.dumps(made) + as_data(assignment_in(made["cells"])).decode()
    assert not re.search(r"SECRET|HD\b|card\[-1\]|for code in", re.sub(r"[\w+/=]{40,}", "", held))
    assert source_of(made["cells"][0]).startswith(r"# Is 2 \* 3 &lt;b>six&lt;/b>, in `a * b`?")


def test_a_pupil_gets_feedback_and_passes(drop, extras, learner):
    tab = drop(extras)
    assert "Is `1` the right position" in tab.run("%%kata is_red", f"%%kata is_red\n{ONE_OUT}")
    assert offered(tab, "%%kata is_red") == [
        "Hint",
        "Step through",
        "Show the mend",
        "Undo",
        "Reset",
    ]
    assert "calls `is_red`, which does not pass" in tab.run("%%kata reds", f"%%kata reds\n{REDS}")
    assert "passes all 3" in tab.run("%%kata is_red", f"%%kata is_red\n{RIGHT}")
    assert RIGHT in (learner.workspace.katas / "extras.py").read_text()
    assert "passes all 3" in drop().text("%%kata reds")
    ASSIGNED.clear()
    assert "2 of 2 pass" in war_kata("check", "extras.py")
    assert "only they have its solution" in war_kata("solution", "reds", status=2)


def test_a_test_has_only_the_worked_examples_and_marking_has_all(drop, extras, learner):
    tab = drop(extras.as_test())
    assert not re.search(
        r"10H\", \"3D|Which char", as_data(assignment_in(tab.json["cells"])).decode()
    )
    assert "Look at" not in tab.run("%%kata is_red", f"%%kata is_red\n{ONE_OUT}")
    assert offered(tab, "%%kata is_red") == ["Step through", "Undo", "Reset"]
    assert "passes the worked" in tab.run("%%kata is_red", f"%%kata is_red\n{ONLY_HEARTS}")
    tab.run("%%kata reds", f"%%kata reds\n{REDS}")
    assert "no hints" in war_kata("hint", "is_red", status=2)

    katas = teachers_katas(extras.teachers_file.folder / extras.file)
    first, second = (check_kata(one, learner.workspace.read_katas()) for one in katas)
    assert (first.status, first.call) == ("failed", 'is_red("2D")')
    assert second.status == "passed"  # one slip costs one mark


def test_two_assignments_may_share_a_katas_name(drop, extras, learner):
    drop(extras).run("%%kata is_red", f"%%kata is_red\n{RIGHT}")
    again = drop(replace(extras, stem="again"))
    assert "raise NotImplementedError" in again.source("%%kata is_red")
    again.run("%%kata is_red", f"%%kata is_red\n{ONE_OUT}")
    assert "passes all 3" in drop().text("%%kata is_red")
    assert ONE_OUT in (learner.workspace.katas / "again.py").read_text()


def test_answers_hints_and_history_travel_in_the_zip(drop, extras, tmp_path, monkeypatch):
    tab = drop(extras)
    tab.run("%%kata is_red", f"%%kata is_red\n{ONE_OUT}")
    tab.press("%%kata is_red", "Hint")
    tab.run("%%kata is_red", f"%%kata is_red\n{RIGHT}")
    ASSIGNED.clear()
    war_kata("export", saved := tmp_path / "work.zip")
    assert RIGHT in zipfile.ZipFile(saved).read("katas/extras.py").decode()

    ASSIGNED.clear()
    home = Learner(tmp_path / "home").workspace
    monkeypatch.setenv(VARIABLE, str(home.root))
    write_handout(extras, home.lessons)
    assert "replaced" not in war_kata("import", saved)  # since nothing was typed in it
    assert "is_red passes" in war_kata("check", "is_red")
    assert json.loads((home.state / "notes.json").read_text())["hints"] == {"is_red": 1}
    war_kata("undo", "is_red")
    assert ONE_OUT in (home.katas / "extras.py").read_text()
    path = home.lessons / "extras.ipynb"
    path.write_text(path.read_text().replace("DH", "typed at home"))
    assert "I kept a copy: lessons/replaced/1-extras.ipynb" in war_kata("import", saved)


def test_a_damaged_set_up_cell_says_so(drop, extras, notebook):  # noqa: F811
    notebook.run(drop(extras).source("begin_assignment").replace("\neJ", "\neK"), may_fail=True)
    assert "Ask your teacher for another copy" in notebook.text


@pytest.mark.parametrize(
    "body", ["print(codes)", "pass", 'return codes + "AS"', "return codes", 'return "AS" - 1']
)
def test_the_coach_says_nothing_of_the_game(extras, body, tmp_path):
    verdict = verdict_on(extras.katas[1], f"def reds(codes):\n    codes\n    {body}\n", tmp_path)
    assert verdict.status == "failed"
    assert not re.search(r"(?i)\b(card|pile|game|marty)", verdict.as_json()["message"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("in SECRET", "in", "line 9: Python cannot read this line."),
        ("from war_kata import kata", "", "line 6: Put the line `from war_kata import kata`"),
        ('("10H",), ', '\n("10H"), ', "line 7: An example is a tuple"),
        ('("10H",)', '("10", "H")', 'line 6: The example ("10", "H") does not fit is_red(card)'),
        ('("10H",)', '("",)', 'line 9: is_red(""), the example at line 6, stopped with an error.'),
        ('"""Return the red ones."""', "", "line 12: reds has no docstring"),
        ("def reds", "def deal", "line 12: The course has a kata named deal."),
        ("def reds", "def is_red", "line 12: There is a kata named is_red at line 7 too."),
        ("return [code", "codes.append('2S'); return [code", "changes its argument"),
        ("return card[-1] in SECRET", "print(card)", "line 7: is_red gives None"),
        ("return card[-1] in SECRET", "return range(2)", "it has a value of type range"),
        ("card[-1] in SECRET", "__import__('random').random()", "Pupils could not match that"),
    ],
)
def test_a_fault_is_named_at_its_line(old, new, said, tmp_path):
    (path := tmp_path / "extras.py").write_text(EXTRAS.replace(old, new))
    assert said in war_kata("assign", path, "--out", tmp_path / "out", status=2)
    assert not (tmp_path / "out").exists()


def test_another_notebook_of_its_name_is_kept(extras, tmp_path):
    (tmp_path / "extras.ipynb").write_text("mine")
    assert write_handout(extras, tmp_path)[1].read_text() == "mine"


@pytest.mark.parametrize(("name", "last"), [("unseen_00_04.py", 4), ("unseen_05_07.py", 7)])
def test_the_shipped_questions_need_only_what_is_taught(name, last, tmp_path):
    code = ast.parse((SHIPPED / name).read_text(encoding="utf-8"))
    code.body = [node for node in code.body if isinstance(node, ast.FunctionDef)]
    for node in code.body:
        node.decorator_list = []
    taught = set().union(*(shown_in(text_of(lesson)) for lesson in LESSONS[: last + 1]))
    assert constructs(answers := ast.unparse(code)) - taught == set()
    katas = teachers_katas(SHIPPED / name)
    assert [verdict_on(one, answers, tmp_path).status for one in katas] == ["passed"] * 6


def test_grade_with_marks_each_shape_of_hand_in_on_all_the_examples(drop, extras, tmp_path):
    tab = drop(extras.as_test())
    tab.run("%%kata is_red", f"%%kata is_red\n{ONLY_HEARTS}")
    tab.run("%%kata reds", f"%%kata reds\n{REDS}")
    files = {"extras.py": EXTRAS, "Bo - extras.ipynb": tab.path.read_bytes()}
    folder = write(tmp_path / "class", files | {"Cy/Extras (1).py": RIGHT + REDS})
    war_kata("export", folder / "Ann.zip")
    ASSIGNED.clear()
    assert "need --with extras.py" in war_kata("grade", folder / "Bo - extras.ipynb")
    flags = ("--with", folder / "extras.py", "--json", "--report", report := tmp_path / "report")
    marks = json.loads(war_kata("grade", folder, *flags))
    assert [(row["student"], row["total"], row["out_of"]) for row in marks] == [
        ("Ann", 1, 2),
        ("Bo", 1, 2),
        ("Cy", 2, 2),
    ]
    page = (report / "pupils/ann.html").read_text(encoding="utf-8")
    assert "extras.ipynb" in page
    assert "1 try" in page
    assert "SECRET" not in page


def test_a_constant_of_one_letter_is_given_but_not_for_the_word_a(tmp_path):
    task = EXTRAS.replace("Return the red ones.", "A card weighs G grams.") + "G, A = 2, 1\n"
    path = write(tmp_path, {"extras.py": task}) / "extras.py"
    assert "  Constants that pupils are given: G\n" in war_kata("assign", path, "--out", tmp_path)
    assert "G = 2" in (tmp_path / "extras.ipynb").read_text("utf-8")
