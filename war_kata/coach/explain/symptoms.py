"""What is wrong with a result, said with no guess at the cause."""

from collections import Counter
from collections.abc import Iterable

from war_kata.cards import Card, cards_in, pretty
from war_kata.coach.explain.general_mistakes import general
from war_kata.coach.explain.values import kind, wrong_kind
from war_kata.course.kata import Mistake, Trial

MOST_NAMED = 5  # cards


def symptom(failed: Trial, *, has_cards: bool = True) -> Mistake:
    """Describe a wrong result. There may be nothing to add to the two values themselves."""
    got, due = failed.got, failed.expected
    if failed.changed:
        return general("changed-argument")
    if got is None:
        return Mistake("no-return", f"None came back, where the game needs {_wanted(due)}.")
    if parts := wrong_kind(got, due):
        where = "The answer" if parts[0] is got else "Part of the answer"
        words = f"{where} is {kind(parts[0])}, where the game needs {_wanted(parts[1])}."
        if parts[0] is got and (type(got), type(due)) == (tuple, list):
            words += " A list needs square brackets round it."
        return Mistake("wrong-type", words)
    parts_due = zip(got, due, strict=False) if isinstance(due, tuple) else ()
    if lost := [its for part, its in parts_due if part is None and isinstance(its, list)]:
        return Mistake(
            "wrong-type", f"Part of the answer is None, where the game needs {kind(lost[0])}."
        )
    has_cards = has_cards and type(due) is not str
    return Mistake("", _in_cards(cards_in(got), cards_in(due)) if has_cards else "")


def _wanted(due: object) -> str:
    if isinstance(due, tuple) and len(due) > 1:
        return f"a tuple: {len(due)} things, with commas between them"
    return kind(due)


def _in_cards(got: list[Card], due: list[Card]) -> str:
    if not due:
        return ""
    extra, missing = Counter(got) - Counter(due), Counter(due) - Counter(got)
    said = [
        _listed([card for card in extra if card in due], "there more than once"),
        _listed([card for card in extra if card not in due], "there, and should not be"),
        _listed(missing, "missing"),
    ]
    return " ".join(filter(None, said)) or "Every card is there, but some are in the wrong place."


def _listed(cards: Iterable[Card], state: str) -> str:
    names = [pretty(card) for card in cards]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
    if len(names) > 1:
        return f"The {', '.join(names[:-1])} and {names[-1]} are {state}."
    return f"The {names[0]} is {state}." if names else ""
