"""The sample answers in war_kata/course/answers/: right ones pass, and each slip is named."""

import re
from pathlib import Path

import pytest

import war_kata.course
from war_kata.coach.files.starters import solution
from war_kata.course.syllabus import KATAS


def read_answers():
    answers = {}
    for path in sorted(Path(war_kata.course.__file__).with_name("answers").glob("*.txt")):
        for entry in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            heading, _, spellings = entry.partition("\n")
            answers[tuple(heading.split())] = spellings.split("\n--\n")
    return answers


ANSWERS = read_answers()


def source_of(name, spelling):
    """A spelling is code, or else lines of `~ old => new` that edit the solution."""
    if not spelling.startswith("~ "):
        return spelling
    source = solution(KATAS[name])
    for line in spelling.strip("\n").split("\n"):
        old, new = line.removeprefix("~ ").split(" => ")
        head, found, tail = source.rpartition(old)
        assert found, f"the solution has no {old!r}"
        source = head + new.replace("\\n", "\n") + tail
    return source


@pytest.mark.parametrize(("name", "outcome"), ANSWERS)
def test_answer(learner, name, outcome):
    starter_text = learner.text(name)
    for spelling in ANSWERS[name, outcome]:
        learner.file(name).write_text(starter_text, encoding="utf-8")
        verdict = learner.check(name, source_of(name, spelling))
        wanted = ("passed", "") if outcome == "right" else ("failed", outcome)
        assert (verdict.status, verdict.mistake) == wanted, f"{spelling}\n{verdict.message}"


@pytest.mark.parametrize("kata", KATAS.values(), ids=KATAS)
def test_kata_has_a_second_answer_and_two_spellings_of_each_mistake(kata):
    assert (kata.name, "right") in ANSWERS
    assert len(kata.mistakes) >= 2
    for mistake in kata.mistakes:
        assert len(set(ANSWERS.get((kata.name, mistake.name), []))) >= 2, mistake.name
    assert len({mistake.message for mistake in kata.mistakes}) == len(kata.mistakes)
