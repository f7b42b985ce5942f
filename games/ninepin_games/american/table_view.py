"""The table, the account, the history, the tray and the buttons."""

from collections.abc import Callable

from ninepin.game import FONT, SMALL_FONT, Canvas
from ninepin_games import nes_colours as nes
from ninepin_games.american import art, layout, wheel_view
from ninepin_games.american.layout import TABLE, WIDTH, Target
from ninepin_games.american.rules.account import HIGHEST_BET, lowest_bet
from ninepin_games.american.scene import Scene
from ninepin_games.roulette.rules.spots import Spot
from ninepin_games.roulette.rules.wheel import colour

TABLE_MIDDLE, LINE_Y = 109, 206
HISTORY_LEFT, HISTORY_TOP, HISTORY_ROWS, HISTORY_PITCH = 212, 10, 17, 11
HINTS = {"a": "BET", "b": "TAKE BACK", "select": "CHIP", "start": "SPIN"}
LABELS = {"clear": "CLEAR BETS", "new": "NEW GAME"}


def draw(canvas: Canvas, scene: Scene, name: Callable[[str, str], str]) -> None:
    at = None if scene.answer or scene.paying else scene.pointer.at
    spot = at.what if at and isinstance(at.what, Spot) else None
    canvas.clear(art.FELT)
    _draw_top(canvas, scene)
    _draw_hints(canvas, scene.pointer.by_mouse, name)
    _draw_fields(canvas, scene, spot)
    _draw_bets(canvas, scene, spot)
    _draw_history(canvas, scene)
    for chip in layout.TRAY:
        assert isinstance(chip.what, int)
        x, y = chip.place
        if chip.what == scene.hand:
            canvas.outline(x - 12, y - 11, 25, 23, nes.CREAM)
        art.draw_tray_chip(canvas, chip.what, x, y)
    canvas.rect(0, LINE_Y - 2, WIDTH, 40, nes.BLACK)
    _draw_line(canvas, scene, spot)
    for button in layout.BUTTONS:
        _draw_button(canvas, button, button == at)
    if scene.answer:
        art.draw_plate(canvas, 24, 106, 170, 54)
        canvas.text(scene.question, TABLE_MIDDLE, 118, nes.WHITE, align="centre")
        for button in layout.ANSWERS:
            _draw_button(canvas, button, button == scene.answer.at)
    elif at and not scene.pointer.by_mouse:
        canvas.sprite(art.HAND, at.place[0], at.place[1] + 3)


def _draw_top(canvas: Canvas, scene: Scene) -> None:
    wheel_view.draw_small(canvas, 40, 45, scene.spin)
    for shift, ink in ((1, nes.BLACK), (0, nes.CREAM)):
        canvas.text("GOLD MARKER", 143 + shift, 11 + shift, ink, art.LARGE_FONT, "centre")
    art.draw_plate(canvas, 78, 31, 131, 35)
    canvas.text("ACCOUNT", 83, 40, nes.ORANGE, SMALL_FONT)
    money = f"${scene.account.money}"
    canvas.text(money, 204, 36, nes.WHITE, art.LARGE_FONT if len(money) < 8 else FONT, "right")
    canvas.text("ON THE TABLE", 83, 56, nes.ORANGE, SMALL_FONT)
    canvas.text(f"${scene.account.on_table}", 204, 55, nes.WHITE, align="right")


def _draw_hints(canvas: Canvas, by_mouse: bool, name: Callable[[str, str], str]) -> None:
    lines = ["CLICK: BET    RIGHT CLICK: TAKE BACK"]
    if not by_mouse:
        # A stick with one button has no name for the rest, and uses the tray and the buttons.
        only_button = name("keypad", "") == "FIRE"
        hints = [f"{name(key, key.upper())}: {label}" for key, label in HINTS.items()]
        lines = hints[:1] if only_button else ["    ".join(hints[:2]), "    ".join(hints[2:])]
    for row, line in enumerate(lines):
        canvas.text(line, 143, 69 + 7 * row, nes.LIME, SMALL_FONT, "centre")


