"""The katas and predictions of lesson 09."""

from collections.abc import Callable
from random import Random

from war_kata.cards import Pile
from war_kata.course.cases import DECK, pile, piles, random_piles
from war_kata.course.kata import Case, Idea, Kata, Lesson, Mistake, Prediction, Trial
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()

PLACES = ("bridge", "mill", "wood", "farm", "ford", "hill", "inn", "pond")


def _is_unhashable(t: Trial) -> bool:
    return isinstance(t.error, TypeError) and "unhashable" in str(t.error)


FIRST_REPEAT = Kata(
    "first_repeat",
    examples=[
        (words.split(),)
        for words in [
            "",
            "mill",
            "mill mill",
            "mill wood",
            "mill wood mill",
            "windmill mill wind",
            "mill wood wood",
            "bridge mill mill bridge",
            "mill bridge bridge mill mill",
            "bridge mill wood mill bridge",
        ]
    ],
    random_case=lambda rng: (rng.choices(PLACES, k=rng.randint(5, 8)),),
    idea=Idea(
        r"\b(set|dict)\(|\{",
        "a set answers `in` at once, however many words it holds, where a list is "
        "searched from its start.",
    ),
    hints=(
        "As you read, keep a record of the words so far. What do you ask of each new word?",
        "Start with `set()`. `in` asks whether a word is there, and `add` puts it there. "
        "The order of those two steps matters.",
        "Make an empty set. For each word: if it is in the set, return it; then add it. "
        "After the loop, return None.",
    ),
    mistakes=[
        Mistake(
            "braces-make-a-dict",
            "Only a set has `add`, and this is something else. `{}` makes an empty dict, and `[]` "
            "an empty list. How did the lesson make an empty set?",
            when=lambda t: isinstance(t.error, AttributeError) and t.error.name == "add",
        ),
        Mistake(
            "added-before-asking",
            "This word comes only once, yet it was found among those already read.",
            like=lambda words: words[0] if words else None,
        ),
        Mistake(
            "nothing-remembered",
            "No repeat is ever found.",
            like=lambda words: None,
        ),
        Mistake(
            "neighbours-only",
            "A word is noticed only when it comes twice in a row. "
            "It can come back much later, so every word so far must be remembered.",
            when=lambda t: (
                t.args[0] == ["mill", "wood", "mill"]
                and t.got is None
                and not t.error
                and t.again(["mill", "mill"]) == "mill"
            ),
        ),
        Mistake(
            "looks-ahead",
            "That word does come twice, but another word comes back sooner. "
            "Ask only about the words already read, and not those still to come.",
            like=lambda words: next((word for word in words if words.count(word) > 1), None),
        ),
    ],
)

RANKS_IN = Kata(
    "ranks_in",
    examples=[(pile(written),) for written in ("7H", "10H", "KS 3D", "3D KS", "10H 3S 10C", "")],
    random_case=lambda rng: random_piles(rng, rng.randint(3, 9)),
    in_order=True,
    hints=(
        "A tuple cannot grow, but a list can. Build one, and turn it into the other.",
        "`rank_of` gives a card's rank, and `tuple(...)` makes a tuple from a list.",
        "Start an empty list. Append each card's rank to it. After the loop, return it as a tuple.",
    ),
    mistakes=[
        Mistake(
            "still-a-list",
            "The ranks are right, but they are in a list, and a set will not take a list. "
            "What turns it into something that cannot change?",
            like=lambda pile: [card[:-1] for card in pile],
        ),
        Mistake(
            "suits-kept",
            "The suits are still on. They never matter in War, "
            "so two piles with the same ranks should give the same tuple.",
            like=tuple,
        ),
        Mistake(
            "ten-cut-short",
            "A ten has lost its 0. You have a function that gets the rank of any card.",
            like=lambda pile: tuple(card[0] for card in pile),
        ),
        Mistake(
            "order-lost",
            "These are the right ranks, but not in the pile's order. "
            "The order decides every battle to come, so it must be kept.",
            when=lambda t: isinstance(t.got, tuple | set) and set(t.got) == set(t.expected),
        ),
        Mistake(
            "tuple-cannot-grow",
            "A tuple can never change, so it has no `append`. Gather the ranks in a list first.",
            when=lambda t: isinstance(t.error, AttributeError) and isinstance(t.error.obj, tuple),
        ),
        Mistake(
            "rank-of-pile",
            "`rank_of` takes one card, and it has been handed the whole pile. Call it on each "
            "card, in a loop.",
            like=lambda pile: tuple(pile[:-1]),
        ),
    ],
)

