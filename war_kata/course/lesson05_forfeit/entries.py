"""The katas and predictions of lesson 05."""

from random import Random

from war_kata.cards import FACE_DOWN, MARTY, YOU, Pile, Seat
from war_kata.course.cases import DECK, piles, random_piles, war_piles
from war_kata.course.kata import Case, Idea, Kata, Lesson, Mistake, Prediction
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()

CAN_FIGHT = Kata(
    "can_fight",
    examples=[
        (list(DECK[::5][:size] if size < 11 else DECK[:size]), face_down)
        for face_down in (3, 1, 0, 5, 12)
        for size in (*range(15), 26, 51)
    ],
    in_order=True,
    hints=(
        "With three face down, how many cards does a war take in all?",
        "It takes one more than `face_down`, and having exactly that many is enough.",
        "Return a comparison: the length of the pile is at least `face_down` plus one.",
    ),
    mistakes=[
        Mistake(
            "exactly-enough-forfeits",
            "This pile has exactly enough: the face-down cards, and one to turn up. "
            "A player may fight with their very last card.",
            like=lambda pile, down: len(pile) > down + 1,
        ),
        Mistake(
            "no-card-to-turn-up",
            "This pile can lay the face-down cards, but then has nothing to turn up. "
            "How many cards does a war take in all?",
            like=lambda pile, down: len(pile) >= down,
        ),
        Mistake(
            "always-four",
            "That is right for three face down, but this war has another number. "
            "Work out what is needed from `face_down`.",
            like=lambda pile, _: len(pile) >= 4,
        ),
        Mistake(
            "only-exactly-enough",
            "Only a pile of exactly the right size may fight. Cards to spare are fine too.",
            like=lambda pile, down: len(pile) == down + 1,
        ),
    ],
)


def _war_sizes(rng: Random) -> Case:
    face_down = rng.randint(0, 6)
    return (*random_piles(rng, rng.randint(2, 9), rng.randint(2, 9)), face_down)


WHO_FORFEITS = Kata(
    "who_forfeits",
    examples=[
        (*piles("9 4 K 2", "5"), 3),
        (*piles("9", "5 J 8 3"), 3),
        (*piles("9 4", "5"), 3),
        (*piles("9 4 K", "5 J 8 3"), 3),
        (*piles("9 4 K 2", "5 J 8"), 3),
        (*piles("9 4 K 2", "5 J 8 3"), 3),
        (*piles("9 4", "5 J"), 1),
        (*piles("9 4 K", ""), 0),
        (*piles("", "5 J 8"), 0),
    ],
    random_case=_war_sizes,
    idea=Idea(
        r"can_fight\(",
        "your `can_fight` knows who has enough cards. Calling it keeps that rule in one place.",
    ),
    hints=(
        "There are two separate questions here, one about each player. `can_fight` answers either.",
        "Start with an empty list, and add a seat for each player who cannot fight. Both may be "
        "short, so the second question must be asked whatever the first answer was.",
        "Make an empty list. If you cannot fight, append YOU. Then, with a new `if`, "
        "if Marty cannot fight, append MARTY. Return the list.",
    ),
    mistakes=[
        Mistake(
            "both-short-missed",
            "Both players are short here, and only one was named.",
            when=lambda t: t.expected == [YOU, MARTY] and t.got in ([YOU], [MARTY]),
        ),
        Mistake(
            "names-the-fighters",
            "Those are the players who can fight. The ones who forfeit are those who cannot.",
            like=lambda yours, martys, down: [
                seat for seat, pile in enumerate([yours, martys]) if len(pile) > down
            ],
        ),
        Mistake(
            "always-three",
            "The war is being measured as three face down, and this one has another number.",
            like=lambda yours, martys, _: ref.who_forfeits(yours, martys, FACE_DOWN),
        ),
        Mistake(
            "seats-out-of-order",
            "Both are short, as you say. List them in seat order, with YOU first.",
            when=lambda t: t.got == [MARTY, YOU],
        ),
    ],
)

