"""Ranks five-card hands, and says what each pays."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ninepin_games.cards.rules.deck import ACE, Card

LOWEST_ANTE, HIGHEST_ANTE = 1, 100
BET_TIMES_ANTE = 2

# From the lowest hand up.
PAYS = {
    "HIGH CARD": 1,
    "PAIR": 1,
    "TWO PAIR": 2,
    "THREE OF A KIND": 3,
    "STRAIGHT": 5,
    "FLUSH": 8,
    "FULL HOUSE": 10,
    "FOUR OF A KIND": 25,
    "STRAIGHT FLUSH": 50,
    "ROYAL FLUSH": 250,
}
_NAMES = tuple(PAYS)
_BY_SHAPE: dict[tuple[int, ...], str] = {
    (2, 1, 1, 1): "PAIR",
    (2, 2, 1): "TWO PAIR",
    (3, 1, 1): "THREE OF A KIND",
    (3, 2): "FULL HOUSE",
    (4, 1): "FOUR OF A KIND",
    (5,): "FOUR OF A KIND",  # only a rigged deck holds five
}


class Strength(NamedTuple):
    """Compares as the hands do."""

    level: int
    tie_breakers: tuple[int, ...]

    @property
    def name(self) -> str:
        return _NAMES[self.level]

    @property
    def pays(self) -> int:
        return PAYS[self.name]


def strength(cards: Sequence[Card]) -> Strength:
    counts = Counter(card.rank for card in cards)
    ranks = tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))
    if ranks == (ACE, 5, 4, 3, 2):
        ranks = (5, 4, 3, 2, 1)
    if not (name := _BY_SHAPE.get(tuple(sorted(counts.values(), reverse=True)))):
        flush = len({card.suit for card in cards}) == 1
        if ranks[0] - ranks[4] != 4:
            name = "FLUSH" if flush else "HIGH CARD"
        elif flush:
            name = "ROYAL FLUSH" if ranks[0] == ACE else "STRAIGHT FLUSH"
        else:
            name = "STRAIGHT"
    return Strength(_NAMES.index(name), ranks)