Key = Callable[[Pile, Pile], object]


def _walk(yours: Pile, martys: Pile, key: Key) -> tuple[int, int] | None:
    """Play until `key` of the piles repeats. Return the rounds played at both of its times."""
    seen: dict[object, int] = {}
    while yours and martys and not ref.who_runs_short(yours, martys):
        if key(yours, martys) in seen:
            return seen[key(yours, martys)], len(seen)
        seen[key(yours, martys)] = len(seen)
        yours, martys = ref.play_round(yours, martys)
    return None


def _position(yours: Pile, martys: Pile) -> object:
    return ref.ranks_in(yours), ref.ranks_in(martys)


def _small_deal(rng: Random) -> Case:
    cards = rng.sample(DECK, rng.choice([4, 5, 5, 6, 7, 7]))
    return cards[::2], cards[1::2]


def _endless_deal(rng: Random) -> Case:
    while True:
        cards = rng.sample(DECK, rng.choice([5, 5, 7]))
        if ref.is_endless(cards[::2], cards[1::2]):
            return cards[::2], cards[1::2]


def _by(key: Key) -> Callable[[Pile, Pile], bool]:
    return lambda yours, martys: _walk(yours, martys, key) is not None


_LOOPS = [
    piles("5 3", "2 6 4"),
    piles("5H 9S", "KH 8D 8C"),
    piles("3 2 9 3", "7"),
    piles("4 Q 7 10 J", "A 4"),
    piles("JH AC 3D 3C", "3H 3S 5D"),  # the threes swap suits on each lap
    piles("2 4 J 10 4", "8 9 3 5"),
    piles("5 Q 7 8 J", "2 10 K J 6"),
]
_UNHASHABLE = Mistake(
    "list-as-key",
    "A list can change, so it cannot go in a set or be a dict's key, even inside a tuple. "
    "Which of your functions gives a pile in a form that cannot change?",
    when=_is_unhashable,
)

IS_ENDLESS = Kata(
    "is_endless",
    examples=[
        piles("A", "K"),
        piles("4", "9"),
        piles("7", "7"),
        piles("Q", "8 A"),
        piles("J 2", "2 K"),
        piles("9 9 10", "A"),
        piles("7 2", "7 9 10 J 5"),
        piles("9 4", "6 6 6 9"),  # each pile comes back, but never both at once
        *_LOOPS,
        # This ends after 1,004 rounds, which catches an answer that gives up after a thousand.
        piles("K 6 4 A 10 2 8 5 Q 7 K 2 3 10", "3 J 9 4 4 8 10 2 3 A J 6 K"),
    ],
    random_case=_small_deal,
    idea=Idea(
        r"\b(set|dict)\(|\{", "with a set of positions, `in` stays quick however long the game is."
    ),
    hints=(
        "This is `first_repeat` again, with positions in place of words, "
        "and the loop of `play_classic` to supply them.",
        "A position is `(ranks_in(yours), ranks_in(martys))`. Before each round, ask whether it is "
        "in your set, and then add it.",
        "Make an empty set. While both piles have cards and nobody runs short: make the position; "
        "if it is in the set, return True; add it; play a round and keep the piles. "
        "After the loop, return False.",
    ),
    mistakes=[
        _UNHASHABLE,
        Mistake(
            "plays-past-the-end",
            "This game ends, but another round was begun. There are two ways for it to end: a "
            "pile is empty, or `who_runs_short` names someone.",
            when=lambda t: isinstance(t.error, IndexError),
        ),
        Mistake(
            "always-seen",
            "Even a game of one battle is called endless.",
            when=lambda t: t.got is True and len(t.args[0] + t.args[1]) == 2,
        ),
        Mistake(
            "position-made-once",
            "Every game of more than one round is called endless, as if the position never "
            "changed.",
            like=_by(lambda yours, martys: None),
        ),
        Mistake(
            "one-pile-only",
            "One pile has come back to how it was, but the other has not, and this game goes on "
            "to end. A position is both piles.",
            like=_by(lambda yours, martys: ref.ranks_in(yours)),
        ),
        Mistake(
            "piles-joined",
            "Once the piles are joined into one, nothing says where yours stops and Marty's "
            "starts, so different positions look alike. Keep them as two things.",
            like=_by(lambda yours, martys: ref.ranks_in(yours + martys)),
        ),
        Mistake(
            "piles-apart",
            "In this game a pile comes back, but never both piles at the same time, and the "
            "game goes on to end. Remember the two together, as one tuple.",
            when=lambda t: t.got is True and t.args == piles("9 4", "6 6 6 9"),
        ),
        Mistake(
            "gives-up",
            "This game is very long, but it does end.",
            when=lambda t: t.got is True and len(t.args[0]) > 10,
        ),
        Mistake(
            "loop-not-noticed",
            "This game has gone round its loop many times unnoticed. Is every position that it "
            "has been in still remembered?",
            when=lambda t: t.endless and t.expected,
        ),
    ],
)


