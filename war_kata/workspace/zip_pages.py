"""The zip's notebooks and notes, on their way out of one workspace and into another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from war_kata.course.kata import Kata, Lesson
from war_kata.course.syllabus import LESSONS
from war_kata.workspace.assignments import katas_in
from war_kata.workspace.cells import cell_source
from war_kata.workspace.disk import unused_path
from war_kata.workspace.location import Workspace
from war_kata.workspace.notebooks import as_text, code_cells, source_of
from war_kata.workspace.renewing import Typing, installed, parsed, typing_in, with_typing
from war_kata.workspace.starters import starter
from war_kata.workspace.zip_format import is_page

_LESSONS = {f"lessons/{lesson.notebook}": lesson for lesson in LESSONS}


@dataclass
class Pages:
    """What loading some pages will do."""

    files: dict[Path, bytes] = field(default_factory=dict)
    loaded: list[str] = field(default_factory=list)
    copies: list[Path] = field(default_factory=list)  # of pages whose typing is replaced
    katas: list[Kata] = field(default_factory=list)  # whose cells come from the zip


def typed_pages(workspace: Workspace, unsaved: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return each page that has any typing in it, by its name from the workspace's root."""
    paths = [*workspace.root.glob("*"), *workspace.lessons.glob("*")]
    names = {path.relative_to(workspace.root).as_posix(): path for path in paths if path.is_file()}
    pages = {
        name: path.read_bytes() for name, path in names.items() if is_page(PurePosixPath(name))
    }
    typed = {}
    for name, data in (pages | dict(unsaved)).items():
        notebook, lesson = parsed(data), _LESSONS.get(name)
        if not (notebook and lesson) or _typing(workspace, lesson, data).cells:
            typed[name] = _bare(data)
    return typed


def loading(workspace: Workspace, pages: Mapping[str, bytes]) -> Pages:
    """Plan to load pages. A lesson keeps this release's text, and the typing of both sides."""
    plan = Pages()
    for name, data in sorted(pages.items()):
        path, lesson = workspace.root / name, _LESSONS.get(name)
        before = path.read_bytes() if path.exists() else b""
        if lesson and parsed(data) is None:  # so it could not be opened in the lesson's place
            plan.files[unused_path(workspace.lessons / "damaged", path.name)] = data
            continue
        data, is_lossy = _bare(data), bool(before)
        if lesson:
            here, there = _typing(workspace, lesson, before), _typing(workspace, lesson, data)
            both = there.over(here)
            plan.katas += [kata for kata in lesson.katas if f"kata-{kata.name}" in there.changed]
            if _texts(both) == _texts(here):
                continue
            is_lossy = bool(_texts(here) - _texts(both)) or bool(before and not parsed(before))
            data = as_text(with_typing(installed(workspace, lesson), both)).encode()
        elif path.exists() and data == _bare(before):
            continue
        elif assigned := katas_in(parsed(data)):
            plan.katas += assigned
            kept = _sources(data) | {cell_source(kata, starter(kata)).strip() for kata in assigned}
            is_lossy = bool(before) and not (parsed(before) and _sources(before) <= kept)
        if is_lossy:  # in a folder that JupyterLab shows
            plan.copies.append(unused_path(path.parent / "replaced", path.name))
            plan.files[plan.copies[-1]] = before
        plan.files[path] = data
        plan.loaded.append(path.name)
    return plan


def _typing(workspace: Workspace, lesson: Lesson, data: bytes) -> Typing:
    notebook = parsed(data)
    return typing_in(notebook, lesson, installed(workspace, lesson)) if notebook else Typing()


def _texts(typing: Typing) -> set[str]:
    return {source_of(cell) for cell in typing.cells}


def _sources(data: bytes) -> set[str]:
    return {source_of(cell).strip() for cell in (parsed(data) or {}).get("cells", ())}


def _bare(data: bytes) -> bytes:
    """Drop a notebook's outputs, which are large, go out of date, and may come from anyone."""
    if (notebook := parsed(data)) is None:
        return data
    for cell in code_cells(notebook):
        cell |= {"execution_count": None, "outputs": []}
        cell["metadata"].pop("trusted", None)
    notebook["metadata"].pop("widgets", None)
    return as_text(notebook).encode()
