"""The firmware's latency and scan rate, in simulated time."""

import statistics
from collections import defaultdict

from ninepin_hwtests import pads
from ninepin_hwtests.pads import PadModel
from ninepin_hwtests.sim_rig import SimRig
from ninepin_hwtests.workouts import CARDINALS, SIX_PADS, fill, latencies

ROUNDS = 1000
FOUR_SCORE: dict[str, PadModel] = {"nes-1": pads.FOUR_SCORE_FIRST, "nes-2": pads.FOUR_SCORE_SECOND}


def print_latency(title: str, layout: dict[str, PadModel], rig: SimRig) -> None:
    groups: dict[str, list[float]] = defaultdict(list)
    for port, control, ms in latencies(rig, layout, ROUNDS, seed=1):
        names = ["held back"] if control in CARDINALS else [layout[port].name, "all not held back"]
        for name in names:
            groups[name].append(ms)
    print(f"\nClean contact to last stop bit, {title}")
    for name, times in sorted(groups.items()):
        mean, worst = statistics.mean(times), max(times)
        print(f"  {name:18} {len(times):6} presses  mean {mean:6.2f} ms  worst {worst:6.2f} ms")


def print_scan_rate(title: str, layout: dict[str, PadModel], tapping: bool) -> None:
    rig = SimRig()
    fill(rig, layout)
    for port, model in layout.items() if tapping else ():
        for start in range(0, 1000, 100):
            rig.plan(port, pads.buttons(model)[0], start, start + 50)
    rig.board.take_activity()
    rig.run(1000)
    done = rig.board.take_activity()
    print(
        f"  {title:28} {done.nes_reads} scans a second, longest gap "
        f"{done.longest_scan_gap_ms:.2f} ms, asleep {done.asleep_ms / 10:.0f}%"
    )


def main() -> None:
    print("Target: mean 0.6 ms, worst 1.0 ms. A press's 9 to 11 bytes are 0.18 to 0.22 ms of that.")
    print_latency("six pads", SIX_PADS, SimRig())
    print_latency("four pads and a Four Score", SIX_PADS | FOUR_SCORE, SimRig())
    print_latency("a Nano", SIX_PADS, SimRig("nano"))
    print_latency("a Nano at 115200 baud", SIX_PADS, SimRig("nano", baud=115_200))
    print("\nScanning")
    print_scan_rate("six pads, idle", SIX_PADS, tapping=False)
    print_scan_rate("six pads, all tapping", SIX_PADS, tapping=True)
    print_scan_rate("a Four Score, idle", SIX_PADS | FOUR_SCORE, tapping=False)
    print_scan_rate("a Four Score, all tapping", SIX_PADS | FOUR_SCORE, tapping=True)


if __name__ == "__main__":
    main()
