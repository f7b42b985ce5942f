"""Finds games and rigs by entry point, so that the host imports neither."""

from importlib.metadata import entry_points
from typing import Any

from ninepin._errors import NinepinError, quoted


def installed(kind: str) -> list[str]:
    return sorted(entry_points(group=f"ninepin.{kind}s").names)


def load(kind: str, name: str) -> Any:
    for entry in entry_points(group=f"ninepin.{kind}s", name=name):
        try:
            return entry.load()
        except (ImportError, AttributeError) as error:
            raise NinepinError(
                f"The {kind} {name} could not be loaded ({error}). Install its package again."
            ) from error
    raise NinepinError(
        f"There is no {kind} called {quoted(name)}. Choose from: {', '.join(installed(kind))}."
    )
