"""A teacher's notebook, uploaded into real JupyterLab."""

from tests.pupil import do_an_assignment


def test_an_uploaded_assignment_comes_alive(lab, tmp_path):
    lab.open()
    do_an_assignment(lab, tmp_path)
    assert "adults * 12" in (lab.root / "katas/unseen_00_04.py").read_text()
