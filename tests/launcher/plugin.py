"""Installs a small game of somebody else's, for this process and for its children."""

import sys
import textwrap
from contextlib import contextmanager

import pytest

from ninepin import _plugins

SOURCE = """
from ninepin.game import NES, Game

class Counter(Game):
    title, console = "Counter", NES

    def __init__(self, stage):
        super().__init__(stage)
        self.presses = [0] * self.seats

    def tick(self, given):
        for seat, pad in enumerate(given.pads):
            self.presses[seat] += pad.pressed.count("a")

    def draw(self, canvas):
        canvas.clear(0x01)

    def state(self):
        return {"presses": self.presses, "options": dict(self.stage.options)}

class Changed(Counter):
"""
COVER = "from ninepin.game import NES, Game\nclass Cover(Game): "


@contextmanager
def installing(folder):
    def install(changes="pass", name="counter", cover=""):
        """`changes` is the body of a subclass of Counter, and `cover` that of its cover."""
        body = textwrap.indent(textwrap.dedent(changes), "    ")
        (folder / "counter_game.py").write_text(SOURCE + body)
        (info := folder / "counter-1.0.dist-info").mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: counter\nVersion: 1.0\n")
        entries = f"[ninepin.games]\n{name} = counter_game:Changed\n"
        if cover:
            (folder / "counter_cover.py").write_text(COVER + cover)
            entries += f"[ninepin.covers]\n{name} = counter_cover:Cover\n"
        (info / "entry_points.txt").write_text(entries)
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", str(folder))
        _plugins._entries.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        yield install
    for module in ("counter_game", "counter_cover"):
        sys.modules.pop(module, None)
    _plugins._entries.cache_clear()
