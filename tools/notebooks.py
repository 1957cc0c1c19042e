"""The lessons' notebooks, for the build and the tests.

`war_kata/coach/setup/notebooks.py` assembles them, since a new workspace needs them too, and
describes the format of a lesson's text.
"""

from pathlib import Path

from war_kata.coach.setup.notebooks import (
    as_text,
    blank_notebook,
    code_cells,
    recorded_notebook,
    recording_path,
    shipped_notebook,
)

__all__ = [
    "ROOT",
    "as_text",
    "blank_notebook",
    "code_cells",
    "recorded_notebook",
    "recording_path",
    "shipped_notebook",
]

ROOT = Path(__file__).resolve().parent.parent