FORFEIT_WINNER = Kata(
    "forfeit_winner",
    examples=[([YOU],), ([MARTY],), ([YOU, MARTY],)],
    hints=(
        "There are only three possible lists. Who wins for each?",
        "`==` compares whole lists, so `short == [YOU]` is true only if you alone are short.",
        "If only you are short, return MARTY. If only Marty is, return YOU. Otherwise return None.",
    ),
    mistakes=[
        Mistake(
            "forfeiter-wins",
            "That gives the game to the player who ran out of cards. "
            "`short` lists who forfeits, and the winner is the other one.",
            when=lambda t: len(t.args[0]) == 1 and type(t.got) is int and t.got == t.args[0][0],
        ),
        Mistake(
            "both-short-has-a-winner",
            "Both players are short, yet one of them won. When nobody can go on, nobody wins.",
            when=lambda t: len(t.args[0]) == 2 and t.got in (YOU, MARTY),
        ),
        Mistake(
            "list-against-seat",
            "Nobody wins, though only one player is short.",
            when=lambda t: t.got is None and not t.error and not t.printed,
        ),
        Mistake(
            "seat-in-a-list",
            "That is the right player, but in a list. There is only ever one winner, so return "
            "the seat itself, with no square brackets.",
            when=lambda t: t.got == [t.expected],
        ),
    ],
)


def _risky_round(rng: Random) -> Case:
    return war_piles(rng, rng.choice([1, 2, 2, 3, 4]), (rng.randint(-4, 2), rng.randint(-4, 2)))


def _first_war_only(yours: Pile, martys: Pile) -> list[Seat]:
    is_tie = ref.battle(yours[0], martys[0]) is None
    return list(ref.who_forfeits(yours[1:], martys[1:], FACE_DOWN)) if is_tie else []


WHO_RUNS_SHORT = Kata(
    "who_runs_short",
    examples=[
        piles("9", "5 K"),
        piles("5 K", "9"),
        piles("7 2", "7 9 4"),
        piles("7 2 3 4 K", "7 9"),
        piles("7 2 3 4", "7 9 10 J 5"),
        piles("7 9 10 J 5", "7 2 3 4"),
        piles("7 2 3 4 K", "7 9 10 J 5"),
        piles("7 2 3 4 Q 5 6 8 9", "7 9 10 J Q 2"),
        piles("7 2 3 4 Q", "7 9 10 J Q"),
        piles("7 2 3 4 Q 5 6 8 9", "7 9 10 J Q 2 3 4 A"),
        piles("7 2 3 4 K 8 9 10 J", "7 5 6 3 Q 8 9 10 J"),  # ties that come after the round
    ],
    random_case=_risky_round,
    hints=(
        "This is the loop from `count_wars` again, with one question asked before each war.",
        "Inside the loop, ask `who_forfeits` before laying any cards. If it names anyone, "
        "you have your answer and can return it at once.",
        "Draw from both piles. While the cards tie: if `who_forfeits` gives a list that is not "
        "empty, return it; otherwise lay a war on each side. After the loop, return an empty list.",
    ),
    mistakes=[
        Mistake(
            "forfeit-without-a-tie",
            "These top cards do not tie, so there is no war, and a short pile does no harm. "
            "Only a war can cause a forfeit.",
            when=lambda t: ref.battle(t.args[0][0], t.args[1][0]) is not None and t.got,
        ),
        Mistake(
            "first-war-only",
            "Both players can fight the first war, but it ties again, and then someone runs out. "
            "Your answer misses that later war.",
            like=_first_war_only,
        ),
        Mistake(
            "tied-card-counted",
            "The card that tied is being counted as if it were still in the pile. "
            "A war needs its cards on top of those already laid.",
            when=lambda t: t.got == ref.who_forfeits(*t.args, FACE_DOWN) and len(t.args[0]) > 3,
        ),
        Mistake(
            "lays-before-asking",
            "A war was laid from a pile that is too short for it. Ask who forfeits first, "
            "and lay the cards only if nobody does.",
            when=lambda t: isinstance(t.error, IndexError) and t.expected,
        ),
    ],
)

LESSON = Lesson(
    "05-forfeit",
    "Forfeit",
    [CAN_FIGHT, WHO_FORFEITS, FORFEIT_WINNER, WHO_RUNS_SHORT],
    {
        "three-left": Prediction(
            "Two sevens tie, and Marty has exactly three cards left. Can he fight the war?",
            {
                "Yes": "He can lay three face down. And then what does he turn up?",
                "No": "A war takes three down and one up: four cards. He is one short.",
            },
            answer="No",
        ),
        "elif": Prediction(
            "It is raining and it is cold. With `if raining:` and then `elif cold:`, "
            "how many excuses does Marty collect?",
            {
                "One": "`elif` is only asked when the `if` above it was false.",
                "Two": "Both are true. But is an `elif` asked at all, once its `if` has run?",
            },
            answer="One",
        ),
    },
)
