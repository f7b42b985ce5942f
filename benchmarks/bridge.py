"""The firmware's latency and scan rate, in simulated time."""

import statistics
from collections import defaultdict

from ninepin_hwtests import pads
from ninepin_hwtests.pads import PadModel
from ninepin_hwtests.rigs.sim_rig import SimRig
from ninepin_hwtests.rigs.workouts import SIX_PADS, Edge, edge_latencies, fill
from ninepin_hwtests.simulator.usb_chip import times_at_host

ROUNDS = 1000
CROWD_MS = 10
TWO_LEADS_RISE_US = [80] * 9
FOUR_SCORE: dict[str, PadModel] = {"nes-1": pads.FOUR_SCORE_FIRST, "nes-2": pads.FOUR_SCORE_SECOND}
OTHER_PADS = SIX_PADS | {"de9-1": SIX_PADS["de9-3"], "de9-2": SIX_PADS["de9-4"]}


def _figures(times: list[float]) -> str:
    return f"mean {statistics.mean(times):5.2f} worst {max(times):5.2f}"


def _groups_of(edge: Edge, layout: dict[str, PadModel]) -> list[str]:
    return [edge.kind, f"press, {layout[edge.port].name}"][: 1 + (edge.kind == "press")]


def print_latency(
    title: str, layout: dict[str, PadModel], rig: SimRig, rounds: int = ROUNDS
) -> None:
    edges = list(edge_latencies(rig, layout, rounds, seed=1))
    at_host = dict(zip(rig.finished_ms, times_at_host(rig.finished_ms), strict=True))
    groups: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for edge in edges:
        for name in _groups_of(edge, layout):
            groups[name].append((edge.ms, at_host[edge.arrived_at_ms] - edge.moved_at_ms))
    print(f"\n{title}: ms from the contact to the last stop bit, and through a 16U2")
    for name, times in sorted(groups.items()):
        sent, through = (_figures(list(each)) for each in zip(*times, strict=True))
        print(f"  {name:22} {len(times):6} edges  {sent}   {through}")


def print_usb_latency(title: str, layouts: list[dict[str, PadModel]], rounds: int) -> None:
    """A Micro has four ports, and gamepads for the first three that are pressed."""
    serial: dict[str, list[float]] = defaultdict(list)
    gamepad: dict[str, list[float]] = defaultdict(list)
    for seed, layout in enumerate(layouts, 1):
        rig = SimRig("micro")
        for edge in list(edge_latencies(rig, layout, rounds, seed)):
            polled_at = rig.gamepads and rig.gamepads.times.get((edge.port, edge.arrived_at_ms))
            for name in _groups_of(edge, layout):
                serial[name].append(edge.ms)
                gamepad[name] += [polled_at - edge.moved_at_ms] if polled_at else []
    print(f"\n{title}: ms from the contact to the host, by serial and by gamepad")
    for name, times in sorted(serial.items()):
        polled = _figures(gamepad[name]) if gamepad[name] else ""
        print(f"  {name:22} {len(times):6} edges  {_figures(times)}   {polled}")


def print_crowded(board: str, layouts: list[dict[str, PadModel]], limit_ms: float) -> None:
    """To the UART's last stop bit, or to the gamepad's host."""
    times: list[float] = []
    for seed, layout in enumerate(layouts, 1):
        rig = SimRig(board)
        for edge in list(edge_latencies(rig, layout, ROUNDS, seed, CROWD_MS)):
            at_ms: float | None = edge.arrived_at_ms
            if rig.gamepads:
                at_ms = rig.gamepads.times.get((edge.port, edge.arrived_at_ms))
            if at_ms and edge.kind == "press":
                times.append(at_ms - edge.moved_at_ms)
    late = sum(each > limit_ms for each in times)
    print(f"  {board:8} {len(times):6} presses  {_figures(times)}   {late} over {limit_ms}")


def print_scan_rate(
    title: str, layout: dict[str, PadModel], tapping: bool, board: str = "mega"
) -> None:
    rig = SimRig(board)
    layout = fill(rig, layout)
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
    print_latency("Six pads", SIX_PADS, SimRig())
    print_latency("Four pads and a Four Score", SIX_PADS | FOUR_SCORE, SimRig(), ROUNDS // 4)
    on_leads = SimRig()
    on_leads.board.set_rise("de9-1", TWO_LEADS_RISE_US)
    print_latency("Six pads, the first on two leads", SIX_PADS, on_leads, ROUNDS // 4)
    print_latency("A Nano", SIX_PADS, SimRig("nano"), ROUNDS // 4)
    print_latency("A Nano at 115200 baud", SIX_PADS, SimRig("nano", baud=115_200), ROUNDS // 4)
    print_usb_latency("A Micro, the six pads four at a time", [SIX_PADS, OTHER_PADS], ROUNDS)
    print_usb_latency("A Micro with a Four Score", [SIX_PADS | FOUR_SCORE], ROUNDS // 4)
    print(f"\nEvery pad pressed within {CROWD_MS} ms")
    print_crowded("mega", [SIX_PADS], 1.0)
    print_crowded("micro", [SIX_PADS, OTHER_PADS], 1.6)
    print("\nScanning")
    print_scan_rate("six pads, idle", SIX_PADS, tapping=False)
    print_scan_rate("six pads, all tapping", SIX_PADS, tapping=True)
    print_scan_rate("a Four Score, idle", SIX_PADS | FOUR_SCORE, tapping=False)
    print_scan_rate("a Four Score, all tapping", SIX_PADS | FOUR_SCORE, tapping=True)
    print_scan_rate("a Micro, four pads, idle", SIX_PADS, tapping=False, board="micro")


if __name__ == "__main__":
    main()
