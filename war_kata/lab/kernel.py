"""The games without choices, played fast. They are the very games that the engine plays.

This is ordinary Python, and runs as it stands. Where Numba is installed, `compiled.py` turns the
same lines into machine code, so keep to what Numba can do: whole numbers, loops and indexes.

Four ideas make it quick:

1. No rule is worked out here. `tables.py` puts every question to the katas beforehand, such as
   who wins with each pair of cards, and the kernel looks the answers up.
2. A card is a small number, and a pile is a ring of places. Playing a card moves the pile's top
   along, and winning one moves its end along, so the rest of the pile never has to move.
3. A processor guesses each `if` in advance, and a wrong guess costs more than a whole battle.
   Nobody can guess who wins a battle, so the same lines run whoever does, and the winner only
   picks their values: see the middle of `fight_it_out`.
4. An endless game is found by Brent's method, which remembers one position and not all of them.

To follow a game, start at `many_games`, at the bottom.
"""

from collections.abc import Callable
from typing import NamedTuple

from war_kata.cards import MARTY, YOU, Seat
from war_kata.rules.dealer import below, random_number

Numbers = list[int]  # or, for Numba, an array of them
Ending = tuple[int, int, int, int]  # how a game ended, the seats that are left, rounds, and wars

OUT_OF_CARDS, FORFEIT, TARGET, PLAYED_OUT, ENDLESS = range(5)
NOTHING, TAKE, FIGHT = range(3)  # the moves of Syrian War
NOBODY = 0  # a set of seats is one number, with a bit for each: 0b101 is seats 0 and 2
WAR = 4  # in place of a winner's seat
PILES = 5  # one for each seat, and a spare
SPARE = 4  # it holds the deck, and then the discards or the play pile
COLUMNS = 7  # of a game's row: the four of its `Ending`, its aces, your points and Marty's

RING = 255  # `place & RING` wraps a place round to 0 … 255
PAIR = 64  # the answer for two cards is at `first * PAIR + second`
CROWD = 16  # and that for a card from each seat is found in the same way, in base 16
NO_CARD = CROWD - 1
ACES = 5  # each seat's aces are one digit of a number in base 5
LOOK_EVERY = 260  # rounds between looks for a repeat. Most loops are a multiple of 52 rounds long


class Tables(NamedTuple):
    """One game's rules, as numbers. A table that the game has no use for is empty."""

    deck: Numbers  # before it is shuffled
    is_ace: Numbers  # by card
    seats: int
    hand: int  # how many cards each seat is dealt
    fewest: int  # the game is over when fewer seats than this can go on
    face_down: int
    target: int
    limit: int  # of rounds
    is_shuffled: bool  # whether a pot is shuffled before it is picked up
    has_upsets: bool
    firsts: Numbers  # by winner: the seat whose cards go under first
    leaders: Numbers  # the same, once only two are left
    battles: Numbers  # by pair of cards: the winner, or WAR
    pots: Numbers  # by pair of cards: both of them, in the order that they go under
    crowds: Numbers  # by a card from each seat: the winner, or WAR
    upsets: Numbers  # by card: whether it rescues the loser of a war, who laid it face down
    scores: Numbers  # by wars: what a round scores
    moves: Numbers  # by a card and the one beneath it: the move in Syrian War
    rows: Numbers  # by card: how long a Syrian war's rows are


class Room(NamedTuple):
    """Where a game is played. Pile `n` runs from `tops[n]` up to, but not including, `ends[n]`."""

    piles: list[Numbers]
    seen: list[Numbers]  # each pile as it once was, to notice a loop
    tops: Numbers
    ends: Numbers
    points: Numbers


Player = Callable[[Tables, Room, int], Ending]


def play_duel(tables: Tables, room: Room, seed: int) -> Ending:
    """Play Classic, or another game for two in which a round's winner picks up its cards."""
    return fight_it_out(tables, room, seed, YOU, MARTY, 0, 0)


