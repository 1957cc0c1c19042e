"""Asking a teacher whose a hand-in is: at a terminal there and then, and in a script by a flag."""

import sys
from argparse import ArgumentError
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from war_kata.classroom.matching import Doubt, Index
from war_kata.classroom.roster import Pupil
from war_kata.cli.shell import command


def told(flags: Sequence[Sequence[str]]) -> dict[str, str]:
    """Return what `--match` says, by file."""
    pupils: dict[str, str] = {}
    for file, name in flags:
        if pupils.setdefault(file, name) != name:
            raise ArgumentError(None, f"--match gives {file} to two pupils.")
    return pupils


@dataclass
class Questions:
    """Asks on standard error, so that standard output may be JSON."""

    index: Index
    can_ask: bool
    answers: list[str] = field(default_factory=list)  # as the flags that would say the same

    def ask(self, doubt: Doubt) -> Pupil | None:
        """Return the pupil whom the teacher picks, if they are there and can tell."""
        if not self.can_ask:
            return None
        offered = doubt.likely
        _say(f"\nWhose is {_described(doubt)}?\n")
        while True:
            _say("".join(f"  {at}  {pupil.label}\n" for at, pupil in enumerate(offered, 1)))
            _say(f"Type {'a number or ' * bool(offered)}a pupil's name, or just Enter to skip: ")
            line = sys.stdin.readline()
            self.can_ask = bool(line)  # Ctrl+D skips all the rest
            if not (reply := line.strip()):
                return None
            numbered = {str(at): [pupil] for at, pupil in enumerate(offered, 1)}
            pupils = numbered.get(reply) or self.index.named(reply)
            if len(pupils) == 1:
                self.answers.append(command("--match", doubt.file, pupils[0].label))
                return pupils[0]
            _say("Which one?\n" if pupils else "The roster has nobody of that name.\n")
            offered = pupils or offered


def unsettled(doubts: Sequence[Doubt]) -> Iterator[str]:
    """Put each question that is still open, with the flags that would answer it."""
    for doubt in doubts:
        yield f"Whose is {_described(doubt)}?"
        for name in [pupil.label for pupil in doubt.likely] or ["NAME"]:
            yield f"  {command('--match', doubt.file, name)}"


def _described(doubt: Doubt) -> str:
    saved = doubt.hand_in.claims[1:]
    return doubt.file + "".join(f", saved under the name {name}" for name in saved)


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
