"""The house's blackjack. A card's points are 1 to 10, with the ace as 1."""

from collections.abc import Iterable, Sequence

from ninepin_games.cards.rules.deck import ACE, Card

DECKS = 4
LOWEST_BET, HIGHEST_BET = 1, 499
WINNING_CARDS = 5
DEALER_STANDS, DEALER_MOST_CARDS = 17, 7


def points(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(1 if card.rank == ACE else min(card.rank, 10) for card in cards)


def total(hand: Sequence[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def is_natural(hand: Sequence[int]) -> bool:
    return len(hand) == 2 and total(hand) == 21


def is_pair(hand: Sequence[int]) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def wins_by_five(hand: Sequence[int]) -> bool:
    return len(hand) >= WINNING_CARDS and total(hand) <= 21


def dealer_draws(hand: Sequence[int]) -> bool:
    return total(hand) < DEALER_STANDS and len(hand) < DEALER_MOST_CARDS


def natural_pays(bet: int) -> int:
    """3 to 2, rounded up."""
    return (3 * bet + 1) // 2


def insurance_costs(bet: int) -> int:
    return bet // 2


def showdown(player: int, dealer: int) -> int:
    """For a total that has not bust: 1 wins, 0 pushes and -1 loses."""
    return 1 if dealer > 21 else (player > dealer) - (player < dealer)
