"""`python -m ninepin_hwtests`: a simulated Mega with six pads on a pty, pressed by typing."""

import sys
from contextlib import closing, suppress

from ninepin import NinepinError
from ninepin_hwtests.live import LiveBridge
from ninepin_hwtests.workouts import SIX_PADS


def obey(bridge: LiveBridge, port: str, *controls: str) -> None:
    if port not in SIX_PADS:
        print(f"Start the line with a port: {' '.join(SIX_PADS)}", file=sys.stderr)
    elif not SIX_PADS[port].controls.keys() >= set(controls):
        print(f"{port} has: {' '.join(SIX_PADS[port].controls)}", file=sys.stderr)
    else:
        bridge.hold(port, frozenset(controls))


def main() -> None:
    with closing(LiveBridge()) as bridge, suppress(KeyboardInterrupt):
        for port, model in SIX_PADS.items():
            bridge.plug(port, model)
            print(f"{port}: {model.name}", file=sys.stderr)
        print("Type `PORT CONTROL...` to hold those, and `PORT` to let go.", file=sys.stderr)
        print(bridge.address, flush=True)
        for words in filter(None, map(str.split, sys.stdin)):
            obey(bridge, *words)


if __name__ == "__main__":
    try:
        main()
    except NinepinError as error:
        sys.exit(str(error))
