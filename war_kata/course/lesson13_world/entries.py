"""The katas and predictions of lesson 13."""

from random import Random

from war_kata.course.cases import DECK, pile, piles, random_piles
from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction, Trial
from war_kata.course.lesson01_cards.entries import value
from war_kata.course.lesson12_crowd.entries import EMPTY_SEAT, face_up, random_face_up
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()


def _short_deal(rng: Random) -> Case:
    size = rng.randint(4, 8)
    deck = rng.sample(DECK[-16:], 2 * size)
    return deck[:size], deck[size:]


def _ends_in_a_tie(t: Trial) -> bool:
    return ref.battle(t.args[0][-1], t.args[1][-1]) is None


COUNT_TRICKS = Kata(
    "count_tricks",
    examples=[
        *(piles(*written) for written in [("A", "7"), ("9", "10"), ("A 7", "9 8"), ("7 K", "7 9")]),
        *(piles(*written) for written in [("K 7", "9 7"), ("7 8 9", "7 8 K"), ("7 K 8", "7 9 A")]),
        piles("A A 7 Q", "7 A Q Q"),
    ],
    random_case=_short_deal,
    hints=(
        "Nobody picks up, so the piles never change, and `zip` can walk through both at once.",
        "Keep count of how many cards each player has in the current trick. A winner takes twice "
        "that, and the count starts again.",
        "For each pair of cards: add 1 to the count; if `battle` has a winner, add twice the count "
        "to their total, and set the count to 0. At the end, add what is left to both totals.",
    ),
    mistakes=[
        Mistake(
            "tricks-for-cards",
            "That counts tricks. The game is won on cards, and a plain trick has two.",
            when=lambda t: t.got == [1, 0],
        ),
        Mistake(
            "last-tie-lost",
            "The last cards tie, and have gone to nobody. "
            "Each player keeps their own of that trick.",
            when=lambda t: _ends_in_a_tie(t) and sum(t.got) < sum(t.expected),
        ),
        Mistake(
            "tied-cards-lost",
            "The cards that tied have gone to nobody. They stay in the trick, for its winner.",
            when=lambda t: sum(t.got) < sum(t.expected) and len(t.args[0]) > 1,
        ),
        Mistake(
            "last-trick-doubled",
            "Both players have been given the whole of the last trick. Each keeps only their half.",
            when=lambda t: (
                _ends_in_a_tie(t) and t.got[0] - t.expected[0] == t.got[1] - t.expected[1] > 0
            ),
        ),
        Mistake(
            "trick-not-cleared",
            "More cards were won than were dealt.",
            when=lambda t: sum(t.got) > sum(t.expected),
        ),
        Mistake(
            "zero-is-false",
            "You won this trick, but it was taken for a tie.",
            when=lambda t: t.got == [1, 1] and t.expected == [2, 0],
        ),
    ],
)


def _ranks(t: Trial) -> list[int]:
    return [value(card) for card in t.args[0] if card]


PYANITSA_WINNER = Kata(
    "pyanitsa_winner",
    examples=[
        (face_up(written),)
        for written in (
            *("K 10", "6 A", "A 6", "6 7", "K A", "6 6", "A A"),
            *("A K 6", "6 A 6", "A - 6", "6 K 7", "A 6 A 9", "- 6 6 7"),
        )
    ],
    random_case=lambda rng: (random_face_up(rng, DECK[16:24] + DECK[-8:]),),
    hints=(
        "No single value for a six can work: it depends on what else is showing. So look first.",
        "List the ranks that are showing, skipping any seat whose card is None. Then pick which "
        "value function to give `crowd_winner`: the usual one, or one of your "
        "own that makes a six worth most.",
        'Define a helper that values a six above all else. If "6" and "A" are both among the '
        "ranks, return `crowd_winner` with that helper. Otherwise use `card_value`.",
    ),
    mistakes=[
        Mistake(
            "two-seats-only",
            "Only the first two seats are being looked at. There may be three or four.",
            when=lambda t: t.again(face_up("7 8 K")) == 1,
        ),
        Mistake(
            "measure-gives-none",
            "Two cards could not be compared, because one was worth None. Does your measure "
            "return a number for every card, and not only for a six?",
            when=lambda t: "not supported between" in str(t.error) and "NoneType" in str(t.error),
        ),
        EMPTY_SEAT,
        Mistake(
            "six-never-wins",
            "The ace has beaten the six.",
            like=lambda up: ref.crowd_winner(up, ref.card_value),
        ),
        Mistake(
            "six-always-wins",
            "The six has won with no ace showing, and then it is the lowest card.",
            when=lambda t: 14 not in _ranks(t) and value(t.args[0][t.got]) == 6,
        ),
        Mistake(
            "two-sixes",
            "Two sixes are showing with the ace. They are both highest, so that is a war.",
            when=lambda t: _ranks(t).count(6) > 1 and 14 in _ranks(t) and type(t.got) is int,
        ),
        Mistake(
            "six-ties-ace",
            "The six has tied with the ace. An ace is worth 14, so what must a six be worth to "
            "beat it?",
            when=lambda t: (
                t.got is None
                and not t.error
                and sorted(_ranks(t)) == [6, 14]
                and t.again(["9S", "7H"]) == 0
            ),
        ),
    ],
)

