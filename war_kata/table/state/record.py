"""Keeping count: the story of one game's lead, and the tally over many games."""

from collections import Counter, defaultdict

from war_kata.cards import MARTY, YOU, Seat
from war_kata.engine.events import Result
from war_kata.engine.play import Play
from war_kata.table.state.scene import Summary
from war_kata.table.words.narration import count


class Record:
    """The lead after each round, and the largest pot."""

    def __init__(self, lead: int) -> None:
        self.leads = [lead]
        self.largest_pot = 0
        self._comeback: tuple[Seat, int] | None = None
        self._furthest = lead  # the present leader's greatest lead since they took it

    def add(self, lead: int, pot: int) -> int:
        """Note a round. If it changed the lead, return how far behind the new leader had been."""
        self.leads.append(lead)
        self.largest_pot = max(self.largest_pot, pot)
        if lead * self._furthest >= 0:
            self._furthest = max(self._furthest, lead, key=abs)
            return 0
        deficit, self._furthest = abs(self._furthest), lead
        if self._comeback is None or deficit > self._comeback[1]:
            self._comeback = YOU if lead > 0 else MARTY, deficit
        return deficit

    def summary(self, result: Result, reason: str) -> Summary:
        """Sum the game up."""
        return Summary(result, reason, self.largest_pot, self._comeback, tuple(self.leads))


class Tally:
    """The finished games at one table. Some variants add up their cards over the deals too."""

    def __init__(self) -> None:
        self._games: Counter[str] = Counter()
        self._deals: dict[type[Play], list[list[int]]] = defaultdict(list)

    def add(self, kind: type[Play], result: Result) -> None:
        """Count a game. One that you both won, or both lost, is neither's."""
        if not result.rounds:  # it was over before a card was turned
            return
        yours, martys = YOU in result.winners, MARTY in result.winners
        self._games["neither" if yours == martys else "you" if yours else "Marty"] += 1
        if kind.ADDS_UP_DEALS:
            self._deals[kind].append(result.cards)

    def words(self, kind: type[Play]) -> str:
        """Such as "Games won: you 2, Marty 1"."""
        games = self._games
        words = f"Games won: you {games['you']}, Marty {games['Marty']}"
        words += f", neither {games['neither']}" if games["neither"] else ""
        if deals := self._deals[kind]:
            yours, martys = map(sum, zip(*deals, strict=True))
            words += f" · Cards over {count(len(deals), 'deal')}: you {yours}, Marty {martys}"
        return words
