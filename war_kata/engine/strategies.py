"""Strategies: who makes a seat's choices.

A strategy is any object with some of `Never`'s methods, and `Never` stands in for the rest.
A method that also has a parameter named `view` is given the seat's `View`.
"""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cache
from inspect import isfunction, signature
from typing import Any

from war_kata.cards import Card, Pile, Seat
from war_kata.engine.choices import Choice, ChoiceError, Kind, View, check_answer
from war_kata.engine.options import OptionError
from war_kata.rules.rulebook import reference_rules

PERSON = "person"  # the seat's choices are left to whoever is iterating over the game


class Never:
    """Never steals, captures or raises."""

    def steal(self, card: Card, sizes: dict[Seat, int]) -> Seat | None:
        """Pick a seat to steal from, given the size of each pile that `card` matches."""
        return None

    def top_card(self, won: Pile) -> Card:
        """Pick the won card to leave on top of the face-up pile."""
        return won[0]

    def capture(self, cards: Pile) -> Card | None:
        """Pick a prisoner."""
        return None

    def play_prisoner(self, prisoner: Card) -> bool:
        """Say whether to send the prisoner into this battle."""
        return False

    def bet(self, least: int, chips: int) -> int:
        """Pick an even number of chips to bet."""
        return least

    def go_to_war(self, card: Card) -> bool:
        """After a tie, say whether to raise rather than surrender."""
        return False


class Always(Never):
    """Steals the largest pile, captures the highest card and plays it next round, and raises."""

    def steal(self, card: Card, sizes: dict[Seat, int]) -> Seat | None:
        return max(sizes, key=sizes.__getitem__)

    def capture(self, cards: Pile) -> Card | None:
        return max(cards, key=_value)

    def play_prisoner(self, prisoner: Card) -> bool:
        return True

    def go_to_war(self, card: Card) -> bool:
        return True


class Marty(Always):
    """Sensible, but proud: he shows off his best card, and takes no notice of number cards."""

    WORTHY = 11  # a jack

    def steal(self, card: Card, sizes: dict[Seat, int]) -> Seat | None:
        return super().steal(card, sizes) if _value(card) >= self.WORTHY else None

    def top_card(self, won: Pile) -> Card:
        return max(won, key=_value)

    def capture(self, cards: Pile) -> Card | None:
        return max(
            (card for card in cards if _value(card) >= self.WORTHY), key=_value, default=None
        )


STRATEGIES = {"never": Never(), "always": Always(), "marty": Marty()}


@cache
def _value(card: Card) -> int:
    return reference_rules().joker_value(card)


def read_strategies(given: Any, players: int, kinds: Sequence[Kind]) -> list[Any]:
    """Return a strategy for each seat. One alone plays seat 0, against Marty's in the others."""
    if not isinstance(given, list | tuple):
        given = [given, *["marty"] * (players - 1)]
    if len(given) != players:
        raise OptionError(f"strategy must list one for each of {players} seats, not {len(given)}.")
    return [_read_strategy(strategy, kinds) for strategy in given]


def _read_strategy(given: Any, kinds: Sequence[Kind]) -> Any:
    if isinstance(given, str) and (given in STRATEGIES or given == PERSON):
        return STRATEGIES.get(given, PERSON)
    if not isinstance(given, str):
        _check_spelling(given if isinstance(given, type) else type(given), kinds)
    if isfunction(given) and given.__name__[0].isupper() and not vars(given).keys() & set(kinds):
        raise OptionError(f"Add brackets, to make one that can play: `{given.__name__}()`.")
    if not isinstance(given, str) and any(callable(getattr(given, kind, None)) for kind in kinds):
        return given() if isinstance(given, type) else given
    raise OptionError(
        f"strategy must be one of {', '.join(STRATEGIES)}, "
        f"or an object with a method named {' or '.join(kinds)}, not {given!r}."
    )


def _check_spelling(strategy: type, kinds: Sequence[Kind]) -> None:
    """Refuse a method that nothing would call, if it is nearly one that the strategy lacks."""
    methods = {name: method for name, method in vars(strategy).items() if isfunction(method)}
    called = {name for method in methods.values() for name in method.__code__.co_names}
    lacking = [str(kind) for kind in kinds if not hasattr(strategy, kind)]
    for name in sorted(methods.keys() - called - set(Kind)):
        # A helper may have a name that is nearly right too, such as `best` or `has_prisoner`.
        takes = _parameters(methods[name])
        alike = [kind for kind in lacking if _parameters(getattr(Never, kind)) == takes]
        alike = [kind for kind in alike if kind[0] == name[0].lower()]
        if meant := get_close_matches(name.lower(), alike, 1, 0.8):
            raise OptionError(
                f"{strategy.__name__} has a method `{name}`, which the game never calls. "
                f"Did you mean `{meant[0]}`?"
            )


def _parameters(method: Callable[..., Any]) -> int:
    return len(signature(method).parameters.keys() - {"view"})


def consult(strategy: Any, choice: Choice) -> None:
    """Have a strategy make a choice."""
    view = choice.view
    choice.choose(
        decide(strategy, choice.kind, choice.options, view.card, view.chips, lambda: view)
    )


def decide(
    strategy: Any,
    kind: Kind,
    options: Sequence[Any],
    card: Card | None,
    chips: int,
    look: Callable[[], View],
) -> Any:
    """Return the option that a strategy picks. `look` gives the view, which takes time to make."""
    args: tuple[Any, ...]
    match kind:
        case "top_card" | "capture":
            args = ([card for card in options if card is not None],)
        case "steal":
            sizes = look().face_up
            args = card, {seat: sizes[seat] for seat in options if seat is not None}
        case "bet":
            args = options[0], chips
        case _:
            args = (card,)
    method = getattr(strategy, kind, None) or getattr(STRATEGIES["never"], kind)
    wants_view = _wants_view(getattr(method, "__func__", method))
    answer = method(*args, view=look()) if wants_view else method(*args)
    try:
        check_answer(answer, kind, options, card)
    except ChoiceError as error:
        why = " A method that ends with no `return` gives None." * (answer is None)
        raise ChoiceError(f"{type(strategy).__name__}'s answer was refused. {error}{why}") from None
    return answer


@cache
def _wants_view(function: Callable[..., Any]) -> bool:
    return "view" in signature(function).parameters