def _gap(key: Key) -> Callable[[Pile, Pile], int]:
    def gap(yours: Pile, martys: Pile) -> int:
        first, again = _walk(yours, martys, key) or (0, 0)
        return again - first

    return gap


LOOP_LENGTH = Kata(
    "loop_length",
    examples=_LOOPS,
    random_case=_endless_deal,
    hints=(
        "A set says whether you have been somewhere. What would also say when?",
        "Use a dict: each position is a key, and its value is the rounds played so far. "
        "When a position comes back, you have two counts.",
        "Start an empty dict and a count. While the position is not in the dict: store the count "
        "under it, play a round, add 1, and make the new position. "
        "Return the count less the stored one.",
    ),
    mistakes=[
        _UNHASHABLE,
        Mistake(
            "position-made-once",
            "Every loop comes out as one round long, as if the position never changed.",
            like=lambda yours, martys: 1,
        ),
        Mistake(
            "way-in-counted",
            "That is every round from the deal to the repeat, but the first few only led into the "
            "loop. When was this position first seen?",
            like=lambda yours, martys: (_walk(yours, martys, _position) or (0, 0))[1],
        ),
        Mistake(
            "start-of-loop",
            "That is when the loop was entered. How many rounds passed between then and now?",
            like=lambda yours, martys: (_walk(yours, martys, _position) or (0, 0))[0],
        ),
        Mistake(
            "suits-counted",
            "After one lap the ranks are back, but two equal cards have changed places. "
            "Suits never matter, so that is the same position.",
            like=_gap(lambda yours, martys: (tuple(yours), tuple(martys))),
        ),
        Mistake(
            "waits-for-the-deal",
            "This game has gone round its loop unnoticed. Its deal never comes back, but only "
            "leads into the loop.",
            when=lambda t: t.endless and (_walk(t.args[0], t.args[1], _position) or (0, 0))[0] > 0,
        ),
        Mistake(
            "loop-not-noticed",
            "This game has gone round its loop many times unnoticed.",
            when=lambda t: t.endless,
        ),
        Mistake(
            "one-out",
            "That is one round out.",
            when=lambda t: abs(t.got - t.expected) == 1,
        ),
    ],
)

LESSON = Lesson(
    "09-the-endless-war",
    "The endless war",
    [FIRST_REPEAT, RANKS_IN, IS_ENDLESS, LOOP_LENGTH],
    {
        "five-cards": Prediction(
            "You hold 5, 3. Marty holds 2, 6, 4, so nothing can beat his six. Who wins the game?",
            {
                "Marty": "He can never lose the six. But to win, he must also capture your five.",
                "You": "You would need all five cards, and nothing of yours can take the six.",
                "Nobody": "His six never meets your five. Step through it and see.",
            },
            answer="Nobody",
        ),
        "odd-deck": Prediction(
            "Deal small decks with no ties in them, of 4 to 13 cards. Which give endless games?",
            {
                "The smallest": "Four cards never do, and thirteen often do. Look for a pattern.",
                "The largest": "Five cards can, as you saw, and twelve never seem to.",
                "The odd ones": "Nearly all the endless games come from them.",
            },
            answer="The odd ones",
        ),
        "pickup": Prediction(
            "With 52 cards, suppose that your card always goes under first, whoever wins. "
            "How many games never end?",
            {
                "None": "It seems too small a change to matter. Run the cell.",
                "About 1 in 1,000": "Far more than that. Run the cell.",
                "About 1 in 3": "All from the order in which two cards are picked up.",
            },
            answer="About 1 in 3",
        ),
    },
)
