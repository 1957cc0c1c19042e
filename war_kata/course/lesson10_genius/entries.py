"""The katas and predictions of lesson 10."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import Any

from war_kata.cards import MARTY, YOU, Seat
from war_kata.course.cases import DECK, pile, random_piles
from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction, Trial
from war_kata.rules.rulebook import reference_rules

ref = reference_rules()


def _game(seed: int) -> object:
    return ref.play_classic(*ref.deal(ref.shuffled(list(DECK), seed)))


def _first_game(results: Any) -> object:
    return results[0][0], results[1][0]


PLAY_MANY = Kata(
    "play_many",
    examples=[(1,), (2,), (3,), (0,), (6,), (8,)],  # Marty wins the first seven
    in_order=True,
    hints=(
        "One game is `new_deck`, `shuffled`, `deal` and `play_classic`, each feeding the next. "
        "What changes from one game to the next?",
        "`range(games)` gives the seeds. `play_classic` returns two things, and each has a list "
        "of its own to go in.",
        "Start two empty lists. For each seed: deal a shuffled new deck into two piles, play them, "
        "and append the winner to one list and the rounds to the other. Then return both lists.",
    ),
    mistakes=[
        Mistake(
            "deal-not-unpacked",
            "`deal` returns both piles in one list, and `play_classic` wants them one by one. "
            "Unpack them first, as in `a, b = ...`.",
            when=lambda t: isinstance(t.error, TypeError) and "'martys'" in str(t.error),
        ),
        Mistake(
            "one-list-of-pairs",
            "That is one list, with a pair for each game. The kata wants two lists: "
            "all the winners, and all the rounds.",
            when=lambda t: t.got == list(zip(*t.expected, strict=True)),
        ),
        Mistake(
            "games-miscounted",
            "The number of results is not the number of games.",
            when=lambda t: len(t.got) == 2 and len(t.got[0]) != t.args[0],
        ),
        Mistake(
            "seeds-from-one",
            "That is the game that seed 1 deals. The first game should use seed 0.",
            when=lambda t: _first_game(t.got) == _first_game(t.again(3)) == _game(1),
        ),
        Mistake(
            "same-game-again",
            "The same game has been played each time, which tells us nothing new.",
            when=lambda t: len(t.got[1]) > 1 and len(set(t.got[1])) == 1,
        ),
        Mistake(
            "list-replaced",
            "One name is doing two jobs. It held your list, until unpacking gave it the result "
            "of one game. Call the list and the result by different names.",
            when=lambda t: "'int' object has no attribute 'append'" in str(t.error),
        ),
    ],
)


def _record(rng: Random) -> Case:
    games = rng.randint(2, 2000)
    return rng.randint(0, games), games


def _margin(formula: Callable[[float, int], float]) -> Callable[[int, int], float]:
    return lambda wins, games: formula(wins / games, games)


MARGIN_OF_ERROR = Kata(
    "margin_of_error",
    examples=[(50, 100), (20, 100), (7, 10), (200, 400), (0, 10), (10, 10), (1, 1), (1, 3)],
    random_case=_record,
    in_order=True,
    hints=(
        "Work the rate out first, and give it a name. The formula uses it twice.",
        "`/` divides, and `sqrt(...)` is a square root. `1 - rate` needs brackets round it, "
        "and the division by `games` belongs inside the root.",
        "Divide the wins by the games. Multiply that by one minus itself, and divide by the games. "
        "Return 1.96 times the square root of the result.",
    ),
    mistakes=[
        Mistake(
            "count-for-rate",
            "The number under the square root is below zero. A rate runs from 0 to 1.",
            when=lambda t: isinstance(t.error, ValueError) or isinstance(t.got, complex),
        ),
        Mistake(
            "no-root",
            "That is far too sure of itself: the square root has been left out.",
            like=_margin(lambda rate, games: 1.96 * rate * (1 - rate) / games),
        ),
        Mistake(
            "divided-outside",
            "The division by the games has happened outside the square root.",
            like=_margin(lambda rate, games: 1.96 * sqrt(rate * (1 - rate)) / games),
        ),
        Mistake(
            "brackets-missing",
            "Python multiplies and divides before it subtracts. "
            "Which part of the formula has to be worked out first?",
            like=_margin(lambda rate, games: 1.96 * sqrt(rate - rate / games)),
        ),
        Mistake(
            "one-standard-error",
            "A margin that narrow would hold the truth only about two times in three. "
            "Which number in the formula widens it to 95%?",
            like=_margin(lambda rate, games: sqrt(rate * (1 - rate) / games)),
        ),
        Mistake(
            "rounded",
            "That is close, but it has been rounded. Round a number only when you show it, "
            "because the next sum may need all its digits.",
            when=lambda t: any(t.got == round(t.expected, places) for places in range(2, 9)),
        ),
    ],
)

COUNT_ACES = Kata(
    "count_aces",
    examples=[
        (pile(written),)
        for written in ("AS", "AH", "AD", "AC", "KS", "", "AS 7D", "7D AS", "AS AH", "AS AH AD AC")
    ],
    random_case=lambda rng: random_piles(rng, rng.randint(5, 26)),
    in_order=True,
    hints=(
        "Look at the cards one at a time, and keep a count.",
        '`rank_of(card) == "A"` asks whether a card is an ace.',
        "Start a count at 0. For each card, add 1 if its rank is A. After the loop, return it.",
    ),
    mistakes=[
        Mistake(
            "whole-card",
            "No ace is ever counted.",
            like=lambda pile: 0,
        ),
        Mistake(
            "stops-at-one",
            "The count never gets past 1.",
            like=lambda pile: min(1, ref.count_aces(pile)),
        ),
        Mistake(
            "count-restarts",
            "Only the last card is being counted.",
            like=lambda pile: ref.count_aces(pile[-1:]),
        ),
    ],
)

Winners = list[Seat | None]


def _games(rng: Random) -> Case:
    games = rng.randint(4, 12)
    aces = rng.choices(range(5), k=games)
    return rng.choice(aces), aces, rng.choices([YOU, MARTY, None], [4, 4, 1], k=games)


def _rate(keeps: Callable[[int, int, Seat | None], bool]) -> Callable[..., float | None]:
    """Return the kata as it would be if it chose its games by `keeps`."""

    def rate(number: int, aces: list[int], winners: Winners) -> float | None:
        kept = [won for had, won in zip(aces, winners, strict=True) if keeps(number, had, won)]
        return kept.count(MARTY) / len(kept) if kept else None

    return rate


def _martys_wins(t: Trial) -> int:
    number, aces, winners = t.args
    return list(zip(aces, winners, strict=True)).count((number, MARTY))


WIN_RATE_WITH = Kata(
    "win_rate_with",
    examples=[
        (2, [2], [MARTY]),
        (2, [2], [YOU]),
        (2, [2, 2], [MARTY, YOU]),
        (2, [2, 1], [MARTY, YOU]),
        (2, [3, 2], [MARTY, YOU]),
        (0, [0, 0], [MARTY, None]),
        (4, [1, 2], [MARTY, YOU]),
        (3, [3, 1, 3], [MARTY, MARTY, YOU]),
        (1, [1, 1, 1], [YOU, YOU, MARTY]),
        (1, [], []),
    ],
    random_case=_games,
    in_order=True,
    hints=(
        "A rate needs two counts. What are they counts of?",
        "Loop over the positions, `range(len(aces))`, to read both lists at once. Count the games "
        "with the right number of aces, and among those only, count Marty's wins.",
        "Start two counts at 0. For each position where the aces equal `number`: add 1 to the "
        "games, and if Marty won, add 1 to the wins. After the loop, return None if there were no "
        "games, and otherwise the wins divided by the games.",
    ),
    mistakes=[
        Mistake(
            "no-such-game",
            "Marty never had that many aces, so there is no rate to give: nothing can be divided "
            "by 0 games. What does the kata ask for then?",
            when=lambda t: (
                t.expected is None and (type(t.error) is ZeroDivisionError or t.got == 0)
            ),
        ),
        Mistake(
            "no-wins-is-not-no-games",
            "Marty played such a game, and lost it. That is a rate of 0. "
            "None is for no such games.",
            when=lambda t: t.expected == 0 and t.got is None and not t.error,
        ),
        Mistake(
            "your-wins",
            "That is how often you won. The question is about Marty.",
            when=lambda t: t.args[2] == [MARTY] and t.got == 0 and t.again(2, [2], [YOU]) == 1,
        ),
        Mistake(
            "out-of-all-games",
            "His wins have been divided by all the games. "
            "Only those in which he had this many aces should count.",
            when=lambda t: _martys_wins(t) and t.got == _martys_wins(t) / len(t.args[1]) != 1,
        ),
        Mistake(
            "at-least",
            "Games in which he had more aces have been counted too. The kata wants exactly "
            "this many.",
            like=_rate(lambda number, had, won: had >= number),
        ),
        Mistake(
            "draws-left-out",
            "A draw has been left out. It is not a win for Marty, but it is still a game.",
            like=_rate(lambda number, had, won: had == number and won is not None),
        ),
        Mistake(
            "wins-from-all-games",
            "A win has been counted from a game in which Marty had some other number of aces.",
            like=lambda number, aces, winners: (
                winners.count(MARTY) / aces.count(number) if number in aces else None
            ),
        ),
        Mistake(
            "never-a-win",
            "Marty won this game, but no win is ever counted.",
            like=lambda number, aces, _winners: 0.0 if number in aces else None,
        ),
    ],
)

LESSON = Lesson(
    "10-is-marty-a-genius",
    "Is Marty a genius?",
    [PLAY_MANY, MARGIN_OF_ERROR, COUNT_ACES, WIN_RATE_WITH],
    {
        "seven-of-ten": Prediction(
            "A general with no skill at all plays ten games. How often does he win seven or more?",
            {
                "About 1 time in 6": "So in a class of thirty, expect five such geniuses.",
                "About 1 time in 50": "Luck is more generous than that, over only ten games.",
                "About 1 time in 1,000": "That is the chance of winning all ten.",
            },
            answer="About 1 time in 6",
        ),
        "ten-times-surer": Prediction(
            "With 100 games, the margin is about 10 in 100. How many games make it 1 in 100?",
            {
                "200": "Twice the games does not even halve it. Think of the square root.",
                "1,000": "It would be, but for the square root.",
                "10,000": "Ten times as sure costs a hundred times the games.",
            },
            answer="10,000",
        ),
        "four-aces": Prediction(
            "Marty is dealt all four aces. How often does he win?",
            {
                "Half the time": "Only another ace can stand up to an ace. They matter a lot.",
                "About 5 times in 6": "An ace can still be lost, face down in a war.",
                "Always": "No battle can take an ace from him. But what about a war?",
            },
            answer="About 5 times in 6",
        ),
    },
)
