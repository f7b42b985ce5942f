"""The firmware's latency, scan rate and error counts, in simulated time."""

import argparse
import statistics
from collections import defaultdict

from ninepin_hwtests import pads
from ninepin_hwtests.pads import PadModel
from ninepin_hwtests.rig import presses
from ninepin_hwtests.sim_rig import SimRig
from ninepin_hwtests.wear import worn
from ninepin_hwtests.workouts import CARDINALS, SIX_PADS, fill, latencies, single_presses

FOUR_SCORE: dict[str, PadModel] = {"nes-1": pads.FOUR_SCORE_FIRST, "nes-2": pads.FOUR_SCORE_SECOND}


def print_latency(title: str, layout: dict[str, PadModel], rounds: int) -> None:
    groups: dict[str, list[float]] = defaultdict(list)
    for port, control, ms in latencies(SimRig(), layout, rounds, seed=1):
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


def print_swap_errors(rounds: int) -> None:
    """The one swap in which bounce can pass for something: a plain contact for a diode."""
    rig, wear, errors = SimRig(), worn(3), 0
    sockets = [port for port in SIX_PADS if port.startswith("de9")]
    keys = [name for name in pads.INTELLIVISION_II.controls if name.startswith("key_")]
    for _ in range(rounds):
        for port in sockets:
            rig.plug(port, pads.COLECOVISION)
            rig.plan(port, "key_1", 0, 17)
        rig.run(25)
        chosen = {port: wear.chance.choice(keys) for port in sockets}
        for port, key in chosen.items():
            rig.plug(port, pads.INTELLIVISION_II)
            start = wear.chance.uniform(0, 10)
            rig.plan(port, key, start, start + 30, wear)
        arrivals = rig.run(60)
        errors += sum(presses(arrivals, port) != [key] for port, key in chosen.items())
    print(f"Worn first keys after a ColecoVision pad: {4 * rounds}, with {errors} errors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="presses a port (default 1000)")
    rounds = parser.parse_args().rounds
    print_latency("six pads", SIX_PADS, rounds)
    print_latency("four pads and a Four Score", SIX_PADS | FOUR_SCORE, rounds)
    print("\nScanning")
    print_scan_rate("six pads, idle", SIX_PADS, tapping=False)
    print_scan_rate("six pads, all tapping", SIX_PADS, tapping=True)
    print_scan_rate("a Four Score, idle", SIX_PADS | FOUR_SCORE, tapping=False)
    print_scan_rate("a Four Score, all tapping", SIX_PADS | FOUR_SCORE, tapping=True)
    tally = single_presses(SimRig(), SIX_PADS, 5 * rounds, worn(2))
    print(f"\nWorn presses: {tally.presses}, with {len(tally.errors)} errors")
    for error in tally.errors[:20]:
        print(" ", error)
    print_swap_errors(2 * rounds)


if __name__ == "__main__":
    main()
