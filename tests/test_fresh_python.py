import shutil
import subprocess
import sys

from tools import ROOT

SCRIPT = """
import subprocess
from war_kata.fresh_python import command_to_call
subprocess.run(command_to_call("war_kata.where", "main"), check=True)
"""


def test_a_process_gets_its_parents_package_and_pythons_own_modules(tmp_path):
    (package := tmp_path / "war_kata").mkdir()
    for name in ("__init__.py", "fresh_python.py"):
        shutil.copy(ROOT / "war_kata" / name, package)
    (package / "where.py").write_text("import random\ndef main(): print(random.Random.__name__)")
    (tmp_path / "random.py").write_text("# a learner's")
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, capture_output=True)
    assert run.stdout.strip() == b"Random", run.stderr
