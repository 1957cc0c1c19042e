"""Each variant's rules, short enough for a card. `docs/rules.md` has them in full."""

from war_kata.table.narration import count
from war_kata.table.setting import Setting

_BATTLE = "Each turns a card, and the highest takes them all."
_WAR = "A tie is war: each lays {laid}."
_RULES = {
    "classic": (_BATTLE, _WAR, "Take every card to win. Too few cards for a war is a forfeit."),
    "points": (
        "Each turns a card, and the higher scores 1 point.",
        f"{_WAR} It scores 3.",
        "The first to {o.target} wins.",
    ),
    "traditional": (
        _BATTLE,
        "A tie for highest is war for everyone: {laid}.",
        "Run short and you are out. The last one left wins.",
    ),
    "automatic": (_BATTLE, _WAR, "Any face-up two starts a war as well. Take every card to win."),
    "underdog": (
        _BATTLE,
        _WAR,
        "The loser of a war turns up their face-down cards, and a jack wins it after all.",
    ),
    "tod-und-leben": (
        "You have 16 cards each, from 7 to ace, and play through them once.",
        "The higher card takes the trick. On a tie, turn again.",
        "Most cards wins the deal. Deal again, and the score adds up.",
    ),
    "pyanitsa": (f"{_BATTLE} But a six beats an ace.", _WAR, "{goal}"),
    "syrian": (
        "Take turns to play onto the middle. Aces are low.",
        "A card higher than the one beneath takes the whole play pile.",
        "An equal card is war: each lays a row as long as its rank, and the last cards decide.",
        "Run out and you lose.",
    ),
    "steal": (
        "War with jokers, which are highest. Won cards lie face up, and you pick the top one.",
        "If your next card matches the top of a rival's pile, you may steal that pile.",
        "The last one with cards wins.",
    ),
    "prisoners": (
        f"{_BATTLE} A tie is war.",
        "Win a round, and you may keep one beaten card as a prisoner.",
        "Play it in a later battle, in place of your top card. The last one with cards wins.",
    ),
    "casino": (
        "Bet play chips. You and Marty get a card each, and the higher wins the bet.",
        "On a tie, surrender {lost}, or raise as much again and go to war.",
        "Win or tie the war to win the raise{bonus}. Lose it, and you lose both.",
    ),
}
_GOALS = {
    "collect": "The first to run out of cards loses.",
    "shed": "Get rid of your cards: whoever is left holding them loses.",
}


def short_rules(setting: Setting) -> list[str]:
    """Return a few sentences on how to play, with this game's options filled in."""
    options = setting.options
    down = f"{count(options.face_down, 'card')} face down"
    words = {
        "o": options,
        "laid": f"{down} and one face up" if options.face_down else "one more card face up",
        "goal": _GOALS[options.goal],
        "lost": "half the bet" if options.surrender == "half" else "the bet",
        "bonus": " (a tie wins the bet too)" if options.bonus else "",
    }
    house = ["Your own rule says which card is higher."] * bool(setting.house)
    return house + [rule.format(**words) for rule in _RULES[setting.variant]]
