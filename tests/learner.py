"""A scratch workspace, and the things that a learner does in one."""

import re
import textwrap

from war_kata.coach.checking import check_kata
from war_kata.coach.files.blocks import definition, join, split
from war_kata.coach.files.starters import solution, starter, write_starters
from war_kata.coach.files.workspace import Workspace
from war_kata.course.syllabus import KATAS


def answer(name, code):
    """Return whole source as it is, or put a bare body under the kata's own `def` line."""
    code = textwrap.dedent(code).strip("\n") + "\n"
    if re.search(r"^(def|class) ", code, flags=re.MULTILINE):
        return code
    head = starter(KATAS[name]).removesuffix("    raise NotImplementedError\n")
    return head + textwrap.indent(code, "    ")


class Learner:
    def __init__(self, root):
        self.root = root
        self.workspace = Workspace(root)
        write_starters(root / "katas")
        (root / "lessons").mkdir()

    def file(self, name):
        return self.workspace.katas / KATAS[name].file

    def text(self, name):
        return self.file(name).read_text(encoding="utf-8")

    def edit(self, name, code):
        """Type an answer into the kata's file, as in an editor."""
        blocks = split(self.text(name))
        old = definition(blocks, name)
        new = join(blocks).replace(old.text, answer(name, code))
        self.file(name).write_text(new, encoding="utf-8")

    def solve(self, *names):
        for name in names:
            self.edit(name, solution(KATAS[name]))

    def check(self, name, code=None):
        if code is not None:
            self.edit(name, code)
        return check_kata(KATAS[name], self.workspace.katas)
