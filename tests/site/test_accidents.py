"""Code that runs away, in the browser's Python, and browsers that are in the way."""

import pytest

KATA = "%%kata martys_cards\ndef martys_cards(yours):\n    "
CATCH_ALL = (
    "while True:\n    try:\n        while True:\n            pass\n    except:\n        pass"
)


@pytest.fixture(scope="module")
def lesson(site):
    site.open()
    return site


def dismiss(site, words):
    site.page.locator("dialog", has_text=words).get_by_role("button", name="OK").click()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while yours:\n        pass", "never finished"),
        (CATCH_ALL.replace("\n", "\n    "), "never finished"),
        ("while True:\n        print(yours)", "kept printing"),
        ("return martys_cards(yours)", "keeps calling itself"),
        ("return sorted([yours], key=martys_cards)", "keeps calling itself"),
        ("pile = [1]\n    while True:\n        pile = pile + pile", "too much memory"),
    ],
)
def test_in_a_kata(lesson, code, words):
    assert words in lesson.execute(KATA + code, "kata-martys_cards")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (CATCH_ALL, "the loop at line 3 was still going"),
        ("def f(n):\n    return sorted([n], key=f)\nf(1)", "keeps calling itself"),
        (
            "class A:\n    def __repr__(self):\n        return repr(self)\nrepr(A())",
            "keeps calling",
        ),
        ("def f():\n    p = [1]\n    while p:\n        p = p + p\nf()", "memory ran out"),
        ("'a' * 10**6", "980,002 more characters"),
        ("def f(n):\n    return n and 1 + f(n - 1)\nf(900)", "900"),
    ],
)
def test_in_another_cell(lesson, code, words):
    assert words in lesson.execute(code).replace("line 4", "line 3")


@pytest.mark.parametrize("line", ["print('Marty wins')", "show('AS')"])
def test_a_flood_is_stopped(lesson, line):
    lesson.execute(f"while True:\n    try:\n        {line}\n    except:\n        pass")
    dismiss(lesson, "more would freeze the page")


def test_an_error_ends_run_all_and_the_lesson_stays_alive(lesson):
    lesson.type_in("26 + 26", "26 / 0")
    lesson.command("notebook:run-all-cells")
    lesson.cell("26 / 0").get_by_text("division by zero").wait_for()
    lesson.run_cell("26 / 0", "26 + 26")
    lesson.run_cell("%%kata", f"{KATA}return 52 - yours").get_by_text("passes all").wait_for()
    lesson.cell("course_map()").get_by_text("Your katas: 1 of").wait_for()


@pytest.mark.parametrize(
    "button", ["[data-command='notebook:interrupt-kernel']", "button:text('Stop it')"]
)
def test_long_work_can_be_stopped(lesson, button):
    lesson.type_in("26 + 26", "import time\nwhile True:\n    time.sleep(0.2)  # 26 + 26")
    lesson.page.keyboard.press("Control+Enter")
    lesson.page.wait_for_timeout(3000)
    lesson.page.locator(button).click()
    dismiss(lesson, "To stop that, I am starting Python again")
    lesson.run_cell("26 + 26", "26 + 26").get_by_text("52", exact=True).wait_for()


def test_a_file_that_freezes_python_does_so_only_once(lesson):
    frozen = "def martys_cards(yours):\n    return sum(range(10**15))\n"
    lesson.run_cell("26 + 26", f"open('../katas/warmup.py', 'w').write({frozen!r})")
    dismiss(lesson, "Python froze")
    lesson.page.reload()
    lesson.wait_until_settled()
    cell = lesson.cell("%%kata")
    cell.get_by_text("froze Python when it last ran").wait_for()
    cell.get_by_role("button", name="Put back the version that passed").click()
    cell.get_by_text("passes all").wait_for()


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("delete Navigator.prototype.serviceWorker", "blocking service workers"),
        ("navigator.serviceWorker.register = async () => {}", "blocking service workers"),
        ("indexedDB.open = () => { throw new Error() }", "will not let War Kata keep your work"),
        ("delete window.WebAssembly", "cannot run WebAssembly"),
    ],
)
def test_a_browser_that_is_in_the_way_is_named(site, playwright, tmp_path, block, words):
    from tools.site import browser_with

    with browser_with(playwright, tmp_path) as browser:
        browser.add_init_script(block)
        browser.pages[0].goto(site.address)
        browser.pages[0].get_by_text(words).wait_for()
