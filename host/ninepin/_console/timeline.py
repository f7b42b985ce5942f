"""A game that can be wound back a moment, so that pausing never makes a move.

One button of a pause chord always lands first, and holding presses back would be lag. So an
understudy follows the game, and waits while a chord may be starting. If the chord is completed, the
understudy catches up without it and becomes the game.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ninepin._console.understudy import Understudy
from ninepin._runtime.base import Game
from ninepin._runtime.script import Script
from ninepin._runtime.session import Session, Surroundings, chosen_options

# A button held for longer than this was no part of a chord.
LONGEST_WAIT = 150


class Timeline:
    def __init__(
        self, name: str, kind: type[Game], seed: int, options: Sequence[str], around: Surroundings
    ) -> None:
        self.on_settled: Callable[[int, str], None] = lambda frame, line: None
        """Gets each input once it can no longer be taken back."""
        self._unsettled: list[tuple[int, str]] = []
        self._around = replace(around, witness=lambda *line: self._unsettled.append(line))
        self.session = Session(kind, seed, chosen_options(kind, options), self._around)
        self._understudy = Understudy(lambda: Script(name, kind, seed, print, options=options))
        self._mark: tuple[int, int] | None = None

    def mark(self) -> None:
        self._mark = self._mark or (self.session.frame, len(self._unsettled))

    def unmark(self) -> None:
        self._mark = None

    def settle(self) -> int:
        """Passes on the input that comes before any mark, and gives the frame that it reaches."""
        frame, count = self._mark or (self.session.frame, len(self._unsettled))
        settled, self._unsettled = self._unsettled[:count], self._unsettled[count:]
        self._mark = self._mark and (frame, 0)
        self._understudy.lines += settled
        for line in settled:
            self.on_settled(*line)
        return frame

    def follow(self, most_ticks: int) -> bool:
        """Says whether the understudy has caught up."""
        if self._mark and self.session.frame - self._mark[0] > LONGEST_WAIT:
            self._mark = None
        return self._understudy.follow(self.settle(), most_ticks)

    def take_back(self, seat: int) -> None:
        """Plays again from the mark, if there is one, without what that seat has pressed."""
        if not self._mark:
            return
        copy = self._understudy.step_in(self.settle())
        unsettled, self._unsettled, self._mark = self._unsettled, [], None
        undone, self.session = self.session, copy.session
        self.session.around = self._around
        undone.retire()
        if self.session.saved != undone.saved:
            self._around.save(self.session.saved)
        for frame, line in [*unsettled, (undone.frame, "")]:
            while self.session.frame < frame:
                self.session.tick()
            # A game notes its own puzzles as it draws them.
            if not line.startswith((f"down {seat + 1}", f"up {seat + 1}", "puzzle")):
                copy.obey(line)
