"""The buttons "Save my work" and "Load my work", and where it is that work can be lost."""

import os
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import HTML, HBox, VBox
from traitlets import Int, Unicode

from war_kata.coach.check.checker import check_katas
from war_kata.coach.check.progress import Progress, keep_passes
from war_kata.coach.notebook import markup
from war_kata.coach.notebook.page import page
from war_kata.course.syllabus import LESSONS
from war_kata.system.browser import IN_BROWSER, tell_page
from war_kata.table.controls.buttons import show_if
from war_kata.table.controls.panel import Panel
from war_kata.workspace.location import WorkspaceError, find_workspace
from war_kata.workspace.notebooks import BINDER_FORGETS
from war_kata.workspace.notes import LONGEST_NAME, keep_name, peek_notes, tidy_name
from war_kata.workspace.renewing import read_notebook
from war_kata.workspace.zip_export import zip_name, zipped
from war_kata.workspace.zip_format import MOST_ZIPPED
from war_kata.workspace.zip_import import load

_WARNING = (
    f"<b>You are on Binder, which drops your files {BINDER_FORGETS}.</b> "
    "Save before any break, and load that zip next time."
)
_IN_BROWSER = (
    "<b>Your work lives only in this browser</b>, and school computers get wiped. "
    "Save before you leave, and load that zip on any computer."
)
_BEFORE_CLEARING = (
    "Starting afresh takes all of this work out of this browser, for the next person. "
    "That zip will then be the only copy, so make sure that you have it."
)
_WHO = (
    "<b>What is your name?</b> Give your first and last, so that a teacher can tell whose zip "
    "this is. It goes nowhere but in the zip. If you have no teacher, you may leave it empty."
)
_STILL = "<i>Run the cell to get the buttons <b>Save my work</b> and <b>Load my work</b>.</i>"
_LINK = 'style="text-decoration:underline"'

_after_reload: dict[str, str] = {}  # by cell: a reply that outlives the page's reading of its file


class Courier(AnyWidget):
    """Takes a zip to the browser, and brings one back. It draws the button "Load my work"."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    most_bytes = Int(MOST_ZIPPED).tag(sync=True)


class NameForm(AnyWidget):
    """Sends a name with the press that submits it. A text widget's value can lag behind that."""

    _esm = Path(__file__).with_name("name_form.js").read_text(encoding="utf-8")
    name = Unicode().tag(sync=True)
    longest = Int(LONGEST_NAME).tag(sync=True)


