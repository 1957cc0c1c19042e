"""The `war-kata` command. It exits 0 if all is well, 1 if a kata fails, and 2 for a wrong call."""

import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from rich.console import Console

from war_kata.cards import CardError
from war_kata.coach import terminal as coach
from war_kata.coach.files.workspace import WorkspaceError, find_workspace
from war_kata.coach.launch import open_course
from war_kata.course.kata import Kata
from war_kata.course.syllabus import KATAS, UnknownKata, find_kata
from war_kata.engine.game import VARIANTS, Game
from war_kata.engine.options import PICKUPS, OptionError
from war_kata.table import terminal as table
from war_kata.table.match import Match

GAME_OPTIONS = ("seed", "piles", "players", "face_down", "pickup", "target")
KATA_COMMANDS = {
    "hint": (coach.hint, "give the next hint for a kata"),
    "solution": (coach.show_solution, "show a kata's solution"),
    "reset": (coach.reset, "put a kata's starter back"),
    "undo": (coach.undo, "bring back a kata's previous version"),
}


class UsageError(Exception):
    """The command line is wrong."""


class Parser(ArgumentParser):
    """Reports a wrong call in one line."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # for a console that cannot print ♠
    # With markup and emoji off, a learner's text is printed as it is.
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(console, args)
        sys.stdout.flush()
        return status
    except (UsageError, OptionError, CardError, UnknownKata, WorkspaceError) as error:
        print(f"war-kata: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print()
        return 0 if getattr(args, "watch", False) else 130
    except BrokenPipeError:  # as in `war-kata play --auto | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser() -> Parser:
    about = "Learn Python by building the card game War. With no command, opens the course."
    parser = Parser(prog="war-kata", description=about)
    parser.add_argument("--no-browser", action="store_true", help="only print JupyterLab's link")
    parser.add_argument("--port", type=int, help="JupyterLab's port")
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers(metavar="COMMAND")

    play = commands.add_parser("play", help="play General Marty in the terminal")
    play.add_argument("variant", nargs="?", default="classic", help=" or ".join(VARIANTS))
    play.add_argument("--auto", action="store_true", help="play the game out")
    play.add_argument("--json", action="store_true", help="play it out, and print only the result")
    play.add_argument("--seed", type=int, help="the same seed gives the same game")
    play.add_argument("--piles", nargs="+", metavar="PILE", help='such as "A 5 9 2" "K 5 3 4"')
    play.add_argument("--players", type=int, help="how many seats there are (2)")
    play.add_argument("--face-down", type=int, help="cards laid face down in a war (3)")
    play.add_argument("--pickup", help=f"whose cards go under first: {', '.join(PICKUPS)}")
    play.add_argument("--target", type=int, help="the score that wins Points (50)")
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="check your katas")
    check.add_argument("what", nargs="?", metavar="KATA or FILE", help="such as deal, or deck.py")
    check.add_argument("--watch", action="store_true", help="check again at each save")
    check.add_argument("--json", action="store_true", help="print the verdicts as JSON")
    check.set_defaults(run=_check)

    for name, (action, purpose) in KATA_COMMANDS.items():
        command = commands.add_parser(name, help=purpose)
        command.add_argument("kata", metavar="KATA")
        command.set_defaults(run=_help_with_kata, action=action)
    commands.add_parser("progress", help="show the course map").set_defaults(run=_progress)
    return parser


def _open(_console: Console, args: Namespace) -> int:
    options = ["--no-browser"] * args.no_browser + [f"--port={args.port}"] * bool(args.port)
    return open_course(find_workspace(), options)


def _play(console: Console, args: Namespace) -> int:
    options = {name: getattr(args, name) for name in GAME_OPTIONS}
    if args.json:
        print(json.dumps(Game(args.variant, **options).run().as_json()))
    else:
        table.play(Match(args.variant, **options), console, auto=args.auto)
    return 0


def _check(console: Console, args: Namespace) -> int:
    katas, folder = _katas_named(args.what), find_workspace().katas
    if args.watch:
        coach.watch(console, katas, folder, as_json=args.json)
    return 0 if coach.check(console, katas, folder, as_json=args.json) else 1


def _katas_named(what: str | None) -> list[Kata]:
    if what is None:
        return list(KATAS.values())
    if what in KATAS:
        return [KATAS[what]]
    path = Path(what)
    in_file = [kata for kata in KATAS.values() if path.name in (kata.file, Path(kata.file).stem)]
    if path.suffix == ".py" and not in_file:
        files = dict.fromkeys(kata.file for kata in KATAS.values())
        raise UsageError(f"{path.name} is not a kata file. Those are {', '.join(files)}.")
    if path.parent != Path() and path.resolve().parent != (folder := find_workspace().katas):
        raise UsageError(f"{what} is not one of your kata files, which are in {folder}.")
    return in_file or [find_kata(what)]


def _help_with_kata(console: Console, args: Namespace) -> int:
    args.action(console, find_workspace(), find_kata(args.kata))
    return 0


def _progress(console: Console, _args: Namespace) -> int:
    coach.course_map(console, find_workspace())
    return 0
