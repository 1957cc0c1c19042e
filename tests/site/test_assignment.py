"""A teacher's notebook, uploaded into the static site."""

from tests.pupil import do_an_assignment


def test_an_uploaded_assignment_comes_alive(site, tmp_path):
    site.open()
    do_an_assignment(site, tmp_path)
    path = "find_workspace().katas / 'unseen_00_04.py'"
    code = f"from war_kata.workspace.location import find_workspace\nprint(({path}).read_text())"
    assert "adults * 12" in site.execute(code)
