"""Finds games and rigs by entry point, so that the host imports neither."""

from functools import cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from typing import Any

from ninepin._errors import NinepinError, quoted
from ninepin._system import require_linux


@cache
def _entries(kind: str) -> EntryPoints:
    return entry_points(group=f"ninepin.{kind}s")


def installed(kind: str) -> list[str]:
    return sorted(_entries(kind).names)


def simulated(name: str) -> Any:
    """One of the simulator's rigs."""
    require_linux(
        "The simulator needs Linux, so leave out --simulate, and use a real bridge or, in a game, "
        "the keyboard. It does run in a Linux virtual machine."
    )
    return load("rig", name)


def load(kind: str, name: str) -> Any:
    return _load(_entry(kind, name), kind)


def cover_of(game: str) -> Any:
    """None if it has none. Only the game's own package can give it one."""
    if package := _entry("game", game).dist:
        for entry in package.entry_points.select(group="ninepin.covers", name=game):
            return _load(entry, "game")
    return None


def _entry(kind: str, name: str) -> EntryPoint:
    if name not in _entries(kind).names:
        raise NinepinError(
            f"There is no {kind} called {quoted(name)}. Choose from: {', '.join(installed(kind))}."
        )
    return _entries(kind)[name]


def _load(entry: EntryPoint, kind: str) -> Any:
    try:
        return entry.load()
    except Exception as error:  # It is somebody else's code.
        raise NinepinError(
            f"The {kind} {entry.name} could not be loaded ({error}). Install its package again."
        ) from error
