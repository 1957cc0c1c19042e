"""The `war-kata` command. It exits 0 if all is well, 1 if a kata fails, and 2 for a wrong call."""

import codecs
import errno
import io
import os
import sys
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from rich.console import Console

from war_kata import __version__
from war_kata.cards import CardError
from war_kata.cli import (
    assign,
    binder_link,
    check,
    classroom,
    doctor,
    kata_help,
    lab,
    launcher,
    play,
    site,
    workspace,
)
from war_kata.course.syllabus import UnknownKata
from war_kata.engine.options import OptionError
from war_kata.site.needs import SiteError
from war_kata.workspace.location import WorkspaceError

WRONG_CALLS = (ArgumentError, OptionError, CardError, UnknownKata, WorkspaceError, SiteError)
_PLAIN = dict(zip("♠♥♦♣✓✗·", "SHDC+x-", strict=True))


class Parser(ArgumentParser):
    """Reports a wrong call in one line."""

    def __init__(self, **settings: Any) -> None:
        # A script that shortened a flag could be broken by any new flag.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    codecs.register_error("plain", _in_plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    # With markup and emoji off, a learner's text is printed as it is.
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    args = Namespace()
    try:
        args = make_parser().parse_args(argv)
        status: int = args.run(console, args)
        sys.stdout.flush()
        return status
    except WRONG_CALLS as error:
        print(f"war-kata: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print()
        return 0 if getattr(args, "watch", False) else 130
    except OSError as error:
        if not _is_closed_pipe(error):  # as in `war-kata play --auto | head`
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:  # its name for one
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def make_parser() -> Parser:
    """Return the parser of every command."""
    about = "Learn Python by building the card game War. With no command, opens the course."
    parser = Parser(prog="war-kata", description=about)
    parser.add_argument("--version", action="version", version=f"War Kata {__version__}")
    launcher.add_default(parser)
    commands = parser.add_subparsers(metavar="COMMAND")
    for_teachers = (binder_link, assign, classroom, site)
    for part in (play, check, kata_help, workspace, doctor, *for_teachers, lab):
        part.add_commands(commands.add_parser)
    return parser


def _in_plain_letters(error: Any) -> tuple[str, int]:
    """Stand in for characters that a console cannot print."""
    text = error.object[error.start : error.end]
    return "".join(_PLAIN.get(mark, ascii(mark)[1:-1]) for mark in text), error.end
