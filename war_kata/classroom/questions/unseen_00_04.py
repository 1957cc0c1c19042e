"""New questions on lessons 00 to 04.

Each one needs only the Python that you have met in those lessons.
"""

from war_kata import kata


@kata(
    examples=[(2, 3), (1, 0), (0, 4), (0, 0), (5, 1), (10, 10)],
    hints=["What do the adults cost, on their own?", "Multiply twice, and add the two results."],
)
def ticket_price(adults: int, children: int) -> int:
    """Return what a trip to the zoo costs. An adult pays 12, and a child pays 7."""
    return adults * 12 + children * 7


@kata(
    examples=[("7H",), ("KS",), ("10D",), ("10C",), ("AD",), ("2C",), ("QH",), ("10S",)],
    hints=[
        "Which character of a card is its suit? Remember that a ten has three characters.",
        "`in` asks whether a value is in a list.",
    ],
)
def suit_colour(card: str) -> str:
    """Return "red" for a heart (H) or a diamond (D), and "black" for any other card."""
    if card[-1] in ["H", "D"]:
        return "red"
    return "black"


@kata(
    examples=[
        (["Ada", "Bo", "Cy"],),
        (["Di", "Ed"],),
        (["Flo"],),
        ([],),
        (["Al", "Al", "Bo", "Cy", "Di"],),
    ],
    hints=[
        "One slice can give you the first person, and another can give you all the rest.",
        "`+` joins two lists. A slice of an empty list is no error.",
    ],
)
def to_the_back(queue: list[str]) -> list[str]:
    """Return a new queue, in which the first person has gone to the back.

    An empty queue stays empty.
    """
    return queue[1:] + queue[:1]


@kata(
    examples=[
        (["sun", "planet", "moon", "asteroid"], 5),
        (["a", "bee"], 9),
        (["ant", "wasp", "beetle"], 4),
        ([], 2),
        (["zebra", "cat", "zebra"], 3),
        (["b", "a"], 0),
    ],
    hints=[
        "Start with an empty list, and look at each word in turn.",
        "`len` counts a word's letters. Append the word only if it has too many.",
    ],
)
def longer_than(words: list[str], letters: int) -> list[str]:
    """Return a list of the words that have more than this many letters, in the same order."""
    found = []
    for word in words:
        if len(word) > letters:
            found.append(word)
    return found


@kata(
    examples=[
        ([14, 9, 21, 17],),
        ([3, 8],),
        ([5],),
        ([-4, -9, -1],),
        ([30, 20, 10],),
        ([6, 6, 6],),
        ([0, -2, 7, 7, -2],),
    ],
    hints=[
        "Keep two names: the lowest so far, and the highest so far.",
        "Start both at the first temperature. Would 0 do, on a day of frost?",
    ],
)
def low_and_high(temperatures: list[int]) -> tuple[int, int]:
    """Return the lowest temperature and the highest, as a tuple. There is always at least one."""
    low = temperatures[0]
    high = temperatures[0]
    for temperature in temperatures:
        if temperature < low:
            low = temperature
        if temperature > high:
            high = temperature
    return low, high


@kata(
    examples=[(3, 20), (1, 100), (5, 5), (4, 16), (9, 2), (1, 2), (7, 1000)],
    hints=[
        "You do not know how many days it will take. Which kind of loop suits that?",
        "While there are too few, double them, and count one more day.",
    ],
)
def days_to_cover(lilies: int, pond: int) -> int:
    """Return how many days pass before there are at least `pond` lilies.

    The number of lilies doubles each day. If there are enough already, it takes 0 days.
    """
    days = 0
    while lilies < pond:
        lilies = lilies * 2
        days = days + 1
    return days
