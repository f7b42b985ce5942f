"""The show between two turns, as plain data."""

from dataclasses import asdict
from typing import Any

from ninepin_games.wheel.rules.puzzle import Board, make_puzzle
from ninepin_games.wheel.studio import Score, Studio


def as_data(studio: Studio) -> dict[str, Any]:
    board = studio.board
    return {
        "levels": studio.levels,
        "scores": list(map(asdict, studio.scores)),
        "round": studio.round,
        "turn": studio.turn,
        "value": studio.value,
        "puzzle": board and list(board.puzzle),
        "used": "".join(sorted(board.used)) if board else "",
    }


def restore(studio: Studio, data: dict[str, Any]) -> None:
    studio.levels, studio.scores = data["levels"], [Score(**score) for score in data["scores"]]
    studio.round, studio.turn, studio.value = data["round"], data["turn"], data["value"]
    studio.screen = "board"
    if data["puzzle"]:
        board = studio.board = Board(make_puzzle(*data["puzzle"]))
        board.used = set(data["used"])
        board.hidden -= set(board.places_of(data["used"]))
