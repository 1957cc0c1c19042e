"""A game against General Marty, in a terminal."""

from rich.console import Console
from rich.text import Text

from war_kata.cards import MARTY, YOU, Card, pretty
from war_kata.table.match import Match, Scene
from war_kata.table.narration import NAMES, count


def play(match: Match, console: Console, *, auto: bool) -> None:
    """Play until the game ends or the player leaves."""
    game = match.game
    console.print(f"{game.variant.title()} War against General Marty. Seed {game.seed}.")
    _print(match.scene, console)
    while match.can_step:
        if not auto and not _wants_to_draw(console):
            console.print("\nYou leave the table. Marty records it as a victory.")
            return
        match.step()
        _print(match.scene, console)


def _wants_to_draw(console: Console) -> bool:
    try:
        return console.input("Enter to draw, q to leave: ").strip().lower() not in ("q", "quit")
    except (EOFError, KeyboardInterrupt):
        return False


def _print(scene: Scene, console: Console) -> None:
    position = scene.position
    if scene.layers and scene.story:
        console.print(f"\nRound {position.rounds}", style="bold")
        for seat in (MARTY, YOU):
            held = count(len(position.piles[seat]), "card")
            held += f", {count(position.points[seat], 'point')}" if scene.target else ""
            cards = Text(" ").join(_card(card, console) for card in _laid(scene, seat))
            console.print(Text.assemble(f"  {NAMES[seat]:<6}", cards, f"   ({held})"))
    if scene.story:
        console.print(f"  {scene.story}")
    if scene.result:
        totals = f"{count(scene.result.rounds, 'round')}, {count(scene.result.wars, 'war')}."
        console.print(f"\nGame over. {scene.ending} {totals}", style="bold")
    console.print(f'  Marty: "{scene.remark}"', style="italic")


def _laid(scene: Scene, seat: int) -> list[Card | None]:
    cards: list[Card | None] = []
    for layer in scene.layers:
        cards += [None if scene.winner is None else card for card in layer.down[seat]]
        cards.append(layer.up[seat])
    return cards


def _card(card: Card | None, console: Console) -> Text:
    if card is None:
        return Text("[##]", "white on blue")
    name = pretty(card) if console.encoding.startswith("utf") else card
    return Text(f"[{name}]", f"bold {'red' if card[-1] in 'HD' else 'black'} on bright_white")
