"""A bridge's whole circuit on one page."""

from ._circuit import Circuit, Pin
from ._sheet import Sheet
from ._wiring import NES_BLOCK_HEIGHT, Wiring

_ROW = 32
_SOCKET_HEIGHT = 10.8 * _ROW
_TOP = 140
_BOARD_LEFT, _BOARD_RIGHT = 260, 390


def schematic(circuit: Circuit, title: str) -> Sheet:
    sockets = circuit.refs("de9")
    left, right = sockets[:3], sockets[3:]
    nes_top = _TOP + len(right) * _SOCKET_HEIGHT
    bottom = max(_TOP + len(left) * _SOCKET_HEIGHT - 60, nes_top + 2 * NES_BLOCK_HEIGHT - 54)
    sheet = Sheet(
        880,
        bottom + 130,
        f"Ninepin bridge: {title}",
        "Schematic. Pins are in drawing order, not in their real places. Simulated, not yet built.",
    )
    wiring = Wiring(sheet, circuit, (_BOARD_LEFT, _TOP - 28), (_BOARD_RIGHT, bottom))
    for column, x in ((left, 58), (right, _BOARD_RIGHT + 202)):
        for index, ref in enumerate(column):
            top = _TOP + index * _SOCKET_HEIGHT
            sheet.box((x - 24, top - 20), (x + 24, top + 8 * _ROW + 20))
            sheet.text((x, top - 32), circuit.label(ref), size=15)
            for row, number in enumerate("123456789"):
                sheet.pin((x, top + row * _ROW), number)
                wiring.line(Pin(ref, number), (x, top + row * _ROW))
    wiring.nes_sockets(nes_top, as_faces=False)
    sheet.notes(
        "The board is powered by its USB cable. Wires that cross join only at a dot.",
        "DE-9 sockets are male. No DE-9 pin goes to 5 V or to ground.",
        "NES pins 6 and 7 are not connected. The connector faces show where each NES pin is.",
    )
    return sheet
