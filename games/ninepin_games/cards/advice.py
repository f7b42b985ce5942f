"""HELP. The solver takes seconds, so its answer for every hand is kept in advice.txt."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ninepin_games.cards.rules import solver

TABLE = Path(__file__).with_name("advice.txt")
_WORDS = {
    solver.HIT: "HIT",
    solver.STAND: "STAND",
    solver.DOUBLE: "DOUBLE",
    solver.SPLIT: "SPLIT",
    solver.BARE_SPLIT: "SPLIT",
}
_HEADING = """\
# Made by `python -m ninepin_games.cards.advice`. A hand, then the plays against an ace to a ten.
# The first that is allowed is best: Hit, Stand, Double, sPlit, or Q, a split with no double after.
"""


def _name(hand: Sequence[int]) -> str:
    return "".join("A23456789T"[points - 1] for points in sorted(hand))


@cache
def table() -> dict[str, list[str]]:
    rows = (line.split() for line in TABLE.read_text(encoding="utf-8").splitlines())
    return {hand: plays for hand, *plays in rows if hand != "#"}


def advise(hand: Sequence[int], up: int, spare_bets: int, was_split: bool) -> str:
    """`spare_bets` is how many more times the player could put the bet down."""
    allowed = solver.HIT + solver.STAND
    if spare_bets:
        allowed += solver.DOUBLE
        if not was_split:
            allowed += solver.SPLIT if spare_bets > 1 else solver.BARE_SPLIT
    return _WORDS[next(play for play in table()[_name(hand)][up - 1] if play in allowed)]


def solved_table() -> str:
    rows = (
        [_name(hand), *(solver.best_first(hand, up) for up in solver.POINTS)]
        for hand in solver.hands_with_a_choice()
    )
    return _HEADING + "".join(" ".join(f"{cell:4}" for cell in row).rstrip() + "\n" for row in rows)


if __name__ == "__main__":
    TABLE.write_text(solved_table(), encoding="utf-8")
