"""What a win puts on the felt: a cup, a shower of suits, and Marty's white flag."""

from random import Random

from war_kata.cards import SUITS
from war_kata.table.drawing.court_art import GOLD, PAPER

FLAKES = 44

CUP = f"""<svg class="wk-cup" viewBox="0 0 100 100" aria-hidden="true">
<path d="M27 17H9Q7 46 35 50M73 17H91Q93 46 65 50" fill="none" stroke="{GOLD}" stroke-width="6"/>
<path d="M24 6H76Q78 56 56 63Q54 76 66 82H34Q46 76 44 63Q22 56 24 6Z" fill="#ffd45e"/>
<path d="M62 6H76Q78 56 56 63Q54 76 66 82H54Q50 72 51 62Q65 50 62 6Z" fill="{GOLD}"/>
<path d="M31 13Q31 36 37 46" fill="none" stroke="{PAPER}" stroke-width="3" stroke-linecap="round"/>
<rect x="26" y="82" width="48" height="14" rx="3" fill="#8a5527"/>
<path d="M40 86H60V92H40Z" fill="#ffd45e"/>
<use href="#wk-S" transform="translate(50 31)scale(1.1)" fill="#4a2c14"/></svg>"""

WHITE_FLAG = f"""<svg class="wk-flag wk-late" viewBox="0 0 40 60" aria-hidden="true">
<path d="M4 58L10 4" stroke="#c9973a" stroke-width="3" stroke-linecap="round"/>
<path d="M11 5Q19 0 26 6T40 7L37 27Q30 32 23 26T9 25Z" fill="{PAPER}" stroke="#77736b"/></svg>"""


def shower() -> str:
    """Scatter suits, to fall once over the felt."""
    dice = Random(0)
    flakes = "".join(
        f'<i style="left:{100 * (n + dice.random()) / FLAKES:.1f}%;--lag:{dice.random():.2f};'
        f'--spin:{dice.randrange(-500, 500)}deg"><svg viewBox="-12 -12 24 24">'
        f'<use href="#wk-{dice.choice(SUITS)}"/></svg></i>'
        for n in range(FLAKES)
    )
    return f'<div class="wk-shower" aria-hidden="true">{flakes}</div>'
