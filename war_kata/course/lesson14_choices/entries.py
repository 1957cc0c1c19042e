"""The katas and predictions of lesson 14."""

from random import Random

from war_kata.cards import JOKER
from war_kata.course.cases import DECK, pile, piles, random_piles
from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction
from war_kata.course.lesson12_crowd.entries import FIRST_CARDS_ONLY, STILL_SEPARATE
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()

JOKER_VALUE = Kata(
    "joker_value",
    examples=[(JOKER,), *((card,) for card in DECK)],
    hints=(
        "Only one card differs from usual.",
        'Compare the whole card with `JOKER`. `rank_of` would take "JK" for a jack.',
        "If the card is the joker, return 15. Otherwise return its `card_value`.",
    ),
    mistakes=[
        Mistake(
            "joker-as-jack",
            'The joker has been taken for a jack: drop the last letter of "JK", and "J" is left.',
            like=ref.card_value,
        ),
        Mistake(
            "jack-as-joker",
            "A jack has been promoted to a joker.",
            when=lambda t: t.got == 15 and t.expected == 11,
        ),
    ],
)


def _face_up_piles(rng: Random) -> Case:
    cards = rng.sample([*DECK[32:44], JOKER, JOKER], 13)
    won = [[cards.pop() for _ in range(rng.randint(0, 3))] for _ in range(rng.randint(2, 4))]
    return cards.pop(), rng.randrange(len(won)), won


VICTIMS = Kata(
    "victims",
    examples=[
        ("7S", 0, [["KD"], ["7H"]]),
        ("7S", 0, [["7D"], ["KH"]]),
        ("7S", 1, [["7D"], [], ["7H"]]),
        ("7S", 0, [[], ["KH", "7D"]]),
        ("JS", 0, [["2C"], [JOKER]]),
        (JOKER, 2, [["JD"], [JOKER], ["2C"]]),
    ],
    in_order=True,
    random_case=_face_up_piles,
    hints=(
        "Go through the piles with their seats. A victim must pass three tests.",
        "It is not your own seat, its pile is not empty, and its top card has the same "
        "`joker_value` as yours. Ask in that order, so that an empty pile is never looked into.",
        "Return a comprehension over `enumerate(won)`, with the three tests joined by `and`.",
    ),
    mistakes=[
        Mistake(
            "nobody-matches",
            "These sevens match, but were not found.",
            when=lambda t: t.got == [] and t.args == ("7S", 0, [["KD"], ["7H"]]),
        ),
        Mistake(
            "thief-is-always-you",
            "Seat 0 is always left out, as if it were always the thief. The parameter `seat` "
            "says who is stealing.",
            like=lambda card, _seat, won: ref.victims(card, 0, won),
        ),
        Mistake(
            "steals-from-self",
            "The thief is listed among the victims. Nobody steals their own pile.",
            when=lambda t: t.args[1] in t.got,
        ),
        Mistake(
            "empty-pile",
            "One face-up pile is empty, so it has no top card. Ask about that before looking.",
            when=lambda t: isinstance(t.error, IndexError) and [] in t.args[2],
        ),
        Mistake(
            "joker-as-jack",
            "A jack and a joker have been matched, but they are different ranks.",
            when=lambda t: t.args[0] == "JS" and t.got == [1],
        ),
    ],
)

AFTER_STEALING = Kata(
    "after_stealing",
    examples=[("7S", ["7H", "2C"], ["KD"]), ("7S", ["7H", "2C", "9D"], [])],
    random_case=lambda rng: (JOKER, *random_piles(rng, rng.randint(2, 9), rng.randint(2, 9))),
    hints=(
        "Picture the three layers on the table. Which is on top, and which at the bottom?",
        "The top of a pile is the start of its list. "
        "One card needs square brackets to join a pile.",
        "Return the card, then the stolen pile, then the thief's own, joined with `+`.",
    ),
    mistakes=[
        Mistake(
            "loot-underneath",
            "The loot has gone underneath, as winnings do in Classic. Here it goes on top.",
            when=lambda t: t.got[0] == t.args[2][0],
        ),
        Mistake(
            "card-left-out",
            "The card that did the stealing has left the game. It goes on top of the loot.",
            like=lambda _card, stolen, own: stolen + own,
        ),
    ],
)


def _round(rng: Random) -> Case:
    players = rng.randint(3, 4)
    sizes = [rng.randint(1, 3) for _ in range(players)]
    return list(random_piles(rng, *sizes)), rng.randrange(players)


CAPTIVES = Kata(
    "captives",
    examples=[
        *((list(piles("K", "9", "4")), winner) for winner in (0, 1, 2)),
        (list(piles("7 K", "", "7 4", "2 9")), 0),
    ],
    random_case=_round,
    hints=(
        "This is a pot with one seat's cards left out.",
        "`enumerate` gives each pile with its seat, so that you can skip the winner's.",
        "Start an empty list. For each seat that is not the winner, add its cards. "
        "Return the list.",
    ),
    mistakes=[
        STILL_SEPARATE,
        FIRST_CARDS_ONLY,
        Mistake(
            "own-cards",
            "The winner's own card is on offer. A prisoner comes from another seat.",
            when=lambda t: t.args[0][t.args[1]][0] in t.got,
        ),
        Mistake(
            "round-the-table",
            "Those are the right cards, but they should be in plain seat order, from seat 0.",
            when=lambda t: t.got != t.expected and sorted(t.got) == sorted(t.expected),
        ),
    ],
)

