import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from threading import Timer

import psutil
import pytest

from tools import ROOT
from war_kata import OptionError
from war_kata.lab import worker as lab_worker
from war_kata.lab.on_engine import play_batch
from war_kata.system.workers import WorkerLost, Workers

SCRIPT = """
import sys
sys.path.insert(0, ".")
import war_kata
del sys.path[0]
from war_kata.system.workers import Workers
print(Workers("war_kata.where").ask("Random"))
"""
WHERE = """
import random
from war_kata.system.workers import next_job, reply
def main(): reply(getattr(random, next_job()).__name__)
"""


def job(variant="classic", games=1):
    return partial(play_batch, variant, {}, 1), range(games)


def test_a_worker_gets_its_parents_package_and_pythons_own_modules(tmp_path):
    shutil.copytree(ROOT / "war_kata/system", tmp_path / "war_kata/system")
    (tmp_path / "war_kata/__init__.py").touch()
    (tmp_path / "war_kata/where.py").write_text(WHERE)
    (tmp_path / "random.py").write_text("# a learner's")
    run = subprocess.run([sys.executable, "-P", "-c", SCRIPT], cwd=tmp_path, capture_output=True)
    assert run.stdout.strip() == b"Random", run.stderr


def test_a_worker_that_is_lost_in_a_job_is_reported_and_one_lost_while_idle_is_replaced():
    before = set(psutil.Process().children())
    with closing(Workers(lab_worker.__name__)) as workers:
        tally = workers.ask(job())
        [worker] = set(psutil.Process().children()) - before
        worker.kill()
        worker.wait()
        assert workers.ask(job()) == tally
        with pytest.raises(OptionError):  # a worker's own error comes back as itself
            workers.ask(job("snap"))
        [worker] = set(psutil.Process().children()) - before
        Timer(0.1, worker.kill).start()
        with pytest.raises(WorkerLost):
            workers.ask(job(games=10**9))
    assert set(psutil.Process().children()) == before
