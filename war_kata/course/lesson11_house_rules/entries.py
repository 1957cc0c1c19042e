"""The katas and predictions of lesson 11."""

from itertools import combinations, permutations
from random import Random

from war_kata.cards import MARTY, YOU, Card, Pile, Seat
from war_kata.course.cases import DECK, piles, random_piles
from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction, Trial
from war_kata.course.lesson01_cards.entries import MATCHES, value
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()

CARDS_LAID = Kata(
    "cards_laid",
    examples=[
        *((wars,) for wars in range(6)),
        *((wars, face_down) for face_down in (1, 0, 2, 5, 12) for wars in range(5)),
    ],
    hints=(
        "Every round starts with one card each. What does each war add to that?",
        "A war adds the face-down cards and one more. Round brackets make a sum happen first.",
        "Return 1, plus the number of wars times one more than `face_down`.",
    ),
    mistakes=[
        Mistake(
            "default-dropped",
            "This call leaves `face_down` out, and the function no longer has a default for it. "
            "Put the `= 3` back on the `def` line.",
            when=lambda t: (
                isinstance(t.error, TypeError)
                and "missing" in str(t.error)
                and "cards_laid()" in str(t.error)
            ),
        ),
        Mistake(
            "always-three",
            "That is right for three face down, but this call asks for another number. "
            "The default is only for calls that leave it out.",
            like=lambda wars, _face_down=3: 1 + 4 * wars,
        ),
        Mistake(
            "face-up-card-missed",
            "Each war is one card short. After the face-down cards comes a face-up one.",
            like=lambda wars, face_down=3: 1 + wars * face_down,
        ),
        Mistake(
            "brackets-missing",
            "The face-up card is counted once, whatever the number of wars.",
            like=lambda wars, face_down=3: 2 + wars * face_down,
        ),
    ],
)


def _has_two(*cards: Card) -> bool:
    return any(value(card) == 2 for card in cards)


AUTOMATIC_BATTLE = Kata(
    "automatic_battle",
    examples=MATCHES,
    hints=(
        "Only one thing differs from `battle`. Deal with that first, and hand over the rest.",
        "Ask about each card in full: `a == x or b == x`. A rank is a string.",
        'If either card has the rank "2", return None. Otherwise return what `battle` gives.',
    ),
    mistakes=[
        Mistake(
            "two-not-noticed",
            "A two is being played as an ordinary card.",
            like=ref.battle,
        ),
        Mistake(
            "one-side-only",
            "One player's two starts a war, but the other's does not. Either of them should.",
            when=lambda t: _has_two(*t.args) and t.again(*t.args[::-1]) is None and not t.error,
        ),
        Mistake(
            "always-war",
            "Every battle starts a war.",
            when=lambda t: not t.error and all(t.again(*case) is None for case in MATCHES[:4]),
        ),
    ],
)


def _has_jack(pile: Pile) -> bool:
    return any(card[0] == "J" for card in pile)


def _war_with_jacks(rng: Random) -> Case:
    size = rng.randint(3, 5)
    down = random_piles(rng, size, size)
    for pile in down:
        if rng.random() < 0.5 and (jack := "J" + rng.choice("SHDC")) not in down[0] + down[1]:
            pile[rng.randrange(size)] = jack
    return rng.randint(0, 1), *down


UNDERDOG_WINNER = Kata(
    "underdog_winner",
    examples=[
        (winner, *down)
        for written in (("4", "9"), ("4", "J"), ("J", "9"), ("J", "J"), ("4 5 J", "Q K A"))
        for down in (piles(*written), piles(*written)[::-1])
        for winner in (YOU, MARTY)
    ],
    random_case=_war_with_jacks,
    hints=(
        "First work out who the loser is, and which pile is theirs. The other pile is no matter.",
        "Loop over the loser's cards, and return as soon as you find a jack.",
        "If `winner` is YOU, the loser is MARTY and his cards are turned up; otherwise yours are. "
        'If any of them has the rank "J", return the loser. After the loop, return `winner`.',
    ),
    mistakes=[
        Mistake(
            "jack-not-seen",
            "No jack is ever found.",
            like=lambda winner, _yours, _martys: winner,
        ),
        Mistake(
            "winners-jack-counts",
            "The winner's own jack has cost them the war. Only the loser turns their cards up.",
            when=lambda t: t.got == 1 - t.args[0] and _has_jack(t.args[1 + t.args[0]]),
        ),
        Mistake(
            "jack-answered",
            "Both players laid a jack, and the winner's has answered the loser's. "
            "There is no answer: the winner's cards are never looked at.",
            when=lambda t: _has_jack(t.args[1]) and _has_jack(t.args[2]) and t.got == t.args[0],
        ),
    ],
)

