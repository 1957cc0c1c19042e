"""Who won a game, and why, in words."""

from war_kata.cards import MARTY, YOU
from war_kata.engine.events import End, Forfeited, Result
from war_kata.engine.options import MAX_ROUNDS
from war_kata.table.setting import Setting
from war_kata.table.words.narration import NAMES, all_cards, count, listed, subject


def verdict(result: Result) -> str:
    """Such as "You win!"."""
    match result.winners:
        case []:
            return "Nobody wins."
        case [winner]:
            return f"{subject(winner, 'win')}!"
    return f"{listed(NAMES[seat] for seat in result.winners)} win!"


def reason(setting: Setting, result: Result, forfeit: Forfeited | None) -> str:
    """Such as "Marty has 2 cards left, and a war takes 4."."""
    why = _short(forfeit) if forfeit else _why(setting, result)
    if setting.options.goal == "shed" and result.winners:
        [loser] = set(range(len(result.cards))) - set(result.winners)
        why = f"{why if forfeit else ''} {subject(loser, 'are')} left holding the cards.".strip()
    return why


def _short(forfeit: Forfeited) -> str:
    piles = forfeit.position.piles
    held = (f"{subject(s, 'have')} {count(len(piles[s]), 'card')} left" for s in forfeit.seats)
    fight = "a war" if any(forfeit.position.laid) else "a battle"
    return f"{listed(held)}, and {fight} takes {forfeit.needed}."


def _why(setting: Setting, result: Result) -> str:
    if result.end is End.ENDLESS:
        if result.rounds == MAX_ROUNDS:
            return f"The game was called off after {count(MAX_ROUNDS, 'round')}."
        return "The piles are as they were before, so this game would never end."
    if setting.kind.UNIT == "chip":
        return _chips(setting, result)
    if setting.kind.SIDE_PILE == "won":
        return f"You took {count(result.cards[YOU], 'card')}, and Marty {result.cards[MARTY]}."
    if result.end is End.DRAW:
        return "Nobody has any cards."
    winner = result.winners[0]
    if result.end is End.TARGET:
        score = f"{result.points[winner]} points to {result.points[1 - winner]}"
        return f"{NAMES[winner]} reached the target first, {score}."
    if setting.kind.HAS_MIDDLE or len(result.winners) > 1:
        losers = (NAMES[seat] for seat in range(len(result.cards)) if seat not in result.winners)
        return f"{listed(losers)} ran out of cards."
    aside = f" The deal set {setting.set_aside} aside." * bool(setting.set_aside)
    return f"{subject(winner, 'have')} {all_cards(result.cards[winner])}.{aside}"


def _chips(setting: Setting, result: Result) -> str:
    chips, house = count(result.points[YOU], "chip"), result.points[MARTY]
    if result.end is End.FORFEIT:
        return f"You have {chips}, and the least bet is {setting.options.bet}."
    change = f"{abs(house):,} {'down' if house > 0 else 'up'}" if house else "just as you began"
    return f"After {count(result.rounds, 'hand')} you have {chips}, {change}."
