"""What can be clicked on the felt. Each card or pile stands for one of the table's buttons."""

from html import escape
from typing import Literal

from war_kata.cards import YOU, Card, Seat
from war_kata.engine.choices import Kind
from war_kata.table.state.scene import Scene

# A seat's pile, what it keeps aside, the card that it is looking at, or one that it has laid.
Target = tuple[Seat, Literal["pile", "aside", "look"] | Card]
Targets = dict[Target, str]  # each with the label of its button


def targets(scene: Scene) -> Targets:
    """Return all that a player can click in a scene."""
    if scene.choice is None:
        return {} if scene.result else {(YOU, "pile"): "Draw"}
    labels = {answer: label for label, answer in scene.question.answers.items()}
    match scene.choice.kind:
        case Kind.STEAL:
            play = labels.pop(None)
            thefts: Targets = {(seat, "aside"): label for seat, label in labels.items()}
            return thefts | {(YOU, "look"): play}
        case Kind.TOP_CARD | Kind.CAPTURE:
            return {
                (seat, spot.card): labels[spot.card]
                for seat, row in enumerate(scene.spread.rows)
                for spot in row
                if spot.card and spot.card in labels
                if seat != YOU or scene.choice.kind is Kind.TOP_CARD
            }
        case Kind.PLAY_PRISONER:
            return {(YOU, "aside"): labels[True], (YOU, "pile"): labels[False]}
        case Kind.BET:
            return {(YOU, "pile"): labels[scene.choice.options[0]]}
    return {}


def pressing(label: str | None) -> str:
    """Return the attributes that make a click on something press the button with this label."""
    return f' data-press="{escape(label)}" title="{escape(label)}"' if label else ""
