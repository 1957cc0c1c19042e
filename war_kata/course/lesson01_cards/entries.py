"""The katas and predictions of lesson 01."""

from war_kata.cards import RANKS, Card
from war_kata.course.cases import DECK
from war_kata.course.kata import Case, Idea, Kata, Lesson, Mistake, Prediction
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()

# Every rank against every rank, and each tie with the suits both ways round.
MATCHES: list[Case] = [
    *[("9H", "4S"), ("4S", "9H"), ("10H", "9S"), ("AD", "KC"), ("7H", "7S"), ("7S", "7H")],
    *((rank + "D", other + "C") for rank in RANKS for other in RANKS),
    *((rank + "H", other + "S") for rank in RANKS for other in RANKS),
    *(
        (card, other)
        for card in DECK
        for other in DECK
        if card[:-1] == other[:-1] and card != other
    ),
]


def value(card: Card) -> int:
    """Return a card's rank as a number."""
    return int(ref.rank_value(ref.rank_of(card)))


RANK_OF = Kata(
    "rank_of",
    examples=[("QS",), ("10H",), *((card,) for card in DECK)],
    hints=(
        "A rank has one character or two. What is true of the suit in every card?",
        "The suit is always the last character, so you want everything but that one. "
        "A negative position counts from the end.",
        "Return a slice of `card` that starts at the beginning and stops at position -1.",
    ),
    mistakes=[
        Mistake(
            "first-character",
            "A ten has come out as its first character, and there is no rank 1. A rank can be one "
            "character or two, but how long is a suit, and where does it sit?",
            like=lambda card: card[0],
        ),
        Mistake(
            "suit",
            "That is the suit, the part to leave out. The rank is all that comes before it.",
            like=lambda card: card[-1],
        ),
        Mistake(
            "two-characters",
            "Two characters are right for a ten, but every other card keeps its suit. "
            "Can you count from the other end?",
            like=lambda card: card[:2],
        ),
    ],
)

RANK_VALUE = Kata(
    "rank_value",
    examples=[("7",), ("Q",), *((rank,) for rank in RANKS)],
    idea=Idea(
        r"\{|dict\(|\.index\(",
        "a dict can hold the four letters' values, in place of a branch for each.",
    ),
    hints=(
        "There are two kinds of rank: digits, and letters. Only the digits can go through `int`.",
        "A dict can hold the values of the four letters, and `in` says whether a rank is one.",
        "Make a dict from each letter to its value. If the rank is in the dict, return what it "
        "has there. Otherwise return the rank turned into an int.",
    ),
    mistakes=[
        Mistake(
            "ace-low",
            "That makes the ace the lowest card. In War it is the highest, one above the king.",
            when=lambda t: t.args == ("A",) and t.got == 1,
        ),
        Mistake(
            "still-text",
            "The rank came back as text, in quotes, and text does not compare as numbers do. "
            "Which function turns text into a number?",
            when=lambda t: isinstance(t.got, str) and t.got.isdigit(),
        ),
        Mistake(
            "letters-as-digits",
            "`int` can read digits, but not a letter. The jack, queen, king and ace "
            "need their values looked up before `int` gets to see them.",
            when=lambda t: (
                isinstance(t.error, ValueError) and t.args[0].isalpha() and "int()" in str(t.error)
            ),
        ),
        Mistake(
            "courts-are-ten",
            "In some games every picture card counts 10. In War they go on up from the ten, "
            "so that a king beats a queen.",
            when=lambda t: t.args[0] in ("J", "Q", "K") and t.got == 10,
        ),
        Mistake(
            "numbers-all-alike",
            "Every number card gets the same value. Each is worth what its digits spell.",
            when=lambda t: type(t.got) is int and t.again("2") == t.again("7") == t.got,
        ),
        Mistake(
            "rank-not-listed",
            "Your dict has no entry for this rank, and every rank needs a value.",
            when=lambda t: isinstance(t.error, KeyError) and t.error.args == t.args,
        ),
    ],
)

