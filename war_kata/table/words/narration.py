"""A game's events in words. A result that would surprise comes with its reason."""

from collections.abc import Callable, Iterable

from war_kata.cards import JOKER, MARTY, RANKS, YOU, Card, Seat, rank_part
from war_kata.engine import events
from war_kata.engine.choices import Choice, Kind
from war_kata.table.setting import Setting

NAMES = ("You", "Marty", "Major Minor", "Captain Crumb")


def count(number: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def all_cards(number: int) -> str:
    """Such as "both cards" or "all 52 cards"."""
    return {1: "the only card", 2: "both cards"}.get(number, f"all {number} cards")


def subject(seat: Seat, verb: str) -> str:
    """Such as "You win" or "Marty wins"."""
    third_person = {"have": "has", "are": "is"}.get(verb, f"{verb}s")
    return f"{NAMES[seat]} {verb if seat == YOU else third_person}"


def whose(seat: Seat) -> str:
    """Such as "your" or "Marty's"."""
    return "your" if seat == YOU else f"{NAMES[seat]}'s"


def listed(parts: Iterable[str]) -> str:
    """Such as "You, Marty and Major Minor"."""
    *first, last = parts
    return f"{', '.join(first)} and {last}" if first else last


def capital(sentence: str) -> str:
    """Begin a sentence with a capital, and leave the rest as it is."""
    return sentence[:1].upper() + sentence[1:]


def war_cry(depth: int) -> str:
    """Such as "War!" or "Double war!"."""
    return {1: "War!", 2: "Double war!", 3: "Triple war!"}.get(depth, "Yet another war!")


def opening(setting: Setting) -> str:
    """Tell of the deal."""
    if setting.kind.UNIT == "chip":
        return "The shoe is shuffled."
    spare = f" {count(setting.set_aside, 'card')} would not divide evenly, and "
    spare += f"{'is' if setting.set_aside == 1 else 'are'} set aside."
    return f"The cards are dealt.{spare * bool(setting.set_aside)}"


class Narrator:
    """Tells each event in a sentence or two, or in none."""

    def __init__(self, setting: Setting, card_name: Callable[[Card], str]) -> None:
        self._setting, self._card_name = setting, card_name
        self._up: dict[Seat, Card] = {}  # the face-up cards, until their battle has been told

    def tell(self, event: events.Event) -> str:
        """Return what there is to say about the next event."""
        return capital(self._sentence(event).strip())

    def _sentence(self, event: events.Event) -> str:
        match event:
            case events.Laid():
                self._up = {seat: card for seat, card in enumerate(event.up) if card}
            case events.Tied():
                return f"{self._tie()} {war_cry(event.depth)}"
            case events.RoundWon():
                gain = ("score", event.points, "point") if event.points else None
                verb, number, noun = gain or ("take", len(event.pot), "card")
                taking = f"{subject(event.winner, verb)} {count(number, noun)}."
                return f"{self._beats(event.winner)} {taking}"
            case Choice(kind=Kind.TOP_CARD | Kind.CAPTURE):
                return self._beats(event.seat)
            case events.Restocked():
                return f"{event.count} discards are shuffled and dealt."
            case events.KnockedOut():
                return " ".join(
                    f"{subject(seat, 'have')} {count(cards, 'card')}, and a war takes "
                    f"{event.needed}. {subject(seat, 'are')} out."
                    for seat, cards in zip(event.seats, event.held, strict=True)
                )
            case events.Forfeited():
                short = listed(NAMES[seat] for seat in event.seats)
                forfeit = "forfeit" if event.seats[1:] or YOU in event.seats else "forfeits"
                return f"{short} cannot go on, and {forfeit}."
            case events.Upset():
                return f"{self._beats(1 - event.seat)} But {_lower(event.seat, 'turn')} up a jack!"
            case events.TrickSplit():
                return "No cards are left to settle it, so you each keep your own."
            case events.Turned():
                self._up = {}
                return self._turned(event)
            case events.PileTaken():
                return f"{subject(event.seat, 'take')} the play pile of {len(event.cards)} cards."
            case events.RowsLost():
                rows = " The rows go to nobody." if event.cards else ""
                return f"A pile is empty, so the war cannot be fought.{rows}"
            case events.Reshuffled():
                cards = count(event.count, "face-up card")
                return f"{subject(event.seat, 'shuffle')} {cards} into a new pile."
            case events.Stole():
                loot = f"{whose(event.victim)} pile of {count(event.count, 'card')}"
                return f"{subject(event.seat, 'steal')} {loot} with the {self._name(event.card)}!"
            case events.Captured():
                taking = f"{subject(event.seat, 'take')} the {self._name(event.card)} prisoner."
                return f"{self._beats(event.seat)} {taking}"
            case events.PrisonerSent():
                sending = f"{subject(event.seat, 'send')} in a prisoner"
                return f"{sending}, the {self._name(event.card)}, and one more card is at stake."
            case events.PrisonerReturned():
                return f"{whose(event.seat)} pile is short, so the prisoner goes under it."
            case events.Bet():
                return f"You bet {event.chips:,}."
            case events.HandSettled():
                return self._settled(event)
        return ""

    def _name(self, card: Card) -> str:
        return "joker" if card == JOKER else self._card_name(card)

    def _card_of(self, seat: Seat) -> str:
        return f"{whose(seat)} {self._name(self._up[seat])}"

    def _beats(self, winner: Seat) -> str:
        if not self._up:
            return ""
        losers = [seat for seat in self._up if seat != winner]
        beaten = self._card_of(losers[0]) if len(losers) == 1 else "the rest"
        sentence = f"{self._card_of(winner)} beats {beaten}. {self._surprise(winner)}"
        self._up = {}
        return capital(sentence.strip())

    def _surprise(self, winner: Seat) -> str:
        """Give the reason, if the winning card is not simply the highest."""
        ranks = [rank_part(card) for card in self._up.values()]
        if JOKER in ranks:
            return "A joker is highest of all." * ("A" in ranks)
        *_, second, best = sorted(ranks, key=RANKS.index)
        if rank_part(self._up[winner]) == best != second:
            return ""
        if self._setting.house:
            return "That is the house rule."
        upset = self._setting.kind.upset(set(ranks))
        return f"In this game {upset}." if upset else self._low_ace(self._up.values())

    def _low_ace(self, cards: Iterable[Card]) -> str:
        is_low = self._setting.kind.BEST_RANK != "A" and "A" in map(rank_part, cards)
        return "In this game the ace is lowest." * is_low

    def _turned(self, event: events.Turned) -> str:
        turn = f"{subject(event.seat, 'turn')} the {self._name(event.card)}"
        top = event.position.middle[:2]
        if len(top) == 1:
            return f"{turn} to start the play pile."
        why = "They are equal." if event.move == "war" else self._low_ace(top)
        return f"{turn} onto the {self._name(top[1])}. {why}"

    def _tie(self) -> str:
        if not self._up:
            return ""
        ranks = set(map(rank_part, self._up.values()))
        if len(self._up) > 2 or len(ranks) == 1:
            return self._who_tied(ranks)
        first, second = self._up
        why = self._setting.kind.war_reason(ranks) or "neither wins"
        return f"{self._card_of(first)} meets {self._card_of(second)}, and {why}."

    def _who_tied(self, ranks: set[str]) -> str:
        kind = self._setting.kind
        lows = [low for low, high in kind.UPSETS if {low, high} <= ranks]
        best = lows[0] if lows else max(ranks, key=(*RANKS, JOKER).index)
        tied = [self._card_of(seat) for seat, card in self._up.items() if rank_part(card) == best]
        if len(tied) < 2:  # a rulebook of somebody's own can call anything a tie
            return "There is a tie for the best card."
        why = f" In this game {kind.upset(ranks)}." * bool(lows)
        return f"{tied[0]} ties with {listed(tied[1:])}.{why}"

    def _settled(self, hand: events.HandSettled) -> str:
        chips = f"You {'win' if hand.gain > 0 else 'lose'} {count(abs(hand.gain), 'chip')}."
        if hand.how == "forced surrender":
            return f"You cannot cover the raise, so you must surrender. {chips}"
        if hand.how == "surrender":
            return f"You surrender. {chips}"
        if len(set(map(rank_part, self._up.values()))) == 1:
            return f"{self._tie()} A tied war goes to you. {chips}"
        return f"{self._beats(YOU if hand.gain > 0 else MARTY)} {chips}"


def _lower(seat: Seat, verb: str) -> str:
    return subject(seat, verb).replace("You", "you")
