"""Each game's one save, for Continue."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress

from ninepin._errors import NinepinError
from ninepin._runtime.base import Game
from ninepin._runtime.shelf import DamagedError, Data, Shelf


def _check(data: object) -> int:
    return zlib.crc32(json.dumps(data, sort_keys=True).encode())


class SavedGames:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._shelf, self._tell = Shelf("saves"), tell
        self._known: dict[str, Data | None] = {}
        self._left_alone: set[str] = set()
        self._warned = False

    def read(self, name: str, kind: type[Game]) -> Data | None:
        if name not in self._known:
            self._known[name] = None
            try:
                if file := self._shelf.read(name, kind.save_format):
                    if file.get("check") != _check(file.get("game")):
                        raise DamagedError
                    self._known[name] = file["game"]
            except DamagedError:
                self.set_aside(name)
            except NinepinError as error:
                self._left_alone.add(name)
                self._tell(f"{error} Until then, {kind.title} is not saved.")
        return self._known[name]

    def write(self, name: str, kind: type[Game], data: Data | None) -> None:
        if data == self.read(name, kind):
            return
        self._known[name] = data
        try:
            if name in self._left_alone:
                return
            if data is None:
                self._shelf.remove(name)
            else:
                self._shelf.write(name, kind.save_format, {"game": data, "check": _check(data)})
        except NinepinError as error:
            self.warn(f"{error} Playing on without saving.")

    def warn(self, message: str) -> None:
        if not self._warned:
            self._warned = True
            self._tell(message)

    def set_aside(self, name: str) -> None:
        path, self._known[name] = self._shelf.path(name), None
        places = (path.with_suffix(f".damaged-{count}") for count in range(1, 1000))
        aside = next((place for place in places if not place.exists()), path)
        with suppress(OSError):
            path.replace(aside)
        self._tell(f"The saved {name} game is damaged. It has been set aside as {aside}.")