CARD_VALUE = Kata(
    "card_value",
    examples=[("QS",), *((card,) for card in DECK)],
    hints=(
        "You did this inside `beats`, once for each card.",
        "One function takes a card to its rank, and another takes a rank to a number.",
        "Return `rank_value` of the `rank_of` the card.",
    ),
    mistakes=[
        Mistake(
            "card-for-rank",
            "`rank_value` takes a rank, and it has been handed a whole card, suit and all.",
            when=lambda t: isinstance(t.error, ValueError) and t.args[0] in str(t.error),
            evidence="rank_value|= card$",
        ),
        Mistake(
            "ten-as-one",
            "A ten is being read from its first character. `rank_of` gets the whole rank.",
            like=lambda card: ref.rank_value(card[0]),
        ),
        Mistake(
            "letter-as-number",
            "`int` cannot read a jack, queen, king or ace. `rank_value`, from lesson 01, turns "
            "any rank into a number.",
            when=lambda t: isinstance(t.error, ValueError) and repr(t.args[0][:-1]) in str(t.error),
        ),
    ],
)


def lowest_wins(card: Card) -> int:
    """A way to value cards that turns the usual one upside down."""
    return -value(card)


def red_is_high(card: Card) -> int:
    """A way to value cards under which different ranks can tie."""
    return int(card[-1] in "HD")


VALUES = (ref.card_value, lowest_wins, red_is_high)

BATTLE_BY = Kata(
    "battle_by",
    examples=[(*cards, worth) for worth in VALUES for cards in MATCHES[:6]],
    random_case=lambda rng: (*rng.sample(DECK, 2), rng.choice(VALUES)),
    hints=(
        "`value` is a function, so you can call it. What should you call it on?",
        "`value(your_card)` is a number. Compare the two numbers, which can go three ways.",
        "Get each card's worth by calling `value`. Return YOU if yours is greater, MARTY if his "
        "is, and None if neither.",
    ),
    mistakes=[
        Mistake(
            "usual-order",
            "The cards are being ranked in the usual way, whatever function was passed in. Let "
            "`value` decide.",
            like=lambda yours, martys, _value: ref.battle(yours, martys),
        ),
        Mistake(
            "tie-has-a-winner",
            "These cards are worth the same, and one of them won. Level cards start a war.",
            when=lambda t: t.expected is None and t.got in (YOU, MARTY),
        ),
        Mistake(
            "numbers-to-battle",
            "`battle` and `beats` take cards, and these are numbers already. Compare them "
            "yourself, with `>`.",
            when=lambda t: "'int' object is not subscriptable" in str(t.error),
        ),
    ],
)

HOUSE_RULES = Kata(
    "HouseRules",
    examples=[
        ("HouseRules({}).name", "Grandma's War", ref.battle),
        ("HouseRules({}).face_down", "Grandma's War", ref.battle),
        ("HouseRules({}).face_down", "Quick War", ref.battle, 1),
        ('HouseRules({}).battle("2H", "9S")', "Automatic War", ref.automatic_battle),
        ('HouseRules({}).battle("2H", "9S")', "Classic", ref.battle),
        ("HouseRules({}, face_down=5).face_down", "Long War", ref.battle),
    ],
    hints=(
        "A dataclass has one line for each field. Look at `March` again.",
        "A field is a name, a colon and a type. For a function, the type `Callable` will do. "
        "A default goes after `=`.",
        "In place of the three dots, write three indented lines: `name` as a str, `battle` as a "
        "Callable, and `face_down` as an int with its default.",
    ),
    mistakes=[
        Mistake(
            "no-default",
            "This call leaves `face_down` out, and there is nothing to fall back on. "
            "A field gets a default just as a parameter does.",
            when=lambda t: isinstance(t.error, TypeError) and "missing" in str(t.error),
        ),
        Mistake(
            "not-a-dataclass",
            "The class takes no values at all, so it is not a dataclass. What goes on the line "
            "above `class`?",
            when=lambda t: "HouseRules() takes no arguments" in str(t.error),
        ),
        Mistake(
            "fields-not-seen",
            "The class has too few fields for these values. Each needs a line of its own, with a "
            "colon and a type.",
            when=lambda t: isinstance(t.error, TypeError) and "takes" in str(t.error),
        ),
        Mistake(
            "fields-out-of-order",
            "The values have gone into the wrong fields. They are filled in the order written.",
            when=lambda t: callable(t.got),
        ),
    ],
)


