"""A game against General Marty, in a terminal."""

from typing import Any

from rich.console import Console
from rich.text import Text

from war_kata.cards import YOU, Card, Seat, pretty
from war_kata.engine.choices import ChoiceError, Kind
from war_kata.table.drawing.summary import figures
from war_kata.table.state.match import Match, in_person
from war_kata.table.state.record import Tally
from war_kata.table.state.scene import Scene, Spot
from war_kata.table.words.endings import verdict
from war_kata.table.words.narration import NAMES, capital, count


class _Left(Exception):
    """The player has left the table."""


def play(variant: str, options: dict[str, Any], console: Console, *, auto: bool) -> None:
    """Play until the game ends or the player leaves. Some variants go on for deal after deal."""
    options = options if auto else in_person(variant, options)
    match, tally, screen = Match(variant, **options), Tally(), _Screen(console)
    screen.say(f"{match.scene.setting.title}, against General Marty.", "bold")
    for rule in match.scene.setting.how_to_play:
        screen.say(f"  {rule}")
    try:
        while True:
            screen.say(f"\nSeed {match.game.seed}.")
            _play_out(match, screen, auto=auto)
            if auto or not match.game.kind.ADDS_UP_DEALS or match.scene.result is None:
                return
            tally.add(match.game.kind, match.scene.result)
            screen.say(f"\n{tally.words(match.game.kind)}")
            screen.ask("Enter to deal again, q to leave: ")
            match = Match(variant, marty=match.marty, **options | {"seed": None})
    except _Left:
        excuse = "" if match.scene.result else " Marty records it as a victory."
        screen.say(f"\nYou leave the table.{excuse}")


def _play_out(match: Match, screen: "_Screen", *, auto: bool) -> None:
    screen.show(match.scene, None)
    while match.can_step:
        before = match.scene
        if auto:
            match.step()
        elif before.choice:
            _choose(match, screen)
        else:
            screen.ask("Enter to draw, q to leave: ")
            match.step()
        screen.show(match.scene, before)


def _choose(match: Match, screen: "_Screen") -> None:
    choice, (words, answers) = match.scene.choice, match.scene.question
    assert choice
    screen.say(f"  {words}", "bold")
    if choice.kind is Kind.BET:
        least, most = choice.options[0], choice.options[-1]
        prompt = f"Bet {least} to {most} (Enter for {least}), q to leave: "
        known = {"": least}
    else:
        screen.say("".join(f"  {n}) {label} " for n, label in enumerate(answers, 1)))
        prompt = f"Choose 1 to {len(answers)}, q to leave: "
        known = {str(n): answer for n, answer in enumerate(answers.values(), 1)}
    while True:
        typed = screen.ask(prompt)
        try:
            if typed in known:
                return match.choose(known[typed])
            if choice.kind is Kind.BET:
                return match.choose(int(typed) if typed.isdecimal() and not typed[18:] else typed)
            screen.say(f"  Type a number from 1 to {len(answers)}, then press Enter.")
        except ChoiceError as error:
            screen.say(f"  {capital(str(error))}")


class _Screen:
    """Prints scenes, and asks what to do next."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def say(self, words: str, style: str = "") -> None:
        self._console.print(words, style=style)

    def ask(self, prompt: str) -> str:
        try:
            typed = self._console.input(prompt).strip().lower()
        except (EOFError, KeyboardInterrupt):
            raise _Left from None
        if typed in ("q", "quit"):
            raise _Left
        return typed

    def show(self, scene: Scene, before: Scene | None) -> None:
        if before:
            self.say(f"\nRound {scene.position.rounds}", "bold")
            seats = range(len(scene.spread.rows))
            width = max(len(NAMES[seat]) for seat in seats) + 1
            for seat in (*seats[1:], YOU):
                row = self._row(scene.spread.rows[seat])
                name = f"  {NAMES[seat]:<{width}}"
                self._console.print(Text.assemble(name, row, "  (", self._held(scene, seat), ")"))
            if scene.spread.middle:
                self._console.print(Text.assemble("  Play pile ", self._row(scene.spread.middle)))
        if scene.story:
            self.say(f"  {scene.story}")
        if scene.summary:
            self.say(f"\nGame over. {verdict(scene.summary.result)} {scene.summary.reason}", "bold")
            facts = figures(scene.setting, scene.summary)
            self.say(f"  {'. '.join(f'{name}: {value}' for name, value in facts.items())}.")
        if before is None or scene.remark != before.remark:
            self.say(f'  Marty: "{scene.remark}"', "italic")

    def _held(self, scene: Scene, seat: Seat) -> Text:
        position, setting = scene.position, scene.setting
        if seat in scene.out:
            return Text("out")
        if setting.kind.UNIT == "chip":
            return Text(count(position.points[YOU], "chip") if seat == YOU else "the dealer")
        held, won = Text(count(len(position.piles[seat]), "card")), position.won[seat]
        if setting.kind.UNIT == "point":
            held += f", {count(position.points[seat], 'point')}"
        if setting.kind.SIDE_PILE == "won":
            held += f", {len(won)} won"
        elif won:
            held += Text(f", {len(won)} face up, topped by ") + self._card(won[0])
        if prisoner := position.prisoners[seat]:
            held += Text(", prisoner ") + self._card(prisoner)
        return held

    def _row(self, spots: tuple[Spot, ...]) -> Text:
        return Text(" ").join(self._card(spot.card) for spot in spots)

    def _card(self, card: Card | None) -> Text:
        if card is None:
            return Text("[##]", "white on blue")
        colour = "red" if card[-1] in "HD" else "black"
        return Text(f"[{pretty(card)}]", f"{colour} on bright_white")
