"""What a pupil does with a teacher's notebook, in either kind of browser page."""

from tests.command import war_kata

ANSWER = "%%kata ticket_price\ndef ticket_price(adults, children):\n    return adults * 12 "


def do_an_assignment(lab, folder):
    war_kata("assign", "unseen_00_04.py", "--out", folder)
    lab.command("filebrowser:activate")
    with lab.page.expect_file_chooser() as chooser:
        lab.page.locator('jp-button[title="Upload Files"]').click()
    chooser.value.set_files(folder / "unseen_00_04.ipynb")
    lab.page.locator(".jp-DirListing-item", has_text="unseen_00_04").dblclick()
    lab.page.get_by_role("heading", name="New questions on lessons 00 to 04").wait_for()
    lab.wait_until_settled()
    cell = lab.run_cell("%%kata ticket_price", f"{ANSWER}- children * 7")
    cell.get_by_text("Look at line 3 of this cell").wait_for()
    cell = lab.run_cell("%%kata ticket_price", f"{ANSWER}+ children * 7")
    cell.get_by_text("passes all 6 checks").wait_for()
