"""The katas and predictions of lesson 18."""

from random import Random

from war_kata.course.kata import Case, Kata, Lesson, Mistake, Prediction
from war_kata.course.scene import Scene

NAMES = ("Ada", "Bo", "Cy", "Di", "Marty", "Captain Crumb")
FILES = ("wins.txt", "hall.txt")


def _wins(rng: Random, most: int = 120) -> dict[str, int]:
    return {name: rng.randint(0, most) for name in rng.sample(NAMES, rng.randint(1, 5))}


def _text(wins: dict[str, int]) -> str:
    return "".join(f"{name},{count}\n" for name, count in wins.items())


ADD_WIN = Kata(
    "add_win",
    examples=[
        ({"Marty": 9, "Ada": 2}, "Ada"),
        ({"Marty": 9}, "Ada"),
        ({}, "Bo"),
        ({"Bob": 3}, "Bo"),
    ],
    random_case=lambda rng: (_wins(rng), rng.choice(NAMES)),
    hints=(
        "A dict is changed in place, as a list is. What must you do first?",
        "`get` can give you 0 for a player who is not there yet.",
        "Copy the dict. In the copy, set this player's wins to one more than they were. "
        "Return the copy.",
    ),
    mistakes=[
        Mistake(
            "new-player",
            "This player is not in the dict yet. A first win should put them there, with 1.",
            when=lambda t: t.args[1] not in t.args[0] and isinstance(t.error, KeyError),
        ),
        Mistake(
            "others-lost",
            "The other players have gone. They should keep their wins.",
            when=lambda t: isinstance(t.got, dict) and set(t.args[0]) - set(t.got),
        ),
    ],
)

CHAMPIONS = Kata(
    "champions",
    examples=[
        ({"Ada": 2, "Bo": 5, "Marty": 1},),
        ({"Bo": 3, "Marty": 1, "Ada": 3},),
        ({"Marty": 0},),
        ({},),
    ],
    random_case=lambda rng: (_wins(rng, most=3),),
    hints=(
        "There are two questions. What is the most that anyone has won? And who has that many?",
        "`max(wins.values())` answers the first, unless the dict is empty. `items` helps with "
        "the second.",
        "Start an empty list. For each name and count, append the name if the count is the "
        "greatest of the values.",
    ),
    mistakes=[
        Mistake(
            "tie-missed",
            "More than one player has the most wins, and each of them is a champion.",
            when=lambda t: t.got and set(t.got) < set(t.expected),
        ),
        Mistake(
            "empty-hall",
            "An empty hall has no greatest number. Its answer is [].",
            when=lambda t: t.args[0] == {} and t.error,
        ),
    ],
)


def _saving(wins: dict[str, int], before: str | None = None, file: str = FILES[0]) -> Case:
    return Scene(file=file, text=before, is_writing=True), file, wins


SAVE_WINS = Kata(
    "save_wins",
    examples=[
        _saving({"Marty": 9, "Ada": 3}),
        _saving({"Bo": 1}, "Marty,9\n"),
        _saving({}, "Marty,9\n"),
    ],
    random_case=lambda rng: _saving(_wins(rng), file=rng.choice(FILES)),
    hints=(
        "Open the file once, and write to it once for each player.",
        'Open it with "w". `write` takes a string, and adds no `\\n` of its own.',
        "Inside `with open`, loop over the dict's items. Write an f-string of the name, a comma, "
        "the count and `\\n`.",
    ),
    mistakes=[
        Mistake(
            "one-long-line",
            "The right words are there, but a line does not end in `\\n`.",
            when=lambda t: t.got.replace("\n", "") == t.expected.replace("\n", ""),
        ),
        Mistake(
            "slash-for-backslash",
            "The new-line character is `\\n`. Its slash leans the other way.",
            when=lambda t: "/n" in t.got,
        ),
        Mistake(
            "extra-spaces",
            "Only the spaces are wrong. There are none beside the comma, or after the number.",
            when=lambda t: t.got.replace(" ", "") == t.expected.replace(" ", ""),
        ),
        Mistake(
            "last-player-only",
            'Only the last player is there. Each time a file is opened with "w", it is emptied.',
            when=lambda t: len(t.args[2]) > 1 and t.got == t.expected.splitlines(True)[-1],
        ),
        Mistake(
            "old-lines-kept",
            "What the file had before is still there.",
            when=lambda t: t.args[0].text and t.got.startswith(t.args[0].text),
        ),
        Mistake(
            "no-file",
            "After this call there was no file of that name. The name arrives in `file_name`.",
            when=lambda t: t.got is None and not t.error,
        ),
    ],
)


def _loading(text: str | None, file: str = FILES[0]) -> Case:
    return Scene(file=file, text=text), file


_DAMAGE = ("Bo\n", "Bo,lots\n", "\n", "Bo,1,2\n", "Bo,\n", "7\n")

LOAD_WINS = Kata(
    "load_wins",
    examples=[
        *map(_loading, ["Marty,9\nAda,3\n", "Bo,0\nAda,12", "", None]),
        *(_loading(f"Marty,9\n{line}Ada,3\n") for line in _DAMAGE),
    ],
    random_case=lambda rng: _loading(_text(_wins(rng)), rng.choice(FILES)),
    hints=(
        "Build it in three steps: a good file, then a missing one, then a damaged one. "
        "The coach tries them in that order.",
        "Catch `FileNotFoundError`. Split each line at its comma, and see how many parts you get. "
        "`to_number` does not mind the `\\n`.",
        "Read the lines, or return {} if there is no file. For each line, split it. If there are "
        "two parts, and the second is a number, put them in the dict.",
    ),
    mistakes=[
        Mistake(
            "counts-are-text",
            "The counts are still strings. All that comes out of a file is text.",
            when=lambda t: any(isinstance(count, str) for count in t.got.values()),
        ),
        Mistake(
            "good-lines-skipped",
            "Every line of this file is good, and none was kept. Print what your loop gets on "
            "each pass, inside a list, so that any `\\n` shows.",
            when=lambda t: t.got == {} and t.expected and t.args[0].text.count("\n") == 2,
        ),
        Mistake(
            "missing-file",
            "Nobody has played yet, so there is no file. The answer is {}.",
            when=lambda t: t.args[0].text is None and isinstance(t.error, FileNotFoundError),
        ),
        Mistake(
            "damage-spreads",
            "One line of this file is damaged. It should be skipped, and the rest should be kept.",
            when=lambda t: any(f"9\n{line}Ada" in t.args[0].text for line in _DAMAGE),
        ),
    ],
)

LESSON = Lesson(
    "18-the-hall-of-fame",
    "The hall of fame",
    [ADD_WIN, CHAMPIONS, SAVE_WINS, LOAD_WINS],
    {
        "opened-again": Prediction(
            'The diary has two lines. Marty opens it with "w" again, and writes one. '
            "How many has it now?",
            {
                "3": 'That is what "a", for append, would do. Run the cell.',
                "1": 'Opening a file with "w" empties it at once.',
            },
            answer="1",
        ),
    },
)