class SaveOrLoad(Panel):
    """The two buttons, some words beside them, and what came of pressing one."""

    def __init__(self, words: str = "") -> None:
        self._cell_id = page.running
        self._courier, self._reply = Courier(), HTML(_after_reload.pop(self._cell_id, ""))
        self._courier.on_msg(self._on_upload)
        save = markup.button("Save my work", lambda: self._with_name(self._save))
        afresh = markup.button("Start afresh", lambda: self._with_name(self._offer_to_clear))
        self._rename = markup.button("Change the name", lambda: self._ask_name(self._save))
        self._below = VBox(layout={"align_items": "flex-start"})
        self._clear = markup.button("I have the zip. Clear this browser", self._start_afresh)
        words = _IN_BROWSER if IN_BROWSER else _WARNING if is_on_binder() else words
        words = f'<div style="line-height:1.4;padding:5px 0">{words}</div>'
        beside = HTML(words, layout={"flex": "1 1 220px"})
        buttons = HBox(
            [save, self._courier, *[afresh] * IN_BROWSER, beside], layout={"flex_flow": "row wrap"}
        )
        super().__init__(
            "save_or_load()",
            _STILL,
            [buttons, self._reply, self._below, *[self._clear] * IN_BROWSER],
        )
        show_if(self._clear, False)
        show_if(self._reply, self._reply.value)

    def _on_upload(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        self._answer(lambda: self._load(message["name"], b"".join(buffers)))

    def _with_name(self, save: Callable[[str], str]) -> None:
        try:
            name = peek_notes(find_workspace()).name
        except WorkspaceError:  # saving will say why
            name = ""
        if name is None:
            self._ask_name(save)
        else:
            self._answer(lambda: save(name))

    def _ask_name(self, save: Callable[[str], str]) -> None:
        def save_as(typed: str) -> str:
            keep_name(find_workspace(), name := tidy_name(typed))
            return save(name)

        form = NameForm(name=peek_notes(find_workspace()).name or "")
        form.on_msg(lambda _form, sent, _buffers: self._answer(lambda: save_as(sent["name"])))
        self._show(markup.box("not_started", _WHO), form)

    def _show(self, html: str, *below: object) -> None:
        self._reply.value, self._below.children = html, below
        show_if(self._reply, True)
        show_if(self._clear, False)

    def _answer(self, action: Callable[[], str]) -> None:
        def reply() -> None:
            try:
                self._reply.value = action()
            except WorkspaceError as error:
                self._reply.value = markup.box("failed", markup.prose(str(error)))

        self._show(markup.prose("One moment…"))
        page.after_saving(reply)

    def _save(self, learner: str) -> str:
        workspace, name = find_workspace(), zip_name(learner)
        progress = Progress.of(workspace.read_katas())
        data = zipped(workspace, progress.statuses, page.unsaved, learner)
        self._courier.send({"name": name}, [data])
        tell_page(saved=True)
        address = f"data:application/zip;base64,{b64encode(data).decode()}"
        link = f'<a download="{name}" href="{address}" {_LINK}>download it from this link</a>'
        holds = "all that you have typed in the lessons"
        holds = holds if page.lesson else "your katas, and each notebook as it was last saved"
        words = f"Look for `{name}` in your downloads. It has {holds}."
        html = markup.prose(f"{words} {_counts(progress)}")
        owner = f"It has your name in it: <b>{escape(learner)}</b>." if learner else ""
        self._rename.description = "Change the name" if learner else "Add my name"
        self._below.children = [self._rename]
        return markup.box("passed", f"{html}If it is not there, {link}. {owner}")

    def _offer_to_clear(self, learner: str) -> str:
        saved = self._save(learner)
        show_if(self._clear, True)
        return saved + markup.box("not_started", markup.prose(_BEFORE_CLEARING))

    def _start_afresh(self) -> None:
        tell_page(afresh=True)

    def _load(self, name: str, data: bytes) -> str:
        workspace = find_workspace()
        path = workspace.lessons / page.name if page.lesson else None
        before = path and read_notebook(path)
        sentences = load(workspace, name, data, keep_passes).sentences
        if page.lesson is None:
            sentences.append("Close any lesson that is open, without saving, and open it again.")
        progress = keep_passes(workspace)
        tell_page(passed=len(progress.named("passed")), saved=True)
        html = "".join(map(markup.prose, [*sentences, _counts(progress)]))
        lesson = progress.lesson
        link = f'<a data-lesson href="{lesson.notebook}" {_LINK}>'
        html += f"<b>{link}Go on with lesson {lesson.number}, {escape(lesson.title)}</a></b>"
        if path and read_notebook(path) != before:
            _after_reload[self._cell_id] = markup.box("passed", html)
        return markup.box("passed", html)


def _counts(progress: Progress) -> str:
    """In a teacher's own notebook, it is its katas that a pupil is handing in."""
    if page.lesson is None or page.lesson in LESSONS:
        return f"Your katas: {progress.counts}."
    verdicts = check_katas(page.lesson.katas, find_workspace().read_katas())
    return f"This notebook's katas: {Progress({v.kata: v.status for v in verdicts}).counts}."


def save_or_load() -> Panel:
    """Show the buttons that download all your work as one zip, and load it from one."""
    return SaveOrLoad()


def warn_on_binder(_line: str = "") -> None:
    """On Binder, warn that files are dropped, and offer the buttons. Elsewhere, do nothing."""
    if is_on_binder():
        display(SaveOrLoad())


def is_on_binder() -> bool:
    """A BinderHub describes each launch in variables such as BINDER_REPO_URL."""
    return any(name.startswith("BINDER_") for name in os.environ)