BEATS = Kata(
    "beats",
    examples=MATCHES,
    idea=Idea(
        r"rank_value\(",
        "you have written `rank_of` and `rank_value`, and they could do the work here.",
    ),
    hints=(
        "Cards are text, and text compares badly. What would you rather compare?",
        "You have built both steps: `rank_of` takes a card to its rank, "
        "and `rank_value` takes a rank to a number.",
        "Work out the value of `card`, and the value of `other`. "
        "Return whether the first is greater than the second.",
    ),
    mistakes=[
        Mistake(
            "ranks-as-text",
            'The ranks are being compared as text, where "10" comes before "9" and "A" before "K". '
            "Which function turns a rank into a number?",
            like=lambda card, other: card[:-1] > other[:-1],
        ),
        Mistake(
            "cards-as-text",
            "The whole cards are being compared as text, letter by letter, so a ten loses to a "
            "nine and suits break ties. How can you get from a card to a number?",
            like=lambda card, other: card > other,
        ),
        Mistake(
            "tie-wins",
            "Two cards of one rank tie, and neither beats the other.",
            like=lambda card, other: value(card) >= value(other),
        ),
        Mistake(
            "suit-breaks-tie",
            "The suit has settled a tie. Suits never matter in War: equal ranks are equal.",
            when=lambda t: (
                t.got is True
                and value(t.args[0]) == value(t.args[1])
                and t.again(*t.args[::-1]) is False
            ),
        ),
        Mistake(
            "lower-wins",
            "The lower card wins every time.",
            like=lambda card, other: value(card) < value(other),
        ),
        Mistake(
            "card-for-rank",
            "`rank_value` takes a rank, and it has been handed a whole card. "
            "Which function takes the suit off?",
            when=lambda t: isinstance(t.error, ValueError) and t.args[0] in str(t.error),
            evidence="rank_value",
        ),
        Mistake(
            "ten-as-one",
            "A ten is being read from its first character, which makes it a 1. "
            "You have a function that gets the whole rank.",
            like=lambda card, other: ref.rank_value(card[0]) > ref.rank_value(other[0]),
        ),
    ],
)

CARD_NAME = Kata(
    "card_name",
    examples=[("QS",), ("7D",), ("10H",), *((card,) for card in DECK)],
    hints=(
        'A name has three parts: a word for the rank, " of ", and a word for the suit.',
        "Use one dict for the four suits, and another for the four ranks that are letters. "
        "A rank that is not in its dict stays as it is: it is text already.",
        "Get the rank with `rank_of`, and the suit from the last character. If the rank is in "
        "your dict, swap it for its word. Look up the suit, and join the parts with `+`.",
    ),
    mistakes=[
        Mistake(
            "capitals",
            "The right words, but with capitals. The table puts these names in the middle "
            "of a sentence, so they are all in small letters.",
            when=lambda t: t.got != t.expected and t.got.lower() == t.expected,
        ),
        Mistake(
            "spaces",
            "The right words, but look at the spaces.",
            when=lambda t: t.got != t.expected and _squeeze(t.got) == _squeeze(t.expected),
        ),
        Mistake(
            "ten-is-longer",
            "Every card works but the tens. A ten has three characters, so its rank is not just "
            "the first one, and its suit is not the second.",
            when=lambda t: (
                t.args[0].startswith("10")
                and (t.error.args[0] in ("0", "1") if t.error else t.got.startswith("1 "))
            ),
        ),
        Mistake(
            "number-not-listed",
            "This rank is a number, and your dict has no word for it. It needs none: "
            "how can you ask whether a rank is in the dict before looking it up?",
            when=lambda t: (
                isinstance(t.error, KeyError)
                and t.args[0][0].isdigit()
                and t.error.args == (t.args[0][:-1],)
            ),
        ),
    ],
)


def _squeeze(text: str) -> str:
    return text.replace(" ", "")


LESSON = Lesson(
    "01-cards",
    "Cards",
    [RANK_OF, RANK_VALUE, BEATS, CARD_NAME],
    {
        "ten-or-nine": Prediction(
            'What does Python say to `"10" > "9"`?',
            {
                "True": "It would, for the numbers 10 and 9. But look at the quotes.",
                "False": "In quotes they are text, and text is compared as in a dictionary: "
                'first character first. "1" comes before "9", and that settles it.',
                "An error": "Python is happy to compare text. The question is how.",
            },
            answer="False",
        ),
        "slice": Prediction(
            'What is `"general"[:-2]`?',
            {
                '"al"': "Those are the two characters that the slice stops before.",
                '"gener"': "It starts at the beginning, and stops before the last two characters.",
                '"ge"': "That would be `[:2]`. A minus sign counts from the end.",
            },
            answer='"gener"',
        ),
    },
)
