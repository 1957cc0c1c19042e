"""The cards, as SVG. A card is drawn in a box of 100 by 140."""

from war_kata.cards import Card

WIDTH, HEIGHT = 100, 140
RED, BLACK, GOLD, SKIN = "#c4161c", "#1b1b22", "#e0a526", "#f6d3b0"

# Each suit is centred on the origin, about 20 units across.
_SUITS = {
    "S": "M0-11C4-5 10-2 10 3C10 8 4 9 1.3 5C1.6 8 2.5 10 4.5 11H-4.5"
    "C-2.5 10-1.6 8-1.3 5C-4 9-10 8-10 3C-10-2-4-5 0-11Z",
    "H": "M0 11C-3 6-10 2-10-4C-10-11-2-12 0-5C2-12 10-11 10-4C10 2 3 6 0 11Z",
    "D": "M0-11Q4-5 9 0Q4 5 0 11Q-4 5-9 0Q-4-5 0-11Z",
    "C": "M-3-2A5 5 0 1 1 3-2A5 5 0 1 1 1.3 4.5Q1.6 9.5 4.5 11H-4.5"
    "Q-1.6 9.5-1.3 4.5A5 5 0 1 1-3-2Z",
}

# Include this once in any page or image that has cards in it.
DEFS = (
    "<defs>"
    + "".join(f'<path id="wk-{suit}" d="{path}"/>' for suit, path in _SUITS.items())
    + "</defs>"
)

# For each rank: the heights of its pairs of pips, and of its pips down the middle.
_PIPS = {
    "2": ((), (34, 106)),
    "3": ((), (34, 70, 106)),
    "4": ((34, 106), ()),
    "5": ((34, 106), (70,)),
    "6": ((34, 70, 106), ()),
    "7": ((34, 70, 106), (52,)),
    "8": ((34, 70, 106), (52, 88)),
    "9": ((34, 58, 82, 106), (70,)),
    "10": ((34, 58, 82, 106), (46, 94)),
}

# For each court card: what is drawn behind the head, and what is drawn over it.
_COURTS = {
    "J": (
        '<path d="M38 52H62V68H38Z" fill="#8a5a2b"/>',
        '<path d="M36 54Q38 40 52 42Q66 43 64 53Z" fill="#2b62a8"/>'
        f'<path d="M58 45Q60 30 71 29Q71 42 58 45Z" fill="{GOLD}"/>',
    ),
    "Q": (
        '<path d="M38 52Q29 78 36 84H64Q71 78 62 52Z" fill="#b5651d"/>',
        f'<path d="M39 52L36 41L44 46L50 36L56 46L64 41L61 52Z" fill="{GOLD}"/>'
        f'<circle cx="50" cy="34" r="2.5" fill="{RED}"/>'
        f'<path d="M47 67Q50 70 53 67Z" fill="{RED}"/>',
    ),
    "K": (
        '<path d="M36 52H64V70H36Z" fill="#b9bcc4"/>',
        '<path d="M39 63Q50 69 61 63Q60 82 50 86Q40 82 39 63Z" fill="#dfe1e6"/>'
        f'<path d="M37 52V35L44 43L50 32L56 43L63 35V52Z" fill="{GOLD}"/>'
        f'<path d="M37 49H63V52H37Z" fill="{RED}"/>',
    ),
}

_BLANK = '<rect x="1" y="1" width="98" height="138" rx="8" fill="#fffdf8" stroke="#8d8a80"/>'

BACK = (
    _BLANK + '<rect x="6" y="6" width="88" height="128" rx="5" fill="#1f3a6e"/>'
    f'<g fill="none" stroke="{GOLD}"><rect x="11" y="11" width="78" height="118" rx="3"/>'
    '<path d="M50 18L83 70L50 122L17 70Z"/><circle cx="50" cy="70" r="19"/></g>'
    f'<path d="M50 55L54 66H65L56 72L59 83L50 76L41 83L44 72L35 66H46Z" fill="{GOLD}"/>'
)


def face(card: Card) -> str:
    """Return the shapes of a card's face."""
    rank, suit = card[:-1], card[-1]
    squeeze = ' textLength="21" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    corner = (
        f'<text x="14" y="24" text-anchor="middle" font-family="Georgia,serif" font-size="22" '
        f'font-weight="bold"{squeeze}>{rank}</text>{_pip(suit, 14, 37, 0.7)}'
    )
    return (
        f'{_BLANK}<g fill="{RED if suit in "HD" else BLACK}">{corner}'
        f'<g transform="rotate(180 50 70)">{corner}</g>{_middle(rank, suit)}</g>'
    )


def _middle(rank: str, suit: str) -> str:
    if rank == "A":
        return _pip(suit, 50, 70, 2.3)
    if rank in _COURTS:
        behind, over = _COURTS[rank]
        return (
            f'<rect x="26" y="22" width="48" height="96" rx="3" fill="#f7edd2" stroke="{GOLD}"/>'
            f'{behind}<path d="M27 117V94Q29 78 50 76Q71 78 73 94V117Z"/>'
            f'<circle cx="50" cy="60" r="12" fill="{SKIN}"/>'
            f'<path d="M44 58h3v3h-3zM53 58h3v3h-3z" fill="{BLACK}"/>{over}'
            f'<g fill="#fffdf8">{_pip(suit, 50, 102, 0.9)}</g>'
        )
    pairs, singles = _PIPS[rank]
    places = [(x, y) for y in pairs for x in (35, 65)] + [(50, y) for y in singles]
    return "".join(_pip(suit, x, y, -0.9 if y > 70 else 0.9) for x, y in places)


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    return f'<use href="#wk-{suit}" transform="translate({x} {y})scale({scale})"/>'
