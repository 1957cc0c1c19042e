"""Casino War: you bet play chips against Marty, who deals."""

from collections.abc import Generator
from functools import cached_property

from war_kata.cards import MARTY, YOU, Pile
from war_kata.engine.choices import Kind
from war_kata.engine.events import Bet, End, Event, HandSettled, Laid, Position, Result, Tied
from war_kata.engine.options import Options
from war_kata.engine.play import Play, Steps
from war_kata.rules import dealer

BURNT = 3


class Casino(Play):
    """`points` holds the player's chips, and what the house has gained."""

    NAME = "casino"
    TITLE = "Casino War"
    PLACE = 11
    PITCH = "Bet your chips. On a tie, raise or surrender."
    EMBLEM = ("8C", "8D")
    IS_FEATURED = True
    HOW_TO_PLAY = (
        "Bet play chips. You and Marty get a card each, and the higher wins the bet.",
        "On a tie, surrender {lost}, or raise as much again and go to war.",
        "Win or tie the war to win the raise{bonus}. Lose it, and you lose both.",
    )
    UNIT = "chip"
    SIDE_PILE = "bet"
    OPTIONS = ("players", "decks", "surrender", "bonus", "hands", "chips", "bet", "strategy")
    PLAYERS = range(1, 2)
    CHOICES = (Kind.BET, Kind.GO_TO_WAR)
    RULES = ("rank_of", "rank_value", "beats", "new_deck", "battle", "settle_hand", "settle_war")

    @classmethod
    def terms(cls, options: Options) -> dict[str, str]:
        lost = "half the bet" if options.surrender == "half" else "the bet"
        return {"lost": lost, "bonus": " (a tie wins the bet too)" * options.bonus}

    @classmethod
    def goal(cls, options: Options, position: Position) -> str:
        return f"Hand {position.rounds} of {options.hands}"

    @classmethod
    def lead(cls, options: Options, position: Position) -> int:
        return -position.points[MARTY]

    def deal(self, seed: int) -> list[Pile]:
        return [[], []]  # nobody holds cards: each hand comes from the shoe

    def starting_points(self) -> list[int]:
        return [self.options.chips, 0]

    def outcome(self) -> Result | None:
        chips, house = self.points
        if self.rounds < self.options.hands:
            return self.result(End.FORFEIT, [MARTY]) if chips < self.options.bet else None
        if house == 0:
            return self.result(End.DRAW, [])
        return self.result(End.PLAYED_OUT, [MARTY if house > 0 else YOU])

    def round(self) -> Steps:
        bet = yield from self.ask(YOU, Kind.BET, range(self.options.bet, self.points[YOU] + 1, 2))
        if self.is_watched:
            yield Bet(self.position(), bet)
        seed = next(self.seeds)
        cards = dealer.top_cards(self._shoe, 2, seed)
        yield self._lay(cards)
        gain, how = self.rules.settle_hand(cards[0], cards[1], bet), "battle"
        if gain is None:
            cards = dealer.top_cards(self._shoe, 2 + BURNT + 2, seed)  # the same two, and more
            gain, how = yield from self._after_a_tie(cards, bet)
        self.points = [self.points[YOU] + gain, self.points[MARTY] - gain]
        self.clear_table()
        self.discards = []
        if self.is_watched:
            yield HandSettled(self.position(), bet, gain, how)
        return None

    @cached_property
    def _shoe(self) -> Pile:
        return self.rules.new_deck() * self.options.decks

    def _lay(self, cards: Pile) -> Laid:
        self.laid = [[*self.laid[YOU], cards[YOU]], [*self.laid[MARTY], cards[MARTY]]]
        return Laid(self.position(), ((), ()), tuple(cards))

    def _after_a_tie(self, cards: Pile, bet: int) -> Generator[Event, None, tuple[int, str]]:
        self.wars += 1
        yield Tied(self.position(), 1)
        can_raise = self.points[YOU] >= 2 * bet
        if not can_raise or not (yield from self.ask(YOU, Kind.GO_TO_WAR, (True, False), cards[0])):
            loss = bet // 2 if self.options.surrender == "half" else bet
            return -loss, "surrender" if can_raise else "forced surrender"
        self.discards = cards[2:-2]
        yield self._lay(cards[-2:])
        return self.rules.settle_war(cards[-2], cards[-1], bet, self.options.bonus), "war"