WHOSE_TURN = Kata(
    "whose_turn",
    examples=[(turn, players) for players in (2, 3, 4) for turn in (*range(1, 10), 100, 101)],
    hints=(
        "Write out the seats for turns 1 to 7 with three players. What pattern do they make?",
        "`%` makes a count go round in a circle, starting from 0. But turns start from 1.",
        "Take 1 from the turn, in brackets, and return the remainder on dividing by `players`.",
    ),
    mistakes=[
        Mistake(
            "marty-starts",
            "Marty has taken the first turn. Turns count from 1, but seats count from 0.",
            like=lambda turn, players: turn % players,
        ),
        Mistake(
            "never-wraps",
            "The count has run off the end of the table.",
            when=lambda t: type(t.got) is int and t.got >= t.args[1],
        ),
    ],
)

SYRIAN_VALUE = Kata(
    "syrian_value",
    examples=[(card,) for card in DECK],
    hints=(
        "Only one rank differs from usual.",
        "Deal with the ace first, and hand every other card to `card_value`.",
        'If the card\'s rank is "A", return 1. Otherwise return its `card_value`.',
    ),
    mistakes=[
        Mistake(
            "ace-still-high",
            "The ace is still 14.",
            like=ref.card_value,
        ),
        Mistake(
            "all-shifted",
            "The other cards have moved too. Only the ace changes: a two is still 2.",
            when=lambda t: t.args[0][0] == "2" and t.got in (1, 3),
        ),
    ],
)


def _turn(rng: Random) -> Case:
    card, *middle = rng.sample(DECK[:8] + DECK[-12:], rng.randint(3, 6))
    return card, middle


SYRIAN_MOVE = Kata(
    "syrian_move",
    examples=[
        *[("9S", ["4H"]), ("4S", ["9H"]), ("7S", ["7H"]), ("10S", ["9H"])],
        *[("AS", ["KH"]), ("2S", ["AH"]), ("7S", []), ("9S", pile("4 K")), ("9S", pile("J 2"))],
    ],
    in_order=True,
    random_case=_turn,
    hints=(
        "There are four situations: an empty pile, and a card that is lower, equal or higher.",
        "Ask about the empty pile first, since it has no top card. "
        "Then compare with `syrian_value`.",
        'If the pile is empty, return "nothing". Get the values of the card and of the pile\'s '
        'first card. Return "take" if the card is higher, "war" if equal, and otherwise "nothing".',
    ),
    mistakes=[
        Mistake(
            "ace-high",
            "The ace is being played high. In Syrian War it is the lowest card.",
            when=lambda t: "A" in (t.args[0][0], t.args[1][0][0]) and t.got in ("take", "nothing"),
        ),
        Mistake(
            "empty-pile",
            "The play pile is empty, so it has no top card to compare. What happens then?",
            when=lambda t: t.args[1] == [],
        ),
        Mistake(
            "bottom-card",
            "The card was compared with the bottom of the play pile. Its top card is the first.",
            when=lambda t: t.got == ref.syrian_move(t.args[0], t.args[1][::-1]) != t.expected,
        ),
    ],
)

SYRIAN_ROW = Kata(
    "syrian_row",
    examples=[
        ("2S", *piles("3 4 5", "6 7 8")),
        ("AS", *piles("3 4 5", "6 7 8")),
        ("KS", *piles("3 4", "6 7 8 9")),
        ("KS", *piles("3 4 5 6", "7 8")),
        ("5S", *piles("3 4 5 6 7 8", "")),
    ],
    random_case=lambda rng: (rng.choice(DECK), *random_piles(rng, *rng.sample(range(4, 20), 2))),
    hints=(
        "Three numbers limit the row. Which of them wins?",
        "`min` gives the smallest of any number of values.",
        "Return the smallest of the card's `syrian_value` and the lengths of the two piles.",
    ),
    mistakes=[
        Mistake(
            "ace-high",
            "An ace calls for a row of just one card, since its value here is 1.",
            when=lambda t: t.args[0][0] == "A" and t.got > 1,
        ),
        Mistake(
            "row-too-long",
            "One player does not have that many cards. Both piles limit the row.",
            when=lambda t: t.got > min(len(t.args[1]), len(t.args[2])),
        ),
    ],
)

LESSON = Lesson(
    "13-war-around-the-world",
    "War around the world",
    [COUNT_TRICKS, PYANITSA_WINNER, WHOSE_TURN, SYRIAN_VALUE, SYRIAN_MOVE, SYRIAN_ROW],
    {
        "circle": Prediction(
            "A seven beats a six, an ace beats a seven, and a six beats an ace. "
            "Can you give the three cards numbers, so that the higher number always wins?",
            {
                "Yes": "Try it: the six must be below the seven, which is below the ace. "
                "And the ace must be below the six.",
                "No": "Numbers lie along a line, and this ranking goes in a circle. "
                "A six's worth depends on what it meets.",
            },
            answer="No",
        ),
        "clock": Prediction(
            "What is `7 % 3`?",
            {
                "1": "Two threes make 6, and 1 is left over.",
                "2": "That is how many threes fit. `%` gives what is left over.",
            },
            answer="1",
        ),
    },
)
