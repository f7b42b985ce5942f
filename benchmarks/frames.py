"""What a tick and its drawing cost at native size, over each game's scripted pictures."""

import statistics
import time
from pathlib import Path

from ninepin import _plugins
from ninepin._runtime.script import Script

SCRIPTS = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# The computer's thinking is the wheel's dearest work.
MORE = {"wheel": ["reset", "tap 1 start a a right right a left a", *["wait 500", "state"] * 40]}


def measure(source: Path) -> list[float]:
    script = Script(source.stem, _plugins.load("game", source.stem), 1, lambda line: None)
    session, tick, times = script.session, script.session.tick, []

    def timed_tick() -> None:
        began = time.perf_counter()
        tick()
        session.picture()
        times.append((time.perf_counter() - began) * 1000)

    session.tick = timed_tick  # type: ignore[method-assign]
    lines = [line for line in source.read_text().splitlines() if not line.startswith("shot")]
    script.run([*lines, *MORE.get(source.stem, [])])
    return times


if __name__ == "__main__":
    for path in sorted(SCRIPTS.glob("*.txt")):
        times = measure(path)
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(
            f"{path.stem:9} {len(times):6} frames  median {median:.2f} ms  p99 {p99:.2f} ms  "
            f"worst {max(times):.1f} ms"
        )
