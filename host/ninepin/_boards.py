"""The boards' pin maps and firmware images, as shipped in data/."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"
BRIDGES = ("mega", "nano", "uno")
STIMULUS = "stimulus"


@dataclass(frozen=True)
class Board:
    """Pins are the chip's own names, such as PA0. `labels` gives what the board calls each."""

    name: str
    title: str
    mcu: str
    clock_hz: int
    baud: int
    series_ohms: int
    programmer: str
    bootloader_bauds: list[int]
    sockets: dict[str, list[str]]
    nes_latch: str
    nes_clock: str
    nes_data: dict[str, str]
    labels: dict[str, str]

    def image(self, baud: int | None = None) -> Path:
        suffix = "" if baud in (None, self.baud) else f"-{baud}"
        return DATA / f"{self.name}{suffix}.hex"


def load_board(name: str) -> Board:
    table = tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
    nes = table["nes"]
    socket_pins = [pin for pins in table["de9"].values() for pin in pins]
    return Board(
        name=name,
        title=table["title"],
        mcu=table["mcu"],
        clock_hz=table["clock_hz"],
        baud=table["baud"],
        series_ohms=table["series_ohms"],
        programmer=table["bootloader"]["programmer"],
        bootloader_bauds=table["bootloader"]["bauds"],
        sockets={port: [chip for chip, _ in pins] for port, pins in table["de9"].items()},
        nes_latch=nes["latch"][0],
        nes_clock=nes["clock"][0],
        nes_data={port: chip for port, (chip, _) in nes["data"].items()},
        labels=dict([*socket_pins, nes["latch"], nes["clock"], *nes["data"].values()]),
    )
