"""Long runs of presses on every port at once, shared by the suite and the benchmarks."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ninepin_hwtests import pads
from ninepin_hwtests.pads import De9Pad, PadModel
from ninepin_hwtests.pads.hands import DIRECTIONS, KEYS
from ninepin_hwtests.pads.wear import Wear
from ninepin_hwtests.rigs.rig import REST_MS, Arrival, Rig, holdings, presses

SIX_PADS: dict[str, PadModel] = {
    "de9-1": pads.INTELLIVISION_II,
    "de9-2": pads.FLASHBACK,
    "de9-3": pads.SUPER_ACTION,
    "de9-4": pads.ATARI_STICK,
    "nes-1": pads.NES_PAD,
    "nes-2": pads.NES_CLONE,
}
CARDINALS = ("disc_n", "disc_e", "disc_s", "disc_w")
ROUND_MS = 90


@dataclass
class Tally:
    presses: int = 0
    errors: list[str] = field(default_factory=list)


def fill(rig: Rig, layout: dict[str, PadModel]) -> dict[str, PadModel]:
    """Plugs in as much of a Mega's layout as the rig has ports for, and returns that."""
    de9 = [model for port, model in layout.items() if port.startswith("de9")]
    fitted = dict(zip(rig.sockets, de9, strict=False))
    fitted |= {port: model for port, model in layout.items() if port.startswith("nes")}
    for port, model in fitted.items():
        rig.introduce(port, model)
    return fitted


def type_a_dozen_keys(rig: Rig, ports: Iterable[str]) -> None:
    """Cleanly, on Intellivision pads."""
    ports = list(ports)
    for key in KEYS:
        for port in ports:
            rig.plan(port, key, 0, 20)
        rig.run(35)


def on_the_way_to(model: PadModel, control: str) -> set[str]:
    """A three-line direction that closes unevenly passes through a two-line neighbour, and that
    neighbour must go out at first sight. Nothing else may come before a control."""
    if not isinstance(model, De9Pad) or not control.startswith("disc_"):
        return set()
    contacts = set(model.controls[control])
    return {
        name
        for name, other in model.controls.items()
        if name.startswith("disc_") and len(other) == 2 and set(other) < contacts
    }


def arrived_once(model: PadModel, control: str, arrivals: list[Arrival], port: str) -> bool:
    held = holdings(arrivals, port)
    if held and len(held[0]) == 1 and held[0] <= on_the_way_to(model, control):
        held = held[1:]
    return held == [{control}, set()]


def single_presses(rig: Rig, layout: dict[str, PadModel], rounds: int, wear: Wear) -> Tally:
    layout, tally, chance = fill(rig, layout), Tally(), wear.chance
    for _ in range(rounds):
        chosen = {port: chance.choice(pads.buttons(model)) for port, model in layout.items()}
        for port, control in chosen.items():
            start = chance.uniform(0, 10)
            rig.plan(port, control, start, start + chance.uniform(30, 55), wear)
        arrivals = rig.run(ROUND_MS + max(0, wear.skew_ms + wear.bounce_ms - 12))
        for port, control in chosen.items():
            tally.presses += 1
            if not arrived_once(layout[port], control, arrivals, port):
                tally.errors.append(f"{port} {control}: {holdings(arrivals, port)}")
    return tally


def latencies(
    rig: Rig, layout: dict[str, PadModel], rounds: int, seed: int
) -> Iterator[tuple[str, str, float]]:
    """Port, control, and the milliseconds from a clean contact to the frame's last stop bit.

    All the pads are in use at once, so presses meet other ports' holds, releases and repeats.
    """
    layout, chance = fill(rig, layout), random.Random(seed)
    for _ in range(rounds):
        began = rig.now_ms
        chosen = {}
        for port, model in layout.items():
            control, start = chance.choice(pads.buttons(model)), chance.uniform(0, 60)
            rig.plan(port, control, start, start + 30)
            chosen[port] = control, began + start
        arrivals = rig.run(90 + REST_MS)
        for port, (control, closed_at) in chosen.items():
            if presses(arrivals, port) != [control]:
                raise AssertionError(f"{port} {control}: {holdings(arrivals, port)}")
            first = next(each for each in arrivals if each.state.port == port)
            yield port, control, first.at_ms - closed_at


class Edge(NamedTuple):
    kind: str
    port: str
    moved_at_ms: float
    arrived_at_ms: float

    @property
    def ms(self) -> float:
        return self.arrived_at_ms - self.moved_at_ms


def _kinds_of_edge(model: PadModel, controls: list[str]) -> list[str]:
    kinds = ["cardinal" if controls[0] in CARDINALS else "press"]
    if isinstance(model, De9Pad) and len(controls) == 2:
        before, after = (len(model.controls[each]) for each in controls)
        kinds.append("closing roll" if after > before else "opening roll")
    return [*kinds, "release"]


def edge_latencies(
    rig: Rig, layout: dict[str, PadModel], rounds: int, seed: int, within_ms: float = 90
) -> Iterator[Edge]:
    """Like `latencies`, once each Intellivision pad has typed a dozen keys, and for every edge.

    A direction of the disc is pressed, rolled one step, and let go. In each round all the pads
    are pressed within `within_ms`.
    """
    layout, chance = fill(rig, layout), random.Random(seed)
    type_a_dozen_keys(rig, (port for port, each in layout.items() if each.pad == "intellivision"))
    for _ in range(rounds):
        began, planned = rig.now_ms, {}
        for port, model in layout.items():
            controls, start = [chance.choice(pads.buttons(model))], chance.uniform(0, within_ms)
            if controls[0] in DIRECTIONS:
                step = DIRECTIONS.index(controls[0]) + chance.choice((1, -1))
                controls.append(DIRECTIONS[step % len(DIRECTIONS)])
            times = [start + 30 * count for count in range(len(controls) + 1)]
            for control, down, up in zip(controls, times, times[1:], strict=False):
                rig.plan(port, control, down, up)
            planned[port] = controls, times
        arrivals = rig.run(within_ms + 60 + REST_MS)
        for port, (controls, times) in planned.items():
            own = [each for each in arrivals if each.state.port == port]
            if holdings(own) != [*({each} for each in controls), set()]:
                raise AssertionError(f"{port} {controls}: {holdings(own)}")
            for kind, at_ms, arrival in zip(
                _kinds_of_edge(layout[port], controls), times, own, strict=True
            ):
                yield Edge(kind, port, began + at_ms, arrival.at_ms)