def _is_seat_or_none(result: object) -> bool:
    return result is None or (type(result) is int and result in (YOU, MARTY))


def _other(seat: Seat | None) -> Seat | None:
    return None if seat is None else 1 - seat


def _changes_its_mind(t: Trial) -> bool:
    """Chance may also show first as unfairness, so look again whenever that is seen."""
    is_suspect = _is_first(t) or t.again(*t.args[::-1]) != _other(t.got)
    pairs = (t.args, t.args[::-1]) if is_suspect else ()
    return any(len({t.again(*pair) for _ in range(40)}) > 1 for pair in pairs)


def _is_first(t: Trial) -> bool:
    """A question about the whole rule need only be asked once."""
    return t.args == MATCHES[0]


MY_BATTLE = Kata(
    "my_battle",
    examples=[MATCHES[0], *combinations(DECK, 2)],  # a rule may turn on any two cards
    expects="YOU, MARTY or None, by a rule that is new, fair and playable",
    hints=(
        "Any idea will do: the lowest card wins, sevens are wild, hearts beat everything else.",
        "The easy way to be fair is to write a function that values one card, and give it to "
        "`battle_by`.",
        "Above `my_battle`, in the same cell, define a function from a card to a number. "
        "In `my_battle`, return `battle_by` of the two cards and that function.",
    ),
    mistakes=[
        Mistake(
            "not-a-seat",
            "Whatever your rule is, the table needs its verdict as YOU, MARTY or None.",
            when=lambda t: not _is_seat_or_none(t.got),
        ),
        Mistake(
            "left-to-chance",
            "The same two cards gave different results. The cards alone must decide a battle.",
            when=_changes_its_mind,
        ),
        Mistake(
            "unfair",
            "Swap these two cards, and the result does not follow them. The cards alone must "
            "decide: the same card should win, or a war should stay a war. Does your rule "
            "favour one seat, even if only when the cards are level, or both are special?",
            when=lambda t: t.again(*t.args[::-1]) != _other(t.got),
        ),
        Mistake(
            "mostly-wars",
            "Most battles start a war, so nearly every game would end in a forfeit. "
            "Which pairs of cards does your rule give None for, and do you mean it to?",
            when=lambda t: (
                _is_first(t)
                and 2 * sum(t.again(*cards) is None for cards in permutations(DECK, 2)) > 52 * 51
            ),
        ),
        Mistake(
            "still-classic",
            "That is Classic: I tried every pair of cards, and none goes another way. "
            "Change something, however small.",
            when=lambda t: (
                _is_first(t)
                and all(t.again(*cards) == ref.battle(*cards) for cards in permutations(DECK, 2))
            ),
        ),
    ],
)

LESSON = Lesson(
    "11-house-rules",
    "House rules",
    [CARDS_LAID, AUTOMATIC_BATTLE, UNDERDOG_WINNER, CARD_VALUE, BATTLE_BY, HOUSE_RULES, MY_BATTLE],
    {
        "one-down": Prediction(
            "Lay one card face down in a war, in place of three. What happens to a typical game?",
            {
                "It gets shorter": "Each war is quicker. But fewer cards change hands in it.",
                "It gets longer": "Wars move fewer cards, and forfeits are rarer, so it drags on.",
            },
            answer="It gets longer",
        ),
        "no-brackets": Prediction(
            'After `measure = len`, with no brackets, what does `measure("Marty")` give?',
            {
                "5": "`measure` is now another name for the function `len`.",
                "An error": "It looks unfinished. But a function without brackets is a value, "
                "and any value can be given a name.",
            },
            answer="5",
        ),
        "own-game-fair": Prediction(
            "Your rule treats both players alike. After a great many games, how will you stand?",
            {
                "Exactly level": "Even a fair coin seldom gives exactly as many heads as tails.",
                "Very nearly level": "Luck leaves a small gap, which may go either way.",
                "One of us far ahead": "That can happen in ten games. In thousands, it evens out.",
            },
            answer="Very nearly level",
        ),
        "upside-down-length": Prediction(
            "Suppose that a rule makes the lower card win. How long is its average game?",
            {
                "Shorter than usual": "The twos take over the aces' job, and do it no faster.",
                "The same as usual": "It is the usual game, with the ranks under other names.",
                "Longer than usual": "The twos take over the aces' job, and do it just as fast.",
            },
            answer="The same as usual",
        ),
    },
)