def fight_it_out(
    tables: Tables, room: Room, seed: int, you: Seat, marty: Seat, rounds: int, wars: int
) -> Ending:
    """Play on to the end, with two seats left. `rounds` and `wars` are those played so far."""
    battles, pots, is_shuffled = tables.battles, tables.pots, tables.is_shuffled
    yours, martys = room.piles[you], room.piles[marty]
    # Both seats always lay the same number of cards, so they share one top.
    top, your_end, martys_end = room.tops[you], room.ends[you], room.ends[marty]
    looks, next_look = 0, min(rounds + LOOK_EVERY, tables.limit)

    while top != your_end and top != martys_end:
        if rounds == next_look:
            looks += 1
            is_same = is_as_seen(yours, top, your_end, room.seen[you], looks)
            is_same &= is_as_seen(martys, top, martys_end, room.seen[marty], looks)
            if rounds == tables.limit or (is_same and not is_shuffled):
                return ENDLESS, NOBODY, rounds, wars
            next_look = min(rounds + LOOK_EVERY, tables.limit)

        # Plain battles, for as long as nobody can run out. Most of the time is spent in this loop.
        start, stop = top, min(your_end, martys_end, top + next_look - rounds)
        while top != stop:
            pair = yours[top & RING] * PAIR + martys[top & RING]
            winner = battles[pair]
            if winner == WAR or is_shuffled:
                break
            pile, end = (martys, martys_end) if winner else (yours, your_end)
            pile[end & RING], pile[(end + 1) & RING] = pots[2 * pair], pots[2 * pair + 1]
            your_end += 2 - 2 * winner
            martys_end += 2 * winner
            top += 1
        rounds += top - start
        if top == stop:
            continue

        # A round that takes more: it has a war, or its pot is shuffled.
        up = top  # the place of the face-up cards
        while winner == WAR:
            wars += 1
            up += tables.face_down + 1
            if up >= your_end or up >= martys_end:
                left = (up < your_end) << you | (up < martys_end) << marty
                return FORFEIT, left, rounds + 1, wars
            winner = battles[yours[up & RING] * PAIR + martys[up & RING]]
        gap = marty - you  # so that `you + gap * winner` is the winner's seat
        if tables.has_upsets and up > top:
            losers, is_upset = room.piles[marty - gap * winner], 0
            for place in range(up - tables.face_down, up):
                is_upset |= tables.upsets[losers[place & RING]]
            winner = winner ^ is_upset

        laid = up + 1 - top
        pile, end = room.piles[you + gap * winner], your_end + (martys_end - your_end) * winner
        leader = tables.leaders[winner]  # 0 if your cards go under first, and 1 if his do
        firsts, seconds = room.piles[you + gap * leader], room.piles[marty - gap * leader]
        for card in range(laid):
            pile[(end + card) & RING] = firsts[(top + card) & RING]
            pile[(end + laid + card) & RING] = seconds[(top + card) & RING]
        if is_shuffled:
            shuffle(pile, end, 2 * laid, random_number(seed, rounds))
        your_end += 2 * laid * (1 - winner)
        martys_end += 2 * laid * winner
        top += laid
        rounds += 1

    return OUT_OF_CARDS, 1 << (marty if top == your_end else you), rounds, wars


def play_crowd(tables: Tables, room: Room, seed: int) -> Ending:
    """Play a game for three or four, until only two are left."""
    piles, tops, ends = room.piles, room.tops, room.ends
    rounds = wars = 0
    while True:
        left, count = able_seats(tables, room, 1)
        if count < tables.fewest:
            return OUT_OF_CARDS, left, rounds, wars
        if count == 2:
            you, marty = 0, tables.seats - 1
            while tops[you] == ends[you]:
                you += 1
            while tops[marty] == ends[marty]:
                marty -= 1
            return fight_it_out(tables, room, seed, you, marty, rounds, wars)
        if is_endless(tables, room, rounds):
            return ENDLESS, NOBODY, rounds, wars

        laid = 1
        while True:
            cards = 0
            for seat in range(tables.seats):
                up = tops[seat] + laid - 1
                cards = cards * CROWD + (piles[seat][up & RING] if up < ends[seat] else NO_CARD)
            winner = tables.crowds[cards]
            if winner != WAR:
                break
            wars += 1
            laid += tables.face_down + 1
            left, count = able_seats(tables, room, laid)
            if count < tables.fewest:
                return FORFEIT, left, rounds + 1, wars
        take_pot(tables, room, winner, laid, random_number(seed, rounds))
        rounds += 1


