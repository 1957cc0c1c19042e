"""Take the README's picture of the table, in real JupyterLab: python -m tools.screenshot"""

import tempfile
from pathlib import Path

from tools.jupyterlab import make_workspace, running_lab
from tools.notebooks import ROOT


def main() -> None:
    """Play a seeded game up to its first war, and save the table."""
    with tempfile.TemporaryDirectory() as folder:
        make_workspace(Path(folder))
        with running_lab(Path(folder)) as lab:
            lab.open()
            cell = lab.run_cell("Table()", "Table(seed=7)")
            while not cell.locator(".wk-down").count():
                cell.get_by_role("button", name="Draw").click()
                lab.page.wait_for_timeout(800)
            cell.locator(".wk-table").screenshot(path=ROOT / "docs" / "table.png")


if __name__ == "__main__":
    main()
