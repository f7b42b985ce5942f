"""The boards' pin maps and firmware images, as shipped in data/."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Board:
    """Pins are the chip's own names, such as PA0."""

    name: str
    mcu: str
    clock_hz: int
    baud: int
    sockets: dict[str, list[str]]
    nes_latch: str
    nes_clock: str
    nes_data: dict[str, str]

    @property
    def image(self) -> Path:
        return DATA / f"{self.name}.hex"


def load_board(name: str) -> Board:
    table = tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
    nes = table["nes"]
    return Board(
        name=name,
        mcu=table["mcu"],
        clock_hz=table["clock_hz"],
        baud=table["baud"],
        sockets={port: [chip for chip, _ in pins] for port, pins in table["de9"].items()},
        nes_latch=nes["latch"][0],
        nes_clock=nes["clock"][0],
        nes_data={port: chip for port, (chip, _) in nes["data"].items()},
    )
