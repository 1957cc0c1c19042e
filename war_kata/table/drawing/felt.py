"""A scene, drawn as HTML. `felt.css` has its look, and all its motion."""

from base64 import b64encode
from html import escape
from pathlib import Path

from war_kata.cards import MARTY, YOU
from war_kata.table.drawing.card_art import BACK, DEFS, HEIGHT, WIDTH
from war_kata.table.drawing.portrait import portrait
from war_kata.table.drawing.seats import beats, lanes
from war_kata.table.drawing.summary import summary_panel
from war_kata.table.drawing.targets import targets
from war_kata.table.drawing.victory import CUP, WHITE_FLAG, shower
from war_kata.table.setting import Setting
from war_kata.table.state.head_start import head_start
from war_kata.table.state.scene import Scene
from war_kata.table.words.endings import verdict
from war_kata.table.words.narration import NAMES, count, war_cry

BANNER_LINE = 68  # letters. Past two lines its type is smaller, so that the buttons stay put

_BACK = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{BACK}</svg>'
_BACK_URL = f"data:image/svg+xml;base64,{b64encode(_BACK.encode()).decode()}"
STYLE = (
    f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}"
    f".wk-card::after {{ background-image: url({_BACK_URL}) }}"
    f'</style><svg width="0" height="0" style="position:absolute" aria-hidden="true">{DEFS}</svg>'
)


def felt(scene: Scene, *, open_piles: bool = False, is_live: bool = False, footer: str = "") -> str:
    """Draw the table. If it `is_live`, its cards can be clicked.

    A lesson may turn the piles face up, which makes it compact too.
    """
    setting, rounds, wait = scene.setting, scene.position.rounds, beats(scene.spread)
    label = f"Round {rounds}" if rounds else "Ready"
    is_ready = not (rounds or open_piles or scene.result)
    is_feted = _is_won(scene) and not open_piles
    looks = {
        "open" if open_piles else "full": True,
        f"seats-{len(scene.spread.rows) + setting.kind.HAS_MIDDLE}": True,
        "has-aside": setting.kind.SIDE_PILE,
        "ready": is_ready,
        "asking": scene.choice,
        "at-war": scene.war,
        "suspense": wait,
        "ended": scene.result,
        "victory": is_feted,
        "shared": scene.result and scene.result.winners[1:],
    }
    classes = "".join(f" wk-{look}" for look, applies in looks.items() if applies)
    overlay = f'<div class="wk-opening">{rules_card(setting)}</div>' if is_ready else ""
    if cry := "Victory!" if is_feted else scene.war and not scene.result and war_cry(scene.war):
        overlay = f'<div class="wk-cry" aria-hidden="true" data-key="{cry}" data-cry="{cry}"></div>'
    # While a war's cards go down, his face must not give the result away.
    face = portrait(scene.mood) + portrait("alarmed") * bool(wait)
    flag = WHITE_FLAG if scene.result and is_feted and MARTY not in scene.result.winners else ""
    cards = lanes(scene, targets(scene) if is_live else {}, open_piles=open_piles)
    fought = scene.position.wars - bool(scene.war)  # each gets a new felt, to start its suspense
    ending = summary_panel(setting, scene.summary) if scene.summary and not open_piles else ""
    return (
        f'<div class="wk-felt{classes}" style="--wait:{wait}" data-key="{fought}" '
        f'data-say="{escape(_spoken(scene, label))}" data-sound="{_sound(scene)}">'
        f'<div class="wk-top"><div class="wk-marty"><div class="wk-face">{face}</div>{flag}</div>'
        '<div class="wk-remark"><b>General Marty</b>'
        f'<span class="wk-late">{escape(scene.remark)}</span></div>'
        f'<div class="wk-where"><small>{escape(setting.title)}</small>'
        f'<div class="wk-round">{label}</div></div></div>'
        f'<div class="wk-main"><div class="wk-lanes">{cards}{overlay}</div>'
        f"{_banner(scene, CUP * is_feted)}</div>"
        f'<div class="wk-score">{ending}{"" if open_piles else _race(scene)}{footer}</div>'
        f"{shower() if is_feted else ''}</div>"
    )


