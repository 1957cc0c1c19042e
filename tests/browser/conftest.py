import pytest


@pytest.fixture(scope="module")
def lab(chromium, tmp_path_factory):
    """The real `war-kata` command, on a new workspace, seen through Chromium."""
    from tools.jupyterlab import make_workspace, running_lab

    root = tmp_path_factory.mktemp("course")
    make_workspace(root)
    with running_lab(root) as running:
        running.root = root
        yield running
