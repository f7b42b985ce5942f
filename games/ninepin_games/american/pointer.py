"""The pointer: where the mouse is, or stepped from target to target by a pad."""

from collections.abc import Iterator, Sequence
from typing import Literal

from ninepin.game import Input
from ninepin_games.american import layout
from ninepin_games.american.layout import WAYS, Among, Target

Deed = Literal["move", "use", "take back", "next chip", "spin"]

BUTTON_DEEDS: dict[str, Deed] = {
    "a": "use",
    "b": "take back",
    "select": "next chip",
    "start": "spin",
}
REPEAT_AFTER, REPEAT_EVERY = 16, 4


class Pointer:
    def __init__(self, among: Among, start: Target) -> None:
        self.at: Target | None = start
        self.by_mouse = False
        self._among, self._last = among, start
        self._held_for = dict.fromkeys(WAYS, 0)

    def follow(self, given: Input) -> Iterator[Deed]:
        """Yields each deed, with the pointer where it was done. Any seat's pad will do."""
        if given.pointer:
            self._to_mouse(*given.pointer)
        for click in given.clicks:
            self._to_mouse(click.x, click.y)
            yield "take back" if click.right else "use"
        pressed = [control for pad in given.pads for control in pad.pressed]
        for control in [*pressed, *self._repeats(given, pressed)]:
            if control in WAYS:
                self._last = layout.next_to(self._among, self._last, control)
            self.at, self.by_mouse = self._last, False
            yield BUTTON_DEEDS.get(control, "move")

    def rest(self) -> None:
        """After frames that it did not follow."""
        self._held_for = dict.fromkeys(WAYS, 0)

    def _to_mouse(self, x: int, y: int) -> None:
        self.at, self.by_mouse = layout.target_at(self._among, x, y), True
        self._last = self.at or self._last

    def _repeats(self, given: Input, pressed: Sequence[str]) -> Iterator[str]:
        for way, frames in self._held_for.items():
            held = way not in pressed and any(way in pad.held for pad in given.pads)
            self._held_for[way] = frames = frames + 1 if held else 0
            if frames >= REPEAT_AFTER and frames % REPEAT_EVERY == 0:
                yield way
