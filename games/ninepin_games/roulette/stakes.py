"""Typing the two stakes."""

from collections.abc import Callable, Sequence

from ninepin.game import Pad, Sound
from ninepin_games.roulette import sounds
from ninepin_games.roulette.rules.purse import HIGHEST_STAKE


class Stakes:
    def __init__(self, play: Callable[[Sound], None]) -> None:
        self.amounts = [0, 0]
        self.turn = 0
        self.asked_again = False
        self._play = play

    @property
    def done(self) -> bool:
        return self.turn == len(self.amounts)

    def tick(self, pads: Sequence[Pad]) -> None:
        for seat, pad in enumerate(pads):
            for control in pad.pressed:
                # Either pad may enter player 2's stake, so that one person needs only one.
                if seat <= self.turn and not self.done:
                    self._press(control)

    def _press(self, control: str) -> None:
        digit = Pad.digit(control)
        if digit is not None:
            self.amounts[self.turn] = (self.amounts[self.turn] * 10 + digit) % (HIGHEST_STAKE + 1)
            self._play(sounds.KEY)
        elif control == "key_clear":
            self.amounts[self.turn] = 0
            self._play(sounds.KEY)
        elif control == "key_enter":
            self.turn += 1
            refused = self.done and not any(self.amounts)
            if refused:
                self.turn, self.asked_again = 0, True
            self._play(sounds.REFUSED if refused else sounds.ENTER)
