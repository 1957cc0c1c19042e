"""Starting another Python on this very copy of the package, for the coach and the lab."""

import sys
from pathlib import Path

_INIT = str(Path(__file__).resolve().with_name("__init__.py"))

# The package is loaded by its path. With its parent folder first on sys.path, a learner's
# random.py there would hide Python's own. With it last, another installed copy would be used.
_LOAD = f"""\
import sys, importlib.util as util
spec = util.spec_from_file_location("war_kata", {_INIT!a})
sys.modules["war_kata"] = util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["war_kata"])
"""


def command_to_call(module: str, function: str) -> list[str]:
    """Return the command of a process that calls one of the package's functions."""
    return [sys.executable, "-I", "-c", f"{_LOAD}from {module} import {function}; {function}()"]
