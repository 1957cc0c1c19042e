"""Scripts for those who work on War Kata. They are not part of the package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
