"""Setting a test up from the command line: on a bridge, or on a simulated pad."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Protocol

from ninepin._errors import NinepinError, quoted
from ninepin._pads import PadState
from ninepin._sources.connection import Connection, only_bridge
from ninepin._tester.guide import Guide
from ninepin._tester.probes import BridgeProbe, Probe
from ninepin._tester.wiring import WIRINGS, Wiring, wiring_of
from ninepin._wire.states import PORTS

FIRST_PRESS_S = 20


class Sitting(Protocol):
    probe: Probe

    def wait(self, guide: Guide | None) -> None:
        """Lets a little time pass. A simulated person does what the guide asks meanwhile."""


def choose(
    ports: list[str],
    port: str | None,
    pad: str | None,
    poll: Callable[[], list[PadState]],
    tell: Callable[[str], None],
) -> tuple[str, Wiring]:
    """The port and the kind of pad. A first press settles whatever the flags have not."""
    wiring = WIRINGS[pad] if pad else None
    if port and port not in ports:
        raise NinepinError(f"There is no port {quoted(port)} here. Use: {', '.join(ports)}.")
    if port and wiring and not wiring.fits(port):
        raise NinepinError(f"That pad does not go in {port}. Change --pad or --socket.")
    ports = [each for each in ports if port in (None, each) and (not wiring or wiring.fits(each))]
    if len(ports) == 1 and (wiring or ports[0].startswith("nes")):
        return ports[0], wiring or WIRINGS["nes"]
    tell("Press key 1 on the pad to test; on a stick, up; on an NES pad, A.")
    deadline = time.monotonic() + FIRST_PRESS_S
    while time.monotonic() < deadline:
        for state in poll():
            if state.held and state.port in ports:
                if not wiring:
                    wiring = wiring_of(state.pad, state.variant)
                    tell(f"Testing it as --pad {wiring.name}. A broken pad can pass for another.")
                return state.port, wiring
    raise NinepinError(
        "No press arrived. If the pad is too broken for that, name it: --socket de9-1 --pad "
        "intellivision, for example."
    )


class AtBridge:
    def __init__(
        self,
        address: str | None,
        port: str | None,
        pad: str | None,
        tell: Callable[[str], None],
        cleanup: ExitStack,
    ) -> None:
        self._bridge = cleanup.enter_context(closing(Connection(only_bridge(address))))
        ports = [*PORTS[: self._bridge.greet_bridge().sockets], "nes-1", "nes-2"]
        chosen = choose(ports, port and port.rpartition("/")[2], pad, self._bridge.poll, tell)
        self.probe: Probe = cleanup.enter_context(closing(BridgeProbe(self._bridge.link, *chosen)))

    def wait(self, guide: Guide | None) -> None:
        self._bridge.poll()
