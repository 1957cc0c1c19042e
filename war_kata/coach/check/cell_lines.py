"""Numbering a verdict's lines as a cell does, since that is what the learner is looking at."""

from dataclasses import replace

from war_kata.coach.explain.verdict import Verdict
from war_kata.rules.source import KataFiles, Line
from war_kata.workspace.blocks import block_round


def in_cell(verdict: Verdict, files: KataFiles, body: str, place: str) -> Verdict:
    """`body` is the cell below its `%%kata` line, and `place` is what to call the cell."""

    def moved(line: Line) -> Line:
        if line.file != verdict.file:
            return line
        first, text = block_round(files.text(line.file), line.number)
        if (start := f"\n{body}\n".find(f"\n{text}")) < 0:
            return line
        return Line(place, body.count("\n", 0, start) + 2 + line.number - first, line.text)

    fault = verdict.fault and moved(verdict.fault)
    return replace(verdict, lines=list(map(moved, verdict.lines)), fault=fault)
