"""The flag `--no-solutions`, for the commands that make a copy of the course."""

from argparse import ArgumentParser, BooleanOptionalAction

HOW_LITTLE = (
    "Show the solution is off. That only removes a temptation: the checks need the solutions, so "
    "they are still in every copy of the course, where a line of Python can print them. The "
    "hints, Show the mend and the line puzzle are still offered."
)


def add_solutions_flag(command: ArgumentParser) -> None:
    """Give a command the flag, and its opposite."""
    about = "offer Show the solution, or do not. Even then, a learner who looks can find them"
    command.add_argument("--solutions", action=BooleanOptionalAction, help=about)
