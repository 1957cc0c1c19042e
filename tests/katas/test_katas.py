"""What a bare `pytest` runs. The cases and messages are in war_kata/course/."""

import pytest

from war_kata.coach.pytest_plugin import check_reference, check_yours
from war_kata.course.syllabus import KATAS

every_kata = pytest.mark.parametrize("kata", KATAS.values(), ids=lambda k: f"{k.file}:{k.name}")


@every_kata
def test_yours(request, kata):
    check_yours(request, kata)


@every_kata
def test_reference(request, kata):
    check_reference(request, kata)
