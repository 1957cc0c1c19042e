"""Matching hand-ins to the roster. What is not certain is put to the teacher, and never guessed."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from war_kata.classroom.hand_ins import HandIn
from war_kata.classroom.names import one_line, spellings, telling, words
from war_kata.classroom.roster import Pupil, Roster
from war_kata.workspace.location import WorkspaceError

MOST_OFFERED = 5


@dataclass(frozen=True)
class Doubt:
    """A hand-in that is not surely anyone's, and the pupils whose it may be."""

    hand_in: HandIn
    likely: list[Pupil]

    @property
    def file(self) -> str:
        """The name by which a teacher can settle it."""
        return one_line(self.hand_in.entries[0].name)


Ask = Callable[[Doubt], Pupil | None]


@dataclass
class Matched:
    """A row for each pupil, and then one for each hand-in that is still in doubt."""

    hand_ins: list[HandIn] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


class Index:
    """Finds pupils by what a hand-in may call them."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._spelt: dict[str, list[Pupil]] = defaultdict(list)
        self._worded: dict[str, list[Pupil]] = defaultdict(list)
        self._ids = {pupil.id: pupil for pupil in roster.pupils if pupil.id}
        for pupil in roster.pupils:
            keys = [key for whole in pupil.keys for key in (whole, whole.partition("@")[0])]
            for spelling in spellings(pupil.name) | {"".join(words(key)) for key in keys}:
                self._spelt[spelling].append(pupil)
            for word in set(words(pupil.name)):
                self._worded[word].append(pupil)

    def named(self, text: str) -> list[Pupil]:
        """Return the pupils whom a teacher may mean: by their whole name, or an ID or address."""
        exact = [p for p in self.roster.pupils if text in (p.label, p.id, f"row {p.row + 1}")]
        return exact or self._spelt.get("".join(words(text)), [])

    def sure(self, hand_in: HandIn) -> Pupil | None:
        """Return the one pupil whose ID or whole name this bears, if nothing speaks against it."""
        account, layout = hand_in.account, self.roster.layout
        if account and layout and account.platform == layout.platform:
            return self._ids.get(account.id)
        found = [set(pupils) for claim in hand_in.claims if (pupils := self._claimed(claim))]
        agreed = set.intersection(*found) if found else set()
        if account and len(agreed) > 1:
            agreed = {pupil for pupil in agreed if account.id in pupil.keys}
        if len(agreed) != 1:
            return None
        [pupil] = agreed
        # Such as bo.zip, saved under the name Ann Lee.
        for claim in hand_in.claims:
            others = [p for word in telling(claim) for p in self._worded.get(word, [])]
            if others and pupil not in others and not self._claimed(claim):
                return None
        return pupil

    def likely(self, hand_in: HandIn) -> list[Pupil]:
        """Return the pupils whose names are like this one's, the likeliest first."""
        found = [pupil for claim in hand_in.claims for pupil in self._claimed(claim)]
        for claim in (claim for claim in hand_in.claims if not self._claimed(claim)):
            parts = telling(claim)
            close = get_close_matches("".join(parts), self._spelt, MOST_OFFERED, 0.8)
            found += [pupil for spelling in close for pupil in self._spelt[spelling]]
            sharing = [pupil for word in parts for pupil in self._worded.get(word, [])]
            found += sorted(sharing, key=lambda pupil: -len({*parts} & {*words(pupil.name)}))
        return list(dict.fromkeys(found))[:MOST_OFFERED]

    def _claimed(self, claim: str) -> list[Pupil]:
        """Google Classroom may put a pupil's name in front, as in "Ann Lee - Homework"."""
        for parts in (words(claim), telling(claim), words(claim.partition(" - ")[0])):
            if pupils := self._spelt.get("".join(parts)):
                return pupils
        return []


def match(hand_ins: Sequence[HandIn], index: Index, told: Mapping[str, str], ask: Ask) -> Matched:
    """Give each pupil a row. `told` maps a file's name to its pupil, as the teacher has said."""
    settled = _settled(hand_ins, index, told)
    owners = {at: index.sure(one) for at, one in enumerate(hand_ins) if at not in settled}
    accounts = defaultdict(set)
    for at, pupil in (owners | settled).items():
        if account := hand_ins[at].account:
            accounts[pupil].add(account)
    rows = {p: HandIn(p.label, claims=[p.name], row=p.row) for p in index.roster.pupils}
    matched = Matched(list(rows.values()))
    for at, one in enumerate(hand_ins):
        owner = owners.get(at)
        owner = owner if len(accounts[owner]) < 2 else None  # two people, and one row between them
        if not (owner := settled.get(at, owner)):
            owner = ask(doubt := Doubt(one, index.likely(one)))
        if owner:
            rows[owner].entries += one.entries
            continue
        matched.doubts.append(doubt)
        maybe = " or ".join(pupil.label for pupil in doubt.likely)
        note = "Not matched to the roster." + f" It may belong to {maybe}." * bool(maybe)
        matched.hand_ins.append(replace(one, student=f"{doubt.file} (unmatched)", notes=[note]))
        for pupil in doubt.likely:
            rows[pupil].notes.append(f"{doubt.file} may be theirs, and is not counted here.")
    return matched


def _settled(hand_ins: Sequence[HandIn], index: Index, told: Mapping[str, str]) -> dict[int, Pupil]:
    settled = {}
    for file, name in told.items():
        ending = one_line(file).rstrip("/").split("/")
        places = [
            at
            for at, one in enumerate(hand_ins)
            if any([*map(one_line, e.path.parts[-len(ending) :])] == ending for e in one.entries)
        ]
        if len(places) != 1:
            advice = " Put its folder in front, as in FOLDER/FILE." * bool(places)
            raise WorkspaceError(f"{len(places) or 'No'} hand-ins are named {file}.{advice}")
        if len(pupils := index.named(name)) != 1:
            which = " or ".join(f'"{pupil.label}"' for pupil in pupils)
            raise WorkspaceError(
                f"Say which {name}: {which}." if pupils else f"{name} is not in the roster."
            )
        settled[places[0]] = pupils[0]
    return settled
