"""JupyterLab looks for its extensions by a wildcard pattern, in which brackets are special."""

import re
import sys

from war_kata.cli.doctor_findings import Finding


def bracket_fault() -> Finding | None:
    """Return the fault, if this environment's path has them. A workspace's path may."""
    if not re.search(r"\[[^/\\]+\]", sys.prefix):
        return None
    return Finding(
        "fault",
        f"JupyterLab cannot find its own files, because of the square brackets in {sys.prefix}",
        "Take them out of the folder's name, and then run `python start.py` again, "
        "or install War Kata afresh. Your work is kept.",
    )
