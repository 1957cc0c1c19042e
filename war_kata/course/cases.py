"""Cards and piles for the katas' cases."""

from random import Random

from war_kata.cards import FACE_DOWN, RANKS, SUITS, Pile, parse_piles

DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
WAR_CARDS = FACE_DOWN + 1


def piles(*written: str) -> tuple[Pile, ...]:
    """Read piles such as "7 2 K", choosing their suits."""
    return tuple(parse_piles(written))


def pile(written: str) -> Pile:
    """Read one pile."""
    return piles(written)[0]


def random_piles(rng: Random, *sizes: int) -> tuple[Pile, ...]:
    """Return piles of these sizes from one shuffled deck."""
    deck = rng.sample(DECK, sum(sizes))
    return tuple([deck.pop() for _ in range(size)] for size in sizes)


def war_piles(rng: Random, wars: int, spare: tuple[int, int]) -> tuple[Pile, Pile]:
    """Return two piles whose next round takes exactly `wars` wars.

    Each has `spare` cards more than the round needs, or fewer if that is negative.
    """
    *tied, your_rank, martys_rank = rng.sample(RANKS, wars + 2)
    face_up = [[rank + suit for suit in rng.sample(SUITS, 2)] for rank in tied]
    face_up.append([your_rank + rng.choice(SUITS), martys_rank + rng.choice(SUITS)])
    rest = [card for card in DECK if not any(card in pair for pair in face_up)]
    rng.shuffle(rest)
    needed = 1 + wars * WAR_CARDS

    def build(seat: int) -> Pile:
        is_up = range(0, needed, WAR_CARDS)
        places = range(needed + spare[seat])
        return [face_up[at // WAR_CARDS][seat] if at in is_up else rest.pop() for at in places]

    return build(0), build(1)
