import shutil
import subprocess

import pytest

from tests.command import war_kata
from war_kata.cli.binder_link import link_for

LESSON = "?urlpath=lab%2Ftree%2Flessons%2F00-meet-marty.ipynb"


@pytest.mark.parametrize(
    ("remote", "place"),
    [
        ("https://github.com/OWNER/NAME.git", "gh/OWNER/NAME"),
        ("https://USER:SECRET@GitHub.com/OWNER/NAME/", "gh/OWNER/NAME"),
        ("git@github.com:OWNER/NAME.git", "gh/OWNER/NAME"),
        ("ssh://git@ssh.github.com:443/OWNER/NAME", "gh/OWNER/NAME"),
        ("git@gitlab.com:GROUP/SUB/NAME.git", "gl/GROUP%2FSUB%2FNAME"),
        ("https://SECRET@example.org:8443/A.git", "git/https%3A%2F%2Fexample.org%3A8443%2FA.git"),
        ("ssh://git@example.org:2222/A/B.git", "git/https%3A%2F%2Fexample.org%2FA%2FB.git"),
    ],
)
def test_each_kind_of_remote(remote, place):
    assert link_for(remote) == f"https://mybinder.org/v2/{place}/HEAD{LESSON}"


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed")
def test_the_link_is_for_the_repositorys_own_remote_and_branch(tmp_path, monkeypatch):
    def git(words):
        subprocess.run(["git", *words.split()], check=True, capture_output=True)

    monkeypatch.chdir(tmp_path)
    assert "not in a Git repository" in war_kata("binder", status=2)
    git("init -b spring")
    assert "no binder folder" in war_kata("binder", status=2)
    (tmp_path / "binder").mkdir()
    assert "has no remote" in war_kata("binder", status=2)
    git("remote add origin ../elsewhere")
    assert "remote is a folder" in war_kata("binder", status=2)
    git("remote add school git@github.com:OWNER/NAME.git")
    git("config branch.spring.remote school")
    git("config branch.spring.merge refs/heads/year/7")
    link = f"https://mybinder.org/v2/gh/OWNER/NAME/year%2F7{LESSON}"
    said = war_kata("binder")
    assert f"\n{link}\n" in said
    assert f"(https://mybinder.org/badge_logo.svg)]({link})" in said