STEAL, TOP_CARD = "Thief().steal({})", "Thief().top_card({})"


def _decision(rng: Random) -> Case:
    if rng.random() < 0.5:
        return TOP_CARD, rng.sample([*DECK, JOKER], rng.randint(4, 10))
    seats = sorted(rng.sample(range(4), rng.randint(1, 3)))
    return STEAL, rng.choice(DECK), {seat: rng.randint(1, 6) for seat in seats}


THIEF = Kata(
    "Thief",
    examples=[
        (STEAL, "7S", {1: 4}),
        (STEAL, "7S", {1: 9, 2: 4}),
        (STEAL, "KS", {0: 2, 3: 10}),
        (STEAL, "2D", {0: 6, 2: 6}),
        (TOP_CARD, pile("K 4")),
        (TOP_CARD, pile("9 10")),
        (TOP_CARD, [JOKER, "QD"]),
        (TOP_CARD, ["5S", "AD", "5H"]),
    ],
    in_order=True,
    random_case=_decision,
    hints=(
        "Each method picks the best of something, by some measure. You have met the tool for that.",
        "`max` and `min` go through a dict's keys, and both take `key=`. "
        "Given a seat, a `lambda` can look up its size in `sizes`.",
        "In `steal`, return the `max` of `sizes`, with each seat's size as the key. "
        "In `top_card`, return the `min` of `won`, with `joker_value` as the key.",
    ),
    mistakes=[
        Mistake(
            "method-not-started",
            "Every check up to here has passed. This method is still to be written: "
            "put your code in place of its `raise` line.",
            when=lambda t: isinstance(t.error, NotImplementedError),
        ),
        Mistake(
            "key-called",
            "`key=` takes the function itself, with no brackets. `max` and `min` call it on "
            "each value.",
            when=lambda t: "get expected" in str(t.error) or "_value() missing" in str(t.error),
        ),
        Mistake(
            "no-self",
            "A method's first parameter is always `self`, the object itself. Python fills it in, "
            "so without it there is one value too many.",
            when=lambda t: isinstance(t.error, TypeError) and "positional" in str(t.error),
            evidence="def ",
        ),
        Mistake(
            "size-for-seat",
            "That is the size of the largest pile. The game needs to know whose it is.",
            when=lambda t: t.args[0] == STEAL and t.got == max(t.args[2].values()),
        ),
        Mistake(
            "highest-seat",
            "That is the seat with the highest number, and not the one with the largest pile.",
            when=lambda t: t.args[0] == STEAL and t.got == max(t.args[2]),
        ),
        Mistake(
            "joker-on-top",
            "That is a joker, which is the highest card of all. The lowest should go on top.",
            when=lambda t: t.args[0] == TOP_CARD and t.got == JOKER,
        ),
        Mistake(
            "wrong-card-on-top",
            "That is not the first of the lowest cards.",
            when=lambda t: t.args[0] == TOP_CARD and t.got in t.args[1],
        ),
        Mistake(
            "list-has-no-get",
            "Only a dict has `get`, and `won` is a list of cards. Which of your functions says "
            "what a card is worth?",
            when=lambda t: "'list' object has no attribute 'get'" in str(t.error),
        ),
    ],
)

LESSON = Lesson(
    "14-a-choice-at-last",
    "A choice at last",
    [JOKER_VALUE, VICTIMS, AFTER_STEALING, THIEF, CAPTIVES],
    {
        "pride": Prediction(
            "Which piles will Marty not steal?",
            {
                "Small ones": "Try `{YOU: 1}`. He is not above robbing you of a single card.",
                "Those with a number on top": "A general does not stoop for a seven. "
                "Only a picture card, an ace or a joker is worthy of him.",
                "Those with a red card on top": "Try the king of hearts. Suits never matter.",
            },
            answer="Those with a number on top",
        ),
        "hungriest": Prediction(
            "The cook gets 3 biscuits, the horse 4 and the sergeant 1. What is `max(biscuits)`?",
            {
                "4": "That is the greatest value. But `max` goes through the keys.",
                '"horse"': "The horse gets most. But nobody has told `max` to look at that.",
                '"sergeant"': "`max` compares the keys, as text, and this one comes last.",
            },
            answer='"sergeant"',
        ),
        "ten-games": Prediction(
            "Your strategy beats Marty's in 7 games out of 10. Is it the better one?",
            {
                "Yes": "It may be. But a tossed coin gets 7 or more out of 10 "
                "about one time in six.",
                "Too soon to say": "Luck alone does that about one time in six. It takes "
                "hundreds of games to tell skill from luck.",
            },
            answer="Too soon to say",
        ),
        "prisoners": Prediction(
            "One player always takes a prisoner and plays it at once. The other two never do. "
            "How often does the taker win?",
            {
                "More than a third": "It feels like a gain. But a prisoner is a card that lost, "
                "and playing it puts a second card at stake.",
                "About a third": "That would be so if the choice made no difference.",
                "Less than a third": "Far less. A prisoner has lost once already, "
                "and it takes another card down with it.",
            },
            answer="Less than a third",
        ),
    },
)
