"""A seat's lane across the felt: its pile, the cards that it has laid, and what it keeps aside."""

from functools import cache
from itertools import accumulate

from war_kata.cards import MARTY, YOU, Card, Seat
from war_kata.table.drawing.card_art import HEIGHT, WIDTH, face
from war_kata.table.drawing.targets import Targets, pressing
from war_kata.table.state.scene import Scene, Spread
from war_kata.table.words.narration import NAMES, count
from war_kata.table.words.questions import short_name

# Distances along a lane are in card widths.
TUCKED, APART = 0.28, 1.1
LONGEST_WAIT = 4  # beats before a face-up card turns, however long the row
MOST_EDGES = 13
CHIP, TOWER, MOST_DISCS = 5, 10, 30  # a disc stands for five chips


def lanes(scene: Scene, targets: Targets, *, open_piles: bool) -> str:
    """Draw Marty's side at the top and yours at the bottom, with any play pile between."""
    order: list[Seat | None] = [*range(MARTY, len(scene.spread.rows)), YOU]
    if scene.setting.kind.HAS_MIDDLE:
        order.insert(1, None)
    return "".join(_lane(scene, seat, order, targets, open_piles) for seat in order)


def beats(spread: Spread) -> int:
    """Count the face-down cards that go down, one by one, before the face-up ones turn."""
    downs = (sum(spot.is_new and spot.role == "down" for spot in row) for row in spread.rows)
    return min(max(downs), LONGEST_WAIT)


def _lane(
    scene: Scene, seat: Seat | None, order: list[Seat | None], targets: Targets, open_piles: bool
) -> str:
    presses = {place: label for (whose, place), label in targets.items() if whose == seat}
    swept, rounds = "", scene.position.rounds
    if scene.swept and scene.swept.winner is not None and not open_piles:
        lanes_away = order.index(scene.swept.winner) - order.index(seat)
        way = 1 if scene.setting.kind.SIDE_PILE in ("won", "face up") else -1
        if scene.setting.kind.UNIT != "card":  # these cards are discarded
            lanes_away, way = 0, 1
        style = f"--lanes:{lanes_away};--way:{way};"
        swept = _row(scene.swept, seat, rounds - 1, {}, sweep=style)
    laid = f'<div class="wk-laid">{swept}{_row(scene.spread, seat, rounds, presses)}</div>'
    span = _places(scene.spread, seat)[1]
    if seat is None:
        middle = scene.position.middle
        top = [f"{short_name(card)} on top" for card in middle[:1]]
        plate = _plate("Play pile", [count(len(middle), "card"), *top])
        own, aside, classes = f'<div class="wk-gap"></div>{plate}', "", "wk-middle"
    else:
        own, aside = (
            _own(scene, seat, presses.get("pile")),
            _aside(scene, seat, order, presses.get("aside")),
        )
        classes = f"wk-seat-{seat}" + " wk-out" * (seat in scene.out)
    peek = ""
    if open_piles and seat is not None and (pile := scene.position.piles[seat]):
        cards = "".join(map(_card, pile))
        peek = f'<div class="wk-peek"><span>Pile, top first</span><div>{cards}</div></div>'
    return (
        f'<div class="wk-lane {classes}" style="--span:{span:.2f}"><div class="wk-own">{own}</div>'
        f'{laid}<div class="wk-aside">{aside}</div></div>{peek}'
    )


def _places(spread: Spread, seat: Seat | None) -> tuple[list[float], float]:
    """Return where each card of a row lies, and where the last of any row does."""
    if seat is None:
        places = [TUCKED * n for n in range(len(spread.middle))]
        return places, max(places, default=0)
    # The cards that are compared line up, though one seat may have laid more than another.
    layers = range(max((spot.layer + 1 for row in spread.rows for spot in row), default=0))
    sizes = [max(sum(s.layer == layer for s in row) for row in spread.rows) for layer in layers]
    ends = [end - APART for end in accumulate(APART + TUCKED * (size - 1) for size in sizes)]
    row = spread.rows[seat]
    places = [
        ends[spot.layer] - TUCKED * sum(other.layer == spot.layer for other in row[at + 1 :])
        for at, spot in enumerate(row)
    ]
    return places, max(ends, default=0)


def _row(
    spread: Spread, seat: Seat | None, key: int, presses: dict[str, str], sweep: str = ""
) -> str:
    """Draw the cards laid in the round numbered `key`. `sweep` is the style of any that leave."""
    row = spread.middle if seat is None else spread.rows[seat]
    if not row:
        return ""
    places, span = _places(spread, seat)
    falling = [at for at, spot in enumerate(row) if spot.is_new and spot.role == "down"]
    wait, cards = beats(spread), []
    for at, (spot, place) in enumerate(zip(row, places, strict=True)):
        looks = f"wk-{spot.role}" + " wk-new" * (spot.is_new and not sweep)
        looks += " wk-won" * (at == _winning_place(spread, seat)) + " wk-upset" * spot.is_upset
        beat = wait * falling.index(at) / len(falling) if at in falling else wait
        style = f"--at:{place - span / 2:.2f};--beat:{beat:.1f}"
        press = presses.get("look" if spot.role == "look" else spot.card or "")
        cards.append(_card(spot.card, looks, style, press))
    classes, hidden = ("wk-row wk-swept", ' aria-hidden="true"') if sweep else ("wk-row", "")
    return (
        f'<div class="{classes}" data-key="{key}" style="{sweep}--span:{span or 1:.2f}"{hidden}>'
        f"{''.join(cards)}</div>"
    )


