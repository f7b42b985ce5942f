"""The show between two questions, as plain data."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ninepin_games.common import checks
from ninepin_games.wheel import library
from ninepin_games.wheel.prizes import PRIZES
from ninepin_games.wheel.rules.plan import Plan
from ninepin_games.wheel.rules.puzzle import LETTERS, Board, make_puzzle
from ninepin_games.wheel.rules.reasoning import SKILLS
from ninepin_games.wheel.studio import LONGEST_NAME, Score, Studio

FEWEST_PLAYERS, MOST_PLAYERS, MOST_PACKS = 1, 3, 10_000
COLOURS = ("red", "blue", "yellow", "green", "pink", "cyan")


def as_data(studio: Studio, packs: Sequence[str]) -> dict[str, Any]:
    board = studio.board
    return {
        "levels": studio.levels,
        "scores": list(map(asdict, studio.scores)),
        "round": studio.round,
        "turn": studio.turn,
        "value": studio.value,
        "puzzle": board and list(board.puzzle),
        "used": "".join(sorted(board.used)) if board else "",
        "packs": list(packs),
        "own_puzzles": studio.has_own_puzzles,
        "prize": studio.prize,
        "round_frames": studio.round_frames,
    }


def packs_in(data: dict[str, Any]) -> list[str] | None:
    """None for a save that is too old to say."""
    if data["packs"] is None:
        return None
    names = checks.several(data["packs"], 0, MOST_PACKS)
    return [checks.text(name, library.LONGEST_FILE_NAME) for name in names]


def restored(data: dict[str, Any], plan: Plan) -> Studio:
    levels = checks.several(data["levels"], FEWEST_PLAYERS, MOST_PLAYERS)
    studio = Studio(
        screen="board",
        plan=plan,
        levels=[checks.one_of(level, (0, *SKILLS)) for level in levels],
        scores=list(map(_score, checks.several(data["scores"], len(levels), len(levels)))),
        # A match is also saved once its last round is over.
        round=checks.whole(data["round"], 1, plan.length + plan.is_match),
        turn=checks.whole(data["turn"], 0, len(levels) - 1),
        value=None if data["value"] is None else checks.whole(data["value"]),
        has_own_puzzles=_flag(data["own_puzzles"]),
        prize=checks.whole(data["prize"], 0, len(PRIZES) - 1),
        round_frames=checks.whole(data["round_frames"]),
    )
    if studio.score.sits_out:
        raise ValueError("it is the turn of someone who sits out")
    if data["puzzle"]:
        board = studio.board = Board(make_puzzle(*data["puzzle"]))
        used = checks.text(data["used"], len(LETTERS))
        board.used = {checks.one_of(letter, LETTERS) for letter in used}
        board.hidden -= set(board.places_of(used))
    return studio


def _flag(value: object) -> bool:
    return checks.one_of(value, (False, True))


def _score(data: dict[str, Any]) -> Score:
    return Score(
        checks.text(data["name"], LONGEST_NAME),
        checks.whole(data["money"]),
        checks.whole(data["total"]),
        checks.whole(data["free_spins"]),
        _flag(data["misses_turn"]),
        _flag(data.get("sits_out", False)),
        _flag(data.get("had_letter", False)),
        checks.one_of(data.get("colour", ""), ("", *COLOURS)),
        _flag(data.get("is_child", False)),
    )
