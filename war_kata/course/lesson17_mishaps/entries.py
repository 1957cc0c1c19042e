"""The katas and predictions of lesson 17."""

from random import Random

from war_kata.cards import SUITS
from war_kata.course.cases import DECK, pile, random_piles
from war_kata.course.kata import Case, Idea, Kata, Lesson, Mistake, Prediction
from war_kata.course.lesson01_cards.entries import ref
from war_kata.course.scene import Refusal, Scene

TO_NUMBER = Kata(
    "to_number",
    examples=[(typed,) for typed in ("12", "twelve", "0", "-3", "", "2.5", " 7 ", "-", "4x")],
    random_case=lambda rng: (rng.choice([str(rng.randint(-50, 999)), rng.choice(DECK)]),),
    idea=Idea(r"\btry\b", "`try` lets `int` itself decide what is a number."),
    hints=(
        "`int` already knows which strings are whole numbers. What does it do with the others?",
        "It raises a `ValueError`, which `except` can catch.",
        "Under `try`, return the `int` of what was typed. Under `except ValueError`, return None.",
    ),
    mistakes=[
        Mistake(
            "not-caught",
            "This is not a whole number, so the answer is None. The error got out instead.",
            when=lambda t: isinstance(t.error, ValueError) and t.expected is None,
        ),
        Mistake(
            "minus-refused",
            "A minus sign is not a digit, but this is a whole number all the same.",
            when=lambda t: t.got is None and not t.error and t.expected < 0,
        ),
    ],
)

_MAY_REFUSE = Scene(may_refuse=True)
_NEAR_MISSES = ("1S", "AX", "11H", "A", "S", "SA", "ASS", "as", "10", "0H", "JQS", "")

CHECK_CARD = Kata(
    "check_card",
    examples=[(_MAY_REFUSE, card) for card in ("AS", "10H", "banana", *_NEAR_MISSES, *DECK)],
    hints=(
        "There are two ways to be wrong: the rank, and the suit. Either is enough.",
        "`not in` asks whether a value is missing from `RANKS`, or from `SUITS`.",
        "If the rank is not in `RANKS`, or the last character is not in `SUITS`, raise a "
        'ValueError. Ask about the rank first, since "" has no last character.',
    ),
    mistakes=[
        Mistake(
            "let-through",
            "This is not a card, so the function should raise a ValueError, and return nothing.",
            when=lambda t: t.expected == Refusal() and not t.error,
        ),
        Mistake(
            "card-refused",
            "This is a real card, so it should be returned.",
            when=lambda t: t.got == Refusal(),
        ),
        Mistake(
            "nothing-typed",
            "An empty string has no characters, so it has no position to look at. "
            "It should get a ValueError, like anything else that is not a card.",
            when=lambda t: t.args[1] == "" and isinstance(t.error, IndexError),
        ),
    ],
)


def _cut(rng: Random) -> Case:
    (deck,) = random_piles(rng, rng.randint(5, 12))
    return deck, rng.randint(0, len(deck))


CUT_DECK = Kata(
    "cut_deck",
    examples=[(pile("A K 7 2"), cards) for cards in (1, 2, 3, 0, 4)],
    random_case=_cut,
    flawed="""\
    top = deck[cards]
    rest = deck[cards:]
    return rest + top
""",
    hints=(
        "The error is on the last line, but is the mistake? What kinds of value does it add?",
        "Print `top` and `rest`. One is a list, and the other should be.",
        "A position gives one card. A slice gives a list, and needs a colon.",
    ),
    mistakes=[
        Mistake(
            "one-card-moved",
            "The error has gone, but these are not the cards that were on top.",
            like=lambda deck, cards: deck[cards:] + [deck[cards]],
        ),
        Mistake("not-cut", "The deck came back in the same order.", like=lambda deck, _cards: deck),
    ],
)

COUNT_SUIT = Kata(
    "count_suit",
    examples=[
        (["AS", "7H", "2S"], "S"),
        (["4D", "5D", "KC"], "D"),
        (["10H", "QH"], "H"),
        ([], "C"),
    ],
    random_case=lambda rng: (*random_piles(rng, rng.randint(1, 20)), rng.choice(SUITS)),
    in_order=True,
    flawed="""\
    for card in pile:
        count = 0
        if card[-1] == suit:
            count += 1
    return count
""",
    hints=(
        "There is no error to read, so make it talk. Print `card` and `count` each time round.",
        "Does `count` ever get to 2? Which line takes it back?",
        "A count is started once, before its loop.",
    ),
    mistakes=[
        Mistake(
            "never-above-one",
            "However many cards match, the answer is never more than 1.",
            like=lambda cards, suit: min(1, ref.count_suit(cards, suit)),
        ),
        Mistake(
            "tens-missed",
            "The tens are not being counted. How does a ten differ from the other cards?",
            like=lambda cards, suit: sum(card[1] == suit for card in cards),
        ),
    ],
)

BEST_CARD = Kata(
    "best_card",
    examples=[(pile(cards),) for cards in ("7 9 3", "3 5 8", "9 10 2", "A K 4", "Q 6 Q", "2")],
    random_case=lambda rng: random_piles(rng, rng.randint(1, 12)),
    in_order=True,
    flawed="""\
    best = pile[0]
    for card in pile[:-1]:
        if card > best:
            best = card
    return best
""",
    hints=(
        "There are two bugs. Mend one, and the coach will show you a case for the other.",
        "Which cards does the loop look at? And how does Python order two strings?",
        "The loop must reach the last card. To compare two cards, use `beats`.",
    ),
    mistakes=[
        Mistake(
            "last-card-missed",
            "The best card is the last one, and it was not chosen.",
            when=lambda t: (
                t.expected == t.args[0][-1]
                and t.got in t.args[0][:-1]
                and t.again(["3S", "5D", "9H", "2C"]) == "9H"
            ),
        ),
        Mistake(
            "compared-as-text",
            "That is the card that comes last in a dictionary, and not the highest. "
            "Remember Marty's nine?",
            like=max,
        ),
    ],
)

LESSON = Lesson(
    "17-when-things-go-wrong",
    "When things go wrong",
    [TO_NUMBER, CHECK_CARD, CUT_DECK, COUNT_SUIT, BEST_CARD],
    {
        "rest-of-try": Prediction(
            "The second of three lines under `try` raises an error. Does the third line run?",
            {
                "Yes, after the `except` part": "Python never goes back. Run the cell.",
                "No": "Python jumps to `except`, and goes on from below it.",
            },
            answer="No",
        ),
    },
)
