"""A game that can be wound back a moment, so that pausing never makes a move.

One button of a pause chord always lands first, and holding presses back would be lag. So a second
copy of the game follows by replaying the input, and waits while a chord may be starting. If the
chord is completed, the copy catches up without it and becomes the game.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ninepin._runtime.base import Game
from ninepin._runtime.script import Script
from ninepin._runtime.session import Session, Surroundings, chosen_options

# After a pause, a new copy has the whole game to replay, which it does this many frames at a time.
CATCH_UP_FRAMES, CATCH_UP_FRAMES_PAUSED = 120, 1500
# A button held for longer than this was no part of a chord.
LONGEST_WAIT = 150


class Timeline:
    def __init__(
        self, name: str, kind: type[Game], seed: int, options: Sequence[str], around: Surroundings
    ) -> None:
        self.on_settled: Callable[[int, str], None] = lambda frame, line: None
        """Gets each input once it can no longer be taken back."""
        self._lines: list[tuple[int, str]] = []
        self._around = replace(around, witness=lambda *line: self._lines.append(line))
        self._new_copy: Callable[[], Script] = lambda: Script(
            name, kind, seed, print, options=options
        )
        self.session = Session(kind, seed, chosen_options(kind, options), self._around)
        self._copy, self._replayed, self._settled = self._new_copy(), 0, 0
        self._mark: tuple[int, int] | None = None

    def mark(self) -> None:
        self._mark = self._mark or (self.session.frame, len(self._lines))

    def unmark(self) -> None:
        self._mark = None

    def follow(self, most_frames: int | None) -> None:
        if self._mark and self.session.frame - self._mark[0] > LONGEST_WAIT:
            self._mark = None
        frame, count = self._mark or (self.session.frame, len(self._lines))
        for line in self._lines[self._settled : count]:
            self.on_settled(*line)
        self._settled = count

        copy = self._copy.session
        stop = frame if most_frames is None else min(frame, copy.frame + most_frames)
        while True:
            while self._replayed < count and self._lines[self._replayed][0] <= copy.frame:
                self._copy.obey(self._lines[self._replayed][1])
                self._replayed += 1
            if copy.frame >= stop:
                return
            copy.tick()

    def take_back(self, seat: int) -> None:
        """Plays again from the mark, if there is one, without what that seat has pressed."""
        if not self._mark:
            return
        self.follow(most_frames=None)
        unsettled = self._lines[self._settled :]
        del self._lines[self._settled :]
        undone, copy, self.session = self.session, self._copy, self._copy.session
        self.session.around = self._around
        if self.session.saved != undone.saved:
            self._around.save(self.session.saved)
        for frame, line in [*unsettled, (undone.frame, "")]:
            while self.session.frame < frame:
                self.session.tick()
            # A game notes its own puzzles as it draws them.
            if not line.startswith((f"down {seat + 1}", f"up {seat + 1}", "puzzle")):
                copy.obey(line)
        self._copy, self._replayed, self._mark = self._new_copy(), 0, None
