"""Chooses puzzles, and remembers across runs which have been played."""

from collections import deque

from ninepin.game import Stage
from ninepin_games.wheel import library
from ninepin_games.wheel.rules.puzzle import Puzzle

SAVE, SAVE_FORMAT = "wheel-played", 1


class Bank:
    def __init__(self, stage: Stage) -> None:
        self.queued: deque[Puzzle] = deque()
        self._stage = stage
        pack = library.pack_name(stage.options["pack"])
        self._puzzles = library.load_pack(pack) if pack else library.load_all(stage.tell)
        self._played: list[str] = []

    def next(self) -> Puzzle:
        # One draw whatever happens, so that a recording's queued puzzles leave its luck the same.
        draw = self._stage.chance.below(1 << 30)
        if self.queued:
            return self.queued.popleft()
        played = (self._stage.saves().read(SAVE, SAVE_FORMAT) or {}).get("played")
        self._played = list(map(str, played)) if isinstance(played, list) else []
        fresh = self._unplayed() or self._start_again()
        puzzle = fresh[draw % len(fresh)]
        self._played.append(puzzle.text)
        self._stage.saves().write(SAVE, SAVE_FORMAT, {"played": self._played})
        self._stage.record(f"puzzle {puzzle.category.replace(' ', '_')} {puzzle.text}")
        return puzzle

    def _unplayed(self) -> list[Puzzle]:
        played = set(self._played)
        return [puzzle for puzzle in self._puzzles if puzzle.text not in played]

    def _start_again(self) -> list[Puzzle]:
        """Forgets only the puzzles in play, and does not start with the one just seen."""
        last, texts = self._played[-1], {puzzle.text for puzzle in self._puzzles}
        self._played = [text for text in self._played if text not in texts]
        return [each for each in self._puzzles if each.text != last] or list(self._puzzles)
