"""Scripts that take each game through its changes of scene and its busiest screen."""

import json
from pathlib import Path

from ninepin_games.american import layout
from ninepin_games.american.rules.account import LONGEST_HISTORY

SCRIPTS = Path(__file__).resolve().parent.parent / "docs" / "pictures"
GAMES = ("american", "cards", "roulette", "wheel")


def _crowded_table() -> list[str]:
    """The longest save, and a stack of two chips on every spot that will take one."""
    saved = {"money": 99_999, "history": [["17", -250]] * LONGEST_HISTORY, "last_bets": {}}
    bets = ["click {} {}".format(*target.place) for target in layout.SPOT_TARGETS] * 2
    return [f"resume {json.dumps(saved)}", *bets, "hold 1 right 240", "tap 1 start", "state"]


MORE = {
    "american": _crowded_table(),
    "cards": ["reset", "wait 270"],
    "roulette": ["tap 1 key_enter", "hold 1 disc_w 130", "reset", "wait 300"],
    # The sharpest computer's thinking is the wheel's dearest work.
    "wheel": ["reset", "tap 1 start a a right right a left a", *["wait 500", "state"] * 12],
}


def lines_for(game: str) -> list[str]:
    lines = (SCRIPTS / f"{game}.txt").read_text(encoding="utf-8").splitlines()
    return [*(line for line in lines if not line.startswith("shot")), *MORE[game]]
