"""The katas and predictions of lesson 12."""

from collections.abc import Callable
from random import Random

from war_kata.cards import Card
from war_kata.course.cases import DECK, pile, piles, random_piles
from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction, Trial
from war_kata.course.lesson11_house_rules.entries import VALUES, lowest_wins
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()


def face_up(written: str) -> list[Card | None]:
    """Read a card for each seat, with a dash for a seat that is out."""
    cards = iter(pile(written.replace("-", "")))
    return [None if word == "-" else next(cards) for word in written.split()]


def random_face_up(rng: Random, deck: tuple[Card, ...]) -> list[Card | None]:
    """Return a card for each of two to four seats, of which some may be out."""
    players = rng.randint(2, 4)
    up: list[Card | None] = [*rng.sample(deck, rng.randint(2, players))]
    return rng.sample(up + [None] * (players - len(up)), players)


def _error_says(words: str) -> Callable[[Trial], bool]:
    return lambda t: isinstance(t.error, TypeError) and words in str(t.error)


EMPTY_SEAT = Mistake(
    "empty-seat-valued",
    "A seat that is out has None for its card, and None has no rank or value. Skip those seats.",
    when=lambda t: (
        isinstance(t.error, TypeError) and None in t.args[0] and "NoneType" in str(t.error)
    ),
)
STILL_SEPARATE = Mistake(
    "still-separate",
    "The right piles, in the right order, but still separate. They should be one pile.",
    when=lambda t: isinstance(t.got[0], list) and ref.gather_pot(t.got, 0) == t.expected,
)
FIRST_CARDS_ONLY = Mistake(
    "first-cards-only",
    "Only one card was taken from each seat. After a war a seat has laid several, or if it is "
    "out, none. Add its whole pile.",
    when=lambda t: (
        {len(cards) for cards in t.args[0]} != {1}
        and (isinstance(t.error, IndexError) or set(t.got) <= {p[0] for p in t.args[0] if p})
    ),
    evidence=r"\[(0|-1|:1)\]",
)

