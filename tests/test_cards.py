import pytest

from war_kata import CardError
from war_kata.cards import parse_piles


@pytest.mark.parametrize(
    "written",
    [
        *("AS 10H 7D", "a♠, t♥, 7♦", " as,TH\t7d ", "A♠️ 10♥️ 7♢", ["AS", "10h", "7♦"]),
        *("Ace of spades, ten of Hearts, 7 of diamonds", "ACE SPADES 10 heart; seven ♦"),
        *("A ♠ 10\u00a0♥️ 7  ♢", ["Ace of Spades", " 10 ♥ ", "7 D"]),
    ],
)
def test_every_notation_gives_the_same_pile(written):
    assert parse_piles([written]) == [["AS", "10H", "7D"]]


def test_suitless_cards_get_suits_that_are_not_in_use():
    yours, martys = parse_piles(["7 7H", "7 7"])
    assert sorted(yours + martys) == ["7C", "7D", "7H", "7S"]


def test_a_rank_may_be_a_word_with_no_suit():
    assert parse_piles(["ace Queen six joker"]) == parse_piles(["A Q 6 JK"])


def test_piles_may_be_empty_or_repeat_a_card():
    assert parse_piles(["", "AS AS"]) == [[], ["AS", "AS"]]


@pytest.mark.parametrize(
    "word", ["1", "11H", "AX", "S", "JKS", "A♠♠", "cups", "joker of hearts", "♠K"]
)
def test_a_bad_card_is_named(word):
    with pytest.raises(CardError, match=f"'{word}'.*2 to 10, J, Q, K or A"):
        parse_piles([f"A {word}"])