def _winning_place(spread: Spread, seat: Seat | None) -> int | None:
    """Return where in its row the card lies that won the round, if it is in this row."""
    if spread.winner is None or seat != (spread.winner if any(spread.rows) else None):
        return None
    row = spread.middle if seat is None else spread.rows[seat]
    last = len(row) - 1 if row[-1].role == "up" else None
    return next((at for at, spot in enumerate(row) if spot.is_upset), last)


@cache
def _face(card: Card) -> str:
    box = f"0 0 {WIDTH} {HEIGHT}"
    return f'<svg data-key="{card}" viewBox="{box}" aria-hidden="true">{face(card)}</svg>'


def _card(card: Card | None, classes: str = "", style: str = "", press: str | None = None) -> str:
    label, shape = (short_name(card), _face(card)) if card else ("a face-down card", "")
    return (
        f'<div class="wk-card {classes}{" wk-back" * (not card)}" style="{style}" role="img" '
        f'aria-label="{label}"{pressing(press)}>{shape}</div>'
    )


def _stack(
    size: int, top: Card | None = None, classes: str = "", style: str = "", press: str | None = None
) -> str:
    """A pile shows one more edge for every four cards."""
    if not size:
        return f'<div class="wk-empty"{pressing(press)}></div>'
    places = [f"{-n / 16}em {n / 16}em" for n in range(min(size // 4, MOST_EDGES) + 1)]
    edges = (f"{place} {'#77736b' if n % 2 else '#fffdf8'}" for n, place in enumerate(places))
    shadow = f"{','.join(edges)},{places[-1]} 6px 1px #0008"
    return _card(top, f"wk-stack {classes}", f"{style}box-shadow:{shadow}", press)


def _chips(chips: int, press: str | None = None) -> str:
    discs = min(-(-chips // CHIP), MOST_DISCS)
    heights = [min(discs - at, TOWER) for at in range(0, discs, TOWER)]
    towers = ["".join(f'<i style="--n:{n}"></i>' for n in range(height)) for height in heights]
    inside = "".join(f"<div>{tower}</div>" for tower in towers)
    return f'<div class="wk-chips"{pressing(press)}>{inside}</div>'


def _plate(name: str, facts: list[str], badge: str = "") -> str:
    lines = "".join(f'<span class="wk-late">{fact}</span>' for fact in facts)
    return f'<div class="wk-plate"><b>{name}</b>{lines}{badge}</div>'


def _own(scene: Scene, seat: Seat, press: str | None) -> str:
    position, setting = scene.position, scene.setting
    size, points = len(position.piles[seat]), position.points[seat]
    stack, facts = _stack(size, press=press), [count(size, "card")]
    if setting.kind.UNIT == "chip":
        stack = _chips(points, press) if seat == YOU else _stack(setting.options.decks * 6)
        facts = [count(points, "chip") if seat == YOU else "Dealer"]
    elif setting.kind.UNIT == "point":
        facts.append(count(points, "point"))
    badge = ""
    if seat in scene.out:
        facts = ["Out"]
    elif scene.gain and scene.spread.winner == seat:
        badge = f'<em class="wk-gain wk-late">+{scene.gain:,}</em>'
    if setting.kind.HAS_MIDDLE and not (scene.war or scene.result) and position.rounds % 2 == seat:
        facts.append("<i>to play</i>")
    return stack + _plate(NAMES[seat], facts, badge)


def _aside(scene: Scene, seat: Seat, order: list[Seat | None], press: str | None) -> str:
    kind, won = scene.setting.kind.SIDE_PILE, scene.position.won[seat]
    match kind:
        case "won":
            return f"<span>{len(won)} won</span>{_stack(len(won))}"
        case "face up":
            thief, victim = scene.theft or (None, None)
            loot = f"--lanes:{order.index(victim) - order.index(seat)};" if seat == thief else ""
            stack = _stack(len(won), won[0] if won else None, "wk-loot" * bool(loot), loot, press)
            key = len(won) if loot else ""  # so that one theft after another is seen to move
            return f'<span>{len(won)} face up</span><div data-key="{key}">{stack}</div>'
        case "prisoner":
            prisoner = scene.position.prisoners[seat]
            cell = _card(prisoner, "wk-prisoner", press=press) if prisoner else _stack(0)
            return f"<span>{'Prisoner' if prisoner else 'No prisoner'}</span>{cell}"
        case "bet" if seat == YOU and scene.stake:
            return f"<span>Stake {scene.stake:,}</span>{_chips(scene.stake)}"
    return ""
