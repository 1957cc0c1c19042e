"""The kernel's tables. Each answer in them comes from the variant, and so from the katas."""

from dataclasses import dataclass, replace
from functools import lru_cache
from inspect import isfunction
from itertools import permutations, product
from typing import Any

from war_kata.cards import MARTY, YOU, Card, Pile, Seat, rank_part
from war_kata.engine.events import End
from war_kata.engine.game import Game, quick_rules
from war_kata.engine.options import MAX_ROUNDS, Options
from war_kata.engine.play import Play
from war_kata.engine.variants.classic import Classic, Underdog
from war_kata.engine.variants.points import Points
from war_kata.engine.variants.syrian import Syrian
from war_kata.engine.variants.tod_und_leben import TodUndLeben
from war_kata.engine.variants.traditional import Pyanitsa, Traditional
from war_kata.lab import kernel
from war_kata.lab.house import House
from war_kata.lab.kernel import CROWD, NO_CARD, PAIR, WAR, Numbers, Player, Tables
from war_kata.rules.rulebook import Rulebook, reference_rules

# What plays each variant for two seats. Any with more seats begins in `play_crowd`.
_PLAYERS: dict[type, Player] = {
    **dict.fromkeys((Classic, Underdog, Traditional, Pyanitsa), kernel.play_duel),
    Points: kernel.play_points,
    TodUndLeben: kernel.play_tricks,
    Syrian: kernel.play_syrian,
}
_ENDS = {
    kernel.OUT_OF_CARDS: End.OUT_OF_CARDS,
    kernel.FORFEIT: End.FORFEIT,
    kernel.TARGET: End.TARGET,
    kernel.PLAYED_OUT: End.PLAYED_OUT,
}
_MOVES = {"nothing": kernel.NOTHING, "take": kernel.TAKE, "war": kernel.FIGHT}


@dataclass(frozen=True)
class Tabulated:
    """A game, ready for the kernel."""

    player: Player
    tables: Tables
    # By the kernel's ending and the set of seats that are left: the result's end and winners.
    results: dict[tuple[int, int], tuple[End, list[Seat]]]


def suits_kernel(game: Game) -> bool:
    """Say whether tables can hold all of a game's rules."""
    is_known = game.rules is reference_rules() or isinstance(game.rules, House)
    return is_known and not game.piles and _player(game.kind) is not None


def tabulate(game: Game) -> Tabulated:
    """Put to a game's rules every question that the kernel could have."""
    rules = game.rules if isinstance(game.rules, House) else quick_rules()
    play: Any = game.kind(rules, game.options, None, 0)
    deck = play.deck()
    # Cards that always fare alike get one number, which also lets a loop be noticed sooner.
    names = deck if _heeds_suits(rules, deck) else list(map(rank_part, deck))
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    twins = [
        [card for card, its in zip(deck, names, strict=True) if its == name] for name in numbers
    ]
    cards = tuple(card for card, *_ in twins)

    seats = len(play.seats)
    for_two = game.kind(rules, replace(game.options, players=2), None, 0)
    battles, pots = _battles(for_two, twins)
    upsets = _upsets(rules, cards) if isinstance(play, Underdog) else []
    is_syrian = isinstance(play, Syrian)
    tables = Tables(
        deck=[numbers[name] for name in names],
        is_ace=[rank_part(card) == "A" for card in cards],
        seats=seats,
        hand=len(play.piles[YOU]),
        fewest=seats if seats == 2 or play.is_decisive(range(seats - 1)) else 2,
        face_down=game.options.face_down,
        target=game.options.target,
        limit=MAX_ROUNDS,
        is_shuffled=game.options.pickup == "shuffled",
        has_upsets=any(upsets),
        firsts=[play.first_under(winner) for winner in play.seats],
        leaders=[for_two.first_under(winner) for winner in for_two.seats],
        battles=battles,
        pots=pots,
        crowds=_crowds(game.kind, seats, cards) if seats > 2 else [],
        upsets=upsets,
        scores=list(map(rules.round_points, range(len(deck)))) if isinstance(play, Points) else [],
        moves=_moves(rules, cards) if is_syrian else [],
        rows=[rules.syrian_row(card, deck, deck) for card in cards] if is_syrian else [],
    )
    player = kernel.play_crowd if seats > 2 else _player(game.kind)
    assert player is not None
    return Tabulated(player, tables, _results(play))


def _heeds_suits(rules: Rulebook, deck: Pile) -> bool:
    """Only a house rule can: it gives more than one answer for some pair of ranks."""
    if not isinstance(rules, House):
        return False
    answers = {(*map(rank_part, pair), rules.battle(*pair)) for pair in permutations(deck, 2)}
    return len(answers) > len({answer[:2] for answer in answers})


def _player(kind: type[Play]) -> Player | None:
    """A new variant is played as its parent is, if the only step that it changes is `compare`."""
    for ancestor in kind.__mro__:
        if ancestor in _PLAYERS:
            return _PLAYERS[ancestor]
        if any(isfunction(step) and name != "compare" for name, step in vars(ancestor).items()):
            break
    return None


def _battles(play: Any, twins: list[Pile]) -> tuple[Numbers, Numbers]:
    """Return the tables of winners and of pots, given the cards that each number stands for."""
    battles, pots = [WAR] * PAIR * PAIR, [0] * 2 * PAIR * PAIR
    for yours, martys in product(range(len(twins)), repeat=2):
        up = twins[yours][0], twins[martys][-1]
        if up[YOU] != up[MARTY] and (winner := play.compare(up)) is not None:
            pair = yours * PAIR + martys
            battles[pair] = winner
            play.laid = [[yours], [martys]]
            pots[2 * pair : 2 * pair + 2] = play.gather(play.first_under(winner))
    return battles, pots


@lru_cache(maxsize=8)  # four seats have 38,000 questions
def _crowds(kind: type[Traditional], seats: int, cards: tuple[Card, ...]) -> Numbers:
    play = kind(quick_rules(), Options(players=seats), None, 0)
    choices = [*enumerate(cards), (NO_CARD, None)]
    places = [0]
    for _ in range(seats):
        places = [place * CROWD + number for place in places for number, _ in choices]
    crowds = [WAR] * CROWD**seats
    for place, up in zip(places, product([*cards, None], repeat=seats), strict=True):
        if up.count(None) <= seats - 2 and (winner := play.compare(up)) is not None:
            crowds[place] = winner
    return crowds


def _upsets(rules: Rulebook, cards: tuple[Card, ...]) -> Numbers:
    return [rules.underdog_winner(YOU, [], [card]) == MARTY for card in cards]


def _moves(rules: Rulebook, cards: tuple[Card, ...]) -> Numbers:
    middles = {number: [card] for number, card in enumerate(cards)} | {NO_CARD: list[Card]()}
    moves = [kernel.NOTHING] * PAIR * PAIR
    for (number, card), (beneath, middle) in product(enumerate(cards), middles.items()):
        moves[number * PAIR + beneath] = _MOVES[rules.syrian_move(card, middle)]
    return moves


def _results(play: Play) -> dict[tuple[int, int], tuple[End, list[Seat]]]:
    results: dict[tuple[int, int], tuple[End, list[Seat]]] = {}
    for (code, end), left in product(_ENDS.items(), range(1 << len(play.seats))):
        result = play.last_standing(end, [seat for seat in play.seats if left >> seat & 1])
        results[code, left] = result.end, result.winners
    return results | {(kernel.ENDLESS, kernel.NOBODY): (End.ENDLESS, [])}