def play_points(tables: Tables, room: Room, seed: int) -> Ending:
    """Play Points. Both piles are always of one size, so they share a top and an end."""
    yours, martys, discards = room.piles[YOU], room.piles[MARTY], room.piles[SPARE]
    top, end, discarded = 0, tables.hand, 0
    wars = shuffles = 0
    for rounds in range(1, tables.limit + 1):
        up, ties = top, 0
        while True:
            if up >= end and discarded:
                shuffle(discards, 0, discarded, random_number(seed, shuffles))
                for place in range(0, discarded, 2):
                    yours[end & RING], martys[end & RING] = discards[place], discards[place + 1]
                    end += 1
                discarded = 0
                shuffles += 1
            if up >= end:
                return FORFEIT, NOBODY, rounds, wars + ties
            winner = tables.battles[yours[up & RING] * PAIR + martys[up & RING]]
            if winner != WAR:
                break
            ties += 1
            up += tables.face_down + 1

        laid = up + 1 - top
        for card in range(laid):
            discards[discarded + card] = yours[(top + card) & RING]
            discards[discarded + laid + card] = martys[(top + card) & RING]
        discarded += 2 * laid
        top += laid
        wars += ties
        room.points[winner] += tables.scores[ties]
        if room.points[winner] >= tables.target:
            return TARGET, 1 << winner, rounds, wars
    return ENDLESS, NOBODY, tables.limit, wars


def play_tricks(tables: Tables, room: Room, seed: int) -> Ending:
    """Play Tod und Leben. Only your lead matters, so the tricks need not be kept."""
    yours, martys = room.piles[YOU], room.piles[MARTY]
    rounds = wars = lead = trick = 0
    for top in range(tables.hand):
        rounds += trick == 0
        trick += 2
        winner = tables.battles[yours[top] * PAIR + martys[top]]
        if winner == WAR:
            wars += 1
        else:
            lead += trick * (1 - 2 * winner)
            trick = 0
    return PLAYED_OUT, (lead > 0) << YOU | (lead < 0) << MARTY, rounds, wars


def play_syrian(tables: Tables, room: Room, seed: int) -> Ending:
    """Play Syrian War. The play pile is kept oldest card first."""
    piles, tops, ends = room.piles, room.tops, room.ends
    middle = piles[SPARE]
    rounds = wars = shuffles = 0
    while tops[YOU] < ends[YOU] and tops[MARTY] < ends[MARTY]:
        if is_endless(tables, room, rounds):
            return ENDLESS, NOBODY, rounds, wars
        seat, size = rounds % 2, ends[SPARE]
        rounds += 1
        card = middle[size] = piles[seat][tops[seat] & RING]
        tops[seat] += 1
        ends[SPARE] += 1
        move = tables.moves[card * PAIR + (middle[size - 1] if size else NO_CARD)]
        if move == TAKE:
            for place in range(size + 1):
                piles[seat][(ends[seat] + place) & RING] = middle[place]
            ends[seat] += size + 1
            ends[SPARE] = 0
        elif move == FIGHT:
            winner, laid = WAR, 0
            smaller = min(ends[YOU] - tops[YOU], ends[MARTY] - tops[MARTY])
            while winner == WAR:
                wars += 1
                if laid == smaller:  # the rows go to nobody, which leaves a pile empty
                    return OUT_OF_CARDS, able_seats(tables, room, laid + 1)[0], rounds, wars
                laid = min(laid + tables.rows[card], smaller)
                card = piles[YOU][(tops[YOU] + laid - 1) & RING]
                winner = tables.battles[card * PAIR + piles[MARTY][(tops[MARTY] + laid - 1) & RING]]
            take_pot(tables, room, winner, laid, random_number(seed, shuffles))
            shuffles += 1
    return OUT_OF_CARDS, able_seats(tables, room, 1)[0], rounds, wars


