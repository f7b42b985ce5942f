"""Everything that is on the table, and what Max is saying and doing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ninepin_games.cards.rules import blackjack
from ninepin_games.cards.rules.deck import Card

Mood = Literal["calm", "pleased", "pained", "stern"]
Act = Literal["rest", "shuffle", "deal", "pay", "take", "peek"]


@dataclass(eq=False)
class Hand:
    cards: list[Card] = field(default_factory=list)
    face_down: int | None = None
    bet: int = 0
    result: str = ""
    caption: str = ""
    shows_total: bool = False

    @property
    def seen(self) -> list[str]:
        return ["??" if at == self.face_down else str(card) for at, card in enumerate(self.cards)]

    @property
    def points(self) -> tuple[int, ...]:
        return blackjack.points(self.cards)

    @property
    def total(self) -> int:
        return blackjack.total(self.points)


@dataclass(eq=False)
class Player:
    letter: str
    seat: int
    pot: int = 0
    hands: list[Hand] = field(default_factory=list)
    insurance: int = 0
    is_out: bool = False

    @property
    def worth(self) -> int:
        """The pot, if every bet that is still open came back."""
        return self.pot + self.insurance + sum(hand.bet for hand in self.hands)

    def stake(self, hand: Hand, amount: int) -> None:
        self.pot -= amount
        hand.bet += amount


@dataclass
class Table:
    screen: str = "title"
    game: str = ""
    players: list[Player] = field(default_factory=list)
    dealer: Hand = field(default_factory=Hand)
    turn: Player | None = None
    hand_in_turn: Hand | None = None
    peeking: Hand | None = None
    settled: bool = False

    speech: str = ""
    reason: str = ""
    """Why the last key was refused. It shows in place of the speech for a while."""
    typed: str | None = None
    keys: Mapping[str, str] = field(default_factory=dict)
    """The keys that answer the question, each with its label."""
    advice: str | None = None
    mood: Mood = "calm"
    act: Act = "rest"
    acting_on: Hand | None = None
    spoke_at: int = 0
    frame: int = 0

    def say(self, speech: str, mood: Mood = "calm") -> None:
        self.speech, self.reason, self.mood, self.spoke_at = speech, "", mood, self.frame

    def sweep_if_settled(self) -> None:
        """The last round's cards stay in view until someone starts on the next."""
        if self.settled:
            self.dealer, self.settled = Hand(), False
            for player in self.players:
                player.hands = []

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if not player.is_out]


def seat_players(count: int) -> list[Player]:
    """With three or four, A and B pass the first controller, and C and D the second."""
    sharing = 2 if count > 2 else 1
    return [Player(letter, index // sharing) for index, letter in enumerate("ABCD"[:count])]
