"""New questions on lessons 05 to 07.

Each one needs only the Python that you have met by the end of lesson 07.
"""

from war_kata import kata


@kata(
    examples=[(95,), (60,), (90,), (89,), (75,), (74,), (50,), (49,), (0,), (100,)],
    hints=["Ask about the best medal first.", "Does a score of exactly 90 get gold?"],
)
def medal_for(score: int) -> str:
    """Return "gold" for 90 or more, "silver" for 75 to 89, "bronze" for 50 to 74, or "none"."""
    if score >= 90:
        return "gold"
    elif score >= 75:
        return "silver"
    elif score >= 50:
        return "bronze"
    return "none"


@kata(
    examples=[
        (150, 13, False),
        (130, 9, False),
        (130, 9, True),
        (119, 15, True),
        (120, 12, False),
        (120, 11, False),
        (100, 5, True),
        (110, 30, False),
    ],
    hints=[
        "There are two rules, and both must hold. The second can be met in either of two ways.",
        "Python does `and` before `or`, unless you use brackets.",
    ],
)
def may_ride(height: int, age: int, has_adult: bool) -> bool:
    """Return True if someone may go on the roller coaster, or else False.

    They must be at least 120 cm tall. They must also be 12 or older, or have an adult with them.
    """
    return height >= 120 and (age >= 12 or has_adult)


@kata(
    examples=[
        ([3, 0, 1], 1, "win"),
        ([4, 4], 0, "draw"),
        ([2, 5, 7], 2, "loss"),
        ([0], 0, "win"),
        ([1, 1, 1, 1], 3, "draw"),
        ([6, 9], 0, "win"),
    ],
    hints=["Make a copy of the list first.", "Then change one item of the copy, by its index."],
)
def after_match(points: list[int], team: int, result: str) -> list[int]:
    """Return a new list of points, after the team at index `team` has played.

    A "win" adds 3 to its points, a "draw" adds 1, and a "loss" adds nothing.
    """
    table = points.copy()
    if result == "win":
        table[team] = table[team] + 3
    elif result == "draw":
        table[team] = table[team] + 1
    return table


@kata(
    examples=[
        ("listen", "silent"),
        ("cat", "cow"),
        ("loop", "loop"),
        ("pool", "poll"),
        ("on", "noon"),
        ("stressed", "desserts"),
        ("", ""),
    ],
    hints=[
        "`sorted` works on a string too.",
        "Check two things, and join them with `and`.",
    ],
)
def is_anagram(first: str, second: str) -> bool:
    """Return True if two different words have just the same letters, as often, or else False."""
    return first != second and sorted(first) == sorted(second)


@kata(
    examples=[
        (["sun", "rain", "rain", "sun", "rain"],),
        (["sun", "fog"],),
        ([],),
        (["rain"],),
        (["rain", "sun", "rain", "rain", "rain"],),
        (["rain", "rain", "fog", "rain", "rain"],),
    ],
    hints=[
        "Keep two counts: the spell that you are in, and the longest so far.",
        "What happens to each count on a dry day? What if the last day is wet?",
    ],
)
def longest_wet_spell(days: list[str]) -> int:
    """Return the greatest number of days of "rain" that come one straight after another."""
    spell = 0
    longest = 0
    for day in days:
        if day == "rain":
            spell = spell + 1
            if spell > longest:
                longest = spell
        else:
            spell = 0
    return longest


@kata(
    examples=[
        ([60, 80, 70, 50], 150),
        ([40, 40], 500),
        ([], 100),
        ([200, 30], 100),
        ([50, 50, 50], 100),
        ([70, 90, 20], 100),
    ],
    hints=[
        "The loop goes on while somebody is waiting, and that person fits.",
        "Ask whether anybody is waiting before you ask what they weigh.",
    ],
)
def fill_lift(weights: list[int], limit: int) -> tuple[list[int], list[int]]:
    """Return a tuple of two lists: the weights in the lift, and the weights still waiting.

    People get in, in order, until the next would take the total over the limit.
    Nobody jumps the queue.
    """
    inside = []
    total = 0
    while len(weights) > 0 and total + weights[0] <= limit:
        total = total + weights[0]
        inside.append(weights[0])
        weights = weights[1:]
    return inside, weights
