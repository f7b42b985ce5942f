"""Opens a bridge, listens, and reports on it."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing

from ninepin._doctor.findings import Finding
from ninepin._errors import NinepinError
from ninepin._sources.bridges import Bridges
from ninepin._sources.link import HELLO_WAIT_S, Link

LISTEN_S = 1.0
FLASH = "Run `ninepin flash --board mega`, `nano` or `uno`."
BAD_LINK = (
    "Use a short USB cable and no hub, and close whatever else has the port open. If that does "
    "not help, flash it again with `--baud 115200`."
)


def check_bridge(address: str) -> Iterator[Finding]:
    try:
        with closing(Bridges([address], lambda news: None)) as bridges:
            link = bridges.link(address)
            listen(bridges, HELLO_WAIT_S + 0.5, until=lambda: link.live)
            if not (hello := link.decoder.hello):
                fix = f"If it is not a bridge, name the right one with --port. Otherwise: {FLASH}"
                yield Finding("bridge", "problem", f"Heard nothing from {link.name}.", fix)
                return
            what = f"Bridge {hello.bridge_number} ({hello.board})"
            yield Finding("bridge", "ok", f"{what} is on {link.name}.")
            yield _check_link(bridges, link)
    except NinepinError as error:
        yield Finding.of_error("bridge", str(error))


def listen(bridges: Bridges, seconds: float, until: Callable[[], bool]) -> None:
    deadline = time.monotonic() + seconds
    while not until() and time.monotonic() < deadline:
        bridges.wait(0.05)
        bridges.poll()


def _check_link(bridges: Bridges, link: Link) -> Finding:
    # Counted from the hello, since joining a stream cuts a frame.
    frames, damaged, lost = link.decoder.frames, link.decoder.damaged, link.decoder.lost
    listen(bridges, LISTEN_S, until=lambda: not link.live)
    if not link.live:
        message = f"The bridge on {link.name} went silent or away."
        return Finding("link", "problem", message, "Check its cable, and for a short on its 5 V.")
    frames, damaged, lost = (
        link.decoder.frames - frames,
        link.decoder.damaged - damaged,
        link.decoder.lost - lost,
    )
    message = f"In {LISTEN_S:g} s, {frames} frames were read, {damaged} damaged and {lost} missing."
    if damaged or lost:
        return Finding("link", "problem", message, BAD_LINK)
    return Finding("link", "ok", message)
