"""A game's events and its result, in words."""

from collections.abc import Callable

from war_kata.cards import MARTY, YOU, Card
from war_kata.engine.battles import pair
from war_kata.engine.events import End, Forfeited, Laid, Result, RoundWon, Tied
from war_kata.engine.options import MAX_ROUNDS

NAMES = ("You", "Marty")
Namer = Callable[[Card], str]


def count(number: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def subject(seat: int, verb: str) -> str:
    """Such as "You win" or "Marty wins"."""
    third_person = "has" if verb == "have" else f"{verb}s"
    return f"{NAMES[seat]} {verb if seat == YOU else third_person}"


def tie(laid: Laid, event: Tied, name: Namer) -> str:
    """Announce a war."""
    war = {1: "War!", 2: "Double war!", 3: "Triple war!"}.get(event.depth, "Yet another war!")
    return f"Your {name(pair(laid.up)[YOU])} ties with Marty's {name(pair(laid.up)[MARTY])}. {war}"


def win(laid: Laid, event: RoundWon, name: Namer) -> str:
    """Say who took a round, and what for."""
    yours, martys = name(pair(laid.up)[YOU]), name(pair(laid.up)[MARTY])
    if event.winner == YOU:
        how = f"Your {yours} beats Marty's {martys}."
    else:
        how = f"Marty's {martys} beats your {yours}."
    if event.points:
        return f"{how} {subject(event.winner, 'score')} {count(event.points, 'point')}."
    return f"{how} {subject(event.winner, 'take')} {count(len(event.pot), 'card')}."


def ending(result: Result, forfeit: Forfeited | None) -> str:
    """Say who won, and why."""
    verdict = f"{subject(result.winners[0], 'win')}!" if result.winners else "Nobody wins."
    if forfeit:
        piles = forfeit.position.piles
        held = (f"{subject(s, 'have')} {count(len(piles[s]), 'card')} left" for s in forfeit.seats)
        fight = "a war" if any(forfeit.position.laid) else "a battle"
        return f"{verdict} {' and '.join(held)}, and {fight} takes {forfeit.needed}."
    if result.end is End.ENDLESS:
        if result.rounds == MAX_ROUNDS:
            return f"{verdict} The game was called off after {count(MAX_ROUNDS, 'round')}."
        return f"{verdict} The piles are as they were before, so this game would never end."
    if result.end is End.DRAW:
        return f"{verdict} Neither of you has any cards."
    [winner] = result.winners
    if result.end is End.TARGET:
        score = f"{result.points[winner]} points to {result.points[1 - winner]}"
        return f"{verdict} {NAMES[winner]} reached the target first, {score}."
    return f"{verdict} {subject(winner, 'have')} all {count(result.cards[winner], 'card')}."
