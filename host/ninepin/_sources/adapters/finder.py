"""A worker that finds, opens and closes adapters, since any of those can block."""

import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from ninepin._errors import NinepinError
from ninepin._sources.adapters import devices
from ninepin._sources.adapters.devices import Device, NoHidapiError, Reader
from ninepin._sources.adapters.profile import Profile

if TYPE_CHECKING:
    from ninepin._sources.adapters.catalogue import Catalogue

SEARCH_EVERY_S = 0.25


class Opened(NamedTuple):
    device: Device
    profile: Profile
    reader: Reader


class Finder:
    """`results` has adapters that are ready to read, and news for the user."""

    def __init__(self) -> None:
        self.results: SimpleQueue[Opened | str] = SimpleQueue()
        self.present: list[Device] = []
        self.searched = threading.Event()
        self._returned: SimpleQueue[Opened | None] = SimpleQueue()
        self._catalogue: Catalogue | None = None
        self._settled: set[Device] = set()
        self._in_use: set[str] = set()
        self._failures: dict[Device, int] = {}
        self._worker = threading.Thread(target=self._work, name="ninepin adapters", daemon=True)
        self._worker.start()

    def give_back(self, opened: Opened) -> None:
        self._returned.put(opened)

    def close(self) -> None:
        self._returned.put(None)
        self._worker.join(timeout=2)
        while not self.results.empty():
            if isinstance(result := self.results.get(), Opened):
                result.reader.close()

    def _work(self) -> None:
        while True:
            try:
                self._search()
            except NoHidapiError as error:
                self.results.put(str(error))
                return
            finally:
                # One that has failed only once has not been reported yet.
                if 1 not in self._failures.values():
                    self.searched.set()
            with suppress(Empty):
                while returned := self._returned.get(timeout=SEARCH_EVERY_S):
                    returned.reader.close()
                    self._in_use.discard(returned.device.path)
                return

    def _search(self) -> None:
        self.present = present = devices.present()
        self._settled.intersection_update(present)
        self._failures = {each: count for each, count in self._failures.items() if each in present}
        for device in present:
            if device.path not in self._in_use and device not in self._settled:
                self._open(device)

    def _open(self, device: Device) -> None:
        from ninepin._sources.adapters.catalogue import UNDOCUMENTED, Catalogue

        self._catalogue = self._catalogue or Catalogue(self.results.put)
        if not (profile := self._catalogue.profile_for(device)):
            self._settled.add(device)
            if device.is_pad and (name := UNDOCUMENTED.get(device.ids)):
                self.results.put(f"The {name} has no profile yet. Run `ninepin learn`.")
            return
        try:
            self.results.put(Opened(device, profile, Reader(device)))
            self._in_use.add(device.path)
            self._failures.pop(device, None)
        except NinepinError as error:
            # The first try may come before udev has granted access.
            self._failures[device] = self._failures.get(device, 0) + 1
            if self._failures[device] == 2:
                self.results.put(str(error))
