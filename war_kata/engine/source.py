"""Reading a kata file's text, whichever editor saved it."""

import codecs
import io
import tokenize
from pathlib import Path


class UnreadableFile(ValueError):
    """A kata file is missing, or cannot be read as text."""


def read_source(path: Path) -> str:
    """Return a file's text, with its line ends as "\\n"."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableFile(f"I cannot open {path.name}: {error.strerror}.") from error
    try:
        text = data.decode(_encoding(data))
    except (SyntaxError, UnicodeError, LookupError) as error:
        # There are many code pages, and a wrong guess would garble the learner's comments.
        raise UnreadableFile(
            f"{path.name} is saved in an encoding that Python cannot read. "
            "In your editor, choose Save As, set the encoding to UTF-8, and save it again."
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:  # UTF-16 without its mark: every other byte of plain text is zero
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return tokenize.detect_encoding(io.BytesIO(data).readline)[0]
