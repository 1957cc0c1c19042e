"""Saving and loading in real JupyterLab, with the variables that Binder sets."""

import pytest

from war_kata.workspace.starters import write_starters


@pytest.fixture(scope="module", autouse=True)
def on_binder():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BINDER_REQUEST", "v2/gh/OWNER/NAME/HEAD")
        yield


def test_work_survives_a_server_that_forgets(lab, tmp_path):
    def load(path, reply):
        with lab.page.expect_file_chooser() as chooser:
            cell.get_by_role("button", name="Load my work").click()
        chooser.value.set_files(path)
        cell.get_by_text(reply).wait_for()

    lab.open()
    lab.cell("begin_lesson").get_by_text("You are on Binder").wait_for()
    lab.run_cell("%%kata", "%%kata martys_cards\ndef martys_cards(yours):\n    return 52 - yours")
    cell = lab.run_cell("save_or_load()")
    cell.get_by_role("button", name="Save my work").click()
    with lab.page.expect_download() as download:
        cell.get_by_label("Your name").press_sequentially("Zoë Abbadd\n")  # a, b, d are shortcuts
    assert download.value.suggested_filename.startswith("war-kata-Zoë-Abbadd-")
    with lab.page.expect_download() as download:
        cell.get_by_role("button", name="Save my work").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert saved.match("war-kata-Zoë-Abbadd-*.zip")

    write_starters(lab.root / "katas")
    (tmp_path / "film.zip").write_bytes(bytes(12_000_000))  # more than Jupyter will carry
    load(tmp_path / "film.zip", "over 8 MB")
    load(saved, "Loaded warmup.py.")
    assert "return 52 - yours" in (lab.root / "katas/warmup.py").read_text()
