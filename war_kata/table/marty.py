"""What General Marty says. He boasts about himself, and never mocks the learner."""

from random import Random

from war_kata.table.portrait import Mood

# For each moment of a game: his mood, and his lines.
LINES: dict[str, tuple[Mood, tuple[str, ...]]] = {
    "deal": (
        "calm",
        (
            "I have studied this shuffle for years. Begin.",
            "I taught strategy for thirty years. You may take notes.",
            "My cards are face down, exactly where I want them.",
            "I have a plan. It involves the top card.",
            "I have inspected my troops. From the back, they look splendid.",
            "I have already written my victory speech. It has two intervals.",
        ),
    ),
    "wins battle": (
        "smug",
        (
            "Precisely as I planned.",
            "I chose that card some time ago.",
            "Textbook. I wrote the textbook.",
            "Some call it luck. I call it chapter four.",
            "Note the wrist. It is all in the wrist.",
            "The higher card. An old favourite of mine.",
            "I shall mention myself in dispatches.",
            "That manoeuvre is named after me.",
            "I saw that coming, just after it happened.",
            "Another medal. I am running out of jacket.",
            "It takes years to learn to turn a card like that.",
            "I gave that card a stirring speech this morning.",
        ),
    ),
    "loses battle": (
        "huffy",
        (
            "A tactical withdrawal.",
            "The sun was in my eyes.",
            "The supply lines are to blame.",
            "That card was a decoy. A very convincing one.",
            "I am advancing in the other direction.",
            "Mud. One cannot manoeuvre in mud.",
            "My orders were delayed by a slow pigeon.",
            "The map was upside down. The map has been spoken to.",
            "I have merely lent you that one.",
            "There was a crosswind.",
            "That card was due some leave.",
            "The troops had not had their biscuits.",
        ),
    ),
    "winning streak": (
        "smug",
        (
            "One after another. Historians, do keep up.",
            "I could stop, but it would disappoint the horses.",
            "Once is luck. This many is a doctrine.",
            "Somebody fetch a sculptor.",
            "I am in what scholars call my golden age.",
        ),
    ),
    "losing streak": (
        "alarmed",
        (
            "This is a long withdrawal, but a very tactical one.",
            "We are having a remarkable run of weather.",
            "I am luring you in. You are nearly all the way in.",
            "It is all going to plan. It is a long plan.",
            "Has anyone seen my supply lines?",
        ),
    ),
    "war": (
        "alarmed",
        (
            "War! I was hoping that you would match that.",
            "A tie. I arranged it, for the drama.",
            "Sound the trumpet! Who has the trumpet?",
            "War! Reserves, forward. Face down, please.",
            "At last, a chance to show my range.",
            "War! Stand back, I am about to think.",
        ),
    ),
    "double war": (
        "alarmed",
        (
            "Again! I have a lecture on this very case.",
            "Another tie. I am not nervous. The monocle is.",
            "Send in the reserves' reserves!",
            "A war inside a war. My speciality.",
        ),
    ),
    "wins war": (
        "smug",
        (
            "And that is why they gave me the hat.",
            "I placed that card there before we sat down.",
            "A pincer movement. The pincers were face down.",
            "They will teach this war in schools. I shall insist.",
            "Nerves of steel, and a moustache to match.",
            "I accept these cards on behalf of myself.",
        ),
    ),
    "loses war": (
        "huffy",
        (
            "Those cards were slowing me down.",
            "Fog. Sudden, local, indoor fog.",
            "I have placed several spies in your pile.",
            "A lighter army marches faster.",
            "We shall call that one a rehearsal.",
            "The trumpet was flat. It threw everybody off.",
        ),
    ),
    "loses ace": (
        "alarmed",
        (
            "My ace! That is, my secret agent.",
            "That ace is on an exchange programme.",
            "I hid that ace face down for its own safety.",
            "Do look after my ace. It likes a window seat.",
        ),
    ),
    "wins ace": (
        "smug",
        (
            "An ace! I could tell from the back.",
            "Your ace has asked to study under me.",
            "I fought that whole war to get that ace.",
        ),
    ),
    "restock": (
        "calm",
        (
            "Reinforcements! I ordered these last week.",
            "The supply lines have arrived. I never doubted them.",
            "A reshuffle. I have memorised the new order.",
            "Fresh troops. They look oddly familiar.",
        ),
    ),
    "wins game": (
        "smug",
        (
            "Victory! I should like to thank myself.",
            "Well fought. There is no shame in losing to a textbook.",
            "I shall have this game painted. Life size.",
            "Another triumph of pure strategy. Shall we go again?",
        ),
    ),
    "loses game": (
        "huffy",
        (
            "I have completed my withdrawal, well ahead of schedule.",
            "Well played. The weather was dreadful on my side of the table.",
            "You have won, which only shows how well I teach.",
            "I have finished second, and in a very strong field.",
        ),
    ),
    "wins by forfeit": (
        "smug",
        (
            "I counted your cards all along. Roughly.",
            "The finest wars are the ones that I need not fight.",
            "Supply lines! I have always said so.",
        ),
    ),
    "forfeits": (
        "huffy",
        (
            "I have plenty of cards. They are simply elsewhere.",
            "The supply lines. For once it really was the supply lines.",
            "I decline this war, on grounds of arithmetic.",
        ),
    ),
    "draw": (
        "calm",
        (
            "A draw. I shall record it as a quiet sort of victory.",
            "Nobody won, and I was the first to do so.",
        ),
    ),
    "endless": (
        "calm",
        (
            "A game without end, and I have never lost it.",
            "We have been here before. I recognise that seven.",
        ),
    ),
}


class Marty:
    """Picks lines with dice of his own, so that his talk never changes a deal."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._fresh: dict[str, list[str]] = {}

    def remark(self, moment: str) -> tuple[Mood, str]:
        """Return his mood and a line. None repeats while the moment has a fresh one."""
        mood, lines = LINES[moment]
        if not self._fresh.get(moment):
            self._fresh[moment] = self._rng.sample(lines, len(lines))
        return mood, self._fresh[moment].pop()
