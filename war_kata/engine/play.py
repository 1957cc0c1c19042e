"""A game in progress: where the cards are, and the loop of rounds that every variant shares."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence, Set
from functools import partial
from typing import Any, ClassVar, Literal

from war_kata.cards import FACE_DOWN, JOKER, MARTY, RANKS, SUITS, YOU, Card, Pile, Seat, rank_part
from war_kata.engine.choices import Choice, Kind, View
from war_kata.engine.events import Dealt, End, Event, GameOver, Position, Result
from war_kata.engine.options import MAX_ROUNDS, Options
from war_kata.rules.dealer import splitmix64
from war_kata.rules.rulebook import Rulebook

Steps = Generator[Event, None, Result | None]  # yields events, and returns a result to end the game

_SUITS = "".join(SUITS).encode()
_BLANK = Position((), (), (), (), 0, 0, (), (), ())


class Play(ABC):
    """A variant is a subclass. It says what a round is and when the game is over.

    It also holds every fact that the table shows of it, so nothing else asks which variant it is.
    """

    NAME: ClassVar[str]  # as `Game` takes it
    TITLE: ClassVar[str]
    ALIASES: ClassVar[tuple[str, ...]] = ()  # what else people call it
    PLACE: ClassVar[int]  # in lists of games
    PITCH: ClassVar[str]  # its line in the gallery of games
    EMBLEM: ClassVar[tuple[Card, Card]]  # and the cards beside that
    IS_FEATURED: ClassVar[bool]  # whether it has a button of its own, which is not inherited
    # A few sentences. In braces are `o`, for the options, and what `terms` gives.
    HOW_TO_PLAY: ClassVar[tuple[str, ...]]
    OPTIONS: ClassVar[tuple[str, ...]]
    PLAYERS: ClassVar[range] = range(2, 3)
    FACE_DOWN: ClassVar[int] = FACE_DOWN
    RANKS: ClassVar[tuple[str, ...]] = RANKS
    BEST_RANK: ClassVar[str] = "A"  # a joker aside
    WAR_STARTERS: ClassVar[dict[str, str]] = {}  # ranks that start a war with no tie, and why
    UPSETS: ClassVar[dict[tuple[str, str], str]] = {}  # a low rank, one that it beats, and words
    UNIT: ClassVar[Literal["card", "point", "chip"]] = "card"  # what the score is counted in
    SIDE_PILE: ClassVar[Literal["won", "face up", "prisoner", "bet"] | None] = None
    HAS_MIDDLE: ClassVar[bool] = False  # whether there is a play pile between the seats
    ADDS_UP_DEALS: ClassVar[bool] = False  # whether the cards won count on, from deal to deal
    CHOICES: ClassVar[tuple[Kind, ...]] = ()
    # The katas that a game calls on, directly or through one another.
    RULES: ClassVar[tuple[str, ...]] = ("rank_of", "rank_value", "new_deck", "shuffled", "draw")

    def __init__(
        self, rules: Rulebook, options: Options, piles: list[Pile] | None, seed: int
    ) -> None:
        self.rules = rules
        self.options = options
        self.piles = self.deal(seed) if piles is None else list(piles)
        self.seats = range(len(self.piles))
        self.laid: list[Pile] = [[] for _ in self.seats]
        self.won: list[Pile] = [[] for _ in self.seats]  # tricks, or face-up piles
        self.prisoners: list[Card | None] = [None for _ in self.seats]
        self.middle: Pile = []
        self.discards: Pile = []
        self.points = self.starting_points()
        self.rounds = 0
        self.wars = 0
        self.seeds = splitmix64(seed)  # one for each shuffle after the deal
        # If nobody watches, each seat's choices go straight to its decider, and need no event.
        self.deciders: Sequence[Callable[..., Any]] = ()
        self.is_watched = True
        self._seen: set[bytes] = set()
        # Suits never matter, except to a house rule.
        house = getattr(rules, "house", "")
        self._ignored = b"" if house and isinstance(house, str) else _SUITS

    @classmethod
    def label(cls, options: Options) -> str:
        """Name the game on a button."""
        return cls.TITLE

    @classmethod
    def terms(cls, options: Options) -> dict[str, str]:
        """Return the words of `HOW_TO_PLAY` that depend on the options."""
        down = f"{options.face_down} card{'s' * (options.face_down != 1)} face down"
        return {"laid": f"{down} and one face up" if options.face_down else "one more card face up"}

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        """Say in a few words what the seats are racing for."""
        return "Take every card"

    @classmethod
    def scores(cls, position: Position) -> list[int]:
        """Return each seat's score."""
        return card_counts(position) if cls.UNIT == "card" else list(position.points)

    @classmethod
    def lead(cls, options: Options, position: Position) -> int:
        """Return how far you are ahead of the rival who matters most. Behind is negative."""
        yours, *rivals = cls.scores(position)
        return yours - max(rivals)

    @classmethod
    def war_reason(cls, ranks: Set[str]) -> str:
        """Say why these face-up ranks start a war even with no tie, if they do."""
        return next((why for rank, why in cls.WAR_STARTERS.items() if rank in ranks), "")

    @classmethod
    def upset(cls, ranks: Set[str]) -> str:
        """Say which low card among these face-up ranks beats a high one, if any does."""
        return next((words for pair, words in cls.UPSETS.items() if ranks >= set(pair)), "")

    @classmethod
    def check_piles(cls, piles: list[Pile]) -> str | None:
        """Return what is wrong with these given piles, if anything is."""
        for card in (card for pile in piles for card in pile):
            if rank_part(card) not in cls.RANKS:
                name = "joker" if card == JOKER else rank_part(card)
                return f"its deck has no {name}. Its ranks are {' '.join(cls.RANKS)}"
        return None

    def events(self) -> Iterator[Event]:
        """Play the game to its end."""
        yield Dealt(self.position())
        result, is_fated = None, self.is_fated()
        while result is None:
            result = self.outcome()
            if result is None and (self.rounds == MAX_ROUNDS or (is_fated and self._is_repeat())):
                result = self.result(End.ENDLESS, [])
            if result is None:
                self.rounds += 1
                result = yield from self.round()
        yield GameOver(self.position(), result)

    def finish(self) -> Result:
        """Play the game to its end with nobody watching, so that most events need not be made."""
        self.is_watched = False
        [last] = deque(self.events(), maxlen=1)
        assert isinstance(last, GameOver)
        return last.result

    @abstractmethod
    def round(self) -> Steps:
        """Play one round."""

    def outcome(self) -> Result | None:
        """Before a round: the result, if the game is over."""
        if all(self.piles[:2]):  # as in nearly every round, so there is no need to count
            return None
        holders = [seat for seat, count in enumerate(card_counts(self)) if count]
        return self.last_standing(End.OUT_OF_CARDS, holders) if len(holders) < 2 else None

    def last_standing(self, end: End, seats: Sequence[Seat]) -> Result:
        """End the game, with only these seats able to go on."""
        return self.result(end if seats else End.DRAW, seats)

    def deck(self) -> Pile:
        """Return the variant's cards, unshuffled."""
        deck = [card for card in self.rules.new_deck() if rank_part(card) in self.RANKS]
        return deck + [JOKER, JOKER] * (JOKER in self.RANKS)

    def deal(self, seed: int) -> list[Pile]:
        """Shuffle and deal the deck."""
        return self.share_out(self.rules.shuffled(self.deck(), seed))

    def starting_points(self) -> list[int]:
        """Return each seat's points before the first round."""
        return [0 for _ in self.seats]

    def share_out(self, deck: Pile) -> list[Pile]:
        """Deal a shuffled deck."""
        return self.rules.deal(deck)

    def gather(self, first: Seat) -> Pile:
        """Join the laid cards, starting with those of one seat."""
        return self.rules.make_pot(self.laid[YOU], self.laid[MARTY], first)

    def first_under(self, winner: Seat) -> Seat:
        """Return the seat whose cards begin the pot, by `pickup`."""
        if self.options.pickup == "loser":
            return (winner + 1) % len(self.seats)
        return winner if self.options.pickup == "winner" else YOU

    def pot(self, winner: Seat) -> Pile:
        """Return the laid cards, in the order that `pickup` gives."""
        pot = self.gather(self.first_under(winner))
        return self.shuffled(pot) if self.options.pickup == "shuffled" else pot

    def shuffled(self, cards: Pile) -> Pile:
        """Shuffle, by the game's seed."""
        return self.rules.shuffled(cards, next(self.seeds))

    def clear_table(self) -> None:
        """Forget the laid cards, once they have gone elsewhere."""
        self.laid = [[] for _ in self.seats]

    def result(self, end: End, winners: Iterable[Seat]) -> Result:
        """Describe the game as it stands."""
        counts, points = card_counts(self), list(self.points)
        return Result(end, list(winners), self.rounds, self.wars, counts, points)

    def position(self) -> Position:
        """Take a snapshot that later moves cannot change. With nobody watching, it is blank."""
        if not self.is_watched:
            return _BLANK
        return Position(
            tuple(map(tuple, self.piles)),
            tuple(map(tuple, self.laid)),
            tuple(self.discards),
            tuple(self.points),
            self.rounds,
            self.wars,
            tuple(map(tuple, self.won)),
            tuple(self.prisoners),
            tuple(self.middle),
        )

    def ask(
        self, seat: Seat, kind: Kind, options: Sequence[Any], card: Card | None = None
    ) -> Generator[Event, None, Any]:
        """Put a choice to a seat, and wait until it is made."""
        if not self.is_watched:
            look = partial(self.view, seat, card)
            return self.deciders[seat](kind, options, card, self.points[seat], look)
        choice = Choice(self.position(), seat, kind, options, self.view(seat, card))
        while not choice.is_made:
            yield choice
        return choice.answer

    def view(self, seat: Seat, card: Card | None) -> View:
        """Return all that a seat can see, as it makes a choice about a card."""
        return View(
            seat=seat,
            round=self.rounds,
            card=card,
            cards=tuple(card_counts(self)),
            face_up=tuple(map(len, self.won)),
            tops=tuple(pile[0] if pile else None for pile in self.won),
            prisoners=tuple(self.prisoners),
            chips=self.points[seat],
        )

    def is_fated(self) -> bool:
        """Whether no shuffle and no choice lies ahead, so that the position decides the rest."""
        return "pickup" in self.OPTIONS and self.options.pickup != "shuffled" and not self.CHOICES

    def fate(self) -> str:
        """Write down all that decides the rest of a fated game."""
        return "|".join(map("".join, self.piles))

    def _is_repeat(self) -> bool:
        fate = self.fate().encode().translate(None, self._ignored)  # far quicker on bytes
        is_repeat = fate in self._seen
        self._seen.add(fate)
        return is_repeat


def card_counts(state: Play | Position) -> list[int]:
    """Count each seat's cards, wherever it keeps them."""
    counts = list(map(len, state.piles))
    if any(state.won) or any(state.prisoners):
        for seat, won in enumerate(state.won):
            counts[seat] += len(won) + bool(state.prisoners[seat])
    return counts