def next_lanes(scene: Scene) -> str:
    """Draw the lanes as Draw is sure to leave them, or nothing if that is not known."""
    begun = head_start(scene)
    return lanes(begun, targets(scene), open_piles=False) if begun else ""


def rules_card(setting: Setting) -> str:
    """Draw a short card of a game's rules."""
    rules = "".join(f"<p>{escape(rule)}</p>" for rule in setting.how_to_play)
    return f'<div class="wk-rules"><b>How to play</b>{rules}</div>'


def _spoken(scene: Scene, label: str) -> str:
    """Return what a screen reader announces."""
    scores = enumerate(scene.setting.kind.scores(scene.position))
    shown = list(scores)[: 1 if scene.setting.kind.UNIT == "chip" else None]
    score = ", ".join(f"{NAMES[seat]} {count(n, scene.setting.kind.UNIT)}" for seat, n in shown)
    close = scene.question.words
    if scene.summary:
        close = f"Game over. {verdict(scene.summary.result)} {scene.summary.reason}"
    return f"{label}. {scene.story} {score}. {close}".strip()


def _is_won(scene: Scene) -> bool:
    return scene.result is not None and YOU in scene.result.winners


def _sound(scene: Scene) -> str:
    """Name one of the tunes in `sound.js`, or else just a card's flick."""
    if scene.result:
        return "victory" if _is_won(scene) else "defeat"
    if scene.war or scene.theft:
        return "war" if scene.war else "theft"
    if scene.spread.winner is None:
        return "flick"
    is_good = (scene.spread.winner == YOU) != (scene.setting.options.goal == "shed")
    return "gain" if is_good else "loss"


def _banner(scene: Scene, cup: str) -> str:
    story = escape(scene.story)
    if scene.summary:
        return (
            f'<div class="wk-over wk-banner wk-late">{cup}<div>'
            f'<span class="wk-unseen">Game over</span> <b>{verdict(scene.summary.result)}</b> '
            f"<strong>{escape(scene.summary.reason)}</strong> <small>{story}</small></div></div>"
        )
    asked = f" <b>{escape(scene.question.words)}</b>" if scene.choice else ""
    wordy = " wk-wordy" * (len(scene.story) > BANNER_LINE * (1 if asked else 2))
    return f'<div class="wk-banner{wordy}"><div class="wk-late">{story}{asked}</div></div>'


def _race(scene: Scene) -> str:
    """Each side's bar grows from its own end: its share of the cards, or its way to the target."""
    setting, position = scene.setting, scene.position
    options, scores = setting.options, setting.kind.scores(position)
    labels = [f"{NAMES[seat]} {score:,}" for seat, score in enumerate(scores)]
    shares, whole = scores, sum(scores) + sum(map(len, position.laid)) + len(position.middle)
    if setting.kind.UNIT == "point":
        shares, whole = [min(score, options.target) for score in scores], 2 * options.target
    elif setting.kind.UNIT == "chip":
        whole = max(2 * options.chips, scores[YOU])
        shares, labels[MARTY] = [scores[YOU], whole - scores[YOU]], f"House {scores[MARTY]:+,}"
    elif setting.kind.SIDE_PILE == "won":
        whole += sum(map(len, position.piles))
    bars = "".join(
        f'<i class="wk-seat-{seat}" style="width:{100 * share / (whole or 1):.1f}%"></i>'
        for seat, share in enumerate(shares)
    )
    names = [f'<b class="wk-seat-{seat}">{label}</b>' for seat, label in enumerate(labels)]
    if len(names) == 2:
        names.insert(1, f"<span>{escape(setting.kind.goal(options, position))}</span>")
    race = f'<div>{"".join(names)}</div><div class="wk-bar">{bars}</div>'
    return f'<div class="wk-race wk-late">{race}</div>'
