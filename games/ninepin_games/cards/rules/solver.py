"""Works out what each blackjack play is worth, exactly, for these rules and a fresh shoe.

Every card that the player holds or would draw is taken out of the shoe before the next chance is
reckoned. Values count only the deals in which Max has no natural, since nobody plays the others.
They are not scaled back up, which changes no choice and keeps his unseen hole card exact.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterator
from functools import cache

from ninepin_games.cards.rules import blackjack
from ninepin_games.cards.rules.blackjack import total

Hand = tuple[int, ...]

POINTS = range(1, 11)
SHOE = {points: blackjack.DECKS * (16 if points == 10 else 4) for points in POINTS}
SHOE_SIZE = sum(SHOE.values())

HIT, STAND, DOUBLE, SPLIT = "H", "S", "D", "P"
# A split by a player who could not then afford to double.
BARE_SPLIT = "Q"


def _with(hand: Hand, card: int) -> Hand:
    return tuple(sorted((*hand, card)))


def _draws(gone: Hand) -> Iterator[tuple[int, float]]:
    for card in POINTS:
        yield card, (SHOE[card] - gone.count(card)) / (SHOE_SIZE - len(gone))


@cache
def _dealer_hands(up: int) -> list[tuple[int, int, int, tuple[tuple[int, int], ...]]]:
    """Each set of cards that Max can end on: its total, size, number of orders, and counts."""
    ended: Counter[Hand] = Counter()
    going: Counter[Hand] = Counter((c,) for c in POINTS if not blackjack.is_natural((up, c)))
    while going:
        before, going = going, Counter()
        for drawn, orders in before.items():
            if blackjack.dealer_draws((up, *drawn)):
                going.update({_with(drawn, card): orders for card in POINTS})
            else:
                ended[drawn] += orders
    return [
        (total((up, *drawn)), len(drawn), orders, tuple(Counter(drawn).items()))
        for drawn, orders in ended.items()
    ]


@cache
def _dealer_totals(up: int, gone: Hand) -> dict[int, float]:
    """`gone` is every card out of the shoe, the up card included."""
    sizes = range(blackjack.DEALER_MOST_CARDS)
    ways = {card: [math.perm(SHOE[card] - gone.count(card), n) for n in sizes] for card in POINTS}
    all_ways = [math.perm(SHOE_SIZE - len(gone), size) for size in sizes]
    chances: dict[int, float] = {}
    for ending, size, orders, counts in _dealer_hands(up):
        for card, count in counts:
            orders *= ways[card][count]
        chances[ending] = chances.get(ending, 0) + orders / all_ways[size]
    return chances


def _no_natural(up: int, gone: Hand) -> float:
    return 1 - sum(chance for card, chance in _draws(gone) if blackjack.is_natural((up, card)))


def _stand(hand: Hand, up: int, aside: Hand) -> float:
    gone = tuple(sorted((*hand, up, *aside)))
    if total(hand) > 21:
        return -_no_natural(up, gone)
    if blackjack.wins_by_five(hand):
        return _no_natural(up, gone)
    endings = _dealer_totals(up, gone).items()
    return sum(chance * blackjack.showdown(total(hand), ending) for ending, chance in endings)


@cache
def _plays(hand: Hand, up: int, aside: Hand = ()) -> dict[str, float]:
    """`aside` is the other card of a pair that has been split."""
    plays = {STAND: _stand(hand, up, aside)}
    if total(hand) < 21 and len(hand) < blackjack.WINNING_CARDS:
        nexts = [(_with(hand, card), chance) for card, chance in _draws((*hand, up, *aside))]
        plays[HIT] = sum(chance * max(_plays(each, up, aside).values()) for each, chance in nexts)
        if len(hand) == 2:
            plays[DOUBLE] = 2 * sum(chance * _stand(each, up, aside) for each, chance in nexts)
    return plays


def _split(card: int, up: int, allowed: str) -> float:
    return 2 * sum(
        chance * max(value for play, value in plays.items() if play in allowed)
        for second, chance in _draws((card, card, up))
        for plays in [_plays(_with((card,), second), up, (card,))]
    )


def values(hand: Hand, up: int) -> dict[str, float]:
    """Each legal play's worth, in bets. `hand` is sorted."""
    plays = dict(_plays(hand, up))
    if blackjack.is_pair(hand):
        aces = hand[0] == 1
        plays[SPLIT] = _split(hand[0], up, STAND if aces else STAND + HIT + DOUBLE)
        plays[BARE_SPLIT] = _split(hand[0], up, STAND if aces else STAND + HIT)
    return plays


def best_first(hand: Hand, up: int) -> str:
    """The plays in order of worth, as far as the first that is always allowed."""
    worth = values(hand, up)
    order = "".join(sorted(worth, key=lambda play: -round(worth[play], 12)))
    return order[: min(order.index(HIT), order.index(STAND)) + 1]


def hands_with_a_choice() -> list[Hand]:
    sizes = range(2, blackjack.WINNING_CARDS)
    hands = (hand for n in sizes for hand in itertools.combinations_with_replacement(POINTS, n))
    return [hand for hand in hands if total(hand) < 21]


def expected_return() -> float:
    """Of the first hand from a shoe, played at its best, on an even bet with no insurance."""
    expected = 0.0
    for up, up_chance in _draws(()):
        for first, first_chance in _draws((up,)):
            for second, second_chance in _draws((up, first)):
                hand, played = _with((first,), second), _no_natural(up, (up, first, second))
                if blackjack.is_natural(hand):
                    worth = 1.5 * played
                else:
                    worth = max(values(hand, up).values()) - (1 - played)
                expected += up_chance * first_chance * second_chance * worth
    return expected
