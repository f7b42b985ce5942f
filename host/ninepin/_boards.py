"""The boards. Each is one TOML file in data/, with its firmware images beside it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "data"
STIMULUS = "stimulus"
BRIDGES = tuple(sorted({path.stem for path in DATA.glob("*.toml")} - {STIMULUS}))
# A clone of any board may have one of these in place of its maker's own USB chip.
SERIAL_CHIPS = (
    (0x1A86, 0x7523),  # CH340
    (0x1A86, 0x55D4),  # CH9102
    (0x0403, 0x6001),  # FT232R
    (0x0403, 0x6015),  # FT231X
    (0x10C4, 0xEA60),  # CP2102
)
# SparkFun's 3.3 V, 8 MHz Pro Micro and its LilyPad USB, on which no image runs.
EIGHT_MHZ_BOOTLOADERS = ((0x1B4F, 0x9203), (0x1B4F, 0x9207))
EIGHT_MHZ_IDS = (*EIGHT_MHZ_BOOTLOADERS, (0x1B4F, 0x9204), (0x1B4F, 0x9208))


class UsbIdentity(NamedTuple):
    ids: tuple[int, int]
    product: str

    def fits(self, ids: tuple[int, int], product: str | None) -> bool:
        """Other people's devices share the id. Windows does not give a serial port's product."""
        return ids == self.ids and (product is None or self.product in product)


@dataclass(frozen=True)
class Board:
    """Pins are the chip's own names, such as PA0. `labels` gives what the board calls each."""

    name: str
    title: str
    hello_id: int
    usb_ids: list[tuple[int, int]]
    """Those that it may have while it is a bridge."""
    native_usb: bool
    """The chip itself is the USB device: a serial port and three gamepads."""
    has_pins: bool
    """It sits in sockets on the wiring, and has no sockets of its own."""
    mcu: str
    clock_hz: int
    baud: int
    series_ohms: int
    pull_up_ohms: int | None
    """On each DE-9 line, where the chip's own pull-ups are not used."""
    supply_label: str
    """What the board calls its 5 V pin."""
    programmer: str
    bootloader_bauds: list[int]
    bootloader_usb_ids: list[tuple[int, int]]
    sketch_usb_ids: list[tuple[int, int]]
    """With native USB, those that it has while it runs an Arduino sketch, as it does when new."""
    sockets: dict[str, list[str]]
    nes_latch: str
    nes_clock: str
    nes_data: dict[str, str]
    labels: dict[str, str]

    def image(self, baud: int | None = None) -> Path:
        suffix = "" if self.native_usb or baud in (None, self.baud) else f"-{baud}"
        return DATA / f"{self.name}{suffix}.hex"


def _ids(text: str) -> tuple[int, int]:
    return int(text[:4], 16), int(text[5:], 16)


@cache
def usb_identity() -> UsbIdentity:
    """Of every board with native USB."""
    table = tomllib.loads((DATA / "usb/identity.toml").read_text(encoding="utf-8"))
    return UsbIdentity(_ids(table["id"]), table["product"])


def load_board(name: str) -> Board:
    table = tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
    nes, bootloader, native_usb = table["nes"], table["bootloader"], table.get("native_usb", False)
    socket_pins = [pin for pins in table["de9"].values() for pin in pins]
    return Board(
        name=name,
        title=table["title"],
        hello_id=table["id"],
        usb_ids=[usb_identity().ids] if native_usb else [*map(_ids, table.get("usb_ids", []))],
        native_usb=native_usb,
        has_pins=table.get("has_pins", False),
        mcu=table["mcu"],
        clock_hz=table["clock_hz"],
        baud=table["baud"],
        series_ohms=table["series_ohms"],
        pull_up_ohms=table.get("pull_up_ohms"),
        supply_label=table.get("supply_label", "5V"),
        programmer=bootloader["programmer"],
        bootloader_bauds=bootloader["bauds"],
        bootloader_usb_ids=[*map(_ids, bootloader.get("usb_ids", []))],
        sketch_usb_ids=[*map(_ids, bootloader.get("sketch_usb_ids", []))],
        sockets={port: [chip for chip, _ in pins] for port, pins in table["de9"].items()},
        nes_latch=nes["latch"][0],
        nes_clock=nes["clock"][0],
        nes_data={port: chip for port, (chip, _) in nes["data"].items()},
        labels=dict([*socket_pins, nes["latch"], nes["clock"], *nes["data"].values()]),
    )


@cache
def all_boards() -> tuple[Board, ...]:
    return tuple(map(load_board, (*BRIDGES, STIMULUS)))


def board_name(hello_id: int) -> str:
    names = (board.name for board in all_boards() if board.hello_id == hello_id)
    return next(names, f"board {hello_id}")


@cache
def usb_ids() -> frozenset[tuple[int, int]]:
    """Every id that a bridge may have."""
    return frozenset((*SERIAL_CHIPS, *(ids for board in all_boards() for ids in board.usb_ids)))


@cache
def bootloader_ids() -> frozenset[tuple[int, int]]:
    """Of the bootloaders that are USB devices themselves."""
    own = (ids for board in all_boards() for ids in board.bootloader_usb_ids)
    return frozenset((*own, *EIGHT_MHZ_BOOTLOADERS))


@cache
def unflashed_ids() -> frozenset[tuple[int, int]]:
    """Every id that a board with native USB may have while it is not a bridge."""
    sketches = (ids for board in all_boards() for ids in board.sketch_usb_ids)
    return bootloader_ids().union(sketches, EIGHT_MHZ_IDS)
