"""Calling `war-kata` in this process, and looking at what it left on disk."""

from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

from war_kata.cli import main


def war_kata(*args, status=0):
    """Return what the command printed. A wrong call must get one line, on standard error."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        assert main([str(arg) for arg in args]) == status, out.getvalue() + err.getvalue()
    assert len(err.getvalue().splitlines()) == (status == 2)
    return err.getvalue() if status == 2 else out.getvalue()


def tree(root):
    """Every file below a folder, with its contents."""
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}