DEAL_AROUND = Kata(
    "deal_around",
    examples=[
        (pile("A K Q J"), 2),
        (["AS", "KH", "7D", "2C", "9S"], 2),
        (pile("A K Q J 10 9"), 3),
        *((list(DECK), players) for players in (2, 3, 4)),
    ],
    random_case=lambda rng: (*random_piles(rng, rng.randint(6, 30)), rng.randint(2, 4)),
    hints=(
        "With three players, seat 1 gets positions 1, 4, 7 and so on. What slice is that?",
        "First work out how many cards are dealt: `%` says how many are left over. "
        "A seat's slice starts at the seat's number, stops at that many, and steps by `players`.",
        "Take the remainder off the deck's length. Return a comprehension with one slice for each "
        "seat in `range(players)`.",
    ),
    mistakes=[
        Mistake(
            "leftovers-dealt",
            "Some seats get more cards than others. "
            "The cards that will not go round are set aside.",
            like=lambda deck, players: [deck[seat::players] for seat in range(players)],
        ),
        Mistake(
            "stops-early",
            "The hands are too short.",
            like=lambda deck, players: [
                deck[seat : len(deck) // players : players] for seat in range(players)
            ],
        ),
        Mistake(
            "minus-zero",
            "With no cards left over, nothing is dealt: `[:-0]` is `[:0]`, which is empty. "
            "Count where to stop from the front of the deck.",
            when=lambda t: t.got == [[]] * t.args[1],
            evidence=r"[:=]\s*-",
        ),
        Mistake(
            "in-blocks",
            "That cuts the deck into blocks. Cards are dealt one at a time, round the table.",
            when=lambda t: t.got[0] == t.args[0][: len(t.args[0]) // t.args[1]],
        ),
        Mistake(
            "one-list",
            "Every hand is the very same list.",
            when=lambda t: t.got[0] is t.got[1],
        ),
        Mistake(
            "fixed-step",
            "Each hand takes every third card, however many players there are.",
            like=lambda deck, players: [
                deck[seat : len(deck) - len(deck) % players : 3] for seat in range(players)
            ],
        ),
        Mistake(
            "same-start",
            "Every seat has been dealt the same cards.",
            when=lambda t: t.got[0] == t.got[1] != [],
        ),
    ],
)


def _uneven_piles(rng: Random) -> Case:
    sizes = [rng.randint(0, 5) for _ in range(rng.randint(2, 4))]
    return list(random_piles(rng, *sizes)), rng.randint(1, 4)


ABLE_SEATS = Kata(
    "able_seats",
    examples=[
        ([["7H"], [], ["7H"]], 1),
        ([["AS"], [], ["KH", "2C"]], 1),
        (list(piles("A 2", "K", "Q 3 4", "5 6")), 2),
    ],
    random_case=_uneven_piles,
    hints=(
        "You need each pile's position as well as the pile. Which function gives both?",
        "`for seat, pile in enumerate(piles)` goes in a comprehension, with an `if` at its end.",
        "Return a list of `seat`, for each seat and pile, if the pile's length "
        "is at least `needed`.",
    ),
    mistakes=[
        Mistake(
            "exactly-enough-left-out",
            "A seat with exactly enough cards has been left out. "
            "`needed` is the least that will do.",
            like=lambda held, needed: ref.able_seats(held, needed + 1),
        ),
        Mistake(
            "piles-for-seats",
            "Those are the piles. The game needs to know whose they are: their positions.",
            like=lambda held, needed: [cards for cards in held if len(cards) >= needed],
        ),
        Mistake(
            "pile-before-seat",
            "`len` has been given a number. `enumerate` gives the position first, and then the "
            "value. Are your two names the other way round?",
            when=_error_says("'int' has no len"),
            evidence="enumerate",
        ),
        Mistake(
            "pairs-not-unpacked",
            "`enumerate` gives pairs, each a position and a value. Unpack each into two names, "
            "and keep only the position.",
            when=lambda t: isinstance(t.got[0], tuple),
            evidence="enumerate|append",
        ),
    ],
)


def _only_equals_go_wrong(t: Trial) -> object:
    value = t.args[1]
    is_right_otherwise = t.again(pile("KS 3D 9C"), ref.card_value) == "KS"
    return t.got != t.expected and value(t.got) == value(t.expected) and is_right_otherwise


HIGHEST_CARD = Kata(
    "highest_card",
    examples=[
        (["9S", "10H", "4D"], ref.card_value),
        (["9S", "10H", "4D"], lowest_wins),
        (["7C", "2D", "7S"], ref.card_value),
        (["7S", "2D", "7C"], ref.card_value),
        (["QD", "KH", "AC"], ref.card_value),
    ],
    random_case=lambda rng: (*random_piles(rng, rng.randint(4, 8)), rng.choice(VALUES)),
    hints=(
        "Python has a function that finds the greatest. How do you tell it what to measure?",
        "`key=` takes the function itself, with no brackets after it.",
        "Return `max` of the cards, with `value` as its key.",
    ),
    mistakes=[
        Mistake(
            "no-key",
            'The cards are being compared as text, where "9S" comes after "10H".',
            like=lambda cards, _value: max(cards),
        ),
        Mistake(
            "key-not-named",
            "`max` has taken the function for a second thing to compare. Hand it over by name, "
            "with `key=`.",
            when=_error_says("'function' and 'list'"),
        ),
        Mistake(
            "key-called",
            "`key=` takes the function itself, with no brackets. `max` calls it on each card.",
            when=lambda t: isinstance(t.error, TypeError),
            evidence=r"key\s*=\s*\w+\(",
        ),
        Mistake(
            "usual-order",
            "The cards are being ranked in the usual way, whatever function was passed in. "
            "Let `value` decide.",
            like=lambda cards, _value: max(cards, key=ref.card_value),
        ),
        Mistake(
            "value-for-card",
            "That is what the highest card is worth. The kata wants the card itself.",
            when=lambda t: type(t.got) is int,
        ),
        Mistake(
            "last-of-equals",
            "Two cards are worth the same, and the later one was picked. The first should be.",
            when=_only_equals_go_wrong,
        ),
    ],
)

CROWD_WINNER = Kata(
    "crowd_winner",
    examples=[
        (face_up(written), ref.card_value)
        for written in (
            *("9 4", "4 10", "7 7", "9 - K", "- 9 4", "K 9 K", "4 4 9", "9 - 3 9"),
            *("8 8 8", "Q Q Q Q"),
        )
    ],
    random_case=lambda rng: (random_face_up(rng, DECK[:20]), rng.choice(VALUES)),
    hints=(
        "Find what the best card is worth. Then find every seat that has a card worth that much.",
        "`value` cannot be given None, so leave the empty seats out with `if card is not None`. "
        "But keep the seats' numbers, by using `enumerate` on `up` itself.",
        "Make a list of the real cards, and get its `highest_card`. List the seats whose card is "
        "real and worth the same. If there is more than one, return None; otherwise that seat.",
    ),
    mistakes=[
        EMPTY_SEAT,
        Mistake(
            "tie-to-first",
            "Two cards tie for highest, and the first of them won. That should be a war.",
            when=lambda t: t.expected is None and type(t.got) is int,
        ),
        Mistake(
            "seats-renumbered",
            "The right card won, but under the wrong seat. Once the empty seats are dropped, "
            "the later ones move up. Count positions in `up` itself.",
            when=lambda t: t.got == t.expected - t.args[0][: t.expected].count(None) != t.expected,
        ),
        Mistake(
            "any-tie-is-war",
            "Two lower cards tie here, but another beats them both. "
            "Only a tie for highest is a war.",
            when=lambda t: t.got is None and len(t.args[0]) > 2 and not t.error,
        ),
        Mistake(
            "card-against-number",
            "No seat was found to have the highest card.",
            when=lambda t: isinstance(t.error, IndexError) and None not in t.args[0],
        ),
    ],
)


def _laid(rng: Random) -> Case:
    sizes = [rng.choice([0, 2, 3, 5]) for _ in range(rng.randint(2, 4))]
    return list(random_piles(rng, *[size + 2 for size in sizes])), rng.randrange(len(sizes))


GATHER_POT = Kata(
    "gather_pot",
    examples=[
        *(([["2S"], ["3H"], ["4D"]], first) for first in (1, 0, 2)),
        (list(piles("7 2 K", "", "7 9 4", "5 6")), 2),
    ],
    random_case=_laid,
    hints=(
        "First put the piles in the right order, and then join them.",
        "Two slices, joined with `+`, turn a list round so that it starts at `first`. "
        "That is still a list of piles, so loop over it.",
        "Start an empty pot. For each pile from `first` onwards, and then each "
        "pile before `first`, "
        "add its cards to the pot. Return the pot.",
    ),
    mistakes=[
        STILL_SEPARATE,
        FIRST_CARDS_ONLY,
        Mistake(
            "cards-turned-round",
            "The pot has been turned round at a card's position, but `first` is a seat. Turn "
            "the list of piles round before you join them.",
            like=lambda laid, first: (pot := ref.gather_pot(laid, 0))[first:] + pot[:first],
        ),
        Mistake(
            "not-round-the-table",
            "The right seat is first, but the others should follow round the table from there. "
            "After the last seat comes seat 0.",
            like=lambda laid, first: ref.gather_pot(
                [laid[first], *laid[:first], *laid[first + 1 :]], 0
            ),
        ),
        Mistake(
            "earlier-seats-missed",
            "The cards of the seats before `first` have left the game. Go all the way round.",
            like=lambda laid, first: ref.gather_pot(laid[first:], 0),
        ),
    ],
)

LESSON = Lesson(
    "12-a-crowded-table",
    "A crowded table",
    [DEAL_AROUND, ABLE_SEATS, HIGHEST_CARD, CROWD_WINNER, GATHER_POT],
    {
        "leftover": Prediction(
            "Three players share 52 cards equally. How many are set aside?",
            {
                "0": "Three seventeens are 51.",
                "1": "Each gets 17, which makes 51. Python gives that remainder as `52 % 3`.",
                "2": "Each can have 17, not just 16.",
            },
            answer="1",
        ),
        "longest": Prediction(
            'What is `max(["tuba", "drum", "triangle"])`?',
            {
                '"triangle"': "It is the longest. But nobody has told `max` to measure length.",
                '"tuba"': "`max` compares text as `>` does, in dictionary order.",
            },
            answer='"tuba"',
        ),
    },
)