def _draw_fields(canvas: Canvas, scene: Scene, pointed: Spot | None) -> None:
    covered = pointed.numbers if pointed else ()
    for spot, box in TABLE.cells.items():
        text, paper, ink = spot.label, art.FELT, nes.WHITE
        if spot.kind == "straight":
            text = spot.numbers[0]
            paper = art.POCKET_COLOURS[colour(text)]
        if spot == pointed or text in covered:
            paper, ink = nes.CREAM, paper
        elif text == scene.marker:
            paper, ink = nes.ORANGE, nes.BLACK
        canvas.rect(*box, paper)
        canvas.outline(*box, nes.YELLOW)
        x, y = TABLE.place(spot)
        if diamond := art.DIAMONDS.get(text):
            art.centred(canvas, diamond, x, y)
        else:
            font = SMALL_FONT if spot.kind == "half" else FONT
            canvas.text(text, x, y - font.height // 2, ink, font, "centre")


def _draw_bets(canvas: Canvas, scene: Scene, pointed: Spot | None) -> None:
    dark = scene.frame // 10 % 2
    # The stack under the pointer goes on top, so that one in a crowd can be read.
    for spot in sorted(
        scene.account.bets, key=lambda spot: (spot == pointed, spot.down, spot.across)
    ):
        wins = scene.paying and scene.marker in spot.numbers
        if not (dark and (wins or spot in scene.flashing)):
            art.draw_stack(canvas, scene.account.bets[spot], *TABLE.place(spot))
    for spot in scene.flashing if dark else ():
        x, y = TABLE.place(spot)
        canvas.rect(x - 6, y - 5, 13, 11, nes.PINK)
    if pointed and pointed not in scene.account.bets and pointed not in TABLE.cells:
        x, y = TABLE.place(pointed)
        canvas.outline(x - 3, y - 3, 7, 7, nes.BLACK)
        canvas.rect(x - 2, y - 2, 5, 5, art.CHIP_COLOURS.get(scene.hand or 0, nes.GREY))
    for spot in TABLE.cells:
        if spot.numbers == (scene.marker,):
            x, y = TABLE.place(spot)
            art.centred(canvas, art.MARKER, x, y - 11)


def _draw_history(canvas: Canvas, scene: Scene) -> None:
    art.draw_plate(canvas, HISTORY_LEFT, HISTORY_TOP, 40, HISTORY_ROWS * HISTORY_PITCH + 4)
    latest = list(scene.account.history)[-HISTORY_ROWS:]
    for row, (pocket, net) in enumerate(latest, start=HISTORY_ROWS - len(latest)):
        y = HISTORY_TOP + 2 + HISTORY_PITCH * row
        canvas.rect(HISTORY_LEFT + 2, y, 13, 10, art.POCKET_COLOURS[colour(pocket)])
        if colour(pocket) == "black":
            canvas.outline(HISTORY_LEFT + 2, y, 13, 10, nes.DARK_GREY)
        canvas.text(pocket, HISTORY_LEFT + 8, y + 2, nes.WHITE, SMALL_FONT, "centre")
        ink = nes.LIME if net > 0 else nes.PINK if net else nes.GREY
        canvas.text(f"{net:+}" if net else "0", HISTORY_LEFT + 37, y + 2, ink, SMALL_FONT, "right")
    if len(latest) < HISTORY_ROWS:
        canvas.text("HISTORY", HISTORY_LEFT + 20, HISTORY_TOP + 4, nes.ORANGE, SMALL_FONT, "centre")


def _draw_line(canvas: Canvas, scene: Scene, spot: Spot | None) -> None:
    text, ink = scene.notice, nes.PINK if scene.is_refusal else nes.CREAM
    if spot and not text:
        amount = scene.account.bets.get(spot)
        stake = f"BET ${amount}" if amount else f"${lowest_bet(spot)} TO ${HIGHEST_BET}"
        text, ink = f"{spot.name}   PAYS {spot.pays}:1   {stake}", nes.WHITE
    canvas.text(text, WIDTH // 2, LINE_Y + 1, ink, align="centre")


def _draw_button(canvas: Canvas, button: Target, pointed: bool) -> None:
    name, (x, y) = str(button.what), button.place
    canvas.rect(*button.box, nes.CREAM if pointed else nes.RED if name == "spin" else nes.INDIGO)
    canvas.outline(*button.box, nes.ORANGE)
    ink = nes.BLACK if pointed else nes.WHITE
    canvas.text(LABELS.get(name, name.upper()), x, y - 4, ink, align="centre")