def able_seats(tables: Tables, room: Room, needed: int) -> tuple[int, int]:
    """Return the set of seats that hold at least `needed` cards, and how many seats that is."""
    seats = count = 0
    for seat in range(tables.seats):
        is_able = room.ends[seat] - room.tops[seat] >= needed
        seats |= is_able << seat
        count += is_able
    return seats, count


def take_pot(tables: Tables, room: Room, winner: Seat, laid: int, seed: int) -> None:
    """Move `laid` cards from each pile to the winner's. A seat with fewer loses all that it has."""
    piles, tops, ends = room.piles, room.tops, room.ends
    seat, end = int(tables.firsts[winner]), ends[winner]
    for _ in range(tables.seats):
        stop = min(tops[seat] + laid, ends[seat])
        for place in range(tops[seat], stop):
            piles[winner][end & RING] = piles[seat][place & RING]
            end += 1
        tops[seat] = stop
        seat = seat + 1 if seat + 1 < tables.seats else 0
    if tables.is_shuffled:
        shuffle(piles[winner], ends[winner], end - ends[winner], seed)
    ends[winner] = end


def is_endless(tables: Tables, room: Room, rounds: int) -> bool:
    """Before a round: whether the game has reached its limit, or is seen to be in a loop."""
    if rounds == tables.limit:
        return True
    if rounds % LOOK_EVERY or rounds == 0 or tables.is_shuffled:
        return False
    is_same, looks = True, rounds // LOOK_EVERY
    for n in range(PILES):
        is_same &= is_as_seen(room.piles[n], room.tops[n], room.ends[n], room.seen[n], looks)
    return is_same


def is_as_seen(pile: Numbers, top: int, end: int, seen: Numbers, looks: int) -> bool:
    """Compare a pile with what was `seen` of it at an earlier look."""
    # Remember the 1st, 2nd, 4th, 8th … look. In time the gap is as long as any loop.
    remember = looks & (looks - 1) == 0
    is_same = looks > 1 and seen[RING] == end - top  # the last place holds the size
    for place in range(end - top):
        card = pile[(top + place) & RING]
        is_same &= seen[place] == card
        if remember:
            seen[place] = card
    if remember:
        seen[RING] = end - top
    return is_same


def shuffle(pile: Numbers, start: int, count: int, seed: int) -> None:
    """Shuffle `count` cards where they lie, from `start` on, just as the dealer would."""
    for done in range(count - 1):
        last = (start + count - done - 1) & RING
        other = (start + below(count - done, random_number(seed, done))) & RING
        pile[last], pile[other] = pile[other], pile[last]


def deal(tables: Tables, room: Room, seed: int) -> int:
    """Set a new game out, and return each seat's aces."""
    deck = room.piles[SPARE]
    for place in range(len(tables.deck)):
        deck[place] = tables.deck[place]
    shuffle(deck, 0, len(tables.deck), seed)
    aces = 0
    for seat in range(tables.seats):
        pile = room.piles[seat]
        aces *= ACES
        for place in range(tables.hand):
            card = pile[place] = deck[(place * tables.seats + seat) & RING]
            aces += tables.is_ace[card]
        room.tops[seat], room.ends[seat], room.points[seat] = 0, tables.hand, 0
    room.ends[SPARE] = 0
    return aces


def many_games(play: Player) -> Callable[[Tables, Room, int, int, list[Numbers]], None]:
    """Given one of the `play_` functions, return a function that plays a batch of its games."""

    def play_games(tables: Tables, room: Room, seed: int, start: int, rows: list[Numbers]) -> None:
        """Play a run's games from number `start` on, and write a row of results for each."""
        for game in range(len(rows)):
            game_seed = random_number(seed, start + game) >> 11  # as in tally.py
            row = rows[game]
            row[4] = deal(tables, room, game_seed)
            row[0], row[1], row[2], row[3] = play(tables, room, game_seed)
            row[5], row[6] = room.points[YOU], room.points[MARTY]

    return play_games
