"""A scene, drawn as HTML. `felt.css` has its look."""

from html import escape
from pathlib import Path

from war_kata.cards import MARTY, YOU, Card, Seat, pretty
from war_kata.table.art import BACK, DEFS, HEIGHT, WIDTH, face
from war_kata.table.match import Scene
from war_kata.table.narration import NAMES, count
from war_kata.table.portrait import portrait

STYLE = (
    f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>"
    f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{DEFS}</svg>'
)


def felt(scene: Scene, *, open_piles: bool = False) -> str:
    """Draw the table. A lesson may turn the piles face up."""
    rounds = scene.position.rounds
    return (
        f'<div class="wk-felt{" wk-open" * open_piles}"><div class="wk-top">{portrait(scene.mood)}'
        f'<div class="wk-remark"><b>General Marty</b>{escape(scene.remark)}</div>'
        f'<div class="wk-round">{f"Round {rounds}" if rounds else "Ready"}</div></div>'
        f"{_side(scene, MARTY, open_piles)}{_banner(scene)}{_side(scene, YOU, open_piles)}"
        f"{_race(scene)}</div>"
    )


def _card(card: Card | None, classes: str = "", order: int = 0) -> str:
    return (
        f'<svg class="wk-card {classes}" style="--order:{order}" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'role="img" aria-label="{pretty(card) if card else "a face-down card"}">'
        f"{face(card) if card else BACK}</svg>"
    )


def _side(scene: Scene, seat: Seat, open_piles: bool) -> str:
    pile = scene.position.piles[seat]
    edges = ",".join(
        f"{-n}px {n}px 0 {'#8d8a80' if n % 2 else '#fffdf8'}" for n in range(len(pile) // 5 + 1)
    )
    stack = f'<div class="wk-stack" style="box-shadow:{edges}">{_card(None)}</div>'
    peek = ""
    if open_piles and pile:
        cards = "".join(map(_card, pile))
        peek = f'<div class="wk-peek"><span>Pile, top first</span><div>{cards}</div></div>'
    score = f"<span>{count(scene.position.points[seat], 'point')}</span>" if scene.target else ""
    return (
        f'<div class="wk-side wk-seat-{seat}"><div class="wk-pile">'
        f"""{stack if pile else '<div class="wk-stack wk-empty"></div>'}"""
        f"<div><b>{NAMES[seat]}</b><span>{count(len(pile), 'card')}</span>{score}</div></div>"
        f'<div class="wk-laid">{_laid(scene, seat)}</div>{peek}</div>'
    )


def _laid(scene: Scene, seat: Seat) -> str:
    """Face-down cards stay hidden, from the page too, until the round is decided."""
    cards = []
    for layer in scene.layers:
        is_last = layer is scene.layers[-1]
        motion = "wk-new" if is_last and scene.story else ""
        for order, card in enumerate(layer.down[seat]):
            shown = None if scene.winner is None else card
            cards.append(_card(shown, f"wk-down {motion}", order))
        glow = "wk-won" if is_last and scene.winner == seat else ""
        cards.append(_card(layer.up[seat], f"{motion} {glow}", len(layer.down[seat])))
    return "".join(cards)


def _banner(scene: Scene) -> str:
    story = escape(scene.story)
    if scene.result:
        totals = f"{count(scene.result.rounds, 'round')}, {count(scene.result.wars, 'war')}"
        return (
            f'<div class="wk-banner wk-over"><b>Game over</b> {escape(scene.ending)}'
            f"<small>{story} {totals}.</small></div>"
        )
    is_war = scene.layers and scene.winner is None
    return f'<div class="wk-banner{" wk-war" if is_war else ""}">{story}</div>'


def _race(scene: Scene) -> str:
    """Each side's bar grows from its own end: its share of the cards, or its way to the target."""
    position = scene.position
    if scene.target:
        scores, whole = list(position.points), 2 * scene.target
        middle = f"First to {scene.target} · {count(len(position.discards), 'discard')}"
        scores_shown = [min(score, scene.target) for score in scores]
    else:
        scores = scores_shown = [len(pile) for pile in position.piles]
        whole = sum(scores) + sum(map(len, position.laid)) or 1
        middle = "Take every card"
    bars = "".join(f'<i style="width:{100 * score / whole:.1f}%"></i>' for score in scores_shown)
    return (
        f'<div class="wk-race"><div><b>You {scores[YOU]}</b><span>{middle}</span>'
        f'<b>Marty {scores[MARTY]}</b></div><div class="wk-bar">{bars}</div></div>'
    )
